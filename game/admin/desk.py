"""The desk: one puzzle at a time, with the verdicts in one place."""

from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from game.display.facts import facts
from game.models import Daily, Puzzle, Verdict
from game.puzzles import catalogue, verdicts
from game.text import joined, say

from . import claims, drafts, judging
from .facts import level_figures
from .forms import VerdictForm
from .pages import is_id, page, require
from .queue import Queue


def start(request: HttpRequest, model_admin: Any) -> HttpResponse:
    """Go to the first puzzle that waits in a list."""
    require(model_admin.has_view_permission(request))
    queue = Queue(model_admin, request)
    return queue.advance(queue.waiting(), trail=[])


def desk(request: HttpRequest, model_admin: Any, object_id: str) -> HttpResponse:
    """Show a puzzle, and take a verdict on it."""
    require(model_admin.has_view_permission(request))
    seen = verdicts.revision()  # Read before the puzzle, so that a change between them is unseen.
    puzzle = model_admin.get_object(request, object_id)
    queue = Queue(model_admin, request)
    if not puzzle:
        return _gone(request, object_id, queue)
    if request.method != "POST":
        form = VerdictForm(initial={"note": drafts.read(request, str(puzzle.pk)), "seen": seen})
        return _show(request, puzzle, form, queue)
    if "go" in request.POST:
        return _leave(request, puzzle, queue)
    require(queue.may_judge)
    form = VerdictForm(request.POST)
    if form.is_valid():
        try:
            return _take(request, puzzle, form.cleaned_data, queue)
        except verdicts.LastPuzzleError as error:
            messages.error(request, str(error))
    return _show(request, puzzle, form, queue)


def _show(request: HttpRequest, puzzle: Any, form: VerdictForm, queue: Queue) -> HttpResponse:
    if queue.may_judge:
        claims.take(request, puzzle.pk)
    others = claims.of_others(request).filter(puzzle=puzzle).values_list("reviewer", flat=True)
    history = puzzle.entries.select_related("verdict__undoing")
    context = {
        "puzzle": puzzle,
        "form": form,
        "ticket": drafts.ticket(request, str(puzzle.pk)),
        "may_judge": queue.may_judge,
        "queue": queue,
        "left": queue.count_from(puzzle.pk),
        "undo_query": queue.query([*queue.trail, puzzle.pk]),
        "last": judging.last_verdict(request),
        "history": history.annotate(covers=Count("verdict__entries")).order_by("-pk"),
        "also_open": joined(sorted(set(others))) if others else "",
        "level_figures": level_figures(puzzle.level) if puzzle.plays else None,
        "days": Daily.objects.filter(puzzle=puzzle),
        **facts(catalogue.puzzle_of(puzzle)),
    }
    return page(request, "puzzle/desk", str(puzzle), **context)


def _gone(request: HttpRequest, object_id: str, queue: Queue) -> HttpResponse:
    note = request.POST.get("note", "")
    if not note and is_id(object_id):
        note = drafts.read(request, object_id)
    response = page(request, "puzzle/gone", say("admin-gone-title"), queue=queue, note=note)
    response.status_code = HTTPStatus.NOT_FOUND
    return response


def _leave(request: HttpRequest, puzzle: Puzzle, queue: Queue) -> HttpResponse:
    """Skip, go back or go to delete. Each posts the form, so that its note is kept as a draft."""
    if request.POST["go"] == "skip":
        return queue.advance(queue.waiting(after=puzzle.pk), [*queue.trail, puzzle.pk])
    if request.POST["go"] == "delete":
        url = reverse("admin:game_puzzle_delete", args=[puzzle.pk])
        return redirect(url + queue.query(queue.trail))
    claims.release(request)
    return redirect(queue.back_url)


def _take(request: HttpRequest, puzzle: Puzzle, data: dict[str, Any], queue: Queue) -> HttpResponse:
    """Store the form's verdict, and go on to the next puzzle if its button says so."""
    puzzles = Puzzle.objects.filter(pk=puzzle.pk)
    if data["whole_shape"]:
        puzzles = judging.of_shapes(puzzles)
    status = data["status"] or data["status_and_next"]
    knowingly = [puzzle.pk] if _may_reverse_unasked(request, puzzle, queue) else []
    ruling = judging.Ruling(status, data["note"], str(puzzle.pk), knowingly)
    order = queue.waiting(after=puzzle.pk)  # Before the verdict, which may move it in the list.
    if question := judging.rule(request, puzzles, ruling):
        return question
    if not data["status_and_next"]:
        return redirect(queue.url(puzzle.pk, queue.trail))
    judged = set(puzzles.values_list("pk", flat=True))
    return queue.advance([pk for pk in order if pk not in judged], [*queue.trail, puzzle.pk])


def _may_reverse_unasked(request: HttpRequest, puzzle: Puzzle, queue: Queue) -> bool:
    """Whether the status is the reviewer's own, or the one that they chose to go through.

    Keys are pressed at speed, so it is not enough that the desk showed someone else's verdict.
    """
    if puzzle.status == queue.status:
        return True
    entries = verdicts.standing([puzzle])[puzzle.pk]
    given = [entry.verdict for entry in entries if entry.sets_status]
    reviewers = {verdict.reviewer for verdict in given if verdict.status == puzzle.status}
    return reviewers <= {request.user.get_username()}


@require_POST
def undo(request: HttpRequest, model_admin: Any, pk: int) -> HttpResponse:
    """Undo a verdict. From the desk, go back to the puzzle that it was given on."""
    require(model_admin.has_change_permission(request))
    queue = Queue(model_admin, request)
    verdict = get_object_or_404(Verdict, pk=pk)
    undone = [row.pk for row in judging.undo(request, verdict)]
    if not queue.trail:
        return redirect(queue.list_url)
    if not undone:
        return redirect(queue.back_url)
    target, trail = queue.back_to(undone)
    if verdict.reviewer == request.user.get_username() and not drafts.read(request, str(target)):
        drafts.write(verdict.reviewer, str(target), verdict.note)  # To be corrected, or sent again.
    return redirect(queue.url(target, trail))
