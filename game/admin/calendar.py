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


def _start(asked: str) -> date:
    """The date that was asked for, or else the first that can still be replaced."""
    try:
        day = date.fromisoformat(asked)
    except ValueError:
        day = dailies.latest_day() + timedelta(1)
    return min(max(day, dailies.FIRST_DAY), LAST_DAY)


def _repeated(by_day: dict[date, NamedPuzzle]) -> dict[date, date]:
    """For each day whose shape was a daily's not long before, the latest such day."""
    last_met: dict[str, date] = {}
    repeated = {}
    for day, named in by_day.items():
        shape = catalogue.shape_of(named)
        if shape in last_met and day - last_met[shape] <= MEMORY:
            repeated[day] = last_met[shape]
        last_met[shape] = day
    return repeated


def _measures(named: NamedPuzzle) -> dict[str, Any]:
    assert named.level
    return {
        "level": level_name(named.level.key),
        "par": named.puzzle.par,
        "hardness": best_routes(named.puzzle.river)[1],
    }


def weeks(asked: str) -> dict[str, Any]:
    """Whole weeks that hold the 28 days from a date, or else from the first that can change."""
    start = _start(asked)
    end = start + timedelta(DAYS_AHEAD - 1)
    monday = start - timedelta(start.weekday())
    sunday = end + timedelta(6 - end.weekday())
    known = puzzles(monday - MEMORY, sunday)
    repeated = _repeated({day: named for day, (named, _) in known.items()})
    shown = {day: each for day, each in known.items() if day >= monday}
    layouts = [named.layout for named, _ in shown.values()]
    listed = Puzzle.objects.in_bulk(layouts, field_name="layout")
    days = [
        {
            "day": day,
            "listed": listed.get(named.layout),
            "chosen": chosen,
            "asked": day >= start,
            "fixed": day <= dailies.latest_day(),
            "repeats": repeated.get(day),
            **_measures(named),
        }
        for day, (named, chosen) in shown.items()
    ]
    earlier = monday - timedelta(DAYS_AHEAD) if monday > dailies.FIRST_DAY else None
    return {"days": days, "earlier": earlier, "later": sunday + timedelta(1)}
