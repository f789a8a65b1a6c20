"""The limits on a made puzzle, whether it is typed or comes in a link."""

import unicodedata

from game.engine.themes import LETTERS
from game.text import say

MAX_ITEMS = len(LETTERS)
MAX_NAME = 30
MAX_TIDE = 8


class ListError(ValueError):
    """Text that is unknown or ambiguous. The message is for the person who typed it."""


def folded(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def cite(text: str) -> str:
    """Typed text, in quotes and cut short."""
    return say("typed", text=text if len(text) <= 50 else text[:49] + "…")


def check_names(names: list[str]) -> None:
    """Refuse names that a puzzle cannot have."""
    if len(names) < 2:
        raise ListError(say("items-too-few"))
    if len(names) > MAX_ITEMS:
        raise ListError(say("items-too-many", count=len(names), most=MAX_ITEMS))
    keys = [folded(name) for name in names]
    for name, key in zip(names, keys, strict=True):
        if not key or len(name) > MAX_NAME:
            raise ListError(say("items-length", text=cite(name), most=MAX_NAME))
        if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
            raise ListError(say("items-control"))
        if keys.count(key) > 1:
            raise ListError(say("items-twice", text=cite(name)))


def check_tide(tide: tuple[int, ...]) -> None:
    """Refuse a tide that a puzzle cannot have."""
    if not 1 <= len(tide) <= MAX_TIDE or not all(1 <= seats <= MAX_ITEMS for seats in tide):
        raise ListError(say("seats-unreadable", most=MAX_ITEMS, longest=MAX_TIDE))
