"""Judging listed puzzles, and undoing that. Reviewers take turns, so that none misses another."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db import connection, transaction
from django.db.models import F, Max, Q, QuerySet
from django.utils import timezone

from game.engine.dealing import layout_count
from game.models import Puzzle, Verdict
from game.text import say

from .catalogue import Status, listings

REVIEW_LOCK = 0x52455649
JUDGED = ["status", "note", "reviewed_by", "reviewed_at", "revision"]


class LastPuzzleError(Exception):
    """A rejection that would leave a level with nothing to deal."""


@contextmanager
def turn() -> Iterator[None]:
    """A transaction that waits for any other reviewer's. On SQLite, every transaction does."""
    with transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [REVIEW_LOCK])
        yield


def revision() -> int:
    """The latest verdict's id. A listing whose `revision` is above it was changed later."""
    return Verdict.objects.aggregate(latest=Max("pk"))["latest"] or 0


def _keep_one(newly_rejected: list[Puzzle]) -> None:
    for level, count in Counter(row.level for row in newly_rejected).items():
        if listings(level).filter(status=Status.REJECTED).count() + count == layout_count(level):
            raise LastPuzzleError(say("admin-last-puzzle", level=level.key))


def judge(puzzles: QuerySet[Puzzle], status: str, note: str | None, reviewer: str) -> list[Puzzle]:
    """Give all of these puzzles a status, or none of them if a level would be left empty.

    A note of None keeps the notes that they have. One that had this status keeps its reviewer.
    """
    with turn():
        rows = list(Puzzle.objects.filter(pk__in=puzzles.values("pk")))
        if not rows:
            return rows
        if status == Status.REJECTED:
            _keep_one([row for row in rows if row.status != status])
        before = [
            (
                row.pk,
                row.status,
                row.note,
                row.reviewed_by,
                row.reviewed_at and str(row.reviewed_at),
            )
            for row in rows
        ]
        verdict = Verdict(reviewer=reviewer, made_at=timezone.now(), status=status, before=before)
        verdict.save()
        judged = Puzzle.objects.filter(pk__in=[row.pk for row in rows])
        judged.filter(~Q(status=status) | Q(reviewed_by="")).update(reviewed_by=reviewer)
        judged.update(
            status=status,
            note=F("note") if note is None else note,
            reviewed_at=verdict.made_at,
            revision=verdict.pk,
        )
    return rows


def standing(verdict: Verdict) -> QuerySet[Puzzle]:
    """The listings that still have this verdict."""
    judged = [pk for pk, *_ in verdict.before]
    return Puzzle.objects.filter(pk__in=judged, reviewed_at=verdict.made_at)


def undo(verdict: Verdict, reviewer: str) -> list[Puzzle]:
    """Give its listings back what they had before, except those that were judged again since."""
    with turn():
        verdict.refresh_from_db()
        rows, before = list(standing(verdict)), {pk: rest for pk, *rest in verdict.before}
        _keep_one([row for row in rows if before[row.pk][0] == Status.REJECTED != row.status])
        undoing = Verdict.objects.create(reviewer=reviewer, made_at=timezone.now())
        for row in rows:
            row.status, row.note, row.reviewed_by, when = before[row.pk]
            row.reviewed_at, row.revision = when and datetime.fromisoformat(when), undoing.pk
        Puzzle.objects.bulk_update(rows, JUDGED, batch_size=100)
        Verdict.objects.filter(pk=verdict.pk).update(before=[])
    return rows
