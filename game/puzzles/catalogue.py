"""Listed puzzles: generating them, judging them, and what that means for "New puzzle"."""

from collections import Counter
from collections.abc import Collection, Iterator
from secrets import choice

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from game.engine.analysis import best_routes
from game.engine.dealing import layout_count
from game.engine.levels import LEVELS, Level
from game.engine.shapes import shape
from game.models import Listing, Result
from game.text import say

from .named import NamedPuzzle, dealt
from .seed_words import fresh_seed

Status = Listing.Status
FRESH_TRIES = 200


class LastPuzzleError(Exception):
    """A rejection that would leave a level with nothing to deal."""


def listings(level: Level) -> QuerySet[Listing]:
    """A level's listed puzzles."""
    return Listing.objects.filter(game=level.game, difficulty=level.difficulty or "")


def puzzle_of(row: Listing) -> NamedPuzzle:
    """The puzzle that a listing stands for."""
    return dealt(row.level, row.seed)


def shape_of(named: NamedPuzzle) -> str:
    """A dealt puzzle's shape, within its level."""
    assert named.level
    return f"{named.level.key}|{shape(named.puzzle.river)}"


def listing(named: NamedPuzzle) -> Listing:
    """The unsaved row for a dealt puzzle."""
    assert named.level
    puzzle = named.puzzle
    return Listing(
        layout=named.layout,
        game=named.game,
        difficulty=named.level.difficulty or "",
        seed=named.seed,
        shape=shape_of(named),
        par=puzzle.par,
        pairs=len(puzzle.pairs),
        tide=", ".join(map(str, puzzle.tide)),
        hardness=best_routes(puzzle.river)[1],
    )


def generate(level: Level, count: int) -> Iterator[Listing]:
    """List up to `count` new layouts, one by one. It stops early only if the level runs out."""
    known = set(listings(level).values_list("layout", flat=True))
    goal = len(known) + count
    while len(known) < min(goal, layout_count(level) or goal):
        named = dealt(level, fresh_seed())
        if named.layout not in known:
            known.add(named.layout)
            row = listing(named)
            Listing.objects.bulk_create([row], ignore_conflicts=True)
            yield row


def report(level: Level, made: int) -> str:
    """What a batch came to."""
    text = say("admin-generated", count=made, level=level.key)
    if listings(level).count() == (total := layout_count(level)):
        return f"{text} {say('admin-exhausted', count=total)}"
    return text


@transaction.atomic
def judge(
    puzzles: QuerySet[Listing], status: str, note: str | None, reviewer: str
) -> list[Listing]:
    """Give all of these puzzles a status, or none of them if a level would be left empty.

    A note of None keeps the notes that they have.
    """
    rows = list(Listing.objects.filter(pk__in=puzzles.values("pk")))
    if status == Status.REJECTED:
        fresh = Counter(row.level.key for row in rows if row.status != status)
        for key, count in sorted(fresh.items()):
            level = LEVELS[key]
            listings(level).select_for_update().first()  # Two reviewers take turns.
            if listings(level).filter(status=status).count() + count == layout_count(level):
                raise LastPuzzleError(say("admin-last-puzzle", level=key))
    Listing.objects.filter(pk__in=[row.pk for row in rows]).update(
        status=status,
        note=F("note") if note is None else note,
        reviewed_by=reviewer,
        reviewed_at=timezone.now(),
    )
    return rows


def new_puzzle(level: Level, player: str | None, begun: Collection[str]) -> NamedPuzzle:
    """An approved puzzle that is new to the player, or else any that is not rejected.

    `begun` holds the seeds of the player's stored rounds, which may not be in the record yet.
    """
    played = Result.objects.filter(player=player or "").values("layout")
    unplayed = (
        listings(level)
        .filter(status=Status.APPROVED)
        .exclude(layout__in=played)
        .exclude(layout__in=[dealt(level, seed).layout for seed in begun])
    )
    if seeds := list(unplayed.values_list("seed", flat=True)):
        return dealt(level, choice(seeds))
    rejected = set(listings(level).filter(status=Status.REJECTED).values_list("layout", flat=True))
    tries = 0
    while (named := dealt(level, fresh_seed())).layout in rejected:
        tries += 1
        if tries == FRESH_TRIES and (
            spared := listings(level).exclude(status=Status.REJECTED).order_by("?").first()
        ):
            return puzzle_of(spared)
    return named
