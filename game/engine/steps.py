"""One crossing from a whole spread of placings at once, forwards or backwards.

Searches are written against `Steps`, and so serve every river and every geography.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from .parties import AnyRiver, Party, legal, seated
from .placings import placings_of
from .rules import FAR, NEAR, Group, Landing, Position, River, group_of, leads_away
from .spreads import Masks, Spread, by_count, item_masks

Stage = tuple[int, Landing]  # The crossings made, modulo the period, and where the ferry lies.
Layer = tuple[int, Stage, Spread]  # A cost, and placings that share it at one stage.
Reached = list[tuple[int, Spread]]  # For each cost of a crossing, the placings that it leads to.
Carrier = Callable[[Spread], Reached]


class Steps(ABC):
    """A river's safe crossings, but for those that take any of `settled` further from its goal."""

    allowed: dict[Landing, Spread]  # The placings that may follow a crossing to each landing.

    def __init__(self, river: AnyRiver, settled: Group = 0) -> None:
        self.river = river
        self.settled = settled
        self.period = river.period
        self.placings = placings_of(river.size, river.landings)
        self.goal: Spread = 1 << self.placings.number(Position(river.ends_far))
        self._known_exits: dict[Stage, list[tuple[Stage, Carrier]]] = {}
        self._known_entries: dict[Stage, list[tuple[Stage, Carrier]]] = {}

    @cached_property
    def stages(self) -> list[Stage]:
        """Every stage that play can be at."""
        stages: list[Stage] = [(0, NEAR)]
        for phase, origin in stages:
            for landing in self.river.destinations(origin):
                following = (phase + 1) % self.period, landing
                if following not in stages:
                    stages.append(following)
        return stages

    def locate(self, position: Position) -> tuple[Stage, Spread]:
        """A position's stage, and the spread that holds its placing alone."""
        stage = position.crossings % self.period, position.ferry
        return stage, 1 << self.placings.number(position)

    def positions(self, stage: Stage, spread: Spread) -> Iterator[Position]:
        """The positions that these placings make at this stage, the highest numbered first."""
        while spread:
            number = spread.bit_length() - 1
            yield self.placings.position(number, *stage)
            spread ^= 1 << number

    def onward(self, stage: Stage, spread: Spread) -> Iterator[Layer]:
        """Where one crossing leads from these placings, and at what cost."""
        for following, carry in self._exits(stage):
            allowed = self.allowed[following[1]]
            for cost, reached in carry(spread):
                if safe := reached & allowed:
                    yield cost, following, safe

    def backward(self, stage: Stage, spread: Spread) -> Iterator[Layer]:
        """From where one crossing leads to these placings, and at what cost."""
        if not (safe := spread & self.allowed[stage[1]]):
            return
        for earlier, undo in self._entries(stage):
            for cost, sources in undo(safe):
                if sources:
                    yield cost, earlier, sources

    def _exits(self, stage: Stage) -> list[tuple[Stage, Carrier]]:
        """Each stage that can follow this one, with what makes the crossing."""
        if stage not in self._known_exits:
            phase, origin = stage
            following = (phase + 1) % self.period
            self._known_exits[stage] = [
                ((following, landing), self._carrier(phase, origin, landing, undo=False))
                for landing in self.river.destinations(origin)
            ]
        return self._known_exits[stage]

    def _entries(self, stage: Stage) -> list[tuple[Stage, Carrier]]:
        """Each stage that can come before this one, with what undoes the crossing."""
        if stage not in self._known_entries:
            phase, landing = stage
            earlier = (phase - 1) % self.period
            self._known_entries[stage] = [
                ((earlier, origin), self._carrier(earlier, origin, landing, undo=True))
                for origin in self.river.destinations(landing)
                if (earlier, origin) in self.stages
            ]
        return self._known_entries[stage]

    @abstractmethod
    def _carrier(self, phase: int, origin: Landing, landing: Landing, undo: bool) -> Carrier:
        """What makes this crossing with every load that may take it, or undoes it."""


def ferried(masks: Masks, spread: Spread, seats: int, over: bool, may_go_empty: bool) -> Spread:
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


def safe_banks(river: River) -> tuple[Spread, Spread]:
    """The far banks that may follow a crossing over, and those that may follow one back."""
    every, masks = item_masks(river.size)
    safe_over = every
    unsafe_back = 0
    for one, two in river.pairs:
        safe_over &= masks[one][1] | masks[two][1]
        unsafe_back |= masks[one][1] & masks[two][1]
    return safe_over, every ^ unsafe_back


