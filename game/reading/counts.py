"""Counts in an answer, wherever a language puts them."""

import re

from .vocabulary import Token
from .words import MEASURE


def _ends_in_uncounted_name(tokens: list[Token]) -> bool:
    jobs = [token.job for token in tokens[-2:]]
    return jobs[-1:] == ["name"] and jobs[0] != "number"


def _words_before_name(tokens: list[Token]) -> int | None:
    """How many words such as "of the" come before a name, or None if they lead to no name."""
    for at, token in enumerate(tokens):
        if token.job == "name":
            return at
        if token.job not in ("idle", "from") or not token.text.isalpha():
            break
    return None


def _steps_to_name(number: Token, before: list[Token], after: list[Token], measured: bool) -> int:
    """How far a number must move to stand just before the name that it counts."""
    ahead = _words_before_name(after)
    is_the_word_one = number.value == 1 and number.text.isalpha()
    if _ends_in_uncounted_name(before) and (measured or (is_the_word_one and ahead is None)):
        return -1  # "狼2匹", "ذئب واحد"
    is_one_past_a_name = _ends_in_uncounted_name(before[:-1]) and before[-1].job == "idle"
    if is_one_past_a_name and (before[-1].text == "×" or (measured and ahead is None)):
        return -2  # "狼が2匹"
    return ahead or 0  # "two of the wolves", "2匹の狼"


def with_counts_first(tokens: list[Token]) -> list[Token]:
    """The tokens with each count just before its name, as in "2 wolves", and no measure words."""
    found: list[Token] = []
    at = 0
    uncounted = 0  # Names so far. After two, a count may be their total, as in "狼と羊の2匹".
    while at < len(tokens):
        token = tokens[at]
        at += 1
        steps = 0
        if token.job == "name":
            uncounted += 1
        elif token.job == "number":
            uncounted -= 1
            measured = at < len(tokens) and bool(re.fullmatch(MEASURE, tokens[at].text))
            if measured:
                at += 1
            steps = _steps_to_name(token, found[-3:], tokens[at : at + 4], measured)
            if uncounted > 0:
                steps = max(steps, 0)
        if steps > 0:
            found += tokens[at : at + steps]
            at += steps
        found.insert(len(found) + min(steps, 0), token)
    return found
