"""The arguments that name a level."""

from typing import Any

from django.core.management import CommandParser

from game.engine.levels import DIFFICULTIES, GAMES, Level, find_level


def add_level_arguments(parser: CommandParser) -> None:
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help="easy by default")


def chosen_level(options: dict[str, Any]) -> Level:
    level = find_level(options["game"], options["difficulty"])
    assert level, "The parser allows only what exists."
    return level
