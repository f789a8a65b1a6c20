"""Finding known names in a line, whatever their case, accents, article or plural."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from .words import PLURALS, WORDS, Word, key, words

ENDINGS = [("", "s"), ("", "es"), ("y", "ies"), ("f", "ves"), ("fe", "ves"), ("z", "ces")]
ENDINGS += [("u", "ux"), ("e", "en"), *PLURALS.items()]
ENDINGS += [(key(one), key(many)) for one, many in PLURALS.items() if key(many) != many]
PREFIXES = ("و", "ال", "وال", "ו", "ה", "וה")  # "And" and "the", where they are written attached.
RESERVED = WORDS["and"] | WORDS["article"] | WORDS["link"] | WORDS["harm"] | {""}


class Mention(NamedTuple):
    """A name in a line. It is unsure if another name begins inside it and runs on past it."""

    item: int
    sure: bool = True


def core(name: str) -> str:
    """A name's key without an article, a picture, a number or a remark.

    >>> core("The wolf (hungry)"), core("🐐 goat 1"), core("l'œuf")
    ('wolf', 'goat', 'œuf')
    """
    unremarked = re.split(r" ?\(| [-–—=] |: ", name.lstrip("("))[0]
    said = [word.key for word in words(unremarked) if word.key[:1].isalpha()]
    if len(said) > 1 and said[0] in WORDS["article"]:
        del said[0]
    return " ".join(said)


def inflections(text: str) -> set[str]:
    """A key, and what may be its plural or its singular."""
    swaps = [*ENDINGS, *((many, one) for one, many in ENDINGS)]
    forms = {text.removesuffix(old) + new for old, new in swaps if text.endswith(old)}
    if "\u0590" <= text[:1] <= "\u06ff":
        forms |= {prefix + form for prefix in PREFIXES for form in (text, *forms)}
    return {text} | {form for form in forms if len(form) > 2 and len(text) > 1}  # "He" is no hen.


def spellings(name: str) -> set[str]:
    """The keys under which a name may be typed."""
    said = key(name).split()
    emoji = " ".join(word for word in said if not word.isascii() and not word.isalnum())
    letters = " ".join(word for word in said if word.isalnum())
    return {key(name), emoji, *inflections(letters), *inflections(core(name))} - RESERVED


class Names:
    """A puzzle's names. A loose spelling counts only if it can mean just one of them."""

    def __init__(self, names: Sequence[str]) -> None:
        self._exact: dict[str, set[int]] = defaultdict(set)
        self._loose: dict[str, set[int]] = defaultdict(set)
        self._lengths: dict[str, set[int]] = defaultdict(set)  # In words, by the first of them.
        for item, name in enumerate(names):
            self._exact[" ".join(word.exact for word in words(name))].add(item)
            for spelling in spellings(name):
                self._loose[spelling].add(item)
            for spelling in {key(name), *spellings(name)}:
                self._lengths[spelling.partition(" ")[0]].add(spelling.count(" ") + 1)

    def _longest(self, line: list[Word], start: int) -> tuple[int, int | None]:
        """Where the longest name that starts at this word ends, and its item."""
        for length in sorted(self._lengths.get(line[start].key, ()), reverse=True):
            said = line[start : start + length]
            items = self._exact.get(" ".join(word.exact for word in said))
            items = items or self._loose.get(" ".join(word.key for word in said), set())
            if len(items) == 1:
                return start + len(said), min(items)
        return start + 1, None

    def find(self, text: str) -> list[Mention | Word]:
        """A line's words, with a mention in place of each name.

        >>> found = Names(["hen", "the fox"]).find("Foxes eat HENS")
        >>> [part.item if isinstance(part, Mention) else part.text for part in found]
        [1, 'eat', 0]
        """
        line = words(text)
        matches = [self._longest(line, start) for start in range(len(line))]
        parts: list[Mention | Word] = []
        start = 0
        while start < len(line):
            end, item = matches[start]
            if item is None:
                parts.append(line[start])
            else:
                parts.append(Mention(item, all(other <= end for other, _ in matches[start:end])))
            start = end
        return parts
