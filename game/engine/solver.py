"""Breadth-first search for a ferryman, a whole layer at a time. A party has its own search.

A layer is a spread of far banks. Ferrying item i over shifts a spread left by 2**i, and bringing
it back shifts it right, so a layer of the search is a few dozen integer operations.
"""

from math import lcm

from . import party_solver
from .parties import AnyRiver, Party
from .rules import START, Group, Position, River, Route
from .spreads import Masks, Spread, item_masks

MAX_ITEMS = 20


def _carry(masks: Masks, spread: Spread, seats: int, over: bool, may_go_empty: bool) -> Spread:
    """The far banks that result from ferrying up to `seats` of these items over, or back."""
    reached = spread if may_go_empty else 0
    for _ in range(min(seats, len(masks))):
        moved = 0
        if over:
            for shift, holding in masks:
                moved |= spread << shift & holding
        else:
            for shift, holding in masks:
                moved |= (spread & holding) >> shift
        reached |= moved
        spread = moved
    return reached


def _safe(river: River) -> tuple[Spread, Spread]:
    """The far banks that may follow a crossing over, and those that may follow one back."""
    every, masks = item_masks(river.size)
    over, unsafe_back = every, 0
    for one, two in river.pairs:
        over &= masks[one][1] | masks[two][1]
        unsafe_back |= masks[one][1] & masks[two][1]
    return over, every ^ unsafe_back


def layers(river: River, start: Position = START) -> tuple[list[Spread], bool]:
    """The positions first reached after 0, 1, 2... crossings, and whether the last has the goal."""
    size, _, tide, empty_outbound = river
    masks = item_masks(size)[1]
    safe_over, safe_back = _safe(river)
    goal, period = river.everything, lcm(2, len(tide))
    spread, crossings = 1 << start.far, start.crossings
    seen = [0] * period
    found = []
    while spread:
        found.append(spread)
        if spread >> goal:
            return found, True
        seen[crossings % period] |= spread
        seats = tide[crossings % len(tide)]
        if crossings % 2:
            spread = _carry(masks, spread, seats, False, True) & safe_back
        else:
            spread = _carry(masks, spread, seats, True, empty_outbound) & safe_over
        crossings += 1
        spread &= ~seen[crossings % period]
    return found, False


def distance(river: AnyRiver, start: Position = START) -> int | None:
    """The fewest crossings, or minutes, that win from here, or None if no route does."""
    if isinstance(river, Party):
        return party_solver.distance(river, start)
    found, won = layers(river, start)
    return len(found) - 1 if won else None


def _sources(river: River, spread: Spread, crossings: int) -> Spread:
    """The far banks from which the crossing after `crossings` can lead into this spread."""
    before = Position(0, crossings)
    masks, seats = item_masks(river.size)[1], river.capacity(crossings)
    return _carry(masks, spread, seats, not before.outbound, river.may_go_empty(before))


def best_layers(river: River, start: Position = START) -> list[Spread]:
    """For each step, the far banks that lie on a shortest route; empty if there is none."""
    found, won = layers(river, start)
    if not won:
        return []
    found[-1] = 1 << river.everything
    for step in reversed(range(len(found) - 1)):
        found[step] &= _sources(river, found[step + 1], start.crossings + step)
    return found


def route(river: AnyRiver, start: Position = START) -> Route | None:
    """One shortest route from here, or None if there is none."""
    if isinstance(river, Party):
        return party_solver.route(river, start)
    found, won = layers(river, start)
    if not won:
        return None
    far, loads = river.everything, []
    for step in reversed(range(len(found) - 1)):
        before = (found[step] & _sources(river, 1 << far, start.crossings + step)).bit_length() - 1
        loads.append(far ^ before)
        far = before
    return tuple(reversed(loads))


def must_return(river: AnyRiver, group: Group) -> bool:
    """Whether every best route carries something of this group back."""
    if isinstance(river, Party):
        return party_solver.must_return(river, group)
    masks = item_masks(river.size)[1]
    others = tuple(mask for mask in masks if not mask[0] & group)
    spread = 1
    for crossings, best in enumerate(best_layers(river)[1:]):
        before = Position(0, crossings)
        seats, empty = river.capacity(crossings), river.may_go_empty(before)
        movable = masks if before.outbound else others
        spread = _carry(movable, spread, seats, before.outbound, empty) & best
    return not spread


def must_wait(river: River) -> bool:
    """Whether every best route somewhere stands just as it could have stood sooner."""
    masks, found = item_masks(river.size)[1], layers(river)[0]
    sooner, spread = [0, 0], 1  # The far banks already reached, with the ferry on each side.
    for crossings, best in enumerate(best_layers(river)[1:]):
        before = Position(0, crossings)
        seats, empty = river.capacity(crossings), river.may_go_empty(before)
        sooner[crossings % 2] |= found[crossings]
        spread = _carry(masks, spread, seats, before.outbound, empty) & best
        spread &= ~sooner[1 - crossings % 2]
    return not spread


def least_capacity(river: River) -> int:
    """The smallest steady capacity that solves the river: its Alcuin number."""
    steady = (river._replace(tide=(seats,)) for seats in range(1, river.size + 1))
    return next(each.tide[0] for each in steady if distance(each) is not None)
