"""A puzzle as the site offers it: at an address, under a title."""

from dataclasses import dataclass
from datetime import date
from urllib.parse import quote

from django.urls import get_script_prefix

from game.engine.dealing import deal
from game.engine.levels import Level
from game.engine.puzzles import Puzzle
from game.engine.rules import Group, Pair, members
from game.text import item_name, joined, say

from . import voyage


class NoPuzzleError(Exception):
    """An address that gives no puzzle. The message is for the player."""

    def __init__(self, message: str, status: int = 404) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class NamedPuzzle:
    """Everything about a puzzle that stays the same from round to round."""

    address: str  # The path, unquoted and without its outer slashes. Rounds are stored under it.
    puzzle: Puzzle
    game: str
    subtitle: str
    names: tuple[str, ...]  # What the player calls the items.
    level: Level | None = None
    seed: str = ""  # Or a classic's name, or a workshop puzzle's token.
    day: date | None = None
    # For each item a drawing's id or, after "=", text to draw. By default, the items' own ids.
    arts: tuple[str, ...] = ()
    guided: bool = False  # Whether a guide tells the player each step.
    practice: bool = False  # Whether it is being played off the record, from a review.
    via: str = ""  # The list that a classic was chosen from, if its link says: see voyage.py.

    @property
    def title(self) -> str:
        """The game's name, or a classic's own."""
        if self.game == "classic":
            return say(f"classic-{self.seed}")
        return say(f"game-{self.game}")

    @property
    def url(self) -> str:
        """The path to the play page."""
        return quote(get_script_prefix()) + self.path

    @property
    def path(self) -> str:
        """The address as it ends the URL of each of the puzzle's pages."""
        return f"{quote(self.address)}/"

    @property
    def heading(self) -> str:
        """The title and the subtitle."""
        return say("heading", title=self.title, subtitle=self.subtitle)

    @property
    def layout(self) -> str:
        """What admins review and count plays by. Only dealt puzzles have one."""
        if self.level:
            return f"{self.level.key}|{self.puzzle.layout}"
        return ""

    def phrase(self, group: Group) -> str:
        """A group in words."""
        return joined([self.names[item] for item in members(group)])

    def pair_phrase(self, pairs: tuple[Pair, ...]) -> str:
        """Pairs in words."""
        if not pairs:
            return ""
        each = [joined([self.names[one], self.names[two]]) for one, two in pairs]
        return joined(each, "semicolon")


def dealt(level: Level, seed: str) -> NamedPuzzle:
    """The puzzle that a canonical seed gives."""
    puzzle = deal(level, seed)
    names = tuple(map(item_name, puzzle.items))
    address = f"{level.key}/{seed}"
    subtitle = seed
    if address in voyage.STAGES:
        subtitle = voyage.title(address)
    elif level.difficulty:
        subtitle = say("subtitle-graded", difficulty=say(level.difficulty), seed=seed)
    return NamedPuzzle(address, puzzle, level.game, subtitle, names, level, seed)
