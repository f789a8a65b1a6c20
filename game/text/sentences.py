"""Looking sentences up. They live in a folder of TOML files for each language.

A sentence has {named} slots. Where it depends on {count}, the key with a CLDR plural category
added ("-one", "-few" and so on) stands in for it. A key that ends in "-html" may hold markup.
"""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path

from babel import Locale
from django.core.exceptions import ImproperlyConfigured
from django.utils import translation
from django.utils.functional import lazy

FOLDER = Path(__file__).parent
ENGLISH = "en"


def language() -> str:
    """The language in use, without its region."""
    try:
        return (translation.get_language() or ENGLISH).partition("-")[0]
    except ImproperlyConfigured:  # Asking first would double the cost of a sentence.
        return ENGLISH


@cache
def catalogue(code: str, files: str = "*") -> dict[str, str]:
    """A language's sentences, from the files that match. English fills any gaps."""
    found = {} if code == ENGLISH else dict(catalogue(ENGLISH, files))
    for path in sorted((FOLDER / code).glob(f"{files}.toml")):
        own = tomllib.loads(path.read_text("utf-8"))
        for key in own:
            found.pop(f"{key}-one", None)  # A translation brings its own plurals.
        found |= own
    return found


@cache
def _plural_rule(code: str) -> Callable[[int], str]:
    return Locale(code).plural_form


def pattern(table: Mapping[str, str], key: str, count: object = None) -> str:
    """A table's sentence for this count, with its slots unfilled."""
    plural = isinstance(count, int) and table.get(f"{key}-{_plural_rule(language())(count)}")
    return plural or table[key]


def fill(table: Mapping[str, str], key: str, /, **values: object) -> str:
    """A table's sentence with its values put in."""
    return pattern(table, key, values.get("count")).format_map(values)


def say(key: str, /, **values: object) -> str:
    """A sentence in the language in use.

    >>> say("seats", count=1), say("seats", count=2)
    ('1 seat', '2 seats')
    """
    return pattern(catalogue(language()), key, values.get("count")).format_map(values)


def joined(names: Sequence[str], word: str = "and") -> str:
    """Names as a phrase, with "and" or "or".

    >>> joined([]), joined(["A"]), joined(["A", "B", "C"])
    ('nothing', 'A', 'A, B and C')
    """
    if len(names) < 2:
        return names[0] if names else say("nothing")
    return say(word, one=say("comma").join(names[:-1]), two=names[-1])


def first_known(*keys: str) -> str:
    """The first of these keys that has a sentence."""
    return next(key for key in keys if key in SENTENCES)


def item_name(item: str) -> str:
    """What players call the item with this id. A lettered crate goes by its letter."""
    return catalogue(language()).get(f"name-{item}", item)


lazy_say = lazy(say, str)  # For labels that are declared before any request.
SENTENCES = catalogue(ENGLISH)
