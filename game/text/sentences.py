"""Looking sentences up. They are Fluent messages, in a folder for each language.

Fluent refuses a value of over 2,500 characters, and cannot escape one for HTML. So it is given
only what a message can select on: numbers and single words. Any other text is put in afterwards.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from babel import Locale
from babel.lists import format_list
from django.conf import settings
from django.utils import translation
from django.utils.functional import lazy
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number
from fluent.syntax.ast import Message, Resource

FOLDER = Path(__file__).parent
ENGLISH = "en-gb"
EVERY_FILE = "**/*.ftl"
WORD = re.compile(r"[a-z-]{1,40}")
SLOT_MARK = "\0"  # It stands on both sides of the name of a slot that is yet to be filled.
LIST_STYLES: dict[str, Literal["standard", "or"]] = {"and": "standard", "or": "or"}

Selectors = tuple[tuple[str, str | int], ...]


def language() -> str:
    """The language in use, with its region. A program with no Django settings gets English."""
    if not settings.configured:
        return ENGLISH
    return translation.get_language() or ENGLISH


def fallbacks(code: str) -> list[str]:
    """The languages to look in, in order. English fills any gaps."""
    if code == ENGLISH:
        return [ENGLISH]
    return [code, ENGLISH]


def sources(code: str, files: str = EVERY_FILE) -> list[str]:
    """The text of a language's files. A region's come first, since they overrule the rest."""
    folders = dict.fromkeys([code, code.partition("-")[0]])
    paths = [path for folder in folders for path in sorted((FOLDER / folder).glob(files))]
    return [path.read_text("utf-8") for path in paths]


@cache
def _resources(code: str) -> list[Resource]:
    return [FluentResource(source) for source in sources(code)]


@cache
def _bundle(code: str) -> FluentBundle:
    bundle = FluentBundle([code], use_isolating=False)
    for resource in _resources(code):
        bundle.add_resource(resource)
    return bundle


def _bundle_with(code: str, key: str) -> FluentBundle | None:
    for bundle in map(_bundle, fallbacks(code)):
        if bundle.has_message(key):
            return bundle
    return None


@lru_cache(maxsize=8192)
def _formatted(code: str, key: str, selectors: Selectors) -> str:
    bundle = _bundle_with(code, key)
    pattern = bundle.get_message(key).value if bundle else None
    if not bundle or not pattern:
        raise KeyError(key)
    arguments = dict(selectors)
    for name, value in selectors:
        if isinstance(value, int):
            arguments[name] = fluent_number(value, useGrouping=False)  # type: ignore[assignment]
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise errors[0]
    return str(text)


def _selector(name: str, value: object) -> str | int:
    """What Fluent is given for a slot."""
    if isinstance(value, int):
        return value
    if isinstance(value, str) and WORD.fullmatch(value):
        return value
    return f"{SLOT_MARK}{name}{SLOT_MARK}"


def compose(
    key: str,
    slots: Mapping[str, object],
    write_wording: Callable[[str], str] = str,
    write_slot: Callable[[object], str] = str,
) -> str:
    """A sentence, with its own wording and its slots each passed through a function."""
    if not slots:
        return write_wording(_formatted(language(), key, ()))
    selectors = tuple((name, _selector(name, value)) for name, value in slots.items())
    pieces = _formatted(language(), key, selectors).split(SLOT_MARK)
    pieces[0::2] = [write_wording(wording) for wording in pieces[0::2]]
    pieces[1::2] = [write_slot(slots[name]) for name in pieces[1::2]]
    return "".join(pieces)


def say(key: str, /, **slots: object) -> str:
    """A sentence in the language in use.

    >>> say("seats", count=1), say("seats", count=2)
    ('1 seat', '2 seats')
    """
    return compose(key, slots)


lazy_say = lazy(say, str)  # For labels that are declared before any request.


@cache
def _locale(code: str) -> Locale:
    return Locale.parse(code, sep="-")


def joined(names: Sequence[str], word: str = "and") -> str:
    """Names as a phrase, with "and" or "or".

    >>> joined([]), joined(["A"]), joined(["A", "B", "C"])
    ('nothing', 'A', 'A, B and C')
    """
    if not names:
        return say("nothing")
    return format_list(names, LIST_STYLES[word], _locale(language()))


def has_sentence(key: str) -> bool:
    """Whether there is a sentence with this key."""
    return _bundle_with(language(), key) is not None


def first_known(*keys: str) -> str:
    """The first of these keys that has a sentence."""
    return next(key for key in keys if has_sentence(key))


def item_name(item: str) -> str:
    """What players call the item with this id. A lettered crate goes by its letter."""
    key = f"name-{item}"
    return say(key) if has_sentence(key) else item


@cache
def item_names(code: str) -> dict[str, str]:
    """Each item that a language names, by id."""
    entries = [entry for resource in _resources(code) for entry in resource.body]
    keys = [entry.id.name for entry in entries if isinstance(entry, Message)]
    return {
        key.removeprefix("name-"): _formatted(code, key, ())
        for key in keys
        if key.startswith("name-")
    }
