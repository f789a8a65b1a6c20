"""A set: an ordered list of puzzles, held whole in its link. docs/sets.md gives the format."""

import zlib
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.codec.base32 import from_letters, to_letters
from game.text import say

from .addresses import resolve
from .named import NamedPuzzle, NoPuzzleError

PLAIN_VERSION = "1"
OPTIONS_VERSION = "2"  # An address may be followed by the mark below.
NO_GUIDE = "\tguide=off"
MAX_PUZZLES = 20
MAX_TITLE = 60
MAX_TOKEN = 3600  # With a puzzle's own link before it, this still fits a request line.
MAX_TEXT = 20_000


class PuzzleSet(NamedTuple):
    """What a set's link holds."""

    title: str
    addresses: tuple[str, ...]
    unguided: frozenset[str]  # The addresses whose guide is turned off.

    def puzzles(self) -> list[NamedPuzzle]:
        """Each stage, as a pupil will meet it."""
        return [self._puzzle(address) for address in self.addresses]

    def _puzzle(self, address: str) -> NamedPuzzle:
        named = resolve(address)
        if address in self.unguided:
            return replace(named, guided=False)
        return named


def token(title: str, addresses: Sequence[str], unguided: Collection[str] = ()) -> str:
    """The part of the link that holds the set, in the earliest version that can."""
    lines = [address + NO_GUIDE if address in unguided else address for address in addresses]
    packed = zlib.compress("\n".join([title, *lines]).encode(), 9)
    version = OPTIONS_VERSION if unguided else PLAIN_VERSION
    return version + to_letters(packed)


def token_of(title: str, puzzles: Sequence[NamedPuzzle]) -> str:
    """The token for these puzzles, which notes any guide that has been turned off."""
    unguided = [named.address for named in puzzles if guide_is_off(named)]
    return token(title, [named.address for named in puzzles], unguided)


def guide_is_off(named: NamedPuzzle) -> bool:
    """Whether this puzzle is without the guide that its address gives it."""
    return not named.guided and resolve(named.address).guided


@lru_cache(maxsize=256)
def opened(text: str) -> PuzzleSet:
    """The set that a token holds. Its addresses are yet to be resolved."""
    try:
        return _decoded(text)
    except (ValueError, zlib.error):
        raise NoPuzzleError(say("set-link-broken"), status=400) from None


def _decoded(text: str) -> PuzzleSet:
    title, *lines = _unpacked(text[1:MAX_TOKEN]).split("\n")
    if not 0 < len(lines) <= MAX_PUZZLES or len(title) > MAX_TITLE:
        raise ValueError
    if text.startswith(PLAIN_VERSION):
        return PuzzleSet(title, tuple(lines), frozenset())
    if text.startswith(OPTIONS_VERSION):
        addresses = tuple(line.removesuffix(NO_GUIDE) for line in lines)
        unguided = frozenset(address for address in addresses if address + NO_GUIDE in lines)
        return PuzzleSet(title, addresses, unguided)
    raise ValueError


def _unpacked(letters: str) -> str:
    reader = zlib.decompressobj()
    unpacked = reader.decompress(from_letters(letters), MAX_TEXT)
    if not reader.eof or reader.unused_data:
        raise ValueError
    return unpacked.decode()
