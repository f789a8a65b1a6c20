"""Taking a verdict from a form, asking first if it would overrule another, and undoing one."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any, NamedTuple

from django.contrib import messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from game.models import Daily, Entry, Puzzle, Verdict
from game.puzzles import dailies, verdicts
from game.text import say

from . import drafts
from .forms import SeenForm, Status
from .pages import NAMED, TABLED, names, page, resent

RECENT = timedelta(hours=12)  # For how long a reviewer's pages offer to undo their last verdict.


class Ruling(NamedTuple):
    """What a reviewer asks for."""

    status: str  # Blank for a note alone.
    note: str
    place: str  # Where the note was typed, as drafts name it.
    knowingly: Collection[int]  # The puzzles whose status, as the page showed it, they may reverse.

    def clashes_with(self, row: Puzzle, seen: int | None) -> bool:
        """Whether to ask before changing a puzzle, for a page drawn at the revision `seen`."""
        if self.status in ("", row.status) or not row.has_verdict:
            return False
        if seen is not None and row.revision > seen:
            return True
        return row.status != Status.PENDING and row.pk not in self.knowingly


def of_shapes(puzzles: QuerySet[Puzzle]) -> QuerySet[Puzzle]:
    """All listed puzzles that share a shape with one of these."""
    return Puzzle.objects.filter(shape__in=puzzles.values("shape"))


def rule(request: HttpRequest, puzzles: QuerySet[Puzzle], ruling: Ruling) -> HttpResponse | None:
    """Store a ruling, or else change nothing and give a page that asks about its clashes.

    Raises LastPuzzleError.
    """
    known = SeenForm.read(request)
    with verdicts.turn():
        rows = list(Puzzle.objects.filter(pk__in=puzzles.values("pk")))
        clashes = [row for row in rows if ruling.clashes_with(row, known["seen"])]
        if any(known["warned"] is None or row.revision > known["warned"] for row in clashes):
            return _ask(request, ruling, rows, clashes)
        yielding = set() if known["overrule"] else set(clashes)
        reviewer = request.user.get_username()
        entries = verdicts.judge(rows, ruling.status, ruling.note, reviewer, yielding)
        _log_entries(request, ruling, entries)
        drafts.discard(request, ruling.place)
    _report(request, ruling, entries, known["seen"])
    return None


def _ask(
    request: HttpRequest, ruling: Ruling, rows: list[Puzzle], clashes: list[Puzzle]
) -> HttpResponse:
    standing = verdicts.standing(clashes[:TABLED])
    context = {
        "ruling": ruling,
        "clashes": [(row, standing[row.pk]) for row in clashes[:TABLED]],
        "count": len(clashes),
        "more": len(clashes[TABLED:]),
        "others": len(rows) - len(clashes),
        "fields": [*resent(request, "warned", "overrule"), ("warned", verdicts.revision())],
    }
    return page(request, "puzzle/clash", say("admin-clash-title"), **context)


def _log_entries(request: HttpRequest, ruling: Ruling, entries: list[Entry]) -> None:
    judged = [entry.puzzle for entry in entries if not entry.yielded]
    yielded = [entry.puzzle for entry in entries if entry.yielded]
    _log(request, judged, say("admin-log-verdict", status=ruling.status, note=ruling.note))
    _log(request, yielded, say("admin-log-yielded", note=ruling.note))


def _log(request: HttpRequest, rows: list[Puzzle], message: str) -> None:
    assert request.user.pk
    LogEntry.objects.log_actions(request.user.pk, rows, CHANGE, message.strip())


def _report(request: HttpRequest, ruling: Ruling, entries: list[Entry], seen: int | None) -> None:
    """Say whatever came out otherwise than the reviewer's page led them to expect."""
    judged = [entry.puzzle for entry in entries if entry.sets_status]  # As they were before.
    changed_since = [row for row in judged if seen is not None and row.revision > seen]
    if agreed := [row for row in changed_since if row.status == ruling.status]:
        messages.info(request, say("admin-same-verdict", puzzles=names(agreed)))
    if yielded := [entry.puzzle for entry in entries if entry.yielded]:
        messages.info(request, say("admin-status-kept", puzzles=names(yielded)))
    if ruling.status != Status.APPROVED:
        _warn_of_dailies(request, judged)


def _warn_of_dailies(request: HttpRequest, rows: list[Puzzle]) -> None:
    coming = Daily.objects.filter(day__gt=dailies.latest_day(), puzzle__in=rows)
    for daily in coming.select_related("puzzle"):
        messages.warning(request, say("admin-still-daily", puzzle=daily.puzzle, day=daily.day))


def undo(request: HttpRequest, verdict: Verdict) -> list[Puzzle]:
    """Undo a verdict and say what came of it. Gives the puzzles that it was on."""
    try:
        with verdicts.turn():
            states = verdicts.undo(verdict, request.user.get_username())
            rows = list(states)
            _log(request, rows, say("admin-log-undone", reviewer=verdict.reviewer))
    except verdicts.LastPuzzleError as error:
        messages.error(request, str(error))
        return []
    if not rows:
        messages.info(request, say("admin-nothing-to-undo"))
        return []
    messages.success(request, say("admin-undone", puzzles=names(rows)))
    upheld = [row for row in rows if states[row].status == row.status != Status.PENDING]
    if upheld and verdict.status:
        sentence = say("admin-other-verdict-stands", puzzles=names(upheld), count=len(upheld))
        messages.warning(request, sentence)
    _warn_of_dailies(request, [row for row in rows if states[row].status != Status.APPROVED])
    return rows


def last_verdict(request: HttpRequest) -> dict[str, Any] | None:
    """The reviewer's latest verdict that can still be undone, and a sentence that names it."""
    undoable = Verdict.objects.filter(
        reviewer=request.user.get_username(),
        made_at__gte=timezone.now() - RECENT,
        undoing=None,
        entries__isnull=False,
    )
    verdict = undoable.last()
    if not verdict:
        return None
    key = "admin-last-verdict"
    rows = Puzzle.objects.filter(entries__verdict=verdict, entries__yielded=False)
    if not rows.exists():
        key = "admin-last-yielded"
        rows = verdict.puzzles.all()
    puzzles = names(list(rows[:NAMED]), rows.count())
    return {"pk": verdict.pk, "said": say(key, status=verdict.status, puzzles=puzzles)}
