"""The words of a pasted answer, by what they do. Each language lists its own."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from game.text import say
from game.text.folders import language

from .names import Mention, Names
from .words import Word, key, words

JOBS = (
    *("idle", "and", "thing", "motion", "ferryman", "alone", "empty", "over", "back"),
    *("place", "near", "island", "far", "from", "then", "leaving", "unit"),
)
# Signs, which every language shares. NFKC has already narrowed the wide ones.
SIGNS = {
    "idle": "* _ ` \" ' “ ” ‘ ’ « » 「 」 [ ] { } - – — • # = : ✅ ✓ ✔",
    "and": ", 、 ، & +",
    "stop": ". ; 。 ؛ ! |",
    "right-arrow": "> → ⇒ ⟶ ➔ ➜ ➡",
    "left-arrow": "< ← ⇐ ⟵ ⬅",
    "empty": "∅",
    "open": "(",
    "close": ")",
}
LONGEST_PHRASE = 8  # In words, of which a Chinese character is one.
LONGEST_NUMBER = 6  # In digits.


class Token(NamedTuple):
    """A name, a number, a known phrase or an unknown word."""

    job: str
    text: str
    value: int = 0  # A name's item, or a number's value.


def listed(job: str) -> list[str]:
    """The entries of one of the present language's lists."""
    return [entry.strip() for entry in say(f"answer-words-{job}").split(",") if entry.strip()]


def meanings() -> dict[str, Token]:
    """What each known phrase does in the present language, by its key."""
    return _meanings(language())


@cache
def _meanings(code: str) -> dict[str, Token]:
    known = {key(sign): Token(job, sign) for job, signs in SIGNS.items() for sign in signs.split()}
    known["\t"] = Token("stop", "\t")
    for job in JOBS:
        known |= {key(phrase): Token(job, phrase) for phrase in listed(job)}
    for value, phrase in enumerate(listed("counts"), 1):
        known[key(phrase)] = Token("number", phrase, value)
    return known


class Tokenizer:
    """Cuts lines about one puzzle into tokens."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._finder = Names(names)
        self._letters = {name: item for item, name in enumerate(names) if len(name) == 1}

    def tokens(self, line: str) -> list[Token]:
        """A line's tokens, in order."""
        found: list[Token] = []
        run: list[Word] = []
        for part in self._finder.find(line):
            if isinstance(part, Mention):
                found += self._phrases(run)
                found.append(self._name(part))
                run = []
            else:
                run.append(part)
        return [*found, *self._phrases(run)]

    def likely_item(self, text: str) -> int | None:
        """The item whose name an unknown word may be a slip for."""
        nearest = self._finder.nearest(words(text)[0])
        if isinstance(nearest, Mention):
            return nearest.item
        return None

    def _name(self, mention: Mention) -> Token:
        return Token("name" if mention.sure else "unsure", self.names[mention.item], mention.item)

    def _phrases(self, run: list[Word]) -> Iterator[Token]:
        known = meanings()
        start = 0
        while start < len(run):
            for end in range(min(len(run), start + LONGEST_PHRASE), start, -1):
                if token := known.get(" ".join(word.key for word in run[start:end])):
                    yield token._replace(text=" ".join(word.text for word in run[start:end]))
                    start = end
                    break
            else:
                yield from self._stranger(run[start].text)
                start += 1

    def _stranger(self, text: str) -> list[Token]:
        """A word in no list: a number, lettered crates run together as in "ACF", or unknown."""
        if text.isdecimal() and len(text) <= LONGEST_NUMBER:
            return [Token("number", text, int(text))]
        if text.isupper() and set(text) <= self._letters.keys():
            return [Token("name", letter, self._letters[letter]) for letter in text]
        return [Token("unknown", text)]
