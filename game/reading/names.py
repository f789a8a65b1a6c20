"""Finding known names in a line, however they are spelled there."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from game.codec.checks import folded

from .lines import quoted
from .words import PLURALS, WORDS, Word, key, spelled, words

ENDINGS = [("", "s"), ("", "es"), ("y", "ies"), ("f", "ves"), ("fe", "ves"), ("z", "ces")]
ENDINGS += [("u", "ux"), ("e", "en"), *PLURALS.items()]
PREFIXES = ("و", "ال", "وال", "ו", "ה", "וה")  # "And" and "the", where they are written attached.
COMMON = frozenset[str]().union(*(WORDS[job] for job in ("and", "link", "article", "filler")))


def core(name: str) -> str:
    """A name's key without an article, a picture, a number or a remark.

    >>> core("The wolf (hungry)"), core("🐐 goat x1"), core("l'œuf")
    ('wolf', 'goat', 'œuf')
    """
    said = [word.key for word in words(re.split(r" ?\(| [-–—=] |: ", name.lstrip("("))[0])]
    said = [word for word in said if word[:1].isalpha() and not re.fullmatch(r"x\d+", word)]
    return " ".join(said[1:] if said[1:] and said[0] in WORDS["article"] else said)


def inflections(text: str) -> set[str]:
    """A key, and what may be its plural or its singular."""
    swaps = [*ENDINGS, *((many, one) for one, many in ENDINGS)] if len(text) > 1 else []
    forms = {text.removesuffix(old) + new for old, new in swaps if text.endswith(old)}
    if "\u0590" <= text[:1] <= "\u06ff":
        forms |= {prefix + text for prefix in PREFIXES}
    return {text, *(form for form in forms if len(form) > 1)}


def _spellings(name: str) -> set[str]:
    whole = key(name)
    signs = " ".join(word for word in whole.split() if not word.isascii() and not word.isalnum())
    letters = " ".join(word for word in whole.split() if word.isalnum())
    forms = {whole, signs, letters, *inflections(letters), *inflections(core(name))}
    return forms - COMMON - WORDS["harm"] - WORDS["not"] - WORDS["modal"] - {""}


class Names:
    """A puzzle's names. A loose spelling counts only if it can mean just one of them."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.lettered = any(len(name) == 1 and name.isascii() and name.isalpha() for name in names)
        self.exact: dict[tuple[str, ...], set[int]] = defaultdict(set)
        self.loose: dict[tuple[str, ...], set[int]] = defaultdict(set)
        self.hints: dict[str, set[int]] = defaultdict(set)
        self.starts: set[tuple[str, ...]] = set()
        for item, name in enumerate(names):
            for form in map(words, (name, quoted(name))):
                self.exact[tuple(word.exact for word in form)].add(item)
                self._start([word.key for word in form])
            for spelling in _spellings(name):
                self.loose[tuple(spelling.split())].add(item)
                self._start(spelling.split())
            for hint in {key(name), *key(name).split()} - COMMON:
                self.hints[hint].add(item)

    def _start(self, keys: list[str]) -> None:
        self.starts.update(tuple(keys[: end + 1]) for end in range(len(keys)))

    def at(self, line: Sequence[Word], start: int) -> Iterator[tuple[int, int]]:
        """Each name that starts at this word, as its end and its item, the shortest first."""
        exact: tuple[str, ...] = ()
        keys: tuple[str, ...] = ()
        for end in range(start, len(line)):
            exact, keys = (*exact, line[end].exact), (*keys, line[end].key)
            if keys not in self.starts:
                return
            items = self.exact.get(exact) or self.loose.get(keys, set())
            if len(items) > 1:  # "A-B" and "A - B" differ only in their spaces.
                typed = folded(spelled(line[start : end + 1]))
                items = {at for at in items if folded(self.names[at]) in (typed, typed[1:-1])}
            if len(items) == 1:
                yield end + 1, min(items)

    def nearest(self, word: Word) -> int | None:
        """The item that an unknown word may be a slip for, or a part of."""
        close = get_close_matches(word.key, self.hints, 1, 0.7) if len(word.key) > 2 else []
        return min(self.hints[close[0]]) if close and len(self.hints[close[0]]) == 1 else None


class Mentions:
    """The pairs' text as evidence: whatever it names is an item."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.lines = [f" {key(line).replace(' ', '  ')} " for line in lines]
        self.text = "\n".join(self.lines)

    def count(self, text: str) -> int:
        """How often this very text occurs."""
        return self.text.count(f" {key(text).replace(' ', '  ')} ")

    def naming(self, name: str) -> list[str]:
        """The lines that hold this name, in any spelling."""
        forms = [f" {form.replace(' ', '  ')} " for form in {key(name), *_spellings(name)}]
        forms = [form for form in forms if form in self.text]
        return [line for line in self.lines if any(form in line for form in forms)]

    def __contains__(self, name: str) -> bool:
        return bool(name and self.naming(name))
