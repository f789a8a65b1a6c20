"""What someone meant by the text in the seed box. static/js/twin/pasting.js is its twin.

What an address gives never changes, so whatever a chat or a word processor adds comes off here.
"""

import re
from datetime import timedelta
from typing import NamedTuple
from urllib.parse import unquote

from django.conf import settings

from game.engine.classics import CLASSICS
from game.engine.levels import LEVELS
from game.text import say
from game.text.dates import calendar_names
from game.text.folders import language

from . import seed_labels, voyage
from .addresses import SECTIONS
from .dailies import FIRST_DAY
from .named import NoPuzzleError
from .seed_labels import MARKS, STOPS, escaped

# Each opening mark, with the marks that may close it.
WRAPPERS = {
    **{mark: mark for mark in "\"'`*_~|"},
    **dict.fromkeys("“”„", "“”"),
    **dict.fromkeys("‘’‚", "‘’"),
    **dict.fromkeys("«»", "«»"),
    **dict(zip("([<‹「『【《（", ")]>›」』】》）", strict=True)),
}
MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_PREFIX = "|".join((*LEVELS, "daily", "classic", "workshop"))


def _link_pattern() -> str:
    """A puzzle's link anywhere in the text, with or without its scheme and host."""
    host = r"(?:://[^/ ]+|[.:][^/ .:]+|localhost|(?<![a-zA-Z0-9/]))"
    home = ""  # The path that the site is under.
    if settings.configured and settings.PUBLIC_PATH:
        path = settings.PUBLIC_PATH.replace(".", "[.]")
        home = f"(?:{path}|{unquote(path)})?"
    page = "(?:review/|print/|practice/|map/|check/)?"
    in_a_url = f"{host}{home}/{page}(?=(?:{SECTIONS})/)"
    bare = f"^(?=(?:{_PREFIX})/[^ ])"
    address = r"(?:(?!\]\(|https?://)[^ ?#>])*"  # It stops where Markdown or another link begins.
    return f"(?:{in_a_url}|{bare})({address})"


# Each means the same to Python and to JavaScript. The last two read lower-case English,
# which is understood on every page.
PATTERNS = {
    # Joiners belong inside emoji and some scripts, but not beside ASCII.
    "invisible": r"[\xad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
    r"|(?<![^ -~])[\u200c\u200d\ufe0f](?!\u20e3)|[\u200c\u200d](?![^ -~])",
    "space": r"[\t-\r \x85\xa0\u2000-\u200a\u2028\u2029\u202f\u3000]+",
    "link": _link_pattern(),
    "closed": rf"^((?:{_PREFIX})/[^/]+/)[^a-zA-Z0-9%/][^/]*$",  # Text runs on after the last slash.
    "marks": rf"(?<![{MARKS}])(?<!/)[{MARKS}]+$",
    "stops": rf"(?<![{STOPS}])[{STOPS}]+$",
    "apostrophe": r"[\u2018-\u201b\u02bc\u2032\xb4]|(?<=[a-zA-Z])`(?=[a-zA-Z])",
    "quote": r"(?<![^ ])\xab | \xbb(?![^ ])|[\u201c-\u201f\u2033\xab\xbb]",
    "numbered": r"daily #([0-9]{1,5})(?![0-9])",
    "daily": rf"daily for [a-z]+,? ([0-9][0-9]?) ({'|'.join(MONTHS)})[a-z]* ([0-9]{{4}})",
}


def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(PATTERNS[name])


def meant(text: str, level: str) -> str:
    """The address for a link, a puzzle's heading, or a seed of this level."""
    text = _unwrapped(cleaned(text))
    if address := linked(text):
        return address
    if address := _titled(text.lower()):
        return address
    seed, labels = seed_labels.split(_straightened(text))
    return seed_labels.address(_unwrapped(seed), labels, level)


def cleaned(text: str) -> str:
    """Text without invisible characters, and with single plain spaces."""
    visible = _pattern("invisible").sub("", text)
    return _pattern("space").sub(" ", visible).strip(" ")


def has_link(text: str) -> bool:
    """Whether text holds a puzzle's link."""
    return bool(_pattern("link").search(text))


def linked(text: str) -> str | None:
    """The address that text links to, or None if it is no link."""
    if link := _pattern("link").search(text):
        if closed := _pattern("closed").search(link[1]):
            return unquote(closed[1])
        return unquote(_pattern("marks").sub("", link[1]))
    if "://" in text:
        raise NoPuzzleError(say("not-our-link"), status=400)
    return None


def _straightened(text: str) -> str:
    """Text with the straight quotes that phones and word processors curl."""
    text = _pattern("apostrophe").sub("'", text)
    return _pattern("quote").sub('"', text)


def _unwrapped(text: str) -> str:
    """The text inside any quotes, brackets or asterisks that enclose it all."""
    while True:
        text = text.strip(" ")
        whole = _pattern("stops").sub("", text)
        if len(whole) < 3 or whole[-1] not in WRAPPERS.get(whole[0], ""):
            return text
        if whole[0] in "([<" and whole[-1] in whole[1:-1]:
            return text  # As in "(a) or (b)".
        text = whole[1:-1]


class DailyWording(NamedTuple):
    """Patterns for a daily's heading and its share text, in lower case."""

    dated: str
    order: list[str]  # Of the groups in `dated`: "day", "month" and "year".
    months: list[str]
    numbered: str


def daily_wording() -> DailyWording:
    """What reads a daily in the page's language. Each slot stands as its name, between @ signs."""
    names = calendar_names(language())
    months = [cleaned(month).lower() for month in names["month"]]
    slots = {slot: f"@{slot.removesuffix('_alone')}@" for slot in ("day", "year", *names)}
    heading = escaped(cleaned(say("subtitle-daily", day=say("date-in-full", **slots))))
    dated = re.sub("@[a-z_]*weekday@,?", "[^0-9]{1,20}", heading)
    dated = dated.replace("@day@", "([0-9][0-9]?)[a-zº]{0,2}").replace("@year@", "([0-9]{4})")
    dated = dated.replace("@month@", f"({'|'.join(map(escaped, months))})")
    shared = escaped(cleaned(say("share-daily", site=say("site"), number="@number@")))
    numbered = shared.replace("@number@", "([0-9]{1,5})(?![0-9])")
    return DailyWording(dated, re.findall("@(day|month|year)@", heading), months, numbered)


def _titled(text: str) -> str | None:
    """The address of a daily, a classic or a stage of the Voyage whose heading this is."""
    if daily := _pattern("daily").search(text):
        day, month, year = daily.groups()
        return f"daily/{year}-{MONTHS.index(month) + 1:02}-{day:0>2}"
    own = daily_wording()
    if daily := re.search(own.dated, text):
        parts = dict(zip(own.order, daily.groups(), strict=True))
        return f"daily/{parts['year']}-{own.months.index(parts['month']) + 1:02}-{parts['day']:0>2}"
    if numbered := re.search(own.numbered, text) or _pattern("numbered").search(text):
        return f"daily/{FIRST_DAY + timedelta(days=int(numbered[1]) - 1)}"
    for name in CLASSICS:
        title = cleaned(say(f"classic-{name}")).lower()
        alias = cleaned(say(f"classic-{name}-alias")).lower()
        if text.startswith(title) and text.endswith(alias):
            return f"classic/{name}"
    return _stage_titled(text)


def _stage_titled(text: str) -> str | None:
    for address in voyage.STAGES:
        game = address.partition("/")[0]
        if game == "classic":
            continue
        title = say(f"game-{game}").lower()
        if text.startswith(title) and text.endswith(cleaned(voyage.title(address)).lower()):
            return address
    return None
