import sys
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from game.management.printing import as_json, readable
from game.puzzles.puzzle_json import PuzzleFileError, read, solved


class Command(BaseCommand):
    help = "Print par and a best route for each puzzle in a JSON file."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a path, or - for standard input")
        parser.add_argument("--json", action="store_true", help="one JSON object a line")

    def handle(self, *args: Any, **options: Any) -> None:
        piped = options["file"] == "-"
        source = "standard input" if piped else options["file"]
        try:
            puzzles = read(sys.stdin.buffer.read() if piped else Path(source).read_bytes())
        except OSError as error:
            raise CommandError(f"Cannot read {source}: {error.strerror}.") from None
        except PuzzleFileError as error:
            raise CommandError(f"{source}, {error}") from None
        for number, puzzle in enumerate(puzzles, 1):
            data = solved(*puzzle)
            heading = f"Puzzle {number}" + (f": {data['seed']}" if data.get("seed") else "")
            self.stdout.write(as_json(data) if options["json"] else readable(data, heading))
