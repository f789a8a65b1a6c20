from collections import Counter
from typing import Any, get_args

from django.core.management import BaseCommand, CommandParser

from game.engine.judging import Verdict
from game.engine.parties import AnyRiver
from game.management.printing import as_json, heading_of, printable
from game.management.reading import add_file_arguments, note_of_unread_fields, read_file
from game.management.verifying import ADDED_FIELDS, par_of, verified
from game.puzzles.json_fields import river_of
from game.puzzles.json_files import Data
from game.puzzles.json_routes import given_route
from game.text import say


class Command(BaseCommand):
    help = say("verify-help")
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add_file_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        puzzles = read_file(options["file"], _river_with_route)
        if note := note_of_unread_fields(puzzles, also_known=(*ADDED_FIELDS, "landings")):
            self.stderr.write(note, style_func=self.style.WARNING)
        totals = Counter(dict.fromkeys(get_args(Verdict), 0))
        for number, (given, river) in enumerate(puzzles, 1):
            data = verified(given, river, par_of(river))
            totals[data["verdict"]] += 1
            if options["json"]:
                self.stdout.write(as_json(data))
            else:
                heading = heading_of(number, data)
                line = say("verify-line", heading=heading, verdict=data["explanation"])
                self.stdout.write(printable(line))
        if len(puzzles) > 1 and not options["json"]:
            self.stdout.write(say("verify-totals", count=len(puzzles), **totals))


def _river_with_route(data: Data) -> AnyRiver:
    """An object's river. Its route is read too, so that a malformed one stops all printing."""
    river = river_of(data, to_search=False)
    given_route(data)
    return river
