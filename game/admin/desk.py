"""The desk: one puzzle at a time, with the verdicts in one place."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from game.display.facts import facts
from game.models import Daily, Puzzle, Verdict
from game.puzzles import catalogue, verdicts
from game.text import say

from . import judging
from .facts import level_figures
from .forms import VerdictForm
from .pages import page, require
from .queue import Queue


def start(request: HttpRequest, model_admin: Any) -> HttpResponse:
    """Go to the first puzzle that waits in a list."""
    require(model_admin.has_view_permission(request))
    queue = Queue(model_admin, request)
    waiting, _ = queue.waiting()
    return redirect(queue.url(waiting[0], [])) if waiting else _finish(request, queue)


def _finish(request: HttpRequest, queue: Queue) -> HttpResponse:
    messages.info(request, say("admin-queue-empty"))
    return redirect(queue.list_url)


def desk(request: HttpRequest, model_admin: Any, object_id: str) -> HttpResponse:
    """Show a puzzle, and take a verdict on it."""
    may_judge, posted = model_admin.has_change_permission(request), request.method == "POST"
    require(may_judge if posted else model_admin.has_view_permission(request))
    seen = request.POST.get("seen", "") if posted else verdicts.revision()  # Before its subject.
    puzzle, queue = model_admin.get_object(request, object_id), Queue(model_admin, request)
    if not puzzle:
        return _gone(request, queue)
    form = VerdictForm(request.POST if posted else None, initial={"note": puzzle.note})
    if form.is_valid() and (response := _take(request, puzzle, form.cleaned_data, queue)):
        return response
    later, waits = queue.waiting(puzzle.pk)
    context = {
        "puzzle": puzzle,
        "form": form,
        "seen": seen,
        "may_judge": may_judge,
        "queue": queue,
        "left": len(later) + waits,
        "skip_url": queue.url(later[0], [*queue.trail, puzzle.pk]) if later else queue.list_url,
        "undo_query": queue.query([*queue.trail, puzzle.pk]),
        "last": judging.last_verdict(request),
        "standing": Verdict.objects.filter(made_at=puzzle.reviewed_at).exclude(before=[]).last(),
        "level_figures": puzzle.plays and level_figures(puzzle.level),
        "days": Daily.objects.filter(puzzle=puzzle),
    }
    return page(
        request, "puzzle/judge", str(puzzle), **context, **facts(catalogue.puzzle_of(puzzle))
    )


def _gone(request: HttpRequest, queue: Queue) -> HttpResponse:
    note = request.POST.get("note", "")
    response = page(request, "puzzle/gone", say("admin-gone-title"), queue=queue, note=note)
    response.status_code = 404
    return response


def _take(
    request: HttpRequest, puzzle: Puzzle, data: dict[str, Any], queue: Queue
) -> HttpResponse | None:
    """Where a verdict leads, or None to show the form again."""
    status = data["status"] or data["status_and_next"]
    if not status:
        return None
    alone = Puzzle.objects.filter(pk=puzzle.pk)
    keeps_notes = "note" not in request.POST or (data["whole_shape"] and not data["note"])
    ruling = judging.Ruling(status, None if keeps_notes else data["note"], [puzzle.pk], [puzzle.pk])
    order, _ = queue.waiting(puzzle.pk)  # Before the verdict, which may move it in the list.
    try:
        puzzles = judging.of_shapes(alone) if data["whole_shape"] else alone
        if question := judging.rule(request, puzzles, ruling):
            return question
    except verdicts.LastPuzzleError as error:
        messages.error(request, str(error))
        return None
    if not data["status_and_next"]:
        return redirect(queue.url(puzzle.pk, queue.trail))
    if data["whole_shape"]:
        judged = set(puzzles.filter(status=status).values_list("pk", flat=True))
        order = [pk for pk in order if pk not in judged]
    trail = [*queue.trail, puzzle.pk] if "seen" in request.POST else []
    return redirect(queue.url(order[0], trail)) if order else _finish(request, queue)


@require_POST
def undo(request: HttpRequest, model_admin: Any, pk: int) -> HttpResponse:
    """Undo a verdict. From the desk, go back to the puzzle that it was given on."""
    require(model_admin.has_change_permission(request))
    queue = Queue(model_admin, request)
    undone = [row.pk for row in judging.undo(request, get_object_or_404(Verdict, pk=pk))]
    if not queue.trail:
        return redirect(queue.list_url)
    for at, visited in reversed(list(enumerate(queue.trail))):
        if visited in undone:
            return redirect(queue.url(visited, queue.trail[:at]))
    return redirect(queue.url(undone[0], queue.trail) if undone else queue.back_url)
