"""The words of a pasted answer, by what they do. Each language lists its own."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from game.text import say
from game.text.folders import language

from .names import Mention, Names, inflections, spellings
from .words import Word, key

JOBS = (
    *("idle", "and", "thing", "motion", "ferryman", "alone", "empty", "over", "back"),
    *("place", "near", "island", "far", "to", "from", "then", "leaving", "unit"),
)
# Signs, which every language shares. NFKC has already narrowed the wide ones.
SIGNS = {
    "idle": "* _ ` \" ' “ ” ‘ ’ « » 「 」 [ ] { } - – — • # × = : ✅ ✓ ✔",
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
LIKENESS = 0.7  # Of a slip to its name, as difflib measures it.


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
    for value, entry in enumerate(listed("counts"), 1):
        known |= {key(phrase): Token("number", phrase, value) for phrase in entry.split("/")}
    return known


def other_names(name: str) -> list[str]:
    """What else the present language calls something, as Spanish has "repollo" for "col"."""
    for entry in listed("names"):
        usual, _, others = entry.partition(":")
        if key(usual) == key(name):
            return [other.strip() for other in others.split("/")]
    return []


def _by_other_names(names: Sequence[str]) -> dict[str, list[Token]]:
    """The tokens for each other name that can mean only one of these, by its key."""
    found: dict[str, list[list[Token]]] = {}
    for item, name in enumerate(names):
        one = [Token("name", name, item)]
        for form in {form for other in other_names(name) for form in inflections(key(other))}:
            found.setdefault(form, []).append(one)
        for dual in other_names(f"2 {name}"):
            found.setdefault(key(dual), []).append([Token("number", "2", 2), *one])
    return {form: meant[0] for form, meant in found.items() if len(meant) == 1}


def _with_goals(tokens: list[Token]) -> list[Token]:
    """The tokens with "to" made idle, and any names just after it marked as a "goal"."""
    found = []
    after_to = False
    for token in tokens:
        if token.job == "to":
            after_to = True
            found.append(token._replace(job="idle"))
        elif after_to and token.job == "name":
            found.append(token._replace(job="goal"))
        else:
            after_to = after_to and token.job in ("idle", "and") and token.text[:1].isalpha()
            found.append(token)
    return found


class Tokenizer:
    """Cuts lines about one puzzle into tokens."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._finder = Names(names)
        self._other_names = _by_other_names(names)
        self._spelled: dict[str, list[int]] = {}
        for item, name in enumerate(names):
            for spelling in spellings(name):
                self._spelled.setdefault(spelling, []).append(item)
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
        return _with_goals([*found, *self._phrases(run)])

    def likely_item(self, text: str) -> int | None:
        """The item whose name an unknown word may be a slip for."""
        for spelling in get_close_matches(key(text), self._spelled, 1, LIKENESS):
            if len(self._spelled[spelling]) == 1:
                return self._spelled[spelling][0]
        return None

    def _name(self, mention: Mention) -> Token:
        return Token("name" if mention.sure else "unsure", self.names[mention.item], mention.item)

    def _phrases(self, run: list[Word]) -> Iterator[Token]:
        known = meanings()
        start = 0
        while start < len(run):
            for end in range(min(len(run), start + LONGEST_PHRASE), start, -1):
                phrase = " ".join(word.key for word in run[start:end])
                if token := known.get(phrase):
                    yield token._replace(text=" ".join(word.text for word in run[start:end]))
                elif phrase in self._other_names:
                    yield from self._other_names[phrase]
                else:
                    continue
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
