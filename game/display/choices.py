"""The labels of stored values, each looked up when it is shown."""

from django.utils.functional import lazy

from game.engine.levels import DIFFICULTIES, GAMES, LEVELS
from game.models import Puzzle
from game.text import lazy_say, say


def level_name(key: str) -> str:
    """A game and its difficulty, if it has one."""
    level = LEVELS[key]
    game = say(f"game-{level.game}")
    if level.difficulty:
        return say("level", game=game, difficulty=say(level.difficulty))
    return game


def game_name(row: Puzzle) -> str:
    """The name of a listed puzzle's game."""
    return say(f"game-{row.game}")


GAME_CHOICES = [(game, lazy_say(f"game-{game}")) for game in GAMES]
DIFFICULTY_CHOICES = [(name, lazy_say(name)) for name in DIFFICULTIES]
LEVEL_CHOICES = [(key, lazy(level_name, str)(key)) for key in LEVELS]
