"""What a reviewer is shown about a puzzle."""

from math import cos, sin, tau
from typing import Any

from django.db.models import Count, F, FloatField, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Cast, Coalesce

from game.display import review
from game.engine.analysis import best_routes, dead_ends
from game.engine.solver import distance
from game.models import Puzzle, Result
from game.puzzles import catalogue
from game.puzzles.named import NamedPuzzle

CENTRE, RADIUS = 150, 116


def with_figures(puzzles: QuerySet[Puzzle]) -> QuerySet[Puzzle]:
    """Adds `plays`, `win_rate` and `par_rate`, from first rounds, in the same query."""
    rounds = Result.objects.filter(layout=OuterRef("layout"), counted=True).values("layout")

    def share(condition: Q) -> Subquery:
        counts = rounds.annotate(part=Cast(Count("pk", condition), FloatField()), all=Count("pk"))
        return Subquery(counts.annotate(share=F("part") / F("all")).values("share"), FloatField())

    return puzzles.annotate(
        plays=Coalesce(Subquery(rounds.annotate(all=Count("pk")).values("all")), 0),
        win_rate=share(Q(first_outcome="won")),
        par_rate=share(Q(first_at_par=True)),
    )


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
        "pairs": named.pair_phrase(puzzle.published.pairs),
        "hidden": named.pair_phrase((puzzle.hidden,)) if puzzle.hidden else "",
        "published_par": distance(puzzle.published),
        "idea": review.idea(named),
        "route": review.trips_in_words(named, review.best_round(named)),
        "routes": routes,
        "hardness": hardness,
        "dead_ends": dead,
        "reachable": reachable,
        "same_shape": Puzzle.objects.filter(shape=catalogue.shape_of(named)).count(),
    }
