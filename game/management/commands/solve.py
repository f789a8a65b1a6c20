import sys
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from game.engine.parties import AnyRiver
from game.management.printing import as_json, printable, readable
from game.puzzles.json_fields import unread_fields
from game.puzzles.json_files import MAX_BYTES, Data, PuzzleFileError, quoted
from game.puzzles.json_parties import PARTY_FIELDS
from game.puzzles.puzzle_json import read, solved
from game.text import joined, say

MOST_NAMED = 20  # Of the fields that play no part.


class Command(BaseCommand):
    help = say("solve-help")
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help=say("solve-file-help"))
        parser.add_argument("--json", action="store_true", help=say("json-help"))

    def handle(self, *args: Any, **options: Any) -> None:
        puzzles = _read(options["file"])
        if note := _note_of_unread_fields(puzzles):
            self.stderr.write(note, style_func=self.style.WARNING)
        for number, (given, river) in enumerate(puzzles, 1):
            data = solved(given, river)
            if options["json"]:
                self.stdout.write(as_json(data))
            else:
                self.stdout.write(readable(data, _heading(number, data)))


def _read(path: str) -> list[tuple[Data, AnyRiver]]:
    """Every puzzle in a file or, for "-", in standard input."""
    source = say("solve-stdin") if path == "-" else path
    try:
        if path == "-":
            return read(sys.stdin.buffer.read(MAX_BYTES + 1))
        with Path(path).open("rb") as file:
            return read(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise CommandError(say("solve-unreadable", source=source, cause=error.strerror)) from None
    except PuzzleFileError as error:
        raise CommandError(f"{source}, {error}") from None


def _note_of_unread_fields(puzzles: list[tuple[Data, AnyRiver]]) -> str:
    """One line that names each field that played no part, or nothing if all did."""
    fields = list(dict.fromkeys(field for each in puzzles for field in unread_fields(*each)))
    if not fields:
        return ""
    names = [quoted(field) for field in fields[:MOST_NAMED]]
    if len(fields) > MOST_NAMED:
        names.append(say("solve-more-fields", count=len(fields) - MOST_NAMED))
    sentences = [say("solve-unread", count=len(fields), fields=joined(names))]
    if set(fields) & set(PARTY_FIELDS):
        sentences.append(say("solve-unread-with-ferryman"))
    return printable(" ".join(sentences))


def _heading(number: int, data: Data) -> str:
    if data.get("seed"):
        return say("solve-heading-seed", number=number, seed=data["seed"])
    return say("solve-heading", number=number)
