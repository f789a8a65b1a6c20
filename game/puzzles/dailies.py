"""The daily puzzle: a pure function of the date, unless an admin chose another in time."""

import re
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from game.engine import schedule
from game.engine.levels import LEVELS, Level
from game.models import Daily
from game.text import say
from game.text.dates import spelled

from .catalogue import puzzle_of
from .named import NamedPuzzle, NoPuzzleError, dealt

# Monday to Sunday, from each date on, until the engine's schedule takes over on MIXED_FROM.
SCHEDULES = {
    date(2026, 12, 1): "reckoning/easy reckoning/easy reckoning/medium reckoning/hard "
    "reckoning/hard cross cross",
    date(2027, 1, 4): "reckoning/easy reckoning/medium reckoning/hard cross cross "
    "deep/easy deep/medium",
}
MIXED_FROM = date(2027, 1, 11)
FIRST_DAY = min(SCHEDULES)
EARLIEST_CLOCK = timedelta(hours=14)  # Kiritimati.
LATEST_CLOCK = timedelta(hours=-12)  # Baker Island.
GRACE = timedelta(hours=1)  # From seeing a daily's board on its date to the first press.


def latest_day() -> date:
    """The latest date that has begun anywhere on Earth."""
    return (datetime.now(UTC) + EARLIEST_CLOCK).date()


def earliest_day() -> date:
    """The earliest date that has yet to end somewhere on Earth."""
    return (datetime.now(UTC) + LATEST_CLOCK).date()


def scheduled_level(day: date) -> Level:
    """The level that the schedule then in force gives this day."""
    if day >= MIXED_FROM:
        return schedule.daily_level((day - MIXED_FROM).days)
    week = SCHEDULES[max(start for start in SCHEDULES if start <= day)]
    return LEVELS[week.split()[day.weekday()]]


def _scheduled(day: date) -> NamedPuzzle:
    if day >= MIXED_FROM:
        return dealt(*schedule.daily((day - MIXED_FROM).days))
    return dealt(scheduled_level(day), f"daily/{day}")


def for_day(day: date, chosen: Daily | None) -> NamedPuzzle:
    """A day's puzzle. No canonical seed has a slash, so no other address gives it away early."""
    named = puzzle_of(chosen.puzzle) if chosen else _scheduled(day)
    subtitle = say("subtitle-daily", day=spelled(day))
    return replace(named, address=f"daily/{day}", subtitle=subtitle, day=day)


def read_day(text: str) -> date:
    """The date of a daily, past or future."""
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", text):  # Python would read other forms too.
        raise NoPuzzleError(say("no-date"))
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise NoPuzzleError(say("no-date")) from None
    if day < FIRST_DAY:
        raise NoPuzzleError(say("daily-early", day=spelled(FIRST_DAY)))
    return day


def opened(text: str) -> NamedPuzzle:
    """The daily that a player asks for by date."""
    day = read_day(text)
    if day > latest_day():
        raise NoPuzzleError(say("daily-late"))
    return for_day(day, Daily.objects.select_related("puzzle").filter(day=day).first())


def current() -> dict[str, tuple[str, str]]:
    """The level and seed of each daily whose date it may be somewhere on Earth."""
    recent = [latest_day() - timedelta(back) for back in range(3)]
    days = [day for day in recent if day >= FIRST_DAY]
    chosen = {daily.day: daily for daily in Daily.objects.select_related().filter(day__in=days)}
    puzzles = (for_day(day, chosen.get(day)) for day in days)
    return {str(named.day): (named.level.key, named.seed) for named in puzzles if named.level}
