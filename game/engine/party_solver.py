"""One question each about a party's best routes, and the limits that keep a search quick."""

from collections.abc import Iterator

from .parties import Party
from .rules import Group, Move, Position, Route
from .search import cost_of_goal, route_to_goal, sweep
from .steps import Layer, Steps, steps_of
from .tables import table_of

# Within these the slowest search takes a few seconds. Minutes split a layer into one for each
# total, so they allow only a short tide.
MAX_TRAVELLERS = 14
MAX_ISLAND_TRAVELLERS = 10
MAX_MINUTES = 99
MAX_TIMED_TIDE = 6


def _layers(steps: Steps, start: Position | None) -> Iterator[Layer]:
    stage, spread = steps.locate(start or steps.river.start)
    return sweep({stage: spread}, steps.onward)


def distance(party: Party, start: Position | None = None) -> int | None:
    """The least cost of a win from here, or None if no route wins."""
    steps = steps_of(party)
    return cost_of_goal(steps, _layers(steps, start))


def best_route(party: Party, start: Position | None = None) -> tuple[Move, ...] | None:
    """The moves of one cheapest route from here, or None if there is none."""
    steps = steps_of(party)
    return route_to_goal(steps, _layers(steps, start))


def route(party: Party, start: Position | None = None) -> Route | None:
    """The loads of that route."""
    moves = best_route(party, start)
    if moves is None:
        return None
    return tuple(move.load for move in moves)


def must_return(party: Party, group: Group) -> bool:
    """Whether every best route carries somebody of this group away from where they must end."""
    settled = steps_of(party, group)
    return cost_of_goal(settled, _layers(settled, None)) != distance(party)


def best_positions(party: Party) -> dict[Position, int]:
    """The positions on the best routes, in order, with the cost of reaching each.

    Best routes may differ in length, so crossings are counted modulo the period.
    """
    steps = steps_of(party)
    return {
        position: spent
        for spent, stage, spread in table_of(party).best_layers()
        for position in steps.positions(stage, spread)
    }
