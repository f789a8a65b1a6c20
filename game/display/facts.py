"""What a reviewer is shown about a puzzle."""

from math import cos, sin, tau
from typing import Any

from game.engine.analysis import best_routes, dead_ends
from game.engine.solver import distance
from game.models import Listing
from game.puzzles import catalogue
from game.puzzles.named import NamedPuzzle

from . import solution

CENTRE, RADIUS = 150, 116


def facts(named: NamedPuzzle) -> dict[str, Any]:
    """The drawing, the route and the measures of a dealt puzzle."""
    puzzle = named.puzzle
    angles = [tau * item / len(puzzle.items) for item in range(len(puzzle.items))]
    spots = [(round(CENTRE + RADIUS * sin(at)), round(CENTRE - RADIUS * cos(at))) for at in angles]
    routes, hardness = best_routes(puzzle.river)
    dead, reachable = dead_ends(puzzle.river)
    return {
        "named": named,
        "spots": [(item, x, y) for item, (x, y) in zip(puzzle.items, spots, strict=True)],
        "lines": [(*spots[a], *spots[b], (a, b) == puzzle.hidden) for a, b in puzzle.pairs],
        "pairs": named.pair_phrase(tuple(pair for pair in puzzle.pairs if pair != puzzle.hidden)),
        "hidden": named.pair_phrase((puzzle.hidden,)) if puzzle.hidden else "",
        "published_par": distance(puzzle.published),
        "idea": solution.idea(named),
        "route": solution.trips_in_words(named, solution.best_round(named)),
        "routes": routes,
        "hardness": hardness,
        "dead_ends": dead,
        "reachable": reachable,
        "same_shape": Listing.objects.filter(shape=catalogue.shape_of(named)).count(),
    }
