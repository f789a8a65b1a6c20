"""The solvers against plain searches, and dealing."""

import subprocess
import sys
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import quantiles
from typing import Any

from game.engine import parties, review, spreads, steps, tables
from game.engine.analysis import best_routes
from game.engine.classics import CLASSICS
from game.engine.dealing import deal
from game.engine.levels import LEVELS
from game.engine.shapes import shape
from game.engine.solver import distance
from tests.engine.plain_dijkstra import plain_cost
from tests.engine.plain_search import plain_distance
from tests.engine.random_parties import random_party

from .timing import Report, interleaved, timed

TWENTY_ITEMS = """
import resource, time
from game.engine.rules import River
from game.engine.solver import route
start = time.perf_counter()
par = len(route(River(20, ((0, 1), (0, 2), (1, 2)), (2, 1, 1))))
print(par, time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""

# All that the engine keeps from one search to the next, but for its tables of masks.
KEPT = (
    parties._breaking,
    parties._breaking_ashore,
    parties._choices,
    spreads.by_count,
    steps._plan,
    review._best_from,
    steps.steps_of,
    tables.table_of,
)


def _solve_all(search: Callable[[Any], int | None], rivers: list[Any]) -> list[int | None]:
    return [search(river) for river in rivers]


def forget() -> None:
    """Drop all that earlier searches left."""
    for kept in KEPT:
        kept.cache_clear()


def _solve_afresh(party: parties.Party) -> int | None:
    forget()
    return distance(party)


def _party_solver() -> Report:
    chance = Random(10)
    drawn = list(filter(distance, (random_party(chance, 10) for _ in range(120))))
    for name, some in {
        "10 travellers, classics": [
            CLASSICS[name].party for name in ("five-and-five", "five-couples")
        ],
        "10 travellers, untimed": [party for party in drawn if not party.minutes][:15],
        "10 travellers, timed": [party for party in drawn if party.minutes][:15],
        "four couples and an island": [CLASSICS["four-couples-and-an-island"].party],
    }.items():
        ours = partial(_solve_all, _solve_afresh, some)
        plain = partial(_solve_all, plain_cost, [party.as_data() for party in some])
        fast, slow = (time / len(some) for time in interleaved(5, ours, plain))
        figures = f"{fast:.2f} ms against {slow:.1f} ms: {slow / fast:.0f}x (target 20x)"
        yield ours() == plain() and slow / fast >= 20, f"solver, {name}: {figures}"


def solver() -> Report:
    for key, size, count, target in (("cross", 6, 200, 15), ("deep/hard", 12, 10, 500)):
        dealt = (deal(LEVELS[key], str(seed)).river for seed in range(400))
        rivers = [river for river in dealt if river.size == size][:count]
        ours = partial(_solve_all, distance, rivers)
        plain = partial(_solve_all, lambda river: plain_distance(*river), rivers)
        fast, slow = (time / count for time in interleaved(7, ours, plain))
        figures = f"{fast:.3f} ms against {slow:.2f} ms: {slow / fast:.0f}x (target {target}x)"
        yield ours() == plain() and slow / fast >= target, f"solver, {size} items: {figures}"
    par, seconds, peak = subprocess.check_output([sys.executable, "-c", TWENTY_ITEMS]).split()
    megabytes = int(peak) / (2**20 if sys.platform == "darwin" else 2**10)
    figures = f"{float(seconds):.2f} s, {megabytes:.0f} MB at peak (target 200 MB)"
    yield megabytes < 200, f"solver, 20 items, par {int(par)}: {figures}"
    yield from _party_solver()


def dealing() -> Report:
    seeds = [f"seed-{number}" for number in range(1000)]
    for level in (level for level in LEVELS.values() if level.hubs or level.rower_counts):
        deal.cache_clear()
        slow = quantiles([timed(partial(deal, level, seed)) for seed in seeds], n=100)[98]
        rivers = [deal(level, seed).river for seed in seeds]
        bits = ", ".join(f"{at:.1f}" for at in quantiles([best_routes(each)[1] for each in rivers]))
        variety = f"{len(set(map(shape, rivers)))} shapes, hardness quartiles {bits}"
        yield slow < 50, f"dealing {level.key}: p99 {slow:.1f} ms (target 50 ms); {variety}"
