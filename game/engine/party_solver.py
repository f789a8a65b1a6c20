"""Dijkstra's search for a party, a whole layer at a time.

A layer is the spread of far banks first reached at one cost and one phase of the tide. The legal
loads are compiled into a *plan*, a decision diagram in which loads share the work of moving the
travellers they have in common, so that thousands of loads take a few dozen shifts.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from .parties import Party, legal, seated
from .rules import START, Group, Position, Route, group_of, members
from .spreads import Spread, by_count, item_masks

Stage = tuple[int, int]  # The cost spent, and the crossings made modulo the period.
Layers = dict[Stage, Spread]

# Within these the slowest search takes about a second. Minutes split a layer into one for each
# total, so they allow only a short tide.
MAX_TRAVELLERS = 14
MAX_MINUTES = 99
MAX_TIMED_TIDE = 6


class Plan(NamedTuple):
    """How to ferry a spread by many loads at once.

    Result 0 is empty and result 1 is the spread. Each step adds a result: an earlier one, joined
    with another in which one more traveller has crossed.
    """

    steps: tuple[tuple[int, int, int, Spread], ...]
    answers: tuple[tuple[int, int], ...]  # Each cost, and the result that holds its crossings.

    def carry(self, spread: Spread, over: bool) -> list[tuple[int, Spread]]:
        """For each cost, the far banks that follow from these by a load of that cost."""
        results = [0, spread]
        if over:
            for stays, goes, shift, holding in self.steps:
                results.append(results[stays] | results[goes] << shift & holding)
        else:
            for stays, goes, shift, holding in self.steps:
                results.append(results[stays] | (results[goes] & holding) >> shift)
        return [(cost, results[at]) for cost, at in self.answers]


@lru_cache(maxsize=1024)
def _plan(size: int, loads: Spread, minutes: tuple[int, ...]) -> Plan:
    """Split the loads by cost, and then by whether each traveller in turn is aboard."""
    masks, known = item_masks(size)[1], {0: 0, 1: 1}
    steps: list[tuple[int, int, int, Spread]] = []

    def result(some: Spread) -> int:
        if some not in known:
            shift, holding = masks[(some.bit_length() - 1).bit_length() - 1]
            steps.append((result(some & ~holding), result(some >> shift), shift, holding))
            known[some] = len(known)
        return known[some]

    answers = []
    for cost in sorted(set(minutes)) or [1]:
        slower = group_of(item for item, each in enumerate(minutes) if each > cost)
        if quick := loads & by_count(size, slower)[0]:
            answers.append((cost, result(quick)))
            loads ^= quick
    return Plan(tuple(steps), tuple(answers))


def _plans(party: Party, loads: Spread) -> list[Plan]:
    """The plan for each crossing of the tide."""
    return [_plan(party.size, loads & seated(party, seats), party.minutes) for seats in party.tide]


def _search(party: Party, start: Position, settled: Group = 0) -> tuple[Layers, int | None]:
    """The layers in order of cost, and the least cost of a win. Nobody `settled` comes back."""
    banks, loads = legal(party)
    over = _plans(party, loads)
    back = _plans(party, loads & by_count(party.size, settled)[0]) if settled else over
    goal, period = party.everything, party.period
    queue = [(0, start.crossings % period)]
    waiting, unseen = {queue[0]: 1 << start.far}, [banks] * period
    found: Layers = {}
    least = None
    while queue and least in (None, queue[0][0]):
        spent, phase = stage = heappop(queue)
        spread = waiting.pop(stage) & (unseen[phase] if spent else -1)
        if not spread:
            continue
        found[stage] = spread
        unseen[phase] &= ~spread
        if spread >> goal:
            least = spent
            continue
        plan, following = (back if phase % 2 else over)[phase % len(over)], (phase + 1) % period
        for cost, reached in plan.carry(spread, phase % 2 == 0):
            if reached := reached & unseen[following]:
                later = spent + cost, following
                if later not in waiting:
                    heappush(queue, later)
                waiting[later] = waiting.get(later, 0) | reached
    return found, least


def distance(party: Party, start: Position = START) -> int | None:
    """The least cost of a win from here, or None if no route wins."""
    return _search(party, start)[1]


def must_return(party: Party, group: Group) -> bool:
    """Whether every best route carries somebody of this group back."""
    return _search(party, START, group)[1] != distance(party)


def _sources(
    party: Party, plans: list[Plan], found: Layers, stage: Stage, spread: Spread
) -> Iterator[tuple[Stage, Spread]]:
    """The parts of earlier layers from which one crossing leads into this part of a layer."""
    spent, phase = stage[0], (stage[1] - 1) % party.period
    for cost, reached in plans[phase % len(plans)].carry(spread, phase % 2 == 1):
        if sources := reached & found.get((spent - cost, phase), 0):
            yield (spent - cost, phase), sources


def route(party: Party, start: Position = START) -> Route | None:
    """One cheapest route from here, or None if there is none."""
    found, least = _search(party, start)
    if least is None:
        return None
    plans, far, loads = _plans(party, legal(party)[1]), party.everything, []
    stage = next(stage for stage, spread in found.items() if spread >> far)
    while stage[0]:
        stage, sources = next(_sources(party, plans, found, stage, 1 << far))
        loads.append(far ^ (sources.bit_length() - 1))
        far ^= loads[-1]
    return tuple(reversed(loads))


def best_positions(party: Party) -> dict[Position, int]:
    """The positions on the best routes, in order, with the cost of reaching each.

    Best routes may differ in length, so crossings are counted modulo the period.
    """
    found, plans = _search(party, START)[0], _plans(party, legal(party)[1])
    best: Layers = defaultdict(int)
    for stage in reversed(found):
        best[stage] |= found[stage] & 1 << party.everything
        for earlier, sources in _sources(party, plans, found, stage, best[stage]):
            best[earlier] |= sources
    return {
        Position(far, phase): spent for spent, phase in found for far in members(best[spent, phase])
    }
