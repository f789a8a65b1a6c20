"""Workshop puzzles at their addresses."""

import re

from game.codec import links
from game.engine.classics import CLASSICS
from game.engine.puzzles import Puzzle
from game.text import joined, say

from .classics import classic
from .named import NamedPuzzle, NoPuzzleError
from .pictures import arts


def made_puzzle(puzzle: Puzzle, names: tuple[str, ...], title: str = "") -> NamedPuzzle:
    """A made puzzle at its link."""
    shown = names if len(names) <= 3 else (*names[:2], say("more", count=len(names) - 2))
    token, subtitle = links.token(puzzle, names, title), title or joined(shown)
    return NamedPuzzle(
        f"workshop/{token}", puzzle, "workshop", subtitle, names, seed=token, arts=arts(names)
    )


def opened(text: str) -> NamedPuzzle:
    """The puzzle that a link holds."""
    try:
        return made_puzzle(*links.decoded(text))
    except (ValueError, IndexError):
        newer = re.match("[3-9]", text)
        raise NoPuzzleError(say("link-newer" if newer else "link-broken"), status=400) from None


def to_copy(seed: str) -> NamedPuzzle:
    """The classic with this name, or else the puzzle in this token."""
    return classic(seed) if seed in CLASSICS else opened(seed)
