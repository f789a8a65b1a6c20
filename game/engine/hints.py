"""What to tell a player who asks for a hint. static/js/twin/hints.js is its twin.

Every step of a hint describes one best route from the present position, whatever is aboard.
"""

from functools import lru_cache
from typing import NamedTuple

from .parties import AnyRiver
from .rounds import MAX_TRIPS, Round
from .rules import LANDINGS, Move, Position, members
from .tables import table_of

LOOK_AHEAD = 3  # The most crossings to the position that a hint sets as the aim.


class Hint(NamedTuple):
    """The way on, in the order in which it is told."""

    who: int  # One of those who cross next.
    aim: Position
    move: Move


def _order(move: Move) -> tuple[int, int]:
    return move.load, LANDINGS.index(move.landing)


@lru_cache(maxsize=256)
def _route(river: AnyRiver, position: Position) -> tuple[Move, ...]:
    """A best route. Ties go by a fixed order, so the next hint follows on, on any device."""
    table = table_of(river)
    moves = []
    while move := min(table.best_moves(position), key=_order, default=None):
        moves.append(move)
        position = position.after(*move)
    return tuple(moves)


def _can_go_on(river: AnyRiver, position: Position) -> bool:
    """Whether a best route is left, and fits in the trips that a round may take."""
    route = _route(river, position)
    return bool(route) and position.crossings + len(route) <= MAX_TRIPS


def crossings_to_take_back(now: Round) -> int:
    """How far back an open round must go before there is a way on. Usually, it need not."""
    river = now.puzzle.river
    if _can_go_on(river, now.position):
        return 0
    for count, earlier in enumerate(reversed(now.states)):
        if _can_go_on(river, earlier.position):
            return count
    return len(now.trips)


@lru_cache(maxsize=256)
def hint_at(river: AnyRiver, position: Position) -> Hint:
    """The hint for a position that is not won, and can be."""
    route = _route(river, position)
    safe_loads = [load for load, _ in river.moves(position)]

    def chances_to_cross(item: int) -> int:
        return sum(load >> item & 1 for load in safe_loads)

    least_obvious = min(members(route[0].load), key=chances_to_cross)
    aim = position.after(*route[0])
    for move in route[1:-1][: LOOK_AHEAD - 1]:  # The player knows the goal already.
        aim = aim.after(*move)
    return Hint(least_obvious, aim, route[0])
