from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from game.management.database import migrate
from game.management.levels import add_level_arguments, chosen_level
from game.puzzles import catalogue
from game.text import say


class Command(BaseCommand):
    help = say("generate-help")

    def add_arguments(self, parser: CommandParser) -> None:
        add_level_arguments(parser)
        parser.add_argument("--count", type=int, default=50, help=say("generate-count-help"))

    def handle(self, *args: Any, **options: Any) -> None:
        level = chosen_level(options)
        count = options["count"]
        if count < 1:
            raise CommandError(say("generate-count"))
        migrate()
        batch = catalogue.generate(level, count)
        made = sum(1 for _ in tqdm(batch, total=count, unit="", disable=not options["verbosity"]))
        self.stdout.write(catalogue.report(level, made))
