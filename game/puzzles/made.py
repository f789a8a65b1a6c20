"""Workshop puzzles at their addresses."""

import re

from game.engine.puzzles import STRICT, Puzzle
from game.text import joined, say
from game.workshop import links

from .named import NamedPuzzle, NoPuzzleError


def made_puzzle(puzzle: Puzzle, names: tuple[str, ...]) -> NamedPuzzle:
    """A made puzzle at its link."""
    shown = names if len(names) <= 3 else (*names[:2], say("more", count=len(names) - 2))
    token = links.token(puzzle, names)
    return NamedPuzzle(f"workshop/{token}", puzzle, "workshop", joined(shown), names, seed=token)


def opened(text: str) -> NamedPuzzle:
    """The puzzle that a link holds."""
    try:
        return made_puzzle(*links.decoded(text))
    except (ValueError, IndexError):
        newer = re.match("[2-9]", text)
        raise NoPuzzleError(say("link-newer" if newer else "link-broken"), status=400) from None


def typed(named: NamedPuzzle) -> dict[str, str]:
    """What to type to make this puzzle again."""
    puzzle = named.puzzle
    names = [name if name.isalpha() or '"' in name else f'"{name}"' for name in named.names]
    lines = {(one, two): f"{names[one]} & {names[two]}" for one, two in puzzle.pairs}
    return {
        "items": "\n".join(names),
        "pairs": "\n".join(lines.values()),
        "tide": ", ".join(map(str, puzzle.tide)),
        "rules": "cross" if puzzle.rules is STRICT else "reckoning",
        "hidden": lines[puzzle.hidden] if puzzle.hidden else "",
    }
