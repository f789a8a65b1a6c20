"""How listed puzzles have fared in play."""

from django.db.models import Count, F, FloatField, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Cast, Coalesce

from game.models import Listing, Result


def with_figures(puzzles: QuerySet[Listing]) -> QuerySet[Listing]:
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
