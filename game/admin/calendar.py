"""The dailies, week by week, and the shapes that they repeat."""

from datetime import date, timedelta
from typing import Any

from game.display.choices import level_name
from game.engine.analysis import best_routes
from game.models import Daily, Puzzle
from game.puzzles import catalogue, dailies
from game.puzzles.named import NamedPuzzle

DAYS_AHEAD = 28
MEMORY = timedelta(days=100)  # A shape that comes back within this time is a repeat.
LAST_DAY = date(2999, 12, 31)


def _replacements(first: date, last: date) -> dict[date, Daily | None]:
    """Each day that has a daily, with its replacement if it has one."""
    first = max(first, dailies.FIRST_DAY)
    rows = Daily.objects.select_related("puzzle").filter(day__range=(first, last))
    days = (first + timedelta(ahead) for ahead in range((last - first).days + 1))
    return dict.fromkeys(days) | {daily.day: daily for daily in rows}


def puzzles(first: date, last: date) -> dict[date, tuple[NamedPuzzle, Daily | None]]:
    """Each day's puzzle and its replacement, in a single query."""
    days = _replacements(first, last).items()
    return {day: (dailies.for_day(day, chosen), chosen) for day, chosen in days}


def repeats(daily: Daily) -> list[date]:
    """The other days, before or after, whose puzzles have the shape of this replacement."""
    return [
        day
        for day, chosen in _replacements(daily.day - MEMORY, daily.day + MEMORY).items()
        if day != daily.day
        and (chosen or dailies.scheduled_level(day) == daily.puzzle.level)  # Known without dealing.
        and catalogue.shape_of(dailies.for_day(day, chosen)) == daily.puzzle.shape
    ]


def weeks(asked: str) -> dict[str, Any]:
    """Whole weeks that hold the 28 days from a date, or else from the first that can change."""
    try:
        start = min(max(date.fromisoformat(asked), dailies.FIRST_DAY), LAST_DAY)
    except ValueError:
        start = max(dailies.latest_day() + timedelta(1), dailies.FIRST_DAY)
    end = start + timedelta(DAYS_AHEAD - 1)
    first, last = start - timedelta(start.weekday()), end + timedelta(6 - end.weekday())
    known = puzzles(first - MEMORY, last)
    layouts = [named.layout for day, (named, _) in known.items() if day >= first]
    listed = Puzzle.objects.in_bulk(layouts, field_name="layout")
    days: list[dict[str, Any]] = []
    latest: dict[str, date] = {}
    for day, (named, chosen) in known.items():
        assert named.level
        before = latest.get(shape := catalogue.shape_of(named))
        latest[shape] = day
        if day >= first:
            days.append(
                {
                    "day": day,
                    "level": level_name(named.level.key),
                    "par": named.puzzle.par,
                    "hardness": best_routes(named.puzzle.river)[1],
                    "listed": listed.get(named.layout),
                    "chosen": chosen,
                    "asked": day >= start,
                    "fixed": day <= dailies.latest_day(),
                    "repeats": before if before and day - before <= MEMORY else None,
                }
            )
    earlier = first > dailies.FIRST_DAY and first - timedelta(DAYS_AHEAD)
    return {"days": days, "earlier": earlier, "later": last + timedelta(1)}
