"""What a crossing is, and which crossings are safe."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from math import lcm
from typing import NamedTuple

Group = int
Pair = tuple[int, int]
Route = tuple[Group, ...]


def group_of(items: Iterable[int]) -> Group:
    """The group that holds these items."""
    return sum(1 << item for item in set(items))


def members(group: Group) -> list[int]:
    """The items of a group, in board order."""
    found = []
    while group:
        lowest = group & -group
        found.append(lowest.bit_length() - 1)
        group ^= lowest
    return found


class Position(NamedTuple):
    """Where things stand between two crossings."""

    far: Group = 0
    crossings: int = 0

    @property
    def outbound(self) -> bool:
        """Whether the ferry is at the near bank."""
        return self.crossings % 2 == 0

    def after(self, load: Group) -> "Position":
        """The position once this load has crossed."""
        return Position(self.far ^ load, self.crossings + 1)


START = Position()


class Waters:
    """The banks and the tide, which are the same with or without a ferryman."""

    __slots__ = ()
    size: int
    tide: tuple[int, ...]

    @property
    def everything(self) -> Group:
        """The group of all items."""
        return (1 << self.size) - 1

    @property
    def period(self) -> int:
        """The crossings after which the ferry's side and the tide both repeat."""
        return lcm(2, len(self.tide))

    def capacity(self, crossings: int) -> int:
        """The seats on the ferry once this many crossings are complete."""
        return self.tide[crossings % len(self.tide)]

    def at_ferry(self, position: Position) -> Group:
        """The items on the ferry's side of the river."""
        return self.everything ^ position.far if position.outbound else position.far

    def wrapped(self, position: Position) -> Position:
        """The same position with its crossings counted modulo the period."""
        return Position(position.far, position.crossings % self.period)


class _RiverFields(NamedTuple):
    size: int
    pairs: tuple[Pair, ...]
    tide: tuple[int, ...]
    empty_outbound: bool = True


class River(_RiverFields, Waters):
    """The part of a ferryman's puzzle that decides which routes exist."""

    __slots__ = ()

    def cost(self, load: Group) -> int:
        """What a crossing adds to the score: 1, whatever is aboard."""
        return 1

    def may_go_empty(self, position: Position) -> bool:
        """Whether the next crossing may carry nothing."""
        return self.empty_outbound or not position.outbound

    def stranded(self, position: Position, load: Group) -> tuple[Pair, ...]:
        """The pairs that this load would leave together."""
        left = self.at_ferry(position) & ~load
        return tuple((one, two) for one, two in self.pairs if left >> one & left >> two & 1)

    faults = stranded  # The name that a party shares.

    def safe_loads(self, position: Position) -> Iterator[Group]:
        """Every load that may cross from here without stranding a pair."""
        here = self.at_ferry(position)
        items = [1 << item for item in members(here)]
        clashes = [pair for pair in map(group_of, self.pairs) if pair & here == pair]
        fewest = 0 if self.may_go_empty(position) else 1
        for count in range(fewest, self.capacity(position.crossings) + 1):
            for load in map(sum, combinations(items, count)):
                if all(load & pair for pair in clashes):
                    yield load
