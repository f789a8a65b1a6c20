"""Choosing puzzles of rising hardness, no two of one shape."""

from collections.abc import Iterable, Sequence

from game.engine.analysis import best_routes, padded
from game.engine.shapes import shape

from .named import NamedPuzzle


def hardness(named: NamedPuzzle) -> float:
    """In bits."""
    return best_routes(named.puzzle.river)[1]


def distinct(candidates: Iterable[NamedPuzzle], taken: set[str]) -> list[NamedPuzzle]:
    """The first of each shape that is not taken, the easiest first, and none that is padded."""
    found: dict[str, NamedPuzzle] = {}
    for named in candidates:
        its = shape(named.puzzle.river)
        if its not in taken and its not in found and not padded(named.puzzle):
            found[its] = named
    return sorted(found.values(), key=hardness)


def spread(rungs: Sequence[NamedPuzzle], count: int) -> list[NamedPuzzle]:
    """That many, evenly spaced from the first to the last, or all if there are no more."""
    if len(rungs) <= count:
        return list(rungs)
    return [rungs[round(step * (len(rungs) - 1) / max(1, count - 1))] for step in range(count)]
