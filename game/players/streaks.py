"""A player's present run of daily wins, as a page shows it and a device keeps it."""

from datetime import date
from typing import NamedTuple

from . import records


class Streak(NamedTuple):
    length: int
    end: date | None  # The last day won.


def present(player: str | None, today: date) -> Streak:
    """The run that today's unplayed daily does not break."""
    days = records.won_days(player or "")
    length, _ = records.streaks(days, today)
    return Streak(length, max(days, default=None))
