"""Puzzles that people make: reading their lists, judging the result, and links that hold it."""
