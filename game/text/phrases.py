"""Lists of names, which a sentence can have in any form. static/js/twin/phrases.js is its twin."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from . import names
from .folders import ENGLISH, bundle, language, locale, plain_messages

CLDR_STYLES = {"and": "standard", "or": "or"}
MIXED = "mixed"  # The gender of a list whose names differ in theirs.
# Where the joining word changes before a sound, as Spanish has "padres e hijos" and "siete u ocho".
# CLDR leaves this to code. Each is the word, the start of the next one, and the word to use then.
SOUND_CHANGES = {
    "es": [(" y ", "[ií]|h[ií](?![aeoáéó])", " e "), (" o ", "h?[oó]|8|11(?![0-9])", " u ")]
}


class Joints(NamedTuple):
    """What stands between a list's parts."""

    between: str
    last: str
    only: str  # In a list of two.


class Phrase(str):
    """A list as text, which remembers its parts: names, or phrases in turn."""

    parts: tuple[str, ...] = ()
    style: str = "and"


@cache
def _grammar(code: str, key: str) -> str:
    """A piece of a language's punctuation, or "" if neither it nor English has that one."""
    for grammar in (bundle(each, names.GRAMMAR_FILE) for each in (code, ENGLISH)):
        if grammar.has_message(key) and (pattern := grammar.get_message(key).value):
            return str(grammar.format_pattern(pattern)[0])
    return ""


@cache
def joints(code: str) -> dict[str, Joints]:
    """A language's joints, by style of list. They are CLDR's, unless its folder has others."""
    found = {}
    for style, cldr_style in CLDR_STYLES.items():
        patterns = locale(code).list_patterns[cldr_style]
        between, last, only = (patterns[part].format("", "") for part in ("middle", "end", "2"))
        own_last = _grammar(code, f"list-{style}-last")
        own_between = _grammar(code, f"list-{style}-between")
        found[style] = Joints(own_between or between, own_last or last, own_last or only)
    for mark in ("comma", "semicolon"):
        found[mark] = Joints(*[_grammar(code, mark)] * 3)
    return found


def sound_changes(code: str) -> list[tuple[str, str, str]]:
    """A language's entries in `SOUND_CHANGES`."""
    return SOUND_CHANGES.get(code.partition("-")[0], [])


def _listed(code: str, texts: list[str], style: str) -> str:
    *rest, last = texts
    if not rest:
        return last
    own = joints(code)[style]
    joint = own.last if len(rest) > 1 else own.only
    for usual, start, changed in sound_changes(code):
        if joint == usual and re.match(start, last.lower()):
            joint = changed
    return own.between.join(rest) + joint + last


def _nothing(code: str) -> str:
    own = plain_messages(code, names.NAMES_FILE).get("nothing")
    return (own or plain_messages(ENGLISH, names.NAMES_FILE)["nothing"])[""]


def in_form(code: str, text: str, form: str) -> str:
    """A name, or a phrase with each of its names, in this form."""
    if not isinstance(text, Phrase):
        return names.in_form(code, text, form)
    if not text.parts:
        return names.in_form(code, _nothing(code), form)
    if text.style == "figure":
        name, figure = text.parts
        opening = _grammar(code, "figure-opening")
        return in_form(code, name, form) + opening + figure + _grammar(code, "figure-closing")
    return _listed(code, [in_form(code, part, form) for part in text.parts], text.style)


def names_in(text: str) -> list[str]:
    """The names that a slot holds. Text that is no phrase is one name."""
    if not isinstance(text, Phrase):
        return [text]
    if text.style == "figure":
        return [text.parts[0]]
    return [name for part in text.parts for name in names_in(part)]


def gender(code: str, text: str) -> str:
    """The gender that all of a slot's names share."""
    genders = {names.gender(code, name) for name in names_in(text)} or {names.UNKNOWN}
    if names.UNKNOWN in genders:
        return names.UNKNOWN
    return genders.pop() if len(genders) == 1 else MIXED


def _phrase(code: str, parts: tuple[str, ...], style: str) -> Phrase:
    unworded = Phrase()
    unworded.parts = parts
    unworded.style = style
    phrase = Phrase(in_form(code, unworded, ""))
    phrase.parts = parts
    phrase.style = style
    return phrase


_phrase_of_names = lru_cache(maxsize=4096)(_phrase)


def joined(parts: Sequence[str], style: str = "and") -> Phrase:
    """Names as a phrase, joined by "and", "or", "comma" or "semicolon".

    >>> joined([]), joined(["A"]), joined(["A", "B", "C"])
    ('nothing', 'A', 'A, B and C')
    """
    if any(isinstance(part, Phrase) for part in parts):  # A cache would take it for its text.
        return _phrase(language(), tuple(parts), style)
    return _phrase_of_names(language(), tuple(parts), style)


def with_figure(name: str, figure: int) -> Phrase:
    """A name with its number.

    >>> with_figure("boy", 40)
    'boy (40)'
    """
    return _phrase(language(), (name, str(figure)), "figure")


def run_on(*sentences: str) -> str:
    """The sentences that are not empty, one after another."""
    return _grammar(language(), "sentence-gap").join(filter(None, sentences))
