"""A load written as textbooks write it: by initials, as in "WW", or by minutes, as in "1 and 2".

Neither is a name, so what is found here is only a suggestion, for the writer to confirm.
"""

from collections.abc import Sequence

from .vocabulary import Token
from .words import key


class Shorthand:
    """Finds whom a line with no names may mean."""

    def __init__(self, names: Sequence[str], minutes: Sequence[int]) -> None:
        self._initials = [key(name)[:1] for name in names]
        self._minutes = list(minutes)

    def items(self, tokens: Sequence[Token]) -> list[int]:
        """The items meant, or none unless every stray word and number fits exactly one."""
        fits = [each for token in tokens for each in self._fits(token)]
        if any(len(items) != 1 for items in fits):
            return []
        return [items[0] for items in fits]

    def _fits(self, token: Token) -> list[list[int]]:
        """For each traveller that a token may stand for, the items that fit."""
        if token.job == "number":
            return [_places(self._minutes, token.value)]
        if token.job != "unknown":
            return []
        if token.text.isupper() or len(token.text) == 1:
            return [_places(self._initials, key(letter)) for letter in token.text]
        return [[]]


def _places(values: Sequence[object], wanted: object) -> list[int]:
    return [at for at, value in enumerate(values) if value == wanted]
