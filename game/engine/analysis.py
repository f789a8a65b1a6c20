"""Facts about a river that play never needs: best routes, hardness, dead ends."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import log2
from operator import and_

from .parties import AnyRiver, Party
from .party_solver import best_positions
from .puzzles import Puzzle
from .rules import START, Group, Position, River, members
from .solver import best_layers, must_wait

PADDING = 4  # Over and back, twice.

Moves = Iterator[tuple[Position, list[Group], int]]
Graph = dict[Position, dict[Group, Position]]


def best_moves(river: AnyRiver) -> Moves:
    """Each position on a best route, in order, with its best loads and its count of safe ones."""
    return _party_moves(river) if isinstance(river, Party) else _ferryman_moves(river)


def _party_moves(party: Party) -> Moves:
    best = best_positions(party)
    for position, spent in best.items():
        if position.far != party.everything:
            safe = list(party.safe_loads(position))
            onward = ((load, best.get(party.wrapped(position.after(load)))) for load in safe)
            loads = [load for load, total in onward if total == spent + party.cost(load)]
            yield position, loads, len(safe)


def _ferryman_moves(river: River) -> Moves:
    spreads = best_layers(river)
    for crossings, (spread, following) in enumerate(pairwise(spreads)):
        for far in members(spread):
            position = Position(far, crossings)
            safe = list(river.safe_loads(position))
            yield position, [load for load in safe if following >> (far ^ load) & 1], len(safe)


def best_routes(river: AnyRiver) -> tuple[int, float]:
    """How many shortest routes a solvable river has, and its hardness.

    Hardness is in bits: -log2 of the chance that picking evenly among safe crossings makes par.
    """
    routes = defaultdict(int, {START: 1})
    chance = defaultdict(float, {START: 1.0})
    for position, loads, choices in best_moves(river):
        here = river.wrapped(position)
        for after in map(river.wrapped, map(position.after, loads)):
            routes[after] += routes[here]
            chance[after] += chance[here] / choices
    ends = [position for position in routes if position.far == river.everything]
    return sum(routes[end] for end in ends), log2(1 / sum(chance[end] for end in ends))


def reachable(river: AnyRiver) -> Graph:
    """Each position that safe play can reach, nearest first, and where each safe load leads."""
    graph: Graph = {START: {}}
    reached, period = [START], river.period
    for position in reached:
        phase = (position.crossings + 1) % period
        for load in () if position.far == river.everything else river.safe_loads(position):
            graph[position][load] = after = Position(position.far ^ load, phase)
            if after not in graph:
                graph[after] = {}
                reached.append(after)
    return graph


def dead_ends(river: AnyRiver) -> tuple[int, int]:
    """How many positions that safe play can reach have no route left, and how many it can reach."""
    graph = reachable(river)
    sources: dict[Position, list[Position]] = {position: [] for position in graph}
    for position, moves in graph.items():
        for after in moves.values():
            sources[after].append(position)
    alive = [position for position in sources if position.far == river.everything]
    known = set(alive)
    for position in alive:
        fresh = set(sources[position]) - known
        known |= fresh
        alive.extend(fresh)
    return len(sources) - len(alive), len(sources)


def padded(puzzle: Puzzle) -> bool:
    """Whether a ferryman's puzzle is long only because it waits for the tide.

    Every best route waits, and there is time to row one load over and back twice: the same position
    lies on best routes four crossings apart. Other routes spread those crossings out.
    """
    river = puzzle.river
    if isinstance(river, Party) or not puzzle.tidal:
        return False
    best = best_layers(river)
    return any(map(and_, best, best[PADDING:])) and must_wait(river)
