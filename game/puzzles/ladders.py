"""Choosing puzzles of rising hardness, no two of one shape."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice

from game.engine.analysis import best_routes, padded
from game.engine.levels import DIFFICULTIES, LEVELS, Level
from game.engine.shapes import shape

from .named import NamedPuzzle, dealt
from .seed_words import fresh_seed

# The levels that a ladder draws from, by the name of its choice.
LADDERS = {
    "mixed": (
        "reckoning/easy",
        "reckoning/medium",
        "cross",
        "company/easy",
        "company/medium",
        "shores/easy",
        "deep/easy",
    ),
    "cross": ("cross",),
    "reckoning": ("reckoning/easy", "reckoning/medium", "reckoning/hard"),
    "company": ("company/easy", "company/medium"),
    "shores": ("shores/easy", "shores/medium", "shores/hard"),
    "deep": ("deep/easy", "deep/medium"),
}
BATCHES = 12  # The most that one ladder deals.
SMALLEST_BATCH = 12


def hardness(named: NamedPuzzle) -> float:
    """In bits."""
    return best_routes(named.puzzle.river)[1]


def distinct(candidates: Iterable[NamedPuzzle]) -> list[NamedPuzzle]:
    """The first of each shape, the easiest first, and none that is padded."""
    found: dict[str, NamedPuzzle] = {}
    for named in candidates:
        its = shape(named.puzzle.river)
        if its not in found and not padded(named.puzzle):
            found[its] = named
    return sorted(found.values(), key=hardness)


def spread(rungs: Sequence[NamedPuzzle], count: int) -> list[NamedPuzzle]:
    """That many, evenly spaced from the first to the last, or all if there are no more."""
    if len(rungs) <= count:
        return list(rungs)
    stride = (len(rungs) - 1) / max(1, count - 1)
    return [rungs[round(step * stride)] for step in range(count)]


def ladder(choice: str, count: int) -> list[NamedPuzzle]:
    """Fresh puzzles, none easier than the one before, either by hardness or by its label.

    If a game has too few shapes for both to rise, the labels do, and hardness within each label.
    """
    levels = [LEVELS[key] for key in LADDERS[choice]]
    labels = [label for label in DIFFICULTIES if any(each.difficulty == label for each in levels)]
    pool: list[NamedPuzzle] = []
    for _ in range(BATCHES):
        pool = distinct([*pool, *_batch(levels, count)])
        rungs = _true_to_label(pool, labels)
        if len(rungs) >= count:
            return spread(rungs, count)
    return spread(sorted(pool, key=_label_rank), count)


def _label_rank(named: NamedPuzzle) -> int:
    assert named.level
    return DIFFICULTIES.index(named.level.difficulty or "medium")


def _batch(levels: list[Level], count: int) -> list[NamedPuzzle]:
    size = max(2 * count, SMALLEST_BATCH)
    return [dealt(level, fresh_seed()) for level in islice(cycle(levels), size)]


def _true_to_label(pool: list[NamedPuzzle], labels: list[str]) -> list[NamedPuzzle]:
    """Cut a sorted pool into an equal band for each label, and keep what lies in its own band.

    Levels overlap in hardness, so sorting alone would put a "hard" puzzle before an "easy" one.
    """
    kept = []
    for place, named in enumerate(pool):
        assert named.level
        label = named.level.difficulty
        if label is None or label == labels[place * len(labels) // len(pool)]:
            kept.append(named)
    return kept
