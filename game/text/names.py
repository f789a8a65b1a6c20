"""Items' names, with their genders and forms. static/js/twin/phrases.js is its twin.

A name is looked up by its text, so a teacher who types one of ours gets its grammar too.
"""

import re
from functools import cache, lru_cache

from .folders import bundle, fallbacks, language, locale, plain_messages

NAMES_FILE = "play/names.ftl"
GRAMMAR_FILE = "play/grammar.ftl"
UNKNOWN = "unknown"  # The gender of a name that is not one of ours.
RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
# The letters that run against a language, by the language's direction.
CONTRARY = {"ltr": f"[{RIGHT_TO_LEFT}]", "rtl": "[A-Za-z\xc0-\u058f\u0900-\u1fff\u3040-\ud7a3]"}
ATTACHED_AND = "و"  # Arabic writes it as part of the next word.


@cache
def item_names(code: str) -> dict[str, str]:
    """Each item that a language names, by id."""
    messages = plain_messages(code, NAMES_FILE)
    return {
        key.removeprefix("name-"): message[""]
        for key, message in messages.items()
        if key.startswith("name-")
    }


def item_name(item: str) -> str:
    """What players call the item with this id. A lettered crate goes by its letter."""
    for names in map(item_names, fallbacks(language())):
        if item in names:
            return names[item]
    return item


@cache
def attributes(code: str) -> dict[str, dict[str, str]]:
    """By a name's text, its gender and its irregular forms."""
    messages = plain_messages(code, NAMES_FILE)
    return {each[""]: each for key, each in messages.items() if not key.startswith("shape-")}


@cache
def forms(code: str) -> list[str]:
    """The forms that a language declares, such as `dative`."""
    grammar = bundle(code, GRAMMAR_FILE)
    if not grammar.has_message("forms"):
        return []
    return list(grammar.get_message("forms").attributes)


def gender(code: str, name: str) -> str:
    """A name's gender, in the language's own terms."""
    return attributes(code).get(name, {}).get("gender", UNKNOWN)


def caption(name: str) -> str:
    """A name as it stands under its figure, where it may say how to break over two lines."""
    return attributes(language()).get(name, {}).get("caption", name)


@cache
def _contrary(code: str) -> re.Pattern[str]:
    return re.compile(CONTRARY[locale(code).text_direction])


def isolated(code: str, text: str) -> str:
    """Text that keeps its place in a sentence. It is marked only if it runs the other way."""
    if _contrary(code).search(text):
        return f"\u2068{text}\u2069"
    return text


@cache
def frame(code: str, form: str, its_gender: str) -> str:
    """A regular form, with a null where the name goes."""
    grammar = bundle(code, GRAMMAR_FILE)
    pattern = grammar.get_message("forms").attributes[form]
    return str(grammar.format_pattern(pattern, {"name": "\0", "gender": its_gender})[0])


def in_form(code: str, name: str, form: str) -> str:
    """A name in one of the language's forms or, for "", as it stands on its card."""
    if not form:
        return isolated(code, name)
    if irregular := attributes(code).get(name, {}).get(form):
        return irregular
    return frame(code, form, gender(code, name)).replace("\0", isolated(code, name))


def capitalised(text: str) -> str:
    """Text as it begins a sentence."""
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=1024)
def spellings(code: str, name: str) -> frozenset[str]:
    """Each way that a name may stand in a sentence, less any words that a form puts before it."""
    found = {name}
    for form in forms(code):
        words = re.sub("[\u2068\u2069]", "", in_form(code, name, form)).split(" ")
        own_words = " ".join(words[-len(name.split(" ")) :])
        if not re.search(f"[„“«「]{re.escape(name)}", own_words):
            found |= {own_words, capitalised(own_words)}
    if locale(code).text_direction == "rtl":
        found |= {ATTACHED_AND + each for each in found}
    return frozenset(found)
