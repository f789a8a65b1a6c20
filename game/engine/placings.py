"""Numbers for the ways to place everyone, so that a set of placings is one spread.

A placing's number has a digit for each item: the index of its landing. Between two banks that is
base 2, and the number is simply the group on the far bank. With an island it is base 3. Either
way, ferrying an item is a mask and a shift.
"""

from functools import cache

from .rules import FAR, ISLAND, NEAR, Group, Landing, Position
from .spreads import Masks, Spread, complements, item_masks


class Placings:
    """Every way to share out this many items among these landings."""

    def __init__(self, size: int, landings: tuple[Landing, ...]) -> None:
        self.size = size
        self.landings = landings
        self.base = len(landings)
        self.every: Spread = (1 << self.base**size) - 1
        self._standing = {
            landing: [self.where(landing, holding) for _, holding in item_masks(size)[1]]
            for landing in landings
        }
        self._legs: dict[tuple[Landing, Landing], Masks] = {}

    def number(self, position: Position) -> int:
        """The number of a position's placing."""
        if ISLAND not in self.landings:
            return position.far
        return 2 * _in_base_three(position.far) + _in_base_three(position.island)

    def position(self, number: int, crossings: int, ferry: Landing) -> Position:
        """The position that has this placing."""
        if ISLAND not in self.landings:
            return Position(number, crossings, 0, ferry)
        groups = dict.fromkeys(self.landings, 0)
        for item in range(self.size):
            number, digit = divmod(number, 3)
            groups[self.landings[digit]] |= 1 << item
        return Position(groups[FAR], crossings, groups[ISLAND], ferry)

    def leg(self, origin: Landing, landing: Landing) -> Masks:
        """For each item: how far this crossing shifts a spread, and the placings it can leave."""
        if (origin, landing) not in self._legs:
            digits = abs(self.landings.index(landing) - self.landings.index(origin))
            shifts = [digits * self.base**item for item in range(self.size)]
            self._legs[origin, landing] = tuple(zip(shifts, self._standing[origin], strict=True))
        return self._legs[origin, landing]

    def anywhere(self, companies: Spread) -> Spread:
        """The placings in which some landing holds one of these companies."""
        found = 0
        for landing in self.landings:
            found |= self.where(landing, companies)
        return found

    def where(self, landing: Landing, companies: Spread) -> Spread:
        """The placings in which this landing holds one of these companies."""
        if ISLAND in self.landings:
            return _widened(companies, self.size, self.landings.index(landing))
        if landing == NEAR:
            return complements(self.size, companies)
        return companies


def _in_base_three(group: Group) -> int:
    """The number whose digits in base 3 are this group's in base 2."""
    return int(f"{group:b}", 3)


def _widened(companies: Spread, size: int, digit: int) -> Spread:
    """The base-3 placings in which the items that have this digit are one of these companies."""

    @cache
    def widen(some: Spread, items: int) -> Spread:
        if not items or not some:
            return some
        last = items - 1
        half = 1 << last
        with_last = some >> half
        without_last = some ^ with_last << half
        thirds = [widen(without_last, last)] * 3
        thirds[digit] = widen(with_last, last)
        third: int = 3**last
        return thirds[0] | thirds[1] << third | thirds[2] << 2 * third

    return widen(companies, size)


@cache
def placings_of(size: int, landings: tuple[Landing, ...]) -> Placings:
    """The one `Placings` for this many items and these landings."""
    return Placings(size, landings)
