"""What a reviewer is shown about a puzzle."""

from functools import cache
from math import cos, sin, tau
from statistics import median_low
from typing import Any

from game.engine.analysis import best_routes, dead_ends, padded
from game.engine.dealing import deal
from game.engine.levels import Level
from game.engine.rounds import Round
from game.engine.solver import distance
from game.models import Puzzle
from game.puzzles import catalogue
from game.puzzles.named import NamedPuzzle

from . import board, notice, solution

CENTRE = 150
RADIUS = 116
SAMPLE = 40  # Seeds that stand for a level, until it lists as many puzzles.


@cache
def _sample(level: Level) -> list[tuple[int, float]]:
    puzzles = (deal(level, f"sample/{number}") for number in range(SAMPLE))
    return [(puzzle.par, best_routes(puzzle.river)[1]) for puzzle in puzzles]


def compared(level: Level, hardness: float) -> dict[str, Any]:
    """A level's usual par and hardness, and the percentage of its puzzles that are easier."""
    measures = list(catalogue.listed(level).values_list("par", "hardness"))
    if len(measures) < SAMPLE:
        measures = _sample(level)
    pars, bits = zip(*measures, strict=True)
    return {
        "par": median_low(pars),
        "hardness": median_low(bits),
        "easier": round(100 * sum(each < hardness - 1e-9 for each in bits) / len(bits)),
    }


def facts(named: NamedPuzzle) -> dict[str, Any]:
    """The drawing, the route and the measures of a dealt puzzle."""
    assert named.level
    puzzle = named.puzzle
    angles = [tau * item / len(puzzle.items) for item in range(len(puzzle.items))]
    spots = [(round(CENTRE + RADIUS * sin(at)), round(CENTRE - RADIUS * cos(at))) for at in angles]
    routes, hardness = best_routes(puzzle.river)
    dead, reachable = dead_ends(puzzle.river)
    return {
        "named": named,
        "board": board.describe(named, Round(puzzle), None, ""),
        "level": compared(named.level, hardness),
        "spots": [(item, x, y) for item, (x, y) in zip(puzzle.items, spots, strict=True)],
        "lines": [(*spots[a], *spots[b], (a, b) == puzzle.hidden) for a, b in puzzle.pairs],
        "pairs": named.pair_phrase(tuple(pair for pair in puzzle.pairs if pair != puzzle.hidden)),
        "hidden": named.pair_phrase((puzzle.hidden,)) if puzzle.hidden else "",
        "rules": notice.in_words(named),
        "padded": padded(puzzle),
        "published_par": distance(puzzle.published),
        "idea": solution.idea(named),
        "route": solution.trips_in_words(named, solution.best_round(named)),
        "routes": routes,
        "hardness": hardness,
        "dead_ends": dead,
        "reachable": reachable,
        "same_shape": Puzzle.objects.filter(shape=catalogue.shape_of(named)).count(),
    }
