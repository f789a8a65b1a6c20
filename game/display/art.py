"""The drawings, written into each page so that it carries only those that it shows."""

import re
from collections.abc import Iterable
from functools import cache

from django.conf import settings
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from game.puzzles.named import NamedPuzzle

from .moods import MOODS
from .places import craft

SPRITES = ("items.svg", "cast.svg", "figures.svg", "scenery.svg")
# A figure is a portrait on a body. A drawing with no body stands on the ground by itself.
FIGURE = '<symbol id="figure-{0}" viewBox="{1}" preserveAspectRatio="xMidYMax">{2}</symbol>'
PORTRAIT = '<use href="#art-{0}" height="64"/>'
BODY = '<use href="#body-{0}"/>'
ON_BODY_BOX = "0 0 64 84"
ON_GROUND_BOX = "0 -4 64 68"
LETTERING = (
    '<text x="32" y="47" font-size="44" font-weight="700" text-anchor="middle" fill="#22303a">'
    "{}</text>"
)
NUMBER = re.compile(r"#(\d+)$")  # It ends the art of one of several alike, as in "hen#2".
BADGE = (
    '<circle cx="50" cy="50" r="14" fill="#22303a"/>'
    '<text x="50" y="58" font-size="22" font-weight="700" text-anchor="middle" fill="#fff">'
    "{}</text>"
)


@cache
def drawings() -> dict[str, tuple[str, str]]:
    """Each drawing's viewBox and markup, by id."""
    folder = settings.ASSETS / "static" / "art"
    text = "".join((folder / name).read_text("utf-8") for name in SPRITES)
    shared = dict(re.findall(r'(?m)^<g id="([^"]+)">(.*)</g>$', text))
    text = re.sub(r'<use href="#([^"]+)"/>', lambda found: shared[found[1]], text)
    symbols = re.findall(r'<symbol id="([^"]+)" viewBox="([^"]+)">(.*?)</symbol>', text)
    return {name: (box, markup) for name, box, markup in symbols}


def _unnumbered(art: str) -> str:
    return NUMBER.sub("", art)


def _drawing(art: str) -> tuple[str, SafeString]:
    if numbered := NUMBER.search(art):
        box, plain = _drawing(_unnumbered(art))
        return box, format_html("{}" + BADGE, plain, numbered[1])
    if art.startswith("="):
        return "0 0 64 64", format_html(LETTERING, art[1:])
    box, markup = drawings()[art]
    return box, mark_safe(markup)


def picture(art: str, size: int = 40) -> SafeString:
    """A drawing by its id or, after "=", a letter or an emoji."""
    box, markup = _drawing(art)
    svg = '<svg viewBox="{0}" width="{1}" height="{1}" aria-hidden="true">{2}</svg>'
    return format_html(svg, box, size, markup)


def symbols(arts: Iterable[tuple[str, str]]) -> SafeString:
    """Symbols for `<use>`, from the id that each gets and the art that it shows."""
    symbol = '<symbol id="{}" viewBox="{}">{}</symbol>'
    inner = "".join(format_html(symbol, name, *_drawing(art)) for name, art in arts)
    return format_html('<svg class="unseen" aria-hidden="true">{}</svg>', mark_safe(inner))


def item_arts(named: NamedPuzzle) -> tuple[str, ...]:
    """How each of a puzzle's items is drawn."""
    return named.arts or named.puzzle.items


def _props(named: NamedPuzzle) -> list[str]:
    """What a puzzle's board draws besides its items."""
    props = ["hills", "cloud", "reeds", *(f"mood-{mood}" for mood in MOODS)]
    party = named.puzzle.party
    if not party:
        return [*props, "ferryman", "cheer", "gloom"]
    props.append("torch" if craft(named) == "bridge" else "oar")
    if party.island:
        props.append("palm")
    if party.weights:
        props.append("weight")
    if party.minutes:
        props.append("clock")
    return props


def board_symbols(named: NamedPuzzle) -> SafeString:
    """All that a board draws, as `#art-<item or prop>` and `#figure-<item>`.

    static/js/symbols.js does the same on the device.
    """
    arts = [(f"art-{prop}", prop) for prop in _props(named)]
    figures = []
    for item, art in zip(named.puzzle.items, item_arts(named), strict=True):
        arts.append((f"art-{item}", art))
        body = f"body-{_unnumbered(art)}"
        if body in drawings():
            arts.append((f"body-{item}", body))
            figures.append((item, ON_BODY_BOX, format_html(BODY + PORTRAIT, item)))
        else:
            figures.append((item, ON_GROUND_BOX, format_html(PORTRAIT, item)))
    drawn = format_html_join("", FIGURE, figures)
    return format_html('{}<svg class="unseen" aria-hidden="true">{}</svg>', symbols(arts), drawn)


def card(named: NamedPuzzle) -> str:
    """The static picture for a link's preview."""
    if named.game == "classic":
        return f"art/card-{named.seed}.png"
    if named.level:
        return f"art/card-{named.game}.png"
    return "art/card-cross.png"
