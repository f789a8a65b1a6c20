"""The front page's tables. Its template calls only for those that the user may see."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from datetime import timedelta
from typing import Any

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


def surprises() -> Rows:
    """The listed puzzles whose place in their level by losses is furthest from that by hardness."""
    figures, by_level = win_rates(ENOUGH_PLAYS), defaultdict(list)
    facts = Puzzle.objects.values_list("pk", "layout", "hardness")
    for pk, layout, hardness in facts if figures else ():
        if layout in figures:
            by_level[layout.partition("|")[0]].append((pk, round(hardness, 6), *figures[layout]))
    found: Rows = []
    for rows in by_level.values():
        measured, real = _ranks([row[1] for row in rows]), _ranks([-row[3] for row in rows])
        found += (
            {"pk": pk, "plays": plays, "win_rate": rate, "gap": lost - hard}
            for (pk, _, plays, rate), hard, lost in zip(rows, measured, real, strict=True)
            if lost != hard
        )
    found = sorted(found, key=lambda row: (-abs(row["gap"]), -row["plays"]))[:SURPRISES]
    listed = Puzzle.objects.in_bulk([row["pk"] for row in found])
    return [row | {"puzzle": listed[row["pk"]]} for row in found if row["pk"] in listed]
