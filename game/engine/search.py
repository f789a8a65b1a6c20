"""Dijkstra's search, a whole layer at a time, and the walk back that turns layers into a route."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from heapq import heappop, heappush

from .rules import Move
from .spreads import Spread
from .steps import Layer, Stage, Steps


def sweep(
    starts: Mapping[Stage, Spread],
    step: Callable[[Stage, Spread], Iterable[Layer]],
    within: Callable[[int, Stage], Spread] | None = None,
) -> Iterator[Layer]:
    """The placings first reached at each cost and stage, cheapest first.

    `within` confines the search: it gives the placings that may be entered at a cost and a stage.
    """
    waiting = {(0, stage): spread for stage, spread in starts.items()}
    queue = sorted(waiting)
    seen: dict[Stage, Spread] = {}
    while queue:
        spent, stage = heappop(queue)
        spread = waiting.pop((spent, stage)) & ~seen.get(stage, 0)
        if within:
            spread &= within(spent, stage)
        if not spread:
            continue
        seen[stage] = seen.get(stage, 0) | spread
        yield spent, stage, spread
        for cost, following, reached in step(stage, spread):
            later = spent + cost, following
            if later in waiting:
                waiting[later] |= reached
            else:
                waiting[later] = reached
                heappush(queue, later)


def cost_of_goal(steps: Steps, layers: Iterable[Layer]) -> int | None:
    """The cost of the first of these layers that holds the goal, if any does."""
    return next((spent for spent, _, spread in layers if spread & steps.goal), None)


def route_to_goal(steps: Steps, layers: Iterable[Layer]) -> tuple[Move, ...] | None:
    """One route through these layers to the first that holds the goal, if any does."""
    found = {}
    for spent, stage, spread in layers:
        found[spent, stage] = spread
        if spread & steps.goal:
            return _walk_back(steps, found, spent, stage)
    return None


def _walk_back(
    steps: Steps, found: Mapping[tuple[int, Stage], Spread], spent: int, stage: Stage
) -> tuple[Move, ...]:
    moves = []
    position = next(steps.positions(stage, steps.goal))
    while spent:
        for cost, stage, sources in steps.backward(*steps.locate(position)):
            if reached := sources & found.get((spent - cost, stage), 0):
                before = next(steps.positions(stage, reached))
                moves.append(before.move_to(position))
                position = before
                spent -= cost
                break
    return tuple(reversed(moves))
