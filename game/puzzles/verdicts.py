"""Giving verdicts on listed puzzles, and undoing them.

No verdict is ever overwritten. A puzzle's status and note are what its standing verdicts come to,
in order, so undoing one leaves everyone else's in force.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from datetime import datetime

from django.db import connection, transaction
from django.db.models import Max
from django.utils import timezone

from game.engine.dealing import layout_count
from game.engine.levels import Level
from game.models import Entry, Puzzle, Verdict
from game.text import say

from .catalogue import Status, listed

REVIEW_LOCK = 0x52455649


class LastPuzzleError(Exception):
    """A rejection that would leave a level with nothing to deal."""


@dataclass(frozen=True)
class State:
    """The fields of a puzzle that its verdicts decide."""

    status: str = Status.PENDING
    note: str = ""
    reviewed_by: str = ""
    reviewed_at: datetime | None = None

    @classmethod
    def of(cls, row: Puzzle) -> "State":
        """The state that a puzzle has now."""
        return cls(row.status, row.note, row.reviewed_by, row.reviewed_at)

    def after(self, entry: Entry) -> "State":
        """The state after one more verdict. A status bears the name of the first who gave it."""
        verdict = entry.verdict
        note = verdict.note or self.note
        if entry.sets_status and verdict.status != self.status:
            return State(verdict.status, note, verdict.reviewer, verdict.made_at)
        return replace(self, note=note)


@contextmanager
def turn() -> Iterator[None]:
    """A transaction that waits for any other reviewer's. On SQLite, every transaction does."""
    with transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [REVIEW_LOCK])
        yield


def revision() -> int:
    """The latest verdict's id. A puzzle whose `revision` is above it was changed later."""
    return Verdict.objects.aggregate(latest=Max("pk"))["latest"] or 0


def standing(rows: Collection[Puzzle]) -> dict[int, list[Entry]]:
    """By each puzzle's id, its entries that are not undone, the earliest first."""
    found: dict[int, list[Entry]] = {row.pk: [] for row in rows}
    entries = Entry.objects.filter(puzzle__in=rows, verdict__undoing=None)
    for entry in entries.select_related("verdict"):
        found[entry.puzzle_id].append(entry)
    return found


def judge(
    rows: Collection[Puzzle],
    status: str,
    note: str,
    reviewer: str,
    yielding: Collection[Puzzle] = (),
) -> list[Entry]:
    """Store a verdict, on those puzzles that do not have the same from this reviewer already.

    With no status it is only a note. The puzzles in `yielding` keep their status too.
    Raises LastPuzzleError, and stores nothing, if a level would be left empty.
    """
    with turn():
        current = list(Puzzle.objects.filter(pk__in=[row.pk for row in rows]))
        earlier = standing(current)
        verdict = Verdict(reviewer=reviewer, made_at=timezone.now(), status=status, note=note)
        entries = [Entry(verdict=verdict, puzzle=row, yielded=row in yielding) for row in current]
        entries = [entry for entry in entries if not _repeats(entry, earlier[entry.puzzle_id])]
        if entries:
            verdict.save()
            Entry.objects.bulk_create(entries)
            states = {entry.puzzle: State.of(entry.puzzle).after(entry) for entry in entries}
            _store(states, verdict)
    return entries


def undo(verdict: Verdict, reviewer: str) -> dict[Puzzle, State]:
    """Withdraw a verdict. Gives each of its puzzles as it was, with the state that it has now.

    Raises LastPuzzleError, and undoes nothing, if a level would be left empty.
    """
    with turn():
        rows = list(verdict.puzzles.all())
        if not rows or Verdict.objects.filter(undoes=verdict).exists():
            return {}
        undoing = Verdict.objects.create(reviewer=reviewer, made_at=timezone.now(), undoes=verdict)
        remaining = standing(rows)
        states = {row: _replay(remaining[row.pk]) for row in rows}
        _store(states, undoing)
    return states


def _repeats(new: Entry, earlier: list[Entry]) -> bool:
    """Whether its reviewer has said as much since the status last changed, as by a double click."""
    for old in reversed(earlier):
        if (
            new.verdict.reviewer == old.verdict.reviewer
            and new.verdict.status in ("", old.verdict.status)
            and new.verdict.note in ("", old.verdict.note)
            and new.yielded == old.yielded
        ):
            return True
        if old.sets_status and old.verdict.status != new.verdict.status:
            return False
    return False


def _replay(entries: list[Entry]) -> State:
    state = State()
    for entry in entries:
        state = state.after(entry)
    return state


def _store(states: dict[Puzzle, State], cause: Verdict) -> None:
    """Write the puzzles' new states, in one query for all that are alike."""
    alike = defaultdict(list)
    levels_with_rejections = set()
    for row, state in states.items():
        alike[state].append(row.pk)
        if state.status == Status.REJECTED and row.status != Status.REJECTED:
            levels_with_rejections.add(row.level)
    for state, ids in alike.items():
        Puzzle.objects.filter(pk__in=ids).update(revision=cause.pk, **asdict(state))
    for level in levels_with_rejections:
        _require_one_left(level)


def _require_one_left(level: Level) -> None:
    if listed(level).filter(status=Status.REJECTED).count() == layout_count(level):
        raise LastPuzzleError(say("admin-last-puzzle", level=level.key))
