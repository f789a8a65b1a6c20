"""A round as plain data, the same in the session, in the page and in an upload."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from game.engine.puzzles import Puzzle
from game.engine.rounds import MAX_TRIPS, IllegalMoveError, Outcome, Round

FORMAT = 2
LARGEST = 10**9
# For each earlier format, what turns its data into the next one's.
UPGRADES: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {
    1: lambda data: data | {"device_attempt": None, "follows_finish": False},
}


class DamagedError(ValueError):
    """Data that is no round of this puzzle."""


@dataclass(frozen=True)
class Save:
    """A round, with what the site keeps beside it."""

    round: Round
    revision: int = 0
    began: datetime | None = None  # The first action, on the player's clock.
    uploaded: bool = False  # Whether any of it was played on a device.
    damaged: bool = False  # Whether it stands in for a round that could not be read.
    device_attempt: int | None = None  # The number that a device gave it, if one has sent it.
    follows_finish: bool = False  # Whether an earlier round was finished, and so has a review.

    def as_data(self) -> dict[str, Any]:
        """The stored form: the moves, not the position."""
        return {
            "format": FORMAT,
            "attempt": self.round.attempt,
            "knew": self.round.knew,
            "trips": list(self.round.trips),
            "seats": list(self.round.seats),
            "gave_up": self.round.outcome is Outcome.GAVE_UP,
            "revision": self.revision,
            "began": self.began.isoformat(timespec="seconds") if self.began else None,
            "uploaded": self.uploaded,
            "device_attempt": self.device_attempt,
            "follows_finish": self.follows_finish,
        }

    def for_device(self) -> dict[str, Any]:
        """The stored form, without what only the server uses."""
        return Save(self.round, began=self.began, follows_finish=self.follows_finish).as_data()


def _whole(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def _upgraded(data: object) -> object:
    """Stored data in the present format, if it is in an earlier one."""
    for version, upgrade in UPGRADES.items():
        if isinstance(data, dict) and data.get("format") == version:
            data = upgrade(data) | {"format": version + 1}
    return data


def restore(puzzle: Puzzle, data: object) -> Save:
    """Replay a stored round, of any released format, through the rules."""
    match _upgraded(data):
        case {
            "format": version,
            "attempt": attempt,
            "knew": bool(knew),
            "trips": list(trips),
            "seats": list(seats),
            "gave_up": bool(gave_up),
            "revision": revision,
            "began": str() | None as began,
            "uploaded": bool(uploaded),
            "device_attempt": device_attempt,
            "follows_finish": bool(follows_finish),
        } if (
            version == FORMAT
            and _whole(attempt, 1, LARGEST)
            and (device_attempt is None or _whole(device_attempt, 1, LARGEST))
            and _whole(revision, 0, LARGEST)
            and len(trips) <= MAX_TRIPS
            and all(_whole(load, 0, puzzle.river.everything) for load in trips)
            and all(item is None or _whole(item, 0, len(puzzle.items) - 1) for item in seats)
        ):
            try:
                played = Round(puzzle, attempt, knew).replay(trips, tuple(seats), gave_up)
                start = datetime.fromisoformat(began) if began else None
            except (IllegalMoveError, ValueError) as error:
                raise DamagedError from error
            return Save(played, revision, start, uploaded, False, device_attempt, follows_finish)
    raise DamagedError
