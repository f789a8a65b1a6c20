"""What `solve` and `verify` share: their arguments, their file, and the note of unread fields."""

import sys
from collections.abc import Callable, Collection
from pathlib import Path

from django.core.management import CommandError, CommandParser

from game.engine.parties import AnyRiver
from game.puzzles.json_fields import unread_fields
from game.puzzles.json_files import MAX_BYTES, Data, PuzzleFileError, quoted
from game.puzzles.json_parties import PARTY_FIELDS
from game.puzzles.puzzle_json import read
from game.text import joined, say

from .printing import printable

MOST_NAMED = 20  # Of the fields that play no part.

Puzzles = list[tuple[Data, AnyRiver]]


def add_file_arguments(parser: CommandParser) -> None:
    """FILE and --json."""
    parser.add_argument("file", metavar="FILE", help=say("solve-file-help"))
    parser.add_argument("--json", action="store_true", help=say("json-help"))


def read_file(path: str, river_from: Callable[[Data], AnyRiver]) -> Puzzles:
    """Every puzzle in a file or, for "-", in standard input."""
    source = say("solve-stdin") if path == "-" else path
    try:
        if path == "-":
            return read(sys.stdin.buffer.read(MAX_BYTES + 1), river_from)
        with Path(path).open("rb") as file:
            return read(file.read(MAX_BYTES + 1), river_from)
    except OSError as error:
        raise CommandError(say("solve-unreadable", source=source, cause=error.strerror)) from None
    except PuzzleFileError as error:
        raise CommandError(f"{source}, {error}") from None


def note_of_unread_fields(puzzles: Puzzles, also_known: Collection[str] = ()) -> str:
    """One line that names each field that played no part, or nothing if all did."""
    unread = dict.fromkeys(field for each in puzzles for field in unread_fields(*each))
    fields = [field for field in unread if field not in also_known]
    if not fields:
        return ""
    names = [quoted(field) for field in fields[:MOST_NAMED]]
    if len(fields) > MOST_NAMED:
        names.append(say("solve-more-fields", count=len(fields) - MOST_NAMED))
    sentences = [say("solve-unread", count=len(fields), fields=joined(names))]
    if set(fields) & set(PARTY_FIELDS):
        sentences.append(say("solve-unread-with-ferryman"))
    return printable(" ".join(sentences))
