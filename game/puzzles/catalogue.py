"""Listed puzzles: their rows, and generating more."""

from collections.abc import Iterator
from functools import lru_cache

from django.db.models import QuerySet

from game.engine.analysis import best_routes
from game.engine.dealing import deal, layout_count
from game.engine.levels import Level
from game.engine.shapes import shape
from game.models import Puzzle
from game.text import say

from .named import NamedPuzzle, dealt
from .seed_words import fresh_seed

Status = Puzzle.Status
PATIENCE = 1000  # Repeats in a row, after which a level of unknown size is taken to have run out.


def listed(level: Level) -> QuerySet[Puzzle]:
    """A level's listed puzzles."""
    return Puzzle.objects.filter(game=level.game, difficulty=level.difficulty or "")


def puzzle_of(row: Puzzle) -> NamedPuzzle:
    """The puzzle that a row stands for."""
    return dealt(row.level, row.seed)


def shape_of(named: NamedPuzzle) -> str:
    """A dealt puzzle's shape, within its level."""
    assert named.level
    return _shape(named.level, named.seed)


@lru_cache(maxsize=4096)
def _shape(level: Level, seed: str) -> str:
    return f"{level.key}|{shape(deal(level, seed).river)}"


def new_row(named: NamedPuzzle) -> Puzzle:
    """The unsaved row for a dealt puzzle."""
    assert named.level
    puzzle = named.puzzle
    return Puzzle(
        layout=named.layout,
        game=named.game,
        difficulty=named.level.difficulty or "",
        seed=named.seed,
        shape=shape_of(named),
        par=puzzle.par,
        pairs=len(puzzle.party.rules if puzzle.party else puzzle.pairs),
        tide=", ".join(map(str, puzzle.tide)),
        hardness=best_routes(puzzle.river)[1],
    )


def unlisted(level: Level, count: int) -> Iterator[Puzzle]:
    """Unsaved rows for up to `count` new layouts. It stops early only if the level runs out."""
    known = set(listed(level).values_list("layout", flat=True))
    goal = len(known) + count
    total = layout_count(level)
    if total:
        goal = min(goal, total)
    repeats = 0
    while len(known) < goal and (total or repeats < PATIENCE):
        named = dealt(level, fresh_seed())
        if named.layout in known:
            repeats += 1
            continue
        repeats = 0
        known.add(named.layout)
        yield new_row(named)


def generate(level: Level, count: int) -> Iterator[Puzzle]:
    """List up to `count` new layouts, one by one."""
    for row in unlisted(level, count):
        Puzzle.objects.bulk_create([row], ignore_conflicts=True)
        yield row


def report(level: Level, made: int) -> str:
    """What a batch came to."""
    total = layout_count(level)
    if listed(level).count() == total:
        return say("admin-generated-last", count=made, level=level.key, total=total)
    return say("admin-generated", count=made, level=level.key)
