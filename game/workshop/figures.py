"""Numbers as people type them: seats, weights and minutes."""

import re

from game.codec.checks import UnfitError, check_tide, cite, folded
from game.reading.words import NUMBERS, WORDS, words
from game.text import say

AMOUNT = re.compile(r"(\d{1,6})(?:[.,]0|\.)? ?(?:kg|kilos?|lbs?|pounds?|min|mins|minutes?|m)?\.?")
TIDE_NOISE = re.compile(r"(?<=\d)\.0+\b|\.(?!\d)|(?<=\d)[-–/](?=\d)|->|(?<=\d)(?=[^\W\d])")


def read_amount(text: str) -> int:
    """A whole number above 0, with or without its unit."""
    found = AMOUNT.fullmatch(folded(text[:40]))
    if not found or not int(found[1]):
        raise UnfitError(say("party-not-whole", text=cite(text)))
    return int(found[1])


def read_tide(text: str) -> tuple[int, ...]:
    """A capacity, or several that repeat.

    >>> read_tide("one seat"), read_tide("2.0, then 1.")
    ((1,), (2, 1))
    """
    said = [word.key for word in words(TIDE_NOISE.sub(" ", text[:200]))]
    idle = WORDS["seats"] | {*",;:、،؛。\t[]()\"'→>"}
    if {"+", "plus", "and", "besides"} & {*said} and WORDS["ferryman"] & {*said}:
        idle |= WORDS["ferryman"] | {"+"}
    said = [word for word in said if word not in idle]
    tide = tuple(int(word) if word.isdecimal() else NUMBERS.get(word, 0) for word in said)
    check_tide(tide)
    return tide
