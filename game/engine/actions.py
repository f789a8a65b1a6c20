"""What each button does to a round, and what there is to tell the player about it."""

from typing import NamedTuple

from .parties import Faults
from .rounds import IllegalMoveError, Round, Seats


class Event(NamedTuple):
    """What just happened. `kind` names its sentence; `seats` holds the items concerned."""

    kind: str
    seats: Seats = ()
    pairs: Faults = ()  # The pairs at fault or, with no ferryman, the breaches.


def act(before: Round, action: str) -> tuple[Round, Event]:
    """The round after an action. A refused or unknown action leaves it as it was."""
    controls = [f"item-{item}" for item in before.puzzle.items]
    item = controls.index(action) if action in controls else None
    try:
        return _press(before, action) if item is None else _toggle(before, item)
    except IllegalMoveError as refusal:
        return before, Event(refusal.reason, (item,), refusal.pairs)


def _toggle(before: Round, item: int) -> tuple[Round, Event]:
    after = before.toggle(item)
    kind, seats = ("loaded", after.seats) if item in after.seats else ("unloaded", before.seats)
    return after, Event(kind, tuple(item if sitter == item else None for sitter in seats))


def _press(before: Round, action: str) -> tuple[Round, Event]:
    match action:
        case "cast-off":
            after = before.cast_off()
            if after.position == before.position:
                return after, Event("turned-back", before.seats, after.warning)
            return after, Event("crossed" if before.load else "crossed-empty", before.seats)
        case "clear":
            after = before.clear()
            return (
                (after, Event("cleared", before.seats)) if before.load else (before, Event("empty"))
            )
        case "restart" if before.trips and not before.outcome and not before.dead_end:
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
