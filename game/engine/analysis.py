"""Facts about a river that play never needs: best routes, hardness, dead ends."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import lcm, log2

from .rules import START, Group, Position, River, members
from .solver import best_layers


def best_moves(river: River) -> Iterator[tuple[Position, list[Group], int]]:
    """Each position on a best route, in order, with its best loads and its count of safe ones."""
    spreads = best_layers(river)
    for crossings, (spread, following) in enumerate(pairwise(spreads)):
        for far in members(spread):
            position = Position(far, crossings)
            safe = list(river.safe_loads(position))
            yield position, [load for load in safe if following >> (far ^ load) & 1], len(safe)


def best_routes(river: River) -> tuple[int, float]:
    """How many shortest routes a solvable river has, and its hardness.

    Hardness is in bits: -log2 of the chance that picking evenly among safe crossings makes par.
    """
    routes = defaultdict(int, {START: 1})
    chance = defaultdict(float, {START: 1.0})
    end = START
    for position, loads, choices in best_moves(river):
        for end in map(position.after, loads):
            routes[end] += routes[position]
            chance[end] += chance[position] / choices
    return routes[end], log2(1 / chance[end])


def dead_ends(river: River) -> tuple[int, int]:
    """How many positions that safe play can reach have no route left, and how many it can reach."""
    period = lcm(2, len(river.tide))
    sources: dict[Position, list[Position]] = {START: []}
    reached = [START]
    for position in reached:
        if position.far == river.everything:
            continue
        for load in river.safe_loads(position):
            after = Position(position.far ^ load, (position.crossings + 1) % period)
            if after not in sources:
                reached.append(after)
            sources.setdefault(after, []).append(position)
    alive = [position for position in reached if position.far == river.everything]
    known = set(alive)
    for position in alive:
        fresh = set(sources[position]) - known
        known |= fresh
        alive.extend(fresh)
    return len(reached) - len(alive), len(reached)
