"""Unlisting puzzles, any number at once, and the reasons why some must stay."""

from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from game.models import Daily, Puzzle
from game.puzzles import verdicts
from game.text import say

from .pages import TABLED, names, page, resent


def must_stay(rows: list[Puzzle]) -> dict[Puzzle, str]:
    """Those of the listings that cannot be deleted, each with the reason."""
    days = dict(Daily.objects.values_list("puzzle", "day"))
    return {
        row: say("admin-stays-daily", puzzle=row, day=days[row.pk])
        if row.pk in days
        else say("admin-stays-rejected", puzzle=row)
        for row in rows
        if row.pk in days or row.status == Puzzle.Status.REJECTED
    }


def delete(
    request: HttpRequest, model_admin: Any, puzzles: QuerySet[Puzzle]
) -> HttpResponse | None:
    """Ask, and then delete. Django's own page would post a field for each of thousands."""
    with verdicts.turn():
        rows = list(Puzzle.objects.filter(pk__in=puzzles.values("pk")))
        staying = must_stay(rows)
        going = [row for row in rows if row not in staying]
        agreed = sha256(str([(row.pk, row.revision) for row in going]).encode()).hexdigest()
        asked = request.POST.get("agreed", "" if staying else agreed)
        if request.POST.get("post") and asked == agreed:
            model_admin.log_deletions(request, going)
            Puzzle.objects.filter(pk__in=[row.pk for row in going]).delete()
            messages.success(request, say("admin-deleted", count=len(going)))
            return None
    if not rows:
        return None  # The second press of a double click.
    if request.POST.get("post") and asked:
        messages.warning(request, say("admin-selection-changed"))
    context = {
        "count": len(going),
        "going": names(going),
        "judged": sum(1 for row in going if row.reviewed_at),
        "reasons": list(staying.values())[:TABLED],
        "more": max(len(staying) - TABLED, 0),
        "fields": [*resent(request, "post", "agreed"), ("post", "yes"), ("agreed", agreed)],
    }
    return page(request, "puzzle/delete", say("admin-delete-title"), **context)
