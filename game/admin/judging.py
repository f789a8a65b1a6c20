"""Taking a verdict from a form, without losing anyone else's, and undoing one."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any, NamedTuple

from django.contrib import messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from game.models import Daily, Puzzle, Verdict
from game.puzzles import dailies, verdicts
from game.text import say

from .forms import SeenForm, Status
from .pages import NAMED, TABLED, names, page, resent

RECENT = timedelta(hours=12)  # For how long a reviewer's pages offer to undo their last verdict.


class Ruling(NamedTuple):
    """What a reviewer asks for."""

    status: str
    note: str | None  # None keeps the notes that there are.
    shown: Collection[int]  # The listings whose status they had in view,
    read: Collection[int] = ()  # and those whose note they had.

    def agrees(self, row: Puzzle) -> bool:
        return row.status == self.status and self.note in (None, row.note)

    def overrides(self, row: Puzzle) -> bool:
        """Whether it would replace a status or a note that the reviewer did not have in view."""
        reverses = row.status not in (Status.PENDING, self.status)
        erases = bool(row.note) and self.note not in (None, row.note)
        return (reverses and row.pk not in self.shown) or (erases and row.pk not in self.read)


def of_shapes(puzzles: QuerySet[Puzzle]) -> QuerySet[Puzzle]:
    """All listings that share a shape with one of these."""
    return Puzzle.objects.filter(shape__in=puzzles.values("shape"))


def rule(request: HttpRequest, puzzles: QuerySet[Puzzle], ruling: Ruling) -> HttpResponse | None:
    """Apply a ruling, or else change nothing and give a page that asks about its clashes.

    Raises LastPuzzleError.
    """
    form = SeenForm(request.POST)
    form.is_valid()
    seen, warned, overrule = map(form.cleaned_data.get, ("seen", "warned", "overrule"))
    with verdicts.turn():
        rows = list(Puzzle.objects.filter(pk__in=puzzles.values("pk")))
        changed = {row for row in rows if seen is not None and row.revision > seen}
        settled = {row for row in changed if ruling.agrees(row)}  # As by a double click.
        rows = [row for row in rows if not ruling.agrees(row)]
        clashes = [row for row in rows if row in changed or ruling.overrides(row)]
        if any(warned is None or row.revision > warned for row in clashes):
            return _ask(request, ruling, clashes, len(rows) - len(clashes))
        chosen = {*rows} if overrule else {*rows} - {*clashes}
        wanted = Puzzle.objects.filter(pk__in=[row.pk for row in chosen])
        rows = verdicts.judge(wanted, ruling.status, ruling.note, request.user.get_username())
        _log(request, rows, say(f"admin-log-{ruling.status}", note=ruling.note or "").strip())
    if theirs := [row for row in settled if row.reviewed_by != request.user.get_username()]:
        messages.info(request, say("admin-already-judged", puzzles=names(theirs)))
    if clashes and not overrule:
        messages.info(request, say("admin-left-alone", puzzles=names(clashes)))
    if ruling.status != Status.APPROVED:
        _warn_of_dailies(request, rows)
    return None


def _ask(request: HttpRequest, ruling: Ruling, clashes: list[Puzzle], others: int) -> HttpResponse:
    fields = [*resent(request, "warned", "overrule"), ("warned", verdicts.revision())]
    context = {"ruling": ruling, "clashes": clashes[:TABLED], "count": len(clashes)}
    context |= {"more": len(clashes[TABLED:]), "others": others, "fields": fields}
    return page(request, "puzzle/clash", say("admin-clash-title"), **context)


def _log(request: HttpRequest, rows: list[Puzzle], message: str) -> None:
    assert request.user.pk
    LogEntry.objects.log_actions(request.user.pk, rows, CHANGE, message)


def _warn_of_dailies(request: HttpRequest, rows: list[Puzzle]) -> None:
    for daily in Daily.objects.filter(day__gt=dailies.latest_day()).select_related("puzzle"):
        if daily.puzzle in rows:
            messages.warning(request, say("admin-still-daily", puzzle=daily.puzzle, day=daily.day))


def undo(request: HttpRequest, verdict: Verdict) -> list[Puzzle]:
    """Undo a verdict and say what came of it. Gives the listings that changed."""
    try:
        with verdicts.turn():
            verdict.refresh_from_db()
            rows = verdicts.undo(verdict, request.user.get_username())
            _log(request, rows, say("admin-log-undone"))
    except verdicts.LastPuzzleError as error:
        messages.error(request, str(error))
        return []
    if rows:
        messages.success(request, say("admin-undone", puzzles=names(rows)))
    if not verdict.before:
        messages.info(request, say("admin-already-undone"))
    elif kept := len(verdict.before) - len(rows):
        messages.warning(request, say("admin-not-undone", count=kept))
    _warn_of_dailies(request, [row for row in rows if row.status != Status.APPROVED])
    return rows


def last_verdict(request: HttpRequest) -> dict[str, Any] | None:
    """The reviewer's latest verdict that can still be undone, and a sentence that names it."""
    recent = Verdict.objects.filter(made_at__gte=timezone.now() - RECENT).exclude(before=[])
    for verdict in recent.filter(reviewer=request.user.get_username()).order_by("-pk").iterator():
        if rows := list(Puzzle.objects.filter(pk__in=[pk for pk, *_ in verdict.before[:NAMED]])):
            only_noted = all(status == verdict.status for _, status, *_ in verdict.before)
            sentence = "admin-you-noted" if only_noted else f"admin-you-{verdict.status}"
            said = say(sentence, puzzles=names(rows, len(verdict.before)))
            return {"pk": verdict.pk, "said": said}
    return None
