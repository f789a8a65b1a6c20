"""A round as plain data, the same in the session, in the page and in an upload."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from game.engine.puzzles import Puzzle
from game.engine.rounds import HINT_STEPS, MAX_TRIPS, IllegalMoveError, Outcome, Round
from game.engine.rules import LANDINGS, Landing

FORMAT = 3
LARGEST = 10**9
# For each earlier format, what turns its data into the next one's.
UPGRADES: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {
    1: lambda data: data | {"device_attempt": None, "follows_finish": False},
    2: lambda data: data | {"landings": [], "helped": False, "hints": 0, "taken_back": 0},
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
        began = None
        if self.began:
            began = self.began.isoformat(timespec="seconds")
        return {
            "format": FORMAT,
            "attempt": self.round.attempt,
            "knew": self.round.knew,
            "trips": list(self.round.trips),
            "landings": stored_landings(self.round),
            "seats": list(self.round.seats),
            "gave_up": self.round.outcome is Outcome.GAVE_UP,
            "helped": self.round.helped,
            "hints": self.round.hints,
            "taken_back": self.round.taken_back,
            "revision": self.revision,
            "began": began,
            "uploaded": self.uploaded,
            "device_attempt": self.device_attempt,
            "follows_finish": self.follows_finish,
        }

    def for_session(self) -> dict[str, Any]:
        """The stored form, with what tells the store which round to drop first."""
        return self.as_data() | {"over": bool(self.round.outcome)}

    def for_device(self) -> dict[str, Any]:
        """The stored form, without what only the server uses."""
        return Save(self.round, began=self.began, follows_finish=self.follows_finish).as_data()


def stored_landings(played: Round) -> list[Landing]:
    """Where each trip ended, if there is an island. Otherwise the trips say it all."""
    if played.puzzle.river.island:
        return list(played.landings)
    return []


def restore(puzzle: Puzzle, data: object) -> Save:
    """Replay a stored round, of any released format, through the rules."""
    if not isinstance(data, dict):
        raise DamagedError
    fields = _upgraded(data)
    try:
        return Save(
            round=_with_help(_replayed(puzzle, fields), fields),
            revision=_number(fields["revision"], 0, LARGEST),
            began=_time_or_none(fields["began"]),
            uploaded=_flag(fields["uploaded"]),
            device_attempt=_number_or_none(fields["device_attempt"], 1, LARGEST),
            follows_finish=_flag(fields["follows_finish"]),
        )
    except (KeyError, IllegalMoveError, ValueError) as error:
        raise DamagedError from error


def _upgraded(fields: dict[str, Any]) -> dict[str, Any]:
    """Stored data in the present format."""
    for version, upgrade in UPGRADES.items():
        if fields.get("format") == version:
            fields = upgrade(fields) | {"format": version + 1}
    if fields.get("format") != FORMAT:
        raise DamagedError
    return fields


def _replayed(puzzle: Puzzle, fields: dict[str, Any]) -> Round:
    """The round that the stored moves lead to."""
    attempt = _number(fields["attempt"], 1, LARGEST)
    opening = Round(puzzle, attempt, _flag(fields["knew"]))
    trips = [
        _number(load, 0, puzzle.river.everything) for load in _list(fields["trips"], MAX_TRIPS)
    ]
    last_item = len(puzzle.items) - 1
    seats = [_number_or_none(item, 0, last_item) for item in _list(fields["seats"], LARGEST)]
    landings = [_landing(name) for name in _list(fields["landings"], MAX_TRIPS)]
    return opening.replay(trips, tuple(seats), _flag(fields["gave_up"]), landings)


def _with_help(played: Round, fields: dict[str, Any]) -> Round:
    """The round with the help that it has had."""
    hints = _number(fields["hints"], 0, HINT_STEPS)
    taken_back = _number(fields["taken_back"], 0, LARGEST)
    if not (_flag(fields["helped"]) or hints or taken_back):
        return played
    if not played.puzzle.party:
        raise DamagedError
    return replace(played, helped=True, hints=hints, taken_back=taken_back)


# Each of these returns a stored value, or refuses one of another type or size.


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise DamagedError
    return value


def _number(value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise DamagedError
    return value


def _number_or_none(value: object, least: int, most: int) -> int | None:
    if value is None:
        return None
    return _number(value, least, most)


def _landing(value: object) -> Landing:
    if value not in LANDINGS:
        raise DamagedError
    return LANDINGS[LANDINGS.index(value)]


def _list(value: object, longest: int) -> list[object]:
    if not isinstance(value, list) or len(value) > longest:
        raise DamagedError
    return value


def _time_or_none(value: object) -> datetime | None:
    if value in (None, ""):
        return None
    if not isinstance(value, str):
        raise DamagedError
    return datetime.fromisoformat(value)
