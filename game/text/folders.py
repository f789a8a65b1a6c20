"""The languages' folders, and the Fluent files in them."""

from functools import cache
from pathlib import Path

from babel import Locale
from django.conf import settings
from django.utils import translation
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Message, Resource

FOLDER = Path(__file__).parent
ENGLISH = "en-gb"
EVERY_FILE = "**/*.ftl"
# The admin's and the commands' sentences, which no language translates.
ENGLISH_ONLY = ("admin.ftl", "commands.ftl", "hosting.ftl")


def language() -> str:
    """The language in use, with its region. A program with no Django settings gets English."""
    if not settings.configured:
        return ENGLISH
    return translation.get_language() or ENGLISH


def translations() -> list[str]:
    """The code of each language that has a folder, other than English."""
    return sorted({path.parent.name for path in FOLDER.glob("*/*.ftl")} - {"en"})


def fallbacks(code: str) -> list[str]:
    """The languages to look in, in order. English fills any gaps."""
    if code == ENGLISH:
        return [ENGLISH]
    return [code, ENGLISH]


@cache
def locale(code: str) -> Locale:
    """What CLDR knows of a language."""
    return Locale.parse(code, sep="-")


def sources(code: str, files: str = EVERY_FILE) -> list[str]:
    """The text of a language's files. A region's come first, since they overrule the rest."""
    folders = dict.fromkeys([code, code.partition("-")[0]])
    paths = [path for folder in folders for path in sorted((FOLDER / folder).glob(files))]
    return [path.read_text("utf-8") for path in paths]


@cache
def _resources(code: str, files: str) -> list[Resource]:
    return [FluentResource(source) for source in sources(code, files)]


@cache
def bundle(code: str, files: str = EVERY_FILE) -> FluentBundle:
    """A language's messages. Parsing is slow, so what reads every language names one file."""
    made = FluentBundle([code], use_isolating=False)
    for resource in _resources(code, files):
        made.add_resource(resource)
    return made


@cache
def plain_messages(code: str, file: str) -> dict[str, dict[str, str]]:
    """The messages of a file that has no slots: each one's attributes, and under "" its value."""
    own = bundle(code, file)
    entries = [entry for resource in _resources(code, file) for entry in resource.body]
    found = {}
    for key in (entry.id.name for entry in entries if isinstance(entry, Message)):
        message = own.get_message(key)
        patterns = {"": message.value, **message.attributes}
        found[key] = {
            name: str(own.format_pattern(pattern)[0])
            for name, pattern in patterns.items()
            if pattern
        }
    return found
