"""Timing that is fair on a noisy machine."""

from collections.abc import Callable, Iterator
from statistics import median
from time import perf_counter

Report = Iterator[tuple[bool, str]]  # Whether each target was met, and the figures.


def timed(work: Callable[[], object]) -> float:
    """The milliseconds that one call takes."""
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1000


def interleaved(repeats: int, *works: Callable[[], object]) -> list[float]:
    """Each work's median time, taking them in turn so that noise falls on all alike."""
    rounds = [[timed(work) for work in works] for _ in range(repeats)]
    return [median(times) for times in zip(*rounds, strict=True)]
