"""Workshop puzzles at their addresses."""

from game.codec import links
from game.engine.classics import CLASSICS
from game.engine.puzzles import Puzzle
from game.text import joined, say
from game.text.folders import language, locale

from .classics import classic
from .named import NamedPuzzle, NoPuzzleError
from .pictures import arts

DIRECTION_MARKS = {"ltr": "\u200e", "rtl": "\u200f"}


def _in_page_direction(names: str) -> str:
    """A list, marked if its first name runs the other way and would turn a <bdi> round."""
    if not names.startswith("\u2068"):
        return names
    return DIRECTION_MARKS[locale(language()).text_direction] + names


def made_puzzle(puzzle: Puzzle, names: tuple[str, ...], title: str = "") -> NamedPuzzle:
    """A made puzzle at its link."""
    shown = names
    if len(names) > 3:
        shown = (*names[:2], say("more", count=len(names) - 2))
    token = links.token(puzzle, names, title)
    subtitle = title or _in_page_direction(joined(shown))
    return NamedPuzzle(
        f"workshop/{token}", puzzle, "workshop", subtitle, names, seed=token, arts=arts(names)
    )


def opened(text: str, *, unsolvable: bool = False) -> NamedPuzzle:
    """The puzzle that a link holds. One with no route is refused unless it is asked for."""
    try:
        return made_puzzle(*links.decoded(text, unsolvable=unsolvable))
    except (ValueError, LookupError) as error:
        # A KeyError is a kind of rule that this release does not have.
        newer = isinstance(error, KeyError) or str(links.LATEST) < text[:1] <= "9"
        raise NoPuzzleError(say("link-newer" if newer else "link-broken"), status=400) from None


def to_copy(seed: str) -> NamedPuzzle:
    """The classic with this name, or else the puzzle in this token."""
    return classic(seed) if seed in CLASSICS else opened(seed)
