"""The languages on offer, and which of them suits a browser."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple
from urllib.parse import parse_qsl

from babel.core import get_global
from django.conf import settings
from django.http import HttpRequest
from django.utils.translation.trans_real import parse_accept_lang_header

from game.text import folders
from game.text.names import capitalised

from .links import with_query

LINK_OPTION = "lang"  # In any link's query, it gives the language for that visit.
PICKER_FIELD = "language"
CHOICE_COOKIE = settings.LANGUAGE_COOKIE_NAME  # What the picker was last set to.
VISIT_COOKIE = "visit-language"  # What a link asked for. It ends when the browser closes.
PAGE_HEADER = "River-Language"  # A script's request is answered in the language of its page.


class Language(NamedTuple):
    """A language that has a folder."""

    folder: str  # As links and cookies spell it, such as "zh-hans".
    code: str  # As Django and the sentences know it. English is British.
    tag: str  # As HTML spells it, such as "zh-Hans".
    name: str  # What it calls itself.
    direction: str


def _described(folder: str, code: str) -> Language:
    cldr = folders.locale(folder)
    name = capitalised(cldr.get_display_name() or folder)
    return Language(folder, code, str(cldr).replace("_", "-"), name, cldr.text_direction)


ENGLISH = _described("en", folders.ENGLISH)


@cache
def on_offer() -> dict[str, Language]:
    """Every language by its folder, English first."""
    return {"en": ENGLISH} | {code: _described(code, code) for code in folders.translations()}


def in_use() -> Language:
    """The language of the page that is being made."""
    return on_offer().get(folders.language(), ENGLISH)


def _writing(tag: str) -> tuple[str, str]:
    """A tag's language and script. CLDR supplies the script that a region implies.

    >>> _writing("zh-tw"), _writing("zh-sg"), _writing("zh-hans-hk")
    (('zh', 'hant'), ('zh', 'hans'), ('zh', 'hans'))
    """
    spoken, _, rest = tag.partition("-")
    second = rest.partition("-")[0]
    if len(second) == 4 and second.isalpha():
        return spoken, second
    likely = get_global("likely_subtags")
    full = likely.get(f"{spoken}_{second.upper()}") or likely.get(spoken, "_")
    return spoken, full.split("_")[1].lower()


def best_match(accepted: str, offered: Sequence[str]) -> str | None:
    """The folder that best suits an Accept-Language header, or a single tag.

    >>> best_match("it, es-MX;q=0.8, en;q=0.5", ["en", "es"])
    'es'
    """
    scripts: dict[str, str] = {}
    for tag, quality in parse_accept_lang_header(accepted.replace("_", "-")):
        if not quality:
            continue
        if tag in offered and "-" in tag:
            return tag
        spoken, script = _writing(tag)
        if tag == spoken:
            # Browsers add a bare "zh" after "zh-TW" by themselves. It asks for no other script.
            script = scripts.get(spoken, script)
        scripts.setdefault(spoken, script)
        for folder in offered:
            if _writing(folder) == (spoken, script):
                return folder
    return None


def named(tags: str | None) -> Language | None:
    """The language on offer that a link, a cookie or a header asks for."""
    if not tags:
        return None
    offered = on_offer()
    return offered.get(best_match(tags, list(offered)) or "")


def in_query(request: HttpRequest, name: str) -> str | None:
    """A field of the query. `request.GET` would raise an error for a query with too many."""
    return dict(parse_qsl(request.META.get("QUERY_STRING", ""))).get(name)


def _of_the_page_before(request: HttpRequest) -> str | None:
    """The language in the address of our page whose link or form led here."""
    page, _, query = request.headers.get("Referer", "").partition("?")
    is_ours = page.startswith(f"{request.scheme}://{request.headers.get('Host')}/")
    if not is_ours or "text/html" not in request.headers.get("Accept", ""):
        return None
    return dict(parse_qsl(query)).get(LINK_OPTION)


def of_the_tab(request: HttpRequest) -> Language | None:
    """What a link asked for. Tabs share the visit's cookie, so their own addresses come first."""
    if linked := named(in_query(request, LINK_OPTION)):
        return linked
    visiting = named(request.COOKIES.get(VISIT_COOKIE))
    if not visiting:  # The picker ends the visit's language in every tab.
        return None
    return named(_of_the_page_before(request)) or visiting


def language_for(request: HttpRequest) -> Language:
    """The first language on offer among a request's wishes, the most particular first."""
    return (
        named(request.headers.get(PAGE_HEADER))
        or of_the_tab(request)
        or named(request.COOKIES.get(CHOICE_COOKIE))
        or named(request.headers.get("Accept-Language"))
        or ENGLISH
    )


def link_in(language: Language | None, url: str) -> str:
    """A link that opens in this language or, for None, in each visitor's own."""
    if not language:
        return url
    return with_query(url, {LINK_OPTION: language.folder})


def alternates(path: str) -> dict[str, str]:
    """A page's addresses for search engines, by their `hreflang`."""
    if len(on_offer()) == 1:
        return {"x-default": path}
    in_each = {language.tag: link_in(language, path) for language in on_offer().values()}
    return {"x-default": path} | in_each
