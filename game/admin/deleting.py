"""Unlisting puzzles, any number at once, and the reasons why some must stay."""

from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from game.models import Daily, Puzzle
from game.puzzles import verdicts
from game.text import say

from .pages import TABLED, names, page, refusal, require, resent
from .queue import Queue


def must_stay(rows: list[Puzzle]) -> dict[Puzzle, str]:
    """Those of the puzzles that cannot be deleted, each with the reason."""
    days = dict(Daily.objects.values_list("puzzle", "day"))
    reasons = {}
    for row in rows:
        if row.pk in days:
            reasons[row] = say("admin-undeletable-daily", puzzle=row, day=days[row.pk])
        elif row.status == Puzzle.Status.REJECTED:
            reasons[row] = say("admin-undeletable-rejected", puzzle=row)
    return reasons


def delete_one(request: HttpRequest, model_admin: Any, object_id: str) -> HttpResponse:
    """The page behind the desk's Delete."""
    require(model_admin.has_delete_permission(request))
    queue = Queue(model_admin, request)
    puzzle = model_admin.get_object(request, object_id)
    if not puzzle:
        messages.info(request, say("admin-gone"))
        return redirect(queue.list_url)
    if reason := must_stay([puzzle]).get(puzzle):
        return refusal(request, reason)
    alone = Puzzle.objects.filter(pk=puzzle.pk)
    question = delete(request, model_admin, alone, cancel_url=queue.url(puzzle.pk, queue.trail))
    return question or redirect(queue.list_url)


def delete(
    request: HttpRequest, model_admin: Any, puzzles: QuerySet[Puzzle], cancel_url: str
) -> HttpResponse | None:
    """Ask, and then delete. Django's own page would post a field for each of thousands."""
    with verdicts.turn():
        rows = list(Puzzle.objects.filter(pk__in=puzzles.values("pk")))
        if not rows:
            return None  # The second press of a double click.
        staying = must_stay(rows)
        going = [row for row in rows if row not in staying]
        if _confirmed(request, going, staying):
            model_admin.log_deletions(request, going)
            Puzzle.objects.filter(pk__in=[row.pk for row in going]).delete()
            messages.success(request, say("admin-deleted", count=len(going)))
            return None
    if "agreed" in request.POST:
        messages.warning(request, say("admin-delete-outdated"))
    return _ask(request, going, list(staying.values()), cancel_url)


def _fingerprint(rows: list[Puzzle]) -> str:
    """A text that changes with the selection, and with any verdict or note on it."""
    return sha256(str([(row.pk, row.revision) for row in rows]).encode()).hexdigest()


def _confirmed(request: HttpRequest, going: list[Puzzle], staying: dict[Puzzle, str]) -> bool:
    """Whether the user agreed to delete just these puzzles, as they are now."""
    if not request.POST.get("post"):
        return False
    if "agreed" in request.POST:
        return request.POST["agreed"] == _fingerprint(going)
    # Django's own confirmation does not say what its page showed.
    return not staying and not any(row.has_verdict for row in going)


def _ask(
    request: HttpRequest, going: list[Puzzle], reasons: list[str], cancel_url: str
) -> HttpResponse:
    judged = [row for row in going if row.has_verdict]
    standing = verdicts.standing(judged[:TABLED])
    answer = [("post", "yes"), ("agreed", _fingerprint(going))]
    context = {
        "count": len(going),
        "going": names(going),
        "judged_count": len(judged),
        "judged": [(row, standing[row.pk]) for row in judged[:TABLED]],
        "more_judged": len(judged[TABLED:]),
        "reasons": reasons[:TABLED],
        "more_reasons": len(reasons[TABLED:]),
        "fields": [*resent(request, "post", "agreed"), *answer],
        "cancel_url": cancel_url,
    }
    return page(request, "puzzle/delete", say("admin-delete-title"), **context)
