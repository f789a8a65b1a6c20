"""How puzzles have fared in play, from first rounds. Each query reads one index and no rows."""

from typing import Any

from django.db.models import Avg, Case, Count, F, Func, OuterRef, QuerySet, Subquery, When
from django.db.models.fields import FloatField, IntegerField

from game.engine.levels import Level
from game.models import HELPED, Puzzle, Result

WON = Case(When(first_outcome__in=("won", HELPED), then=1.0), default=0.0)
WON_WITH_HELP = Case(When(first_outcome=HELPED, then=1.0), default=0.0)
AT_PAR = Case(When(first_at_par=True, then=1.0), default=0.0)


def _counted(**fields: Any) -> QuerySet[Result]:
    return Result.objects.filter(counted=True, **fields)


def with_figures(puzzles: QuerySet[Puzzle]) -> QuerySet[Puzzle]:
    """Adds `plays`, `win_rate`, `help_rate` and `par_rate`, in the same query."""

    def over_rounds(function: str, value: Any, kind: Any) -> Subquery:
        # An Aggregate would bring a GROUP BY, and with it a NULL in place of no plays.
        figure = Func(value, function=function, output_field=kind)
        return Subquery(_counted(layout=OuterRef("layout")).values(figure=figure))

    return puzzles.annotate(
        plays=over_rounds("COUNT", F("counted"), IntegerField()),
        win_rate=over_rounds("AVG", WON, FloatField()),
        help_rate=over_rounds("AVG", WON_WITH_HELP, FloatField()),
        par_rate=over_rounds("AVG", AT_PAR, FloatField()),
    )


def _figures(rounds: QuerySet[Result]) -> dict[str, Any]:
    return rounds.aggregate(
        plays=Count("*"), win_rate=Avg(WON), help_rate=Avg(WON_WITH_HELP), par_rate=Avg(AT_PAR)
    )


def level_figures(level: Level) -> dict[str, Any]:
    """The same four figures, over all of a level's layouts, listed or not."""
    # A digit follows the bar. Unlike a prefix, this range uses the index under any collation.
    return _figures(_counted(layout__range=(f"{level.key}|0", f"{level.key}|a")))


def address_figures(address: str) -> dict[str, Any]:
    """The same four figures, for the rounds played at one address."""
    return _figures(_counted(address=address))


def win_rates(least: int) -> dict[str, tuple[int, float]]:
    """The plays and win rate of each listed layout that has at least so many plays."""
    rounds = _counted(layout__in=Puzzle.objects.values("layout")).values("layout")
    rows = rounds.annotate(plays=Count("*"), win_rate=Avg(WON)).filter(plays__gte=least)
    return {row["layout"]: (row["plays"], row["win_rate"]) for row in rows}
