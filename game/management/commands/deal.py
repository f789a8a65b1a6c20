from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from game.engine.classics import CLASSICS
from game.engine.seeds import SeedError, canonical, tidy
from game.management.levels import add_level_arguments, chosen_level
from game.management.printing import as_json, readable
from game.puzzles import dailies
from game.puzzles.classics import classic
from game.puzzles.named import NamedPuzzle, NoPuzzleError, dealt
from game.puzzles.puzzle_json import dealt_data
from game.text import say


class Command(BaseCommand):
    help = say("deal-help")
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add_level_arguments(parser, others=("classic", "daily"))
        parser.add_argument("seeds", nargs="+", metavar="SEED", help=say("deal-seeds-help"))
        parser.add_argument("--json", action="store_true", help=say("json-help"))

    def handle(self, *args: Any, **options: Any) -> None:
        for named in [_puzzle(options, text) for text in options["seeds"]]:
            data = dealt_data(named)
            if options["json"]:
                self.stdout.write(as_json(data))
            else:
                self.stdout.write(readable(data, f"{named.heading}  {named.url}"))


def _puzzle(options: dict[str, Any], text: str) -> NamedPuzzle:
    try:
        if options["game"] == "daily":
            return dailies.for_day(dailies.read_day(text), None)
        if options["game"] != "classic":
            return dealt(chosen_level(options), canonical(text))
        if tidy(text) in CLASSICS:
            return classic(tidy(text))
        cause = say("deal-no-classic", names=", ".join(CLASSICS))
    except SeedError as error:
        cause = say(error.reason)
    except NoPuzzleError as error:
        cause = str(error)
    raise CommandError(f"{text!r}: {cause}")
