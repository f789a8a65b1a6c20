"""The famous puzzles at their addresses."""

from game.engine.classics import CLASSICS
from game.engine.puzzles import CLASSIC
from game.text import item_name, say

from .named import NamedPuzzle


def classic(name: str) -> NamedPuzzle:
    """The classic with this name."""
    puzzle = CLASSICS[name]
    alias = say(f"classic-{name}-alias")
    names = tuple(map(item_name, puzzle.items))
    return NamedPuzzle(
        f"classic/{name}", puzzle, "classic", alias, names, seed=name, guided=puzzle is CLASSIC
    )


def every_classic() -> list[NamedPuzzle]:
    """All of them, in their listed order."""
    return [classic(name) for name in CLASSICS]
