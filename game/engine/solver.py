"""Solving any river. A ferryman has a breadth-first search of his own, which is here.

A layer is a spread of far banks. Ferrying item i over shifts a spread left by 2**i, and bringing
it back shifts it right, so a layer of the search is a few dozen integer operations.

These searches answer one question each. To ask about many positions, use `tables.table_of`.
"""

from . import party_solver
from .parties import AnyRiver, Party
from .rules import START, Group, Move, Position, River, Route
from .spreads import Masks as Masks
from .spreads import Spread as Spread
from .spreads import item_masks
from .steps import ferried, safe_banks
from .tables import table_of

MAX_ITEMS = 20


def layers(river: River, start: Position = START) -> tuple[list[Spread], bool]:
    """The positions first reached after 0, 1, 2... crossings, and whether the last has the goal."""
    size, _, tide, empty_outbound = river
    masks = item_masks(size)[1]
    safe_over, safe_back = safe_banks(river)
    goal = river.everything
    period = river.period
    spread = 1 << start.far
    crossings = start.crossings
    over = start.outbound
    seen = [0] * period
    found = []
    while spread:
        found.append(spread)
        if spread >> goal:
            return found, True
        seen[crossings % period] |= spread
        seats = tide[crossings % len(tide)]
        if over:
            spread = ferried(masks, spread, seats, True, empty_outbound) & safe_over
        else:
            spread = ferried(masks, spread, seats, False, True) & safe_back
        over = not over
        crossings += 1
        spread &= ~seen[crossings % period]
    return found, False


def distance(river: AnyRiver, start: Position | None = None) -> int | None:
    """The fewest crossings, or minutes, that win from here, or None if no route does."""
    if isinstance(river, Party):
        return party_solver.distance(river, start)
    found, won = layers(river, start or START)
    return len(found) - 1 if won else None


def _sources(river: River, spread: Spread, crossings: int) -> Spread:
    """The far banks from which the crossing after `crossings` can lead into this spread."""
    before = Position(0, crossings)
    masks = item_masks(river.size)[1]
    seats = river.capacity(crossings)
    return ferried(masks, spread, seats, not before.outbound, river.may_go_empty(before))


def best_layers(river: River, start: Position = START) -> list[Spread]:
    """For each step, the far banks that lie on a shortest route; empty if there is none."""
    found, won = layers(river, start)
    if not won:
        return []
    found[-1] = 1 << river.everything
    for step in reversed(range(len(found) - 1)):
        found[step] &= _sources(river, found[step + 1], start.crossings + step)
    return found


def best_route(river: AnyRiver, start: Position | None = None) -> tuple[Move, ...] | None:
    """The moves of one shortest route from here, or None if there is none."""
    if isinstance(river, Party):
        return party_solver.best_route(river, start)
    start = start or START
    found, won = layers(river, start)
    if not won:
        return None
    moves = []
    position = Position(river.everything, start.crossings + len(found) - 1)
    for spread in reversed(found[:-1]):
        crossings = position.crossings - 1
        sources = spread & _sources(river, 1 << position.far, crossings)
        before = Position(sources.bit_length() - 1, crossings)
        moves.append(before.move_to(position))
        position = before
    return tuple(reversed(moves))


def route(river: AnyRiver, start: Position | None = None) -> Route | None:
    """The loads of that route, which are all of it unless there is an island."""
    moves = best_route(river, start)
    if moves is None:
        return None
    return tuple(move.load for move in moves)


def must_return(river: AnyRiver, group: Group) -> bool:
    """Whether every best route carries something of this group back."""
    if isinstance(river, Party):
        return party_solver.must_return(river, group)
    return table_of(river).must_return(group)


def must_wait(river: River) -> bool:
    """Whether every best route somewhere stands just as it could have stood sooner."""
    masks = item_masks(river.size)[1]
    found = layers(river)[0]
    sooner = {True: 0, False: 0}  # The far banks already reached, by whether the ferry is near.
    spread = 1
    for crossings, best in enumerate(best_layers(river)[1:]):
        before = Position(0, crossings)
        seats = river.capacity(crossings)
        sooner[before.outbound] |= found[crossings]
        spread = ferried(masks, spread, seats, before.outbound, river.may_go_empty(before)) & best
        spread &= ~sooner[not before.outbound]
    return not spread


def least_capacity(river: River) -> int:
    """The smallest steady capacity that solves the river: its Alcuin number."""
    steady = (river._replace(tide=(seats,)) for seats in range(1, river.size + 1))
    return next(each.tide[0] for each in steady if distance(each) is not None)
