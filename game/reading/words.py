"""Typed text as words, and what the common words do."""

import tomllib
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import regex

from game.text.folders import ENGLISH, plain_messages, translations

LONGEST = 60  # Normalising a run of accents is quadratic, and no name is this long.
UNSPACED = r"\p{Han}\p{Hira}\p{Kana}\p{Hang}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
WORD = regex.compile(rf"(?:(?![{UNSPACED}])[\p{{L}}\p{{N}}]\p{{M}}*)+|\t|\S\p{{M}}*")
ACCENT = regex.compile("[\u0300-\u036f\u064b-\u0655]")  # Arabic's vowel marks and hamzas too.
STROKED = str.maketrans("łøđı", "lodi", "ـ")  # Arabic's stroke only stretches a word.
ALIKE = str.maketrans("’٠١٢٣٤٥٦٧٨٩", "'0123456789", "\ufe0f")
MEASURE = "[只个個匹名头頭位条條羽人棵颗]"  # It follows a number in Chinese and Japanese.
INVISIBLE = regex.compile("[\\p{Bidi_Control}\0\u00ad\u200b\u2060\ufeff]")
OTHER_WIDTH = regex.compile("[\uff01-\uff9f]+")


class Word(NamedTuple):
    """A run of letters, a character of a script without spaces, or a sign."""

    text: str
    exact: str  # Without its case.
    key: str  # Without its accents too.


@lru_cache(maxsize=1024)
def _word(text: str) -> Word:
    exact = unicodedata.normalize("NFKC", text[:LONGEST]).casefold().translate(ALIKE)
    if not exact[:1].isalpha():
        return Word(text, exact, exact)  # The stroke of "≠" is no accent.
    bare = ACCENT.sub("", unicodedata.normalize("NFD", exact))
    return Word(text, exact, bare.translate(STROKED))


def plain(text: str) -> str:
    """Pasted text without invisible marks, wide or narrow forms, or accents that stand apart."""
    text = OTHER_WIDTH.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", INVISIBLE.sub("", text))


def words(text: str) -> list[Word]:
    """The words and signs of a text.

    >>> [word.key for word in words("Chèvre->狼吃")]
    ['chevre', '-', '>', '狼', '吃']
    """
    return [_word(found) for found in WORD.findall(text)]


def key(text: str) -> str:
    """What is left of a text without its case, accents and spacing."""
    return " ".join(word.key for word in words(text))


_FILE = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))
PLURALS: dict[str, str] = _FILE.pop("plurals")
DRAWINGS: dict[str, str] = _FILE.pop("drawings")


def _every_language(job: str) -> list[str]:
    """What each language's words.ftl lists for a job. A teacher may type in any of them."""
    files = [plain_messages(code, "words.ftl") for code in (ENGLISH, *translations())]
    return [file[f"words-{job}"][""] for file in files if f"words-{job}" in file]


def _numbers() -> dict[str, int]:
    found: dict[str, int] = {}
    for rows in (_FILE.pop("numbers"), *(text.split(",") for text in _every_language("numbers"))):
        found |= {key(word): at for at, row in enumerate(rows, 1) for word in row.split()}
    return found


NUMBERS = _numbers()
WORDS = {
    job: frozenset(map(key, " ".join([text, *_every_language(job)]).split()))
    for job, text in _FILE.items()
}
