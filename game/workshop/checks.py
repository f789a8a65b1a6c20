"""The limits on a made puzzle, whether it is typed or comes in a link."""

import unicodedata

from game.engine.themes import LETTERS

MAX_ITEMS = len(LETTERS)
MAX_NAME = 30
MAX_TIDE = 8


class ListError(ValueError):
    """Text that is unknown or ambiguous. The message is for the person who typed it."""


def folded(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def cite(text: str) -> str:
    return f"“{text if len(text) <= 50 else text[:49] + '…'}”"


def check_names(names: list[str]) -> None:
    """Refuse names that a puzzle cannot have."""
    if len(names) < 2:
        raise ListError("Name at least two items, with commas between them or one on each line.")
    if len(names) > MAX_ITEMS:
        raise ListError(f"That is {len(names)} items, and a puzzle holds {MAX_ITEMS} at most.")
    keys = [folded(name) for name in names]
    for name, key in zip(names, keys, strict=True):
        if not key or len(name) > MAX_NAME:
            raise ListError(f"{cite(name)} will not do: a name has 1 to {MAX_NAME} characters.")
        if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
            raise ListError("A name cannot contain control characters.")
        if keys.count(key) > 1:
            raise ListError(f"{cite(name)} is listed twice. Give each item its own name.")


def check_tide(tide: tuple[int, ...]) -> None:
    """Refuse a tide that a puzzle cannot have."""
    if not 1 <= len(tide) <= MAX_TIDE or not all(1 <= seats <= MAX_ITEMS for seats in tide):
        raise ListError(
            f"Give a number of seats from 1 to {MAX_ITEMS}, or up to {MAX_TIDE} such numbers "
            "for a tide: 2, 1, 2."
        )
