"""Every position's distance from the goal, found by one search back from it.

Rounds, the review and the map all read a river's table, so none of them searches again.
"""

from collections.abc import Iterator
from threading import Lock

from cachetools import LRUCache, cached

from .parties import AnyRiver
from .rules import Group, Move, Position, members
from .search import cost_of_goal, route_to_goal, sweep
from .spreads import Spread
from .steps import Layer, Stage, steps_of

KEPT_BYTES = 32 * 2**20  # For all the tables that are kept.


class Table:
    """The least cost of a win from each position of a river. Get one from `table_of`.

    The distances are held in binary, a spread for each digit, so a table takes about a byte for
    each position.
    """

    def __init__(self, river: AnyRiver) -> None:
        self.river = river
        steps = steps_of(river)
        self._winnable = dict.fromkeys(steps.stages, 0)
        self._digits: dict[Stage, list[Spread]] = {stage: [] for stage in steps.stages}
        for cost, stage, spread in sweep(dict.fromkeys(steps.stages, steps.goal), steps.backward):
            self._winnable[stage] |= spread
            digits = self._digits[stage]
            digits += [0] * (cost.bit_length() - len(digits))
            for digit in members(cost):
                digits[digit] |= spread

    def distance(self, position: Position) -> int | None:
        """The fewest crossings, or minutes, that win from here, or None if no route does."""
        return self.least(*steps_of(self.river).locate(position))

    def onward(self, position: Position) -> Iterator[Position]:
        """The wrapped positions that one safe crossing leads to. There are none after a win."""
        if self.river.won(position):
            return
        steps = steps_of(self.river)
        for _, stage, reached in steps.onward(*steps.locate(position)):
            yield from steps.positions(stage, reached)

    def best_moves(self, position: Position) -> Iterator[Move]:
        """The crossings that begin a best route from here, the quickest first."""
        if not (to_go := self.distance(position)):
            return
        steps = steps_of(self.river)
        for cost, stage, reached in steps.onward(*steps.locate(position)):
            best = reached & self.at(to_go - cost, stage)
            yield from map(position.move_to, steps.positions(stage, best))

    def route(self, position: Position | None = None) -> tuple[Move, ...] | None:
        """One best route from here, or from the start: the same that the solver finds."""
        return route_to_goal(steps_of(self.river), self.best_layers(position))

    def must_return(self, group: Group) -> bool:
        """Whether every best route carries some of this group away from where they must end."""
        return cost_of_goal(steps_of(self.river), self.best_layers(settled=group)) is None

    def best_layers(self, position: Position | None = None, settled: Group = 0) -> Iterator[Layer]:
        """The placings on the best routes from here, by the cost of reaching them.

        With `settled`, only as far as those routes go without setting any of that group back.
        """
        position = position or self.river.start
        to_go = self.distance(position)
        if to_go is None:
            return iter(())
        steps = steps_of(self.river, settled)
        stage, spread = steps.locate(position)
        return sweep({stage: spread}, steps.onward, lambda spent, at: self.at(to_go - spent, at))

    def at(self, distance: int, stage: Stage) -> Spread:
        """The placings that are just this far from the goal at this stage."""
        digits = self._digits[stage]
        if not 0 <= distance < 2 ** len(digits):
            return 0
        spread = self._winnable[stage]
        for digit, ones in enumerate(digits):
            if distance >> digit & 1:
                spread &= ones
            else:
                spread ^= spread & ones
        return spread

    def least(self, stage: Stage, spread: Spread) -> int | None:
        """The least distance among these placings at this stage, or None if none can be won."""
        spread &= self._winnable[stage]
        if not spread:
            return None
        distance = 0
        for ones in reversed(self._digits[stage]):
            distance *= 2
            if zeros := spread ^ (spread & ones):
                spread = zeros
            else:
                distance += 1
        return distance

    def size(self) -> int:
        """About how many bytes it takes, with its river."""
        spreads = [*self._winnable.values()]
        for digits in self._digits.values():
            spreads += digits
        return 4096 + sum(64 + spread.bit_length() // 7 for spread in spreads)


def _counted_size(table: Table) -> int:
    """A table larger than the whole cache pushes the others out, but is kept."""
    return min(table.size(), KEPT_BYTES)


@cached(LRUCache(KEPT_BYTES, getsizeof=_counted_size), lock=Lock())
def table_of(river: AnyRiver) -> Table:
    """A river's table. Those used most lately are kept."""
    return Table(river)
