"""The URLs that a puzzle's pages lead to."""

from functools import cache
from urllib.parse import quote, urlencode, urlsplit, urlunsplit

from django.urls import get_script_prefix, reverse

from game.engine.levels import GAMES, LEVELS
from game.puzzles import voyage
from game.puzzles.named import NamedPuzzle

SAMPLE = "cross/seed/"


@cache
def _reversed(script_prefix: str, route: str, *arguments: str) -> str:
    return reverse(route, args=arguments)


def url(route: str, *arguments: str) -> str:
    """`reverse`, remembered, since every action needs a few."""
    return _reversed(get_script_prefix(), route, *arguments)


def prefix(route: str) -> str:
    """What a route puts in front of a puzzle's path."""
    return url(route, SAMPLE).removesuffix(SAMPLE)


def page_url(route: str, named: NamedPuzzle) -> str:
    """One of a puzzle's pages, such as "review" or "worksheet"."""
    return prefix(route) + named.path


def new_url(key: str) -> str:
    """Where to find another puzzle of this level, or another classic."""
    if key == "classic":
        return url("classics")
    if key not in LEVELS:
        return url("new-puzzle", "cross")
    return url("new-puzzle", *key.split("/"))


def rules_url(game: str) -> str:
    """The rules of a game, or else those common to all."""
    return url("rules", game) if game in GAMES else url("rules")


def play_url(address: str) -> str:
    """A puzzle's page, without dealing it."""
    return f"{prefix('play')}{quote(address)}/"


def via_url(address: str, via: str = voyage.VIA_VOYAGE) -> str:
    """A puzzle's page, as one of the Voyage's stages or of the classics."""
    if via == voyage.usual_via(address):
        return play_url(address)
    return with_query(play_url(address), {"via": via})


def set_url(token: str) -> str:
    """A set's page."""
    return reverse("set", args=[f"{token}/"])


def with_query(path: str, options: dict[str, str]) -> str:
    """A path with any options added to its query, which it need not have yet."""
    if not options:
        return path
    parts = urlsplit(path)
    fields = [parts.query, urlencode(options)]
    return urlunsplit(parts._replace(query="&".join(filter(None, fields))))