class FerrymanSteps(Steps):
    """A ferryman takes any items, one seat at a time."""

    river: River

    def __init__(self, river: River, settled: Group = 0) -> None:
        super().__init__(river, settled)
        safe_over, safe_back = safe_banks(river)
        self.allowed = {FAR: safe_over, NEAR: safe_back}
        masks = item_masks(river.size)[1]
        unsettled = tuple(mask for item, mask in enumerate(masks) if not settled >> item & 1)
        self._movable = {FAR: masks, NEAR: unsettled}

    def _carrier(self, phase: int, origin: Landing, landing: Landing, undo: bool) -> Carrier:
        masks = self._movable[landing]
        seats = self.river.capacity(phase)
        may_go_empty = self.river.empty_outbound or origin == FAR
        shifts_over = (origin if undo else landing) == FAR
        return lambda spread: [(1, ferried(masks, spread, seats, shifts_over, may_go_empty))]


class Plan(NamedTuple):
    """How to ferry a spread by many loads at once.

    It is a decision diagram in which loads share the work of moving the travellers that they have
    in common, so that thousands of loads take a few dozen shifts. Result 0 is empty and result 1
    is the spread. Each step adds a result: an earlier one, joined with another in which one more
    traveller has crossed.
    """

    steps: tuple[tuple[int, int, int], ...]  # The two earlier results, and the traveller.
    answers: tuple[tuple[int, int], ...]  # Each cost, and the result that holds its crossings.

    def carry(self, leg: Masks, away: bool, spread: Spread) -> Reached:
        """Ferry these placings along a leg that leads away from the near bank, or towards it."""
        results = [0, spread]
        if away:
            for stays, goes, item in self.steps:
                shift, standing = leg[item]
                results.append(results[stays] | (results[goes] & standing) << shift)
        else:
            for stays, goes, item in self.steps:
                shift, standing = leg[item]
                results.append(results[stays] | (results[goes] & standing) >> shift)
        return [(cost, results[at]) for cost, at in self.answers]


@lru_cache(maxsize=1024)
def _plan(size: int, loads: Spread, minutes: tuple[int, ...]) -> Plan:
    """Split the loads by cost, and then by whether each traveller in turn is aboard."""
    masks = item_masks(size)[1]
    results = {0: 0, 1: 1}
    steps: list[tuple[int, int, int]] = []

    def result(some: Spread) -> int:
        if some not in results:
            highest_load = some.bit_length() - 1
            item = highest_load.bit_length() - 1
            shift, holding = masks[item]
            steps.append((result(some & ~holding), result(some >> shift), item))
            results[some] = len(results)
        return results[some]

    answers = []
    for cost in sorted(set(minutes)) or [1]:
        slower = group_of(item for item, each in enumerate(minutes) if each > cost)
        if quick := loads & by_count(size, slower)[0]:
            answers.append((cost, result(quick)))
            loads ^= quick
    return Plan(tuple(steps), tuple(answers))


class PartySteps(Steps):
    """A party's loads are compiled into plans, one for each number of seats and direction."""

    river: Party

    def __init__(self, party: Party, settled: Group = 0, left_out: Spread = 0) -> None:
        """No crossing is made with a load that is `left_out`."""
        super().__init__(party, settled)
        ashore, loads = legal(party)
        self._loads = loads & ~left_out
        self.allowed = dict.fromkeys(party.landings, ashore)

    def _carrier(self, phase: int, origin: Landing, landing: Landing, undo: bool) -> Carrier:
        party = self.river
        loads = self._loads & seated(party, party.capacity(phase))
        if self.settled:
            loads &= by_count(party.size, self.settled & party.set_back(origin, landing))[0]
        plan = _plan(party.size, loads, party.minutes)
        if undo:
            origin, landing = landing, origin
        return partial(plan.carry, self.placings.leg(origin, landing), leads_away(origin, landing))


@lru_cache(maxsize=32)
def steps_of(river: AnyRiver, settled: Group = 0) -> Steps:
    """The steps of any river."""
    if isinstance(river, Party):
        return PartySteps(river, settled)
    return FerrymanSteps(river, settled)
