"""Verdicts that earlier releases stored keep their reviewers and notes, and can still be undone."""

from datetime import UTC, datetime

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from game.models import Puzzle, Verdict
from game.puzzles import verdicts

from .admin_support import record, states

RELEASED = "0006_review_desk"
MONDAY, TUESDAY, WEDNESDAY = (datetime(2026, 12, day, 9, 0, 0, 123456, UTC) for day in (14, 15, 16))
UNJUDGED = ["pending", "", "", None]


def store_as_released():
    apps = MigrationLoader(connection).project_state(("game", RELEASED)).apps

    def puzzle(seed, *state):
        fields = dict(zip(("status", "note", "reviewed_by", "reviewed_at"), state, strict=True))
        facts = {"game": "cross", "par": 7, "pairs": 4, "hardness": 1}
        rows = apps.get_model("game", "Puzzle").objects
        return rows.create(layout=seed, seed=seed, **facts, **fields).pk

    def verdict(reviewer, made_at, status, *before):
        rows = apps.get_model("game", "Verdict").objects
        rows.create(reviewer=reviewer, made_at=made_at, status=status, before=before)

    # The first release kept no verdicts, only what they came to.
    oldest = ["approved", "old", "cy", str(MONDAY)]
    overruled = puzzle("overruled", "rejected", "dull", "ann", TUESDAY)
    noted = puzzle("noted", "rejected", "agreed", "ann", WEDNESDAY)
    puzzle("first-release", "approved", "fine", "cy", MONDAY)
    puzzle("unjudged", *UNJUDGED)
    verdict("ann", TUESDAY, "rejected", [overruled, *oldest], [noted, *UNJUDGED])
    verdict("bob", WEDNESDAY, "rejected", [noted, "rejected", "dull", "ann", str(TUESDAY)])
    verdict("bob", WEDNESDAY, "approved")  # It was undone.


@pytest.mark.django_db(transaction=True)
def test_released_verdicts_migrate_whole():
    call_command("migrate", "game", RELEASED, verbosity=0)
    try:
        store_as_released()
    finally:
        call_command("migrate", verbosity=0)
    assert states() == [
        ("rejected", "dull", "ann", TUESDAY),
        ("rejected", "agreed", "ann", WEDNESDAY),
        ("approved", "fine", "cy", MONDAY),
        ("pending", "", "", None),
    ]
    assert [record(row) for row in Puzzle.objects.all()] == [
        [("cy", "approved", "old"), ("ann", "rejected", "dull")],
        [("ann", "rejected", "dull"), ("bob", "", "agreed")],
        [("cy", "approved", "fine")],
        [],
    ]
    verdicts.undo(Verdict.objects.get(reviewer="ann"), "ann")
    assert states()[:2] == [("approved", "old", "cy", MONDAY), ("pending", "agreed", "", None)]
