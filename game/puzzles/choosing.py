"""Which puzzle "New puzzle" deals."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import chain, islice
from random import sample

from django.core.cache import cache
from django.db.models import F

from game.engine.analysis import padded
from game.engine.dealing import layout_count
from game.engine.levels import Level
from game.models import Daily, Result

from . import addresses, dailies, pasting
from .catalogue import Status, listings, puzzle_of, shape_of
from .named import NamedPuzzle, NoPuzzleError, dealt
from .seed_words import fresh_seed

FRESH_TRIES = 200  # Seeds to try, before falling back on the list.
LAST_TRIES = 20_000  # And after it, for a layout that is neither listed nor rejected.
COMPARED = 60  # Puzzles to look through for a new shape.
RECALLED = 100  # Past puzzles that one request may deal again, to learn their shapes.
RECALLED_PARTIES = 12  # Those with no ferryman take ten times as long.


def layout_at(link: str) -> str:
    """The layout of the puzzle that a link leads to, if it leads to one."""
    with suppress(NoPuzzleError):
        return addresses.resolve(pasting.linked(link[: addresses.MAX_TEXT]) or "").layout
    return ""


def new_puzzle(
    level: Level, player: str | None, begun: Collection[str], showing: str = ""
) -> NamedPuzzle:
    """An approved puzzle that is new to the player, or else any that is not rejected.

    Among those, it prefers one that is not padded, and then a shape that is new to them. `begun`
    holds the seeds of their stored rounds, which may not be in the record yet, and `showing` is
    the layout on their screen.
    """
    played = _played(level, player, begun)
    shapes = _shapes(level, played)
    coming = Daily.objects.filter(day__gte=dailies.earliest_day(), puzzle__in=listings(level))
    held = set(coming.values_list("puzzle__layout", flat=True))

    def flaws(named: NamedPuzzle) -> tuple[bool, ...]:
        return padded(named.puzzle), shape_of(named) in shapes, named.layout in played

    # A listed daily keeps the schedule's seed, which has a slash and so no address of its own.
    rows = listings(level).filter(status=Status.APPROVED).exclude(seed__contains="/")
    approved = [
        (shape in shapes, seed)
        for layout, shape, seed in rows.values_list("layout", "shape", "seed")
        if layout not in played and layout not in held and layout != showing
    ]
    shuffled = sorted(sample(approved, len(approved)), key=lambda each: each[0])
    candidates = (
        (dealt(level, seed) for _, seed in shuffled) if approved else _fresh(level, held, showing)
    )
    compared = []
    for named in islice(candidates, COMPARED):
        if not any(flaws(named)):
            return named
        compared.append(named)
    return min(compared, key=flaws)


def _played(level: Level, player: str | None, begun: Collection[str]) -> dict[str, str]:
    """An address for each of the level's layouts that the player has begun, the latest first."""
    results = Result.objects.filter(player=player or "", layout__startswith=f"{level.key}|")
    ended = results.order_by(F("played_at").desc(nulls_last=True)).values_list("layout", "address")
    recorded = {address for _, address in ended}
    opened = (dealt(level, seed) for seed in begun if f"{level.key}/{seed}" not in recorded)
    return {named.layout: named.address for named in opened} | dict(ended)


def _shapes(level: Level, played: dict[str, str]) -> set[str]:
    """The shapes of these layouts. A long record is learned over several requests."""
    known = cache.get_many(played)
    unknown = (layout for layout in played if layout not in known)
    for layout in islice(unknown, RECALLED_PARTIES if level.rower_counts else RECALLED):
        with suppress(NoPuzzleError):
            known[layout] = shape_of(addresses.resolve(played[layout]))
            cache.set(layout, known[layout], timeout=None)
    return set(known.values())


def _fresh(level: Level, held: set[str], showing: str) -> Iterator[NamedPuzzle]:
    """Puzzles from the first source that has any. Each source gives up more than the one before."""
    rows = listings(level).order_by("?").exclude(seed__contains="/")
    rejected = listings(level).filter(status=Status.REJECTED).values_list("layout", flat=True)
    barred = held | set(rejected)

    def seeds(count: int, unwanted: set[str]) -> Iterator[NamedPuzzle]:
        if count == FRESH_TRIES or len(unwanted) != layout_count(level):
            puzzles = (dealt(level, fresh_seed()) for _ in range(count))
            yield from (named for named in puzzles if named.layout not in unwanted)

    def listed(unwanted: set[str]) -> Iterator[NamedPuzzle]:
        yield from (puzzle_of(row) for row in rows if row.layout not in unwanted)

    shown = {showing} if showing.startswith(f"{level.key}|") else set()
    for source in (
        seeds(FRESH_TRIES, barred | shown),
        listed(barred | shown),
        seeds(LAST_TRIES, barred | shown),
        seeds(LAST_TRIES, barred),  # The layout on screen is the only one left: another seed of it.
        listed(held | shown),
    ):
        if first := next(source, None):
            return chain([first], source)
    return iter([dealt(level, fresh_seed())])
