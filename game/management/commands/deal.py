from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from game.engine.seeds import SeedError, canonical
from game.management.levels import add_level_arguments, chosen_level
from game.management.printing import as_json, readable
from game.puzzles.named import dealt
from game.puzzles.puzzle_json import dealt_data
from game.text import say


class Command(BaseCommand):
    help = "Print the puzzle that each seed gives, with its hidden pair and a best route."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add_level_arguments(parser)
        parser.add_argument("seeds", nargs="+", metavar="SEED")
        parser.add_argument("--json", action="store_true", help="one JSON object a line")

    def handle(self, *args: Any, **options: Any) -> None:
        level, seeds = chosen_level(options), []
        for text in options["seeds"]:
            try:
                seeds.append(canonical(text))
            except SeedError as error:
                raise CommandError(f"{text!r}: {say(error.reason)}") from None
        for seed in seeds:
            named = dealt(level, seed)
            data, heading = dealt_data(named), f"{named.title}, {named.subtitle}  {named.url}"
            self.stdout.write(as_json(data) if options["json"] else readable(data, heading))
