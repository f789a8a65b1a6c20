"""From an address, however it is spelled, to its puzzle."""

from game.engine.classics import CLASSICS
from game.engine.levels import GAMES, LEVELS
from game.engine.seeds import SeedError, canonical, tidy
from game.text import say

from . import dailies, made
from .classics import classic
from .named import NamedPuzzle, NoPuzzleError, dealt

SECTIONS = "|".join((*GAMES, "classic", "daily", "workshop"))
MAX_TEXT = 4000  # Room for any workshop link. Normalising far more would be slow.


def resolve(address: str, *, unsolvable: bool = False) -> NamedPuzzle:
    """The puzzle at an address. Its own `address` is the canonical spelling.

    A made puzzle that has no route is refused, unless `unsolvable` allows it.
    """
    if len(address) > MAX_TEXT:
        raise NoPuzzleError(say("seed-long"), status=400)
    section, _, rest = address.partition("/")
    if section in GAMES:
        return _seeded(section, rest)
    if section == "daily":
        return dailies.opened(tidy(rest))
    if section == "workshop":
        return made.opened(tidy(rest), unsolvable=unsolvable)
    if section == "classic" and tidy(rest) in CLASSICS:
        return classic(tidy(rest))
    raise NoPuzzleError(say("no-puzzle"))


def _seeded(game: str, rest: str) -> NamedPuzzle:
    level = LEVELS.get(game)
    if not level:
        difficulty, _, rest = rest.partition("/")
        level = LEVELS.get(f"{game}/{difficulty.lower()}")
    if not level:
        raise NoPuzzleError(say("no-difficulty"))
    try:
        return dealt(level, canonical(rest))
    except SeedError as error:
        raise NoPuzzleError(say(error.reason), status=400) from None
