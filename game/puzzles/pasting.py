"""What someone meant by the text in the seed box. static/js/twin/pasting.js is its twin.

What an address gives never changes, so whatever a chat or a word processor adds comes off here.
"""

import re
from datetime import timedelta
from urllib.parse import unquote

from django.conf import settings

from game.engine.classics import CLASSICS
from game.engine.levels import DIFFICULTIES, GAMES, LEVELS
from game.text import say

from .addresses import SECTIONS
from .dailies import FIRST_DAY
from .named import NoPuzzleError

# Each opening mark, with the marks that may close it.
WRAPPERS = {
    **{mark: mark for mark in "\"'`*_~|"},
    **dict.fromkeys("“”„", "“”"),
    **dict.fromkeys("‘’‚", "‘’"),
    **dict.fromkeys("«»", "«»"),
    **dict(zip("([<‹「『【《（", ")]>›」』】》）", strict=True)),
}
MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_EMOJI = r"\u200d\u2190-\u2bff\ufe0f" + "\U0001f000-\U0001faff"
_STOPS = rf" .,;:!?。！…{_EMOJI}"
_MARKS = rf"{_STOPS}\x22'`*|()\[\]<\xab\xbb\u2018-\u201f\u2039\u203a\u3008-\u3011（）"
_PREFIX = "|".join((*LEVELS, "daily", "classic", "workshop"))
_PATH = settings.PUBLIC_PATH.replace(".", "[.]") if settings.configured else ""
_HOME = f"(?:{_PATH}|{unquote(_PATH)})?" if _PATH else ""  # The path that the site is under.
# A puzzle's link anywhere in the text, with or without its scheme and host.
LINK = (
    rf"(?:(?:://[^/ ]+|[.:][^/ .:]+|localhost|(?<![a-zA-Z0-9/])){_HOME}/"
    r"(?:review/|print/|practice/)?"
    rf"(?=(?:{SECTIONS})/)|^(?=(?:{_PREFIX})/[^ ]))((?:(?!\]\(|https?://)[^ ?#>])*)"
)
# Each means the same to Python and to JavaScript. The last four read lower case.
PATTERNS = {
    # Joiners belong inside emoji and some scripts, but not beside ASCII.
    "invisible": r"[\xad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
    r"|(?<![^ -~])[\u200c\u200d\ufe0f](?!\u20e3)|[\u200c\u200d](?![^ -~])",
    "space": r"[\t-\r \x85\xa0\u2000-\u200a\u2028\u2029\u202f\u3000]+",
    "link": LINK,
    "closed": rf"^((?:{_PREFIX})/[^/]+/)[^a-zA-Z0-9%/][^/]*$",  # Text runs on after the last slash.
    "marks": rf"(?<![{_MARKS}])(?<!/)[{_MARKS}]+$",
    "stops": rf"(?<![{_STOPS}])[{_STOPS}]+$",
    "dealt": rf"^[{_MARKS}#]*([a-z]+-[a-z]+-[0-9][0-9])[{_MARKS}]*$",  # As "New puzzle" makes.
    "heading": rf"^[,:]? ?(?:({'|'.join(DIFFICULTIES)}) ?, ?)?([^ ]+)$",
    "numbered": r"daily #([0-9]{1,5})(?![0-9])",
    "daily": rf"daily for [a-z]+,? ([0-9][0-9]?) ({'|'.join(MONTHS)})[a-z]* ([0-9]{{4}})",
}


def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(PATTERNS[name])


def meant(text: str, level: str) -> str:
    """The address for a link, a puzzle's heading, or a seed of this level."""
    text = _unwrapped(_pattern("space").sub(" ", _pattern("invisible").sub("", text)))
    if address := linked(text):
        return address
    if address := _titled(text.lower()):
        return address
    level, seed = _headed(text, level)
    dealt = _pattern("dealt").search(seed.lower())
    return f"{level}/{dealt[1] if dealt else seed}"


def has_link(text: str) -> bool:
    """Whether text holds a puzzle's link."""
    return bool(_pattern("link").search(text))


def linked(text: str) -> str | None:
    """The address that text links to, or None if it is no link."""
    if link := _pattern("link").search(text):
        closed = _pattern("closed").search(link[1])
        return unquote(closed[1] if closed else _pattern("marks").sub("", link[1]))
    if "://" in text:
        raise NoPuzzleError(say("not-our-link"), status=400)
    return None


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


def _titled(text: str) -> str | None:
    """The address of a daily or a classic whose heading this is."""
    if daily := _pattern("daily").search(text):
        return f"daily/{daily[3]}-{MONTHS.index(daily[2]) + 1:02}-{daily[1]:0>2}"
    if numbered := _pattern("numbered").search(text):
        return f"daily/{FIRST_DAY + timedelta(days=int(numbered[1]) - 1)}"
    for name in CLASSICS:
        title, alias = (say(f"classic-{name}{part}").lower() for part in ("", "-alias"))
        if text.startswith(title) and text.endswith(alias):
            return f"classic/{name}"
    return None


def _headed(text: str, level: str) -> tuple[str, str]:
    """The level and seed of a heading such as "Deep Water, hard, otter", or else those given."""
    titles = {game: say(f"game-{game}").lower() for game in GAMES}
    game = next((game for game, title in titles.items() if text.lower().startswith(title)), "")
    found = _pattern("heading").search(rest := text.lower().removeprefix(titles.get(game, "")))
    if not found or not (found[1] or game in LEVELS):
        return level, text
    if not found[1]:
        return (game, found[2]) if rest[0] in ",: " else (level, text)
    key = f"{game or level.partition('/')[0]}/{found[1]}"
    if key not in LEVELS:
        raise NoPuzzleError(say("which-game"), status=400)
    return key, found[2]
