"""The front page's tables. Its template calls only for those that the user may see."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from datetime import timedelta
from typing import Any, NamedTuple

from django.utils import timezone

from game.display.choices import level_name
from game.engine.levels import LEVELS
from game.models import Puzzle, Tally
from game.puzzles import dailies

from . import calendar
from .facts import address_figures, level_figures, win_rates

DAYS = 14
ENOUGH_PLAYS = 10  # Below this, a win rate is mostly luck.
SURPRISES = 5
Rows = list[dict[str, Any]]


def pending() -> int:
    """How many puzzles wait for review."""
    return Puzzle.objects.filter(status=Puzzle.Status.PENDING).count()


def days() -> Rows:
    """The rounds and players of each recent day, today first."""
    dates = [timezone.localdate() - timedelta(back) for back in range(DAYS)]
    stored = Tally.objects.in_bulk(dates)
    most = max((tally.rounds for tally in stored.values()), default=1)
    return [{"tally": stored.get(day) or Tally(day), "most": most} for day in dates]


def levels() -> Rows:
    """Each level's plays and wins."""
    return [{"name": level_name(key), **level_figures(level)} for key, level in LEVELS.items()]


def recent_dailies() -> Rows:
    """Each recent daily's plays and wins, the latest first."""
    latest = dailies.latest_day()
    puzzles = calendar.puzzles(latest - timedelta(DAYS - 1), latest)
    return [
        {"day": day, "name": level_name(named.level.key), **address_figures(named.address)}
        for day, (named, _) in reversed(puzzles.items())
        if named.level
    ]


def _ranks(values: list[float]) -> list[float]:
    """Each value's place among the others, from 0 to 1. Equal values share theirs.

    >>> _ranks([5, 1, 5])
    [0.75, 0.0, 0.75]
    """
    ordered = sorted(values)
    places = (bisect_left(ordered, value) + bisect_right(ordered, value) - 1 for value in values)
    return [place / 2 / max(len(values) - 1, 1) for place in places]


class Played(NamedTuple):
    """A listed puzzle that has enough plays to be compared."""

    pk: int
    hardness: float
    plays: int
    win_rate: float


def _played_by_level() -> list[list[Played]]:
    figures = win_rates(ENOUGH_PLAYS)
    if not figures:
        return []
    by_level = defaultdict(list)
    for pk, layout, hardness in Puzzle.objects.values_list("pk", "layout", "hardness"):
        if layout in figures:
            level_key = layout.partition("|")[0]
            by_level[level_key].append(Played(pk, round(hardness, 6), *figures[layout]))
    return list(by_level.values())


def _gaps(level: list[Played]) -> Rows:
    """How much higher each of a level's puzzles ranks by losses than by hardness."""
    by_hardness = _ranks([each.hardness for each in level])
    by_losses = _ranks([-each.win_rate for each in level])
    return [
        each._asdict() | {"gap": lost - hard}
        for each, hard, lost in zip(level, by_hardness, by_losses, strict=True)
        if lost != hard
    ]


def surprises() -> Rows:
    """The listed puzzles whose place in their level by losses is furthest from that by hardness."""
    rows = [row for level in _played_by_level() for row in _gaps(level)]
    rows.sort(key=lambda row: (-abs(row["gap"]), -row["plays"]))
    widest = rows[:SURPRISES]
    listed = Puzzle.objects.in_bulk([row["pk"] for row in widest])
    return [row | {"puzzle": listed[row["pk"]]} for row in widest if row["pk"] in listed]
