"""Which puzzle "New puzzle" deals."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from random import shuffle
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import F, QuerySet

from game.engine.analysis import padded
from game.engine.dealing import layout_count
from game.engine.levels import Level
from game.models import Daily, Puzzle, Result

from . import addresses, dailies, pasting
from .catalogue import Status, listed, puzzle_of, shape_of
from .named import NamedPuzzle, NoPuzzleError, dealt
from .seed_words import fresh_seed

FRESH_TRIES = 200  # Seeds to try, before falling back on the list.
LAST_TRIES = 20_000  # And after it, for a layout that is neither listed nor rejected.
COMPARED = 60  # Puzzles to look through for a new shape.
RECALLED = 100  # Past puzzles that one request may deal again, to learn their shapes.
RECALLED_PARTIES = 12  # Those with no ferryman take ten times as long.


class Flaws(NamedTuple):
    """The reasons to deal another puzzle instead, the weightiest first."""

    met: bool
    padded: bool
    shape_played: bool


class Past(NamedTuple):
    """The layouts that a player has begun or passed over, and the shapes that they have begun."""

    layouts: set[str]
    shapes: set[str]

    def flaws(self, named: NamedPuzzle) -> Flaws:
        """What speaks against dealing this player a puzzle."""
        return Flaws(
            met=named.layout in self.layouts,
            padded=padded(named.puzzle),
            shape_played=shape_of(named) in self.shapes,
        )

    def best(self, puzzles: Iterable[NamedPuzzle]) -> NamedPuzzle | None:
        """The least flawed of the first few."""
        compared = []
        for named in islice(puzzles, COMPARED):
            if not any(self.flaws(named)):
                return named
            compared.append(named)
        return min(compared, key=self.flaws, default=None)


def layout_at(link: str) -> str:
    """The layout of the puzzle that a link leads to, if it leads to one."""
    with suppress(NoPuzzleError):
        return addresses.resolve(pasting.linked(link[: addresses.MAX_TEXT]) or "").layout
    return ""


def approved_ids(layouts: Collection[str]) -> list[int]:
    """The ids of the approved puzzles among these layouts."""
    approved = Puzzle.objects.filter(layout__in=layouts, status=Status.APPROVED)
    return list(approved.values_list("pk", flat=True))


def new_puzzle(
    level: Level,
    player: str | None,
    begun: Collection[str],
    showing: str = "",
    offered: Collection[int] = (),
) -> NamedPuzzle:
    """An approved puzzle that is new to the player, or else any that is not rejected.

    A padded one, approved or not, comes after every other that is new to them. `begun` holds the
    seeds of their stored rounds, which may not be in the record yet. `showing` is the layout on
    their screen, and `offered` holds the ids of approved puzzles that they were dealt lately.
    """
    played = _played(level, player, begun)
    passed_over = listed(level).filter(pk__in=offered).values_list("layout", flat=True)
    past = Past({*played, *passed_over}, _shapes(level, played))
    coming = Daily.objects.filter(day__gte=dailies.earliest_day(), puzzle__in=listed(level))
    held = set(coming.values_list("puzzle__layout", flat=True))

    approved = past.best(_approved(level, past, held | {showing}))
    if approved and not padded(approved.puzzle):
        return approved
    fresh = past.best(_fresh(level, held, showing)) or dealt(level, fresh_seed())
    if approved and past.flaws(approved) <= past.flaws(fresh):
        return approved
    return fresh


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


def _addressable(level: Level) -> QuerySet[Puzzle]:
    """A level's listed puzzles, except dailies: their seeds have a slash, and so no address."""
    return listed(level).exclude(seed__contains="/")


def _approved(level: Level, past: Past, barred: set[str]) -> Iterator[NamedPuzzle]:
    """The approved puzzles that are new to the player, shuffled, with new shapes first."""
    unwanted = past.layouts | barred
    approved = _addressable(level).filter(status=Status.APPROVED)
    facts = approved.values_list("layout", "shape", "seed", named=True)
    rows = [row for row in facts if row.layout not in unwanted]
    shuffle(rows)
    rows.sort(key=lambda row: row.shape in past.shapes)
    return (dealt(level, row.seed) for row in rows)


def _fresh(level: Level, held: set[str], showing: str) -> Iterator[NamedPuzzle]:
    """Puzzles from the first source that has any. Each source gives up more than the one before."""
    rejected = listed(level).filter(status=Status.REJECTED).values_list("layout", flat=True)
    barred = held | set(rejected)
    shown = {showing} if showing.startswith(f"{level.key}|") else set()
    for source in (
        _from_seeds(level, FRESH_TRIES, barred | shown),
        _from_list(level, barred | shown),
        _from_seeds(level, LAST_TRIES, barred | shown),
        _from_seeds(level, LAST_TRIES, barred),  # Only the layout on screen is left: a new seed.
        _from_list(level, held | shown),
    ):
        if first := next(source, None):
            return chain([first], source)
    return iter(())


def _from_seeds(level: Level, tries: int, unwanted: set[str]) -> Iterator[NamedPuzzle]:
    if len(unwanted) == layout_count(level):
        return
    for _ in range(tries):
        named = dealt(level, fresh_seed())
        if named.layout not in unwanted:
            yield named


def _from_list(level: Level, unwanted: set[str]) -> Iterator[NamedPuzzle]:
    for row in _addressable(level).order_by("?"):
        if row.layout not in unwanted:
            yield puzzle_of(row)
