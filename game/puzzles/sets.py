"""A set: an ordered list of puzzles, held whole in its link. docs/workshop.md gives the format."""

import zlib
from base64 import b32decode, b32encode
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.engine.levels import LEVELS
from game.text import say

from . import ladders
from .named import NamedPuzzle, NoPuzzleError, dealt
from .seed_words import fresh_seed

VERSION = "1"
MAX_PUZZLES = 20
MAX_TITLE = 60
MAX_TOKEN = 3600  # With a puzzle's own link before it, this still fits a request line.
MAX_TEXT = 20_000
# What a ladder draws from, by the name of its choice.
LADDERS = {
    "mixed": (
        *("reckoning/easy", "reckoning/medium", "cross"),
        *("company/easy", "company/medium", "deep/easy"),
    ),
    "cross": ("cross",),
    "reckoning": ("reckoning/easy", "reckoning/medium", "reckoning/hard"),
    "company": ("company/easy", "company/medium"),
    "deep": ("deep/easy", "deep/medium"),
}
DRAWS = 12  # Seeds tried for each rung, at most.


class PuzzleSet(NamedTuple):
    title: str
    addresses: tuple[str, ...]


def token(title: str, addresses: Sequence[str]) -> str:
    """The part of the link that holds the set."""
    packed = zlib.compress("\n".join((title, *addresses)).encode(), 9)
    return VERSION + b32encode(packed).decode().rstrip("=").lower()


@lru_cache(maxsize=256)
def opened(text: str) -> PuzzleSet:
    """The set that a token holds. Its addresses are yet to be resolved."""
    reader, letters = zlib.decompressobj(), text[1:MAX_TOKEN].upper()
    try:
        packed = b32decode(letters + "=" * (-len(letters) % 8))
        title, *addresses = reader.decompress(packed, MAX_TEXT).decode().split("\n")
    except (ValueError, zlib.error):
        title, addresses = "", []
    whole = text.startswith(VERSION) and reader.eof and not reader.unused_data
    if not whole or not 0 < len(addresses) <= MAX_PUZZLES or len(title) > MAX_TITLE:
        raise NoPuzzleError(say("set-broken"), status=400)
    return PuzzleSet(title, tuple(addresses))


def ladder(choice: str, count: int) -> list[NamedPuzzle]:
    """Fresh puzzles of rising hardness, no two of one shape."""
    levels = [LEVELS[key] for key in LADDERS[choice]]
    pool: list[NamedPuzzle] = []
    for _ in range(DRAWS):
        fresh = (dealt(levels[at % len(levels)], fresh_seed()) for at in range(2 * count))
        if len(pool := ladders.distinct([*pool, *fresh], set())) >= count:
            break
    return ladders.spread(pool, count)
