"""The arguments that name a level."""

from typing import Any

from django.core.management import CommandParser

from game.engine.levels import DIFFICULTIES, GAMES, Level, find_level
from game.text import say


def add_level_arguments(parser: CommandParser, others: tuple[str, ...] = ()) -> None:
    parser.add_argument("game", choices=(*GAMES, *others))
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help=say("difficulty-help"))


def chosen_level(options: dict[str, Any]) -> Level:
    level = find_level(options["game"], options["difficulty"])
    assert level, "The parser allows only what exists."
    return level
