"""Staying aboard after landing, which saves presses. The rules still count the load as landed."""

from dataclasses import replace

from .actions import Event
from .rounds import Round


def stay_aboard(landed: Round, event: Event) -> tuple[Round, Event]:
    """An action's result with the passengers back in their seats, if it was a crossing.

    If the tide has left too few seats, those in the last seats step off.
    """
    if event.kind != "crossed" or landed.outcome:
        return landed, event
    passengers = tuple(item for item in event.seats if item is not None)
    kind = "crossed-too-many" if len(passengers) > landed.capacity else "crossed-staying"
    seats = event.seats[: landed.capacity]
    if not set(passengers) <= set(seats):
        seats = passengers[: landed.capacity]  # Someone's seat has gone, so they move up.
    return replace(landed, seats=seats), event._replace(kind=kind)
