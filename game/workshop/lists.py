"""Lists as people type or paste them. With no asker, text with two readings is a ListError."""

import re

from game.codec.checks import check_names, check_tide
from game.engine.rules import Pair
from game.reading.lines import lines, uncounted, unmarked, unquoted
from game.reading.names import Mentions
from game.reading.words import NUMBERS, WORDS, words

from .asking import Asker
from .ferryman import Tide, without_boat, without_ferryman
from .items import entries
from .pairs import pairs_in


def _names(typed: list[str], asker: Asker) -> tuple[str, ...]:
    names = [unquoted(entry) for entry in typed]
    check_names(names)
    for name in names:
        if re.match(r"[2-9] ?x? [^\W\d]|.+ [x×] ?[2-9]$", name):
            asker.note("note-quantity", name)
    return tuple(names)


def read_items(text: str, asker: Asker | None = None) -> tuple[str, ...]:
    """The names in a list."""
    asker, paired = asker or Asker(), Mentions([])
    return _names(without_boat(entries(text, paired, asker), paired, asker), asker)


def read_cargo(text: str, pairs: str, tide: Tide, asker: Asker) -> tuple[tuple[str, ...], Tide]:
    """The names that a ferryman carries, read in the light of the pairs, and the seats for them."""
    paired = Mentions(uncounted([unmarked(line.text) for line in lines(pairs) if not line.heading]))
    typed = without_boat(entries(text, paired, asker), paired, asker)
    typed, tide = without_ferryman(typed, tide, paired, asker)
    return _names(typed, asker), tide


def read_pairs(text: str, names: tuple[str, ...], asker: Asker | None = None) -> tuple[Pair, ...]:
    """The pairs in a list, each once, as positions among the names."""
    return pairs_in(text, names, asker or Asker())


def read_tide(text: str) -> Tide:
    """A capacity, or several that repeat.

    >>> read_tide("one seat"), read_tide("2.0, then 1.")
    ((1,), (2, 1))
    """
    text = re.sub(r"(?<=\d)\.0+\b|\.(?!\d)|(?<=\d)[-–/](?=\d)|->|(?<=\d)(?=[^\W\d])", " ", text)
    said = [word.key for word in words(text)]
    idle = WORDS["seats"] | {*",;:、،؛。\t[]()\"'→>"}
    if {"+", "plus", "and", "besides"} & {*said} and WORDS["ferryman"] & {*said}:
        idle |= WORDS["ferryman"] | {"+"}
    said = [word for word in said if word not in idle]
    tide = tuple(int(word) if word.isdecimal() else NUMBERS.get(word, 0) for word in said)
    check_tide(tide)
    return tide
