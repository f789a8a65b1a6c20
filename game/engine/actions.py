"""What each button does to a round, and what there is to tell the player about it."""

from typing import NamedTuple

from .parties import Faults
from .rounds import IllegalMoveError, Round, Seats
from .rules import LANDINGS, Landing, members

# The buttons that cast off, and the landing that each names.
CAST_OFFS: dict[str, Landing | None] = {
    "cast-off": None,
    **{f"cast-off-{landing}": landing for landing in LANDINGS},
}


class Event(NamedTuple):
    """What just happened. `kind` names its sentence; `seats` holds the items concerned."""

    kind: str
    seats: Seats = ()
    pairs: Faults = ()  # The pairs at fault or, with no ferryman, the breaches.


def cast_off_buttons(now: Round) -> dict[Landing, str]:
    """The button for each destination. It names its landing only where there is a choice."""
    if len(now.destinations) == 1:
        return {now.destinations[0]: "cast-off"}
    return {landing: f"cast-off-{landing}" for landing in now.destinations}


def act(before: Round, action: str) -> tuple[Round, Event]:
    """The round after an action. A refused or unknown action leaves it as it was."""
    items = {f"item-{name}": item for item, name in enumerate(before.puzzle.items)}
    try:
        if action in items:
            return _toggle(before, items[action])
        if action in CAST_OFFS:
            return _cast_off(before, CAST_OFFS[action])
        return _press(before, action)
    except IllegalMoveError as refusal:
        return before, Event(refusal.reason, (items.get(action),), refusal.pairs)


def _only(item: int, seats: Seats) -> Seats:
    """These seats, with everyone else left out."""
    return tuple(item if sitter == item else None for sitter in seats)


def _toggle(before: Round, item: int) -> tuple[Round, Event]:
    after = before.toggle(item)
    if item in after.seats:
        return after, Event("loaded", _only(item, after.seats))
    return after, Event("unloaded", _only(item, before.seats))


def _cast_off(before: Round, landing: Landing | None) -> tuple[Round, Event]:
    after = before.cast_off(landing)
    if after.position == before.position:
        return after, Event("turned-back", before.seats, after.warning)
    if before.load:
        return after, Event("crossed", before.seats)
    return after, Event("crossed-empty", before.seats)


def _clear(before: Round) -> tuple[Round, Event]:
    after = before.clear()
    if before.load:
        return after, Event("cleared", before.seats)
    return before, Event("empty")


def _take_back(before: Round) -> tuple[Round, Event]:
    after = before.take_back()
    return after, Event("took-back", tuple(members(before.trips[-1])))


def _press(before: Round, action: str) -> tuple[Round, Event]:
    match action:
        case "clear":
            return _clear(before)
        case "hint":
            return before.take_hint(), Event("hinted")
        case "take-back":
            return _take_back(before)
        case "restart" if before.is_attempt and not before.outcome and not before.dead_end:
            return before, Event("ask-restart")
        case "restart" | "confirm-restart":
            return before.restart(), Event("restarted")
        case "give-up" if not before.outcome:
            return before, Event("ask-give-up")
        case "give-up" | "confirm-give-up":
            return before.give_up(), Event("gave-up")
        case "cancel-restart" | "cancel-give-up" | "position":
            return before, Event(action)
    return before, Event("unknown")
