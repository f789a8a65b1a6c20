from typing import Any

from django.core.management import BaseCommand, CommandParser

from game.engine.parties import AnyRiver
from game.management.printing import as_json, heading_of, printable, readable
from game.management.reading import Puzzles, add_file_arguments, note_of_unread_fields, read_file
from game.management.verifying import verified
from game.puzzles.json_fields import river_of
from game.puzzles.json_files import Data
from game.puzzles.puzzle_json import solved
from game.text import say

MOST_NOTES = 20  # Of routes that were replaced.


class Command(BaseCommand):
    help = say("solve-help")
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add_file_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        puzzles = read_file(options["file"], river_of)
        for note in filter(None, [note_of_unread_fields(puzzles), *_notes_of_routes(puzzles)]):
            self.stderr.write(note, style_func=self.style.WARNING)
        for number, (given, river) in enumerate(puzzles, 1):
            data = solved(given, river)
            if options["json"]:
                self.stdout.write(as_json(data))
            else:
                self.stdout.write(readable(data, heading_of(number, data)))


def _notes_of_routes(puzzles: Puzzles) -> list[str]:
    """A line for each given route that does not win."""
    every = (_note_of_route(number, *puzzle) for number, puzzle in enumerate(puzzles, 1))
    notes = [printable(note) for note in every if note]
    if len(notes) > MOST_NOTES:
        return [*notes[:MOST_NOTES], say("solve-replaced-more", count=len(notes) - MOST_NOTES)]
    return notes


def _note_of_route(number: int, data: Data, river: AnyRiver) -> str:
    if not data.get("route"):
        return ""
    try:
        judged = verified(data, river, par=None)
    except ValueError as error:
        return say("solve-replaced-unread", number=number, cause=error)
    if judged["verdict"] == "won":
        return ""
    return say("solve-replaced", number=number, verdict=judged["explanation"])
