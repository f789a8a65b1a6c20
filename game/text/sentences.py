"""Looking sentences up. They are Fluent messages, in a folder for each language.

Fluent refuses a value of over 2,500 characters, and cannot escape one for HTML. So it is given
only what a message can select on: numbers and single words. Any other text is put in afterwards.

After a hyphen, a message may ask more of a slot that holds names: `$items-gender`, `$items-count`,
or one of its language's forms, such as `$items-dative`. See docs/languages.md.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any

from django.utils.functional import lazy
from fluent.runtime import FluentBundle
from fluent.runtime.types import fluent_number

from . import names, phrases
from .folders import ENGLISH, bundle, fallbacks, language, sources

WORD = re.compile(r"[a-z-]{1,40}")
REQUEST = re.compile(r"\$(\w+)-([\w-]+)")
TRAITS = ("gender", "count")  # The requests that are not forms.
TYPED_SLOTS = ("name", "text")  # These may hold what somebody typed, in any script.
SLOT_MARK = "\0"  # It stands on both sides of the name of a slot that is yet to be filled.

Selectors = tuple[tuple[str, str | int], ...]


@cache
def _requests(code: str) -> dict[str, set[str]]:
    """By slot, what any of a language's messages asks of it."""
    found = defaultdict(set)
    for slot, request in REQUEST.findall("".join(sources(code))):
        found[slot].add(request)
    return dict(found)


@cache
def _entries(code: str) -> dict[str, str]:
    """The source of each of a language's messages, by key."""
    entries = re.split(r"\n(?=[a-zA-Z#-])", "\n".join(sources(code)))
    return {entry.partition("=")[0].strip(): entry for entry in reversed(entries)}


@cache
def _traits(code: str, key: str) -> list[tuple[str, str]]:
    """The slots and traits that a message may select on. Any more would crowd the cache."""
    by_key = _entries(code)
    reached = [key]
    for each in reached:
        referred = re.findall(r"\{\s*([a-zA-Z][\w-]*)[\s.}]", by_key.get(each, ""))
        reached += set(referred) - set(reached)
    requests = REQUEST.findall("".join(by_key.get(each, "") for each in reached))
    return sorted({(slot, request) for slot, request in requests if request in TRAITS})


def _bundle_with(code: str, key: str) -> FluentBundle | None:
    for each in map(bundle, fallbacks(code)):
        if each.has_message(key):
            return each
    return None


def _marked(name: str) -> str:
    return f"{SLOT_MARK}{name}{SLOT_MARK}"


@lru_cache(maxsize=16384)
def _formatted(code: str, key: str, selectors: Selectors) -> str:
    own = _bundle_with(code, key)
    pattern = own.get_message(key).value if own else None
    if not own or not pattern:
        raise KeyError(key)
    arguments: dict[str, object] = {}
    for name, value in selectors:
        arguments[name] = value
        if isinstance(value, int):
            arguments[name] = fluent_number(value, useGrouping=False)
        for request in _requests(code).get(name, ()):
            arguments.setdefault(f"{name}-{request}", _marked(f"{name}-{request}"))
    text, errors = own.format_pattern(pattern, arguments)
    if errors:
        raise errors[0]
    return str(text)


def _selector(name: str, value: object) -> str | int:
    """What Fluent is given for a slot."""
    if isinstance(value, int):
        return value
    if isinstance(value, phrases.Phrase) or name in TYPED_SLOTS:
        return _marked(name)
    if isinstance(value, str) and WORD.fullmatch(value):
        return value
    return _marked(name)


def _trait(code: str, value: object, trait: str) -> str | int:
    text = value if isinstance(value, str) else str(value)
    if trait == "gender":
        return phrases.gender(code, text)
    return len(phrases.names_in(text))


def _filling(code: str, slots: Mapping[str, object], name: str) -> object:
    """What goes in place of a slot's mark."""
    slot, _, form = name.partition("-")
    value = slots[slot]
    if not isinstance(value, str):
        return value
    if form:
        text = phrases.in_form(code, value, form.lower())
        return text if form.islower() else names.capitalised(text)
    if slot in TYPED_SLOTS and type(value) is str:
        return names.isolated(code, value)
    return value


def _pieces(code: str, key: str, slots: Mapping[str, object]) -> list[str]:
    """A sentence's wording and the names of its unfilled slots, in turn."""
    selectors = [(name, _selector(name, value)) for name, value in slots.items()]
    for slot, trait in _traits(code, key):
        if slot in slots:
            selectors.append((f"{slot}-{trait}", _trait(code, slots[slot], trait)))
    return _formatted(code, key, tuple(selectors)).split(SLOT_MARK)


def stretches(key: str, slots: Mapping[str, object]) -> list[tuple[str, str]]:
    """A sentence in stretches, each with the slot that filled it, or "" for its own wording."""
    code = language()
    opening, *rest = _pieces(code, key, slots)
    found = [(opening, "")]
    for name, wording in zip(rest[0::2], rest[1::2], strict=True):
        found.append((str(_filling(code, slots, name)), name.partition("-")[0]))
        found.append((wording, ""))
    return found


def compose(
    key: str,
    slots: Mapping[str, object],
    write_wording: Callable[[str], str] = str,
    write_slot: Callable[[Any], str] = str,
) -> str:
    """A sentence, with its own wording and its slots each passed through a function."""
    code = language()
    if not slots:
        return write_wording(_formatted(code, key, ()))
    parts = _pieces(code, key, slots)
    parts[0::2] = [write_wording(wording) for wording in parts[0::2]]
    parts[1::2] = [write_slot(_filling(code, slots, name)) for name in parts[1::2]]
    return "".join(parts)


def say(key: str, /, **slots: object) -> str:
    """A sentence in the language in use.

    >>> say("seats", count=1), say("seats", count=2)
    ('1 seat', '2 seats')
    """
    return compose(key, slots)


def in_english(key: str) -> str:
    """A sentence with no slots, whatever the language in use."""
    return _formatted(ENGLISH, key, ())


lazy_say = lazy(say, str)  # For labels that are declared before any request.


def has_sentence(key: str) -> bool:
    """Whether there is a sentence with this key."""
    return _bundle_with(language(), key) is not None


def first_known(*keys: str) -> str:
    """The first of these keys that has a sentence."""
    return next(key for key in keys if has_sentence(key))
