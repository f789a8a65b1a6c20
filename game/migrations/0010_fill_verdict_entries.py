"""Give each puzzle its record of verdicts.

Until now a verdict held what its puzzles had before it, and a puzzle's `reviewed_at` was its latest
verdict's `made_at`. So a record is found by walking back from the puzzle's present state.
"""

from collections import defaultdict
from datetime import datetime
from typing import Any, NamedTuple

from django.apps.registry import Apps
from django.db import migrations
from django.utils import timezone


class State(NamedTuple):
    status: str
    note: str
    reviewed_by: str
    reviewed_at: datetime | None


Step = tuple[Any, State]  # A verdict, and the state that one of its puzzles had before it.


def steps_by_puzzle(verdicts: list[Any]) -> dict[int, list[Step]]:
    steps = defaultdict(list)
    for verdict in verdicts:
        for pk, status, note, reviewer, when in verdict.before:
            reviewed_at = datetime.fromisoformat(when) if when else None
            steps[pk].append((verdict, State(status, note, reviewer, reviewed_at)))
    return steps


def walk_back(puzzle: Any, steps: list[Step], verdict_model: Any) -> list[Any]:
    """A puzzle's verdicts, the latest first. Each is given the note that it wrote."""
    state = State(puzzle.status, puzzle.note, puzzle.reviewed_by, puzzle.reviewed_at)
    found = []
    for verdict, before in reversed(steps):
        if verdict.made_at == state.reviewed_at:
            if state.note != before.note:
                verdict.note = state.note
            found.append(verdict)
            state = before
    if state.status != "pending" or state.note:  # From a verdict that was not kept.
        earliest = verdict_model.objects.create(
            reviewer=state.reviewed_by,
            made_at=state.reviewed_at or timezone.now(),
            status=state.status,
            note=state.note,
        )
        found.append(earliest)
    return found


def write_records(apps: Apps, schema_editor: object) -> None:
    verdict_model: Any = apps.get_model("game", "Verdict")
    entry_model = apps.get_model("game", "Entry")
    verdicts = [verdict for verdict in verdict_model.objects.order_by("pk") if verdict.before]
    steps = steps_by_puzzle(verdicts)
    entries = []
    for puzzle in apps.get_model("game", "Puzzle").objects.all():
        for verdict in reversed(walk_back(puzzle, steps[puzzle.pk], verdict_model)):
            entries.append(entry_model(puzzle=puzzle, verdict=verdict))
    entry_model.objects.bulk_create(entries, batch_size=500)
    for verdict in verdicts:
        if all(status == verdict.status for _, status, *_ in verdict.before):
            verdict.status = ""  # It changed only the note.
        verdict.save()


class Migration(migrations.Migration):
    dependencies = [("game", "0009_verdict_entries")]

    operations = [migrations.RunPython(write_records, migrations.RunPython.noop)]
