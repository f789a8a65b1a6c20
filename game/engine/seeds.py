"""Seeds: their one canonical spelling, and the numbers that they give. Also digests."""

import json
import re
import unicodedata
from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

Choice = TypeVar("Choice")

MAX_SEED = 64
# Unicode's White_Space and Dash characters are spelled out, so that neither the Python version
# nor a browser's idea of them can change a seed.
SEPARATORS = (
    r"[\t-\r \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000_/\\"
    r"\-\u058a\u05be\u1400\u1806\u2010-\u2015\u2053\u2212\u2e17\u2e1a\u2e3a\u2e3b\u2e40\u2e5d"
    r"\u301c\u3030\u30a0]+"
)
TRAILERS = "-.,;:!?)]'\"。"
_WORD = (1 << 64) - 1


class SeedError(ValueError):
    """Text that cannot be a seed. `reason` names the sentence that says why."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


def tidy(text: str) -> str:
    """The canonical spelling of any text."""
    while True:  # Lower case can compose further (J + caron), so go on until nothing changes.
        lowered = unicodedata.normalize("NFKC", text).lower()
        tidied = re.sub(SEPARATORS, "-", lowered).lstrip("-").rstrip(TRAILERS)
        if tidied == text:
            return text
        text = tidied


def canonical(text: str) -> str:
    """The seed that this text spells."""
    seed = tidy(text)
    if not seed:
        raise SeedError("seed-empty")
    if len(seed) > MAX_SEED:
        raise SeedError("seed-long")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in seed):
        raise SeedError("seed-control")
    return seed


def digest(facts: object) -> str:
    """Thirty-two hex digits that stand for some plain data. They are stored, so never change."""
    return sha256(json.dumps(facts).encode()).hexdigest()[:32]


class Dice:
    """SplitMix64, started from the SHA-256 of a key. Every shared link depends on its output."""

    def __init__(self, key: str) -> None:
        self._state = int.from_bytes(sha256(key.encode()).digest()[:8])

    def below(self, limit: int) -> int:
        """A number from 0 to limit - 1, even to within limit / 2**64."""
        self._state = (self._state + 0x9E3779B97F4A7C15) & _WORD
        word = self._state
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        word = (word ^ word >> 27) * 0x94D049BB133111EB & _WORD
        return (word ^ word >> 31) % limit

    def pick(self, choices: Sequence[Choice]) -> Choice:
        """One of the choices."""
        return choices[self.below(len(choices))]

    def sample(self, choices: Sequence[Choice], count: int) -> list[Choice]:
        """That many different choices, in the order drawn."""
        left = list(choices)
        return [left.pop(self.below(len(left))) for _ in range(count)]
