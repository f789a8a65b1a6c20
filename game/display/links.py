"""The URLs that a puzzle's pages lead to."""

from functools import cache

from django.urls import get_script_prefix, reverse

from game.engine.levels import Level
from game.puzzles.named import NamedPuzzle

SAMPLE = "cross/seed/"


@cache
def _reversed(script_prefix: str, route: str, *arguments: str) -> str:
    return reverse(route, args=arguments)


def url(route: str, *arguments: str) -> str:
    """`reverse`, remembered, since every action needs a few."""
    return _reversed(get_script_prefix(), route, *arguments)


def prefix(route: str) -> str:
    """What a route puts in front of a puzzle's path."""
    return url(route, SAMPLE).removesuffix(SAMPLE)


def page_url(route: str, named: NamedPuzzle) -> str:
    """One of a puzzle's pages, such as "review" or "worksheet"."""
    return prefix(route) + named.path


def new_url(level: Level | None) -> str:
    """Where a new puzzle of this level is dealt."""
    return url("new-puzzle", *(level.key if level else "cross").split("/"))


def rules_url(level: Level | None) -> str:
    """The rules of this level's game."""
    return url("rules", level.game) if level else url("rules")
