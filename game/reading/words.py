"""Typed text as words, and what the common words do."""

import tomllib
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

LONGEST = 60  # Normalising a run of accents is quadratic, and no name is this long.
UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "HALFWIDTH", "HANGUL", "THAI", "LAO", "KHMER", "MYANMAR")


class Word(NamedTuple):
    """A run of letters, a character of a script without spaces, or a sign."""

    text: str
    start: int
    exact: str  # Without its case.
    key: str  # Without its accents too.


@lru_cache(maxsize=4096)
def _sort(char: str) -> str:
    category = unicodedata.category(char)
    if category[0] == "M":
        return "mark"
    if category[0] in "LN" and not unicodedata.name(char, "").startswith(UNSPACED):
        return "letter"
    return "space" if char.isspace() and char != "\t" else "sign"


def _word(text: str, start: int) -> Word:
    exact = unicodedata.normalize("NFKC", text[:LONGEST]).casefold().replace("\ufe0f", "")
    if not exact[:1].isalpha():
        return Word(text, start, exact, exact)  # The stroke of "≠" is no accent.
    bare = (char for char in unicodedata.normalize("NFD", exact) if not "\u0300" <= char < "\u0370")
    return Word(text, start, exact, "".join(bare).translate(str.maketrans("łøđı", "lodi")))


def words(text: str) -> list[Word]:
    """The words and signs of a text.

    >>> [word.key for word in words("Chèvre->狼吃")]
    ['chevre', '-', '>', '狼', '吃']
    """
    spans: list[list[int]] = []
    last = "space"
    for at, sort in enumerate(map(_sort, text)):
        if last != "space" and (sort == "mark" or sort == last == "letter"):
            spans[-1][1] = at + 1
            continue
        if sort != "space":
            spans.append([at, at + 1])
        last = sort
    return [_word(text[start:end], start) for start, end in spans]


def spelled(said: Sequence[Word]) -> str:
    """Words as they were typed."""
    ends = {word.start + len(word.text) for word in said}
    return " ".join("".join(" " * (word.start not in ends) + word.text for word in said).split())


def key(text: str) -> str:
    """What is left of a text without its case, accents and spacing."""
    return " ".join(word.key for word in words(text))


_FILE = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))
PLURALS: dict[str, str] = _FILE.pop("plurals")
DRAWINGS: dict[str, str] = _FILE.pop("drawings")
NUMBERS = {key(word): at for at, row in enumerate(_FILE.pop("numbers"), 1) for word in row.split()}
WORDS = {job: frozenset(map(key, text.split())) for job, text in _FILE.items()}


def is_heading(text: str) -> bool:
    """Whether text is made of the words that head lists and columns.

    >>> is_heading("List of animals"), is_heading("Item 1"), is_heading("big animal")
    (True, True, False)
    """
    said = {word.key for word in words(text) if any(map(str.isalpha, word.key))}
    small = WORDS["article"] | WORDS["filler"] | {"b"}
    known = said & WORDS["heading"] and not said - WORDS["heading"] - small
    return bool(known) or key(text) in {*WORDS["heading"], "#", "no ."}
