import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from game.management.printing import as_json, readable
from game.puzzles.json_files import MAX_BYTES, PuzzleFileError
from game.puzzles.puzzle_json import read, solved
from game.text import say


class Command(BaseCommand):
    help = say("solve-help")
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help=say("solve-file-help"))
        parser.add_argument("--json", action="store_true", help=say("json-help"))

    def handle(self, *args: Any, **options: Any) -> None:
        piped = options["file"] == "-"
        source = say("solve-stdin") if piped else options["file"]
        try:
            with nullcontext(sys.stdin.buffer) if piped else Path(source).open("rb") as file:
                puzzles = read(file.read(MAX_BYTES + 1))
        except OSError as error:
            raise CommandError(
                say("solve-unreadable", source=source, cause=error.strerror)
            ) from None
        except PuzzleFileError as error:
            raise CommandError(f"{source}, {error}") from None
        for number, puzzle in enumerate(puzzles, 1):
            data = solved(*puzzle)
            key = "solve-heading-seed" if data.get("seed") else "solve-heading"
            heading = say(key, number=number, seed=data.get("seed"))
            self.stdout.write(as_json(data) if options["json"] else readable(data, heading))
