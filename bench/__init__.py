"""Benchmarks. Each target is a ratio within one run, and a miss fails the run."""
