"""Where everyone is, what a crossing is, and which of a ferryman's crossings are safe."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from math import lcm
from typing import Final, Literal, NamedTuple, Self

Group = int
Pair = tuple[int, int]
Route = tuple[Group, ...]
Landing = Literal["near", "island", "far"]
Island = Literal["beside", "between"]

NEAR: Final = "near"
ISLAND: Final = "island"
FAR: Final = "far"
BANKS: tuple[Landing, ...] = (NEAR, FAR)
LANDINGS: tuple[Landing, ...] = (NEAR, ISLAND, FAR)
OPPOSITE: dict[Landing, Landing] = {NEAR: FAR, FAR: NEAR}

# With no island and with each kind: where the ferry may go from each landing, nearest first.
WAYS: dict[Island | None, dict[Landing, tuple[Landing, ...]]] = {
    None: {NEAR: (FAR,), FAR: (NEAR,)},
    "beside": {NEAR: (ISLAND, FAR), ISLAND: (NEAR, FAR), FAR: (NEAR, ISLAND)},
    "between": {NEAR: (ISLAND,), ISLAND: (NEAR, FAR), FAR: (ISLAND,)},
}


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


def leads_away(origin: Landing, landing: Landing) -> bool:
    """Whether a crossing ends further from the near bank than it began."""
    return origin == NEAR or landing == FAR


class Move(NamedTuple):
    """One crossing: who is aboard, and where it ends."""

    load: Group
    landing: Landing


class _PositionFields(NamedTuple):
    far: Group
    crossings: int
    island: Group
    ferry: Landing


class Position(_PositionFields):
    """Where things stand between two crossings. Whoever is not listed is on the near bank."""

    __slots__ = ()

    def __new__(
        cls, far: Group = 0, crossings: int = 0, island: Group = 0, ferry: Landing | None = None
    ) -> Self:
        """Unless it is given, the ferry is where that many crossings from bank to bank leave it."""
        return super().__new__(cls, far, crossings, island, ferry or BANKS[crossings % 2])

    @property
    def outbound(self) -> bool:
        """Whether the ferry is at the near bank."""
        return self.ferry == NEAR

    def landing_of(self, item: int) -> Landing:
        """Where an item stands."""
        if self.far >> item & 1:
            return FAR
        if self.island >> item & 1:
            return ISLAND
        return NEAR

    def after(self, load: Group, landing: Landing | None = None) -> "Position":
        """The position once this load has crossed to a landing: by default, the other bank."""
        landing = landing or OPPOSITE[self.ferry]
        far = self.far & ~load
        island = self.island & ~load
        if landing == FAR:
            far |= load
        elif landing == ISLAND:
            island |= load
        return Position(far, self.crossings + 1, island, landing)

    def move_to(self, after: "Position") -> Move:
        """The crossing that leads to this next position."""
        load = (self.far ^ after.far) | (self.island ^ after.island)
        return Move(load, after.ferry)


START = Position()  # Everyone on the near bank. A river's own start is `river.start`.


class Waters:
    """The landings, the tide, the start and the goal: what every river has."""

    __slots__ = ()
    size: int
    tide: tuple[int, ...]
    starts_far: Group = 0
    island: Island | None = None

    @property
    def everything(self) -> Group:
        """The group of all items."""
        return (1 << self.size) - 1

    @property
    def landings(self) -> tuple[Landing, ...]:
        """Every place where the ferry can lie, from near to far."""
        return LANDINGS if self.island else BANKS

    @property
    def start(self) -> Position:
        """The opening position."""
        return Position(self.starts_far)

    @property
    def ends_far(self) -> Group:
        """Those who must end on the far bank. The others must end on the near one."""
        return self.everything ^ self.starts_far

    def won(self, position: Position) -> bool:
        """Whether everyone is where they must end, wherever the ferry lies."""
        return position.far == self.ends_far and not position.island

    def goal_of(self, item: int) -> Landing:
        """The bank where an item must end."""
        if self.starts_far >> item & 1:
            return NEAR
        return FAR

    def arrived(self, position: Position) -> Group:
        """Those who stand where they must end."""
        arrived_near = self.at(position, NEAR) & self.starts_far
        return arrived_near | (position.far & self.ends_far)

    @property
    def tide_turn(self) -> tuple[int, ...]:
        """The shortest run of capacities that the tide repeats."""
        tide = self.tide
        length = next(n for n in range(1, len(tide) + 1) if tide[n:] + tide[:n] == tide)
        return tide[:length]

    @property
    def period(self) -> int:
        """The crossings after which the tide repeats and, with no island, the ferry's side too."""
        if self.island:
            return len(self.tide)
        return lcm(2, len(self.tide))

    def capacity(self, crossings: int) -> int:
        """The seats on the ferry once this many crossings are complete."""
        return self.tide[crossings % len(self.tide)]

    def destinations(self, origin: Landing) -> tuple[Landing, ...]:
        """Where the ferry may go from a landing, from near to far."""
        return WAYS[self.island][origin]

    def at(self, position: Position, landing: Landing) -> Group:
        """The items at a landing."""
        if landing == FAR:
            return position.far
        if landing == ISLAND:
            return position.island
        return self.everything ^ position.far ^ position.island

    def at_ferry(self, position: Position) -> Group:
        """The items at the ferry's landing."""
        return self.at(position, position.ferry)

    def set_back(self, origin: Landing, landing: Landing) -> Group:
        """Those whom this crossing would take further from where they must end."""
        if leads_away(origin, landing):
            return self.starts_far
        return self.ends_far

    def wrapped(self, position: Position) -> Position:
        """The same position with its crossings counted modulo the period."""
        far, crossings, island, ferry = position
        return Position(far, crossings % self.period, island, ferry)

    def safe_loads(self, position: Position, landing: Landing | None = None) -> Iterator[Group]:
        """Every load that may cross from here to a landing, which is needed only with a choice."""
        raise NotImplementedError

    def moves(self, position: Position) -> Iterator[Move]:
        """Every safe crossing from here."""
        for landing in self.destinations(position.ferry):
            for load in self.safe_loads(position, landing):
                yield Move(load, landing)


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

    def faults(
        self, position: Position, load: Group, landing: Landing | None = None
    ) -> tuple[Pair, ...]:
        """All that is wrong with this load: the pairs that it strands, wherever it lands."""
        return self.stranded(position, load)

    def safe_loads(self, position: Position, landing: Landing | None = None) -> Iterator[Group]:
        """Every load that may cross from here without stranding a pair."""
        here = self.at_ferry(position)
        items = [1 << item for item in members(here)]
        clashes = [pair for pair in map(group_of, self.pairs) if pair & here == pair]
        fewest = 0 if self.may_go_empty(position) else 1
        for count in range(fewest, self.capacity(position.crossings) + 1):
            for load in map(sum, combinations(items, count)):
                if all(load & pair for pair in clashes):
                    yield load
