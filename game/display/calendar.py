"""The dailies as a calendar."""

from calendar import Calendar
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from game.models import Result
from game.puzzles.dailies import FIRST_DAY

from .links import play_url


def recent_days(today: date) -> list[date]:
    """The days with a daily in this month and the one before."""
    first = max(FIRST_DAY, (today.replace(day=1) - timedelta(days=1)).replace(day=1))
    return [first + timedelta(days=step) for step in range((today - first).days + 1)]


def standing(result: Result | None) -> str:
    """How a daily went. It ends the key of a sentence, and is empty if it was not played."""
    if not result:
        return ""
    if not result.win_attempt:
        return "tried"
    win = "par" if result.first_at_par else "won"
    if result.streak_day:
        return win
    return f"{win}-late"


def months(days: list[date], results: Mapping[str, Result]) -> list[dict[str, Any]]:
    """The months of these days, the latest first, each as weeks from Monday."""

    def cell(day: date) -> dict[str, Any]:
        address = f"daily/{day}"
        return {
            "day": day,
            "url": day in days and play_url(address),
            "standing": standing(results.get(address)),
        }

    return [
        {
            "first": first,
            "weeks": [
                list(map(cell, week))
                for week in Calendar().monthdatescalendar(first.year, first.month)
            ],
        }
        for first in sorted({day.replace(day=1) for day in days}, reverse=True)
    ]
