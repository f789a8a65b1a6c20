"""The drawings, written into each page so that it carries only those that it shows."""

import re
from collections.abc import Iterable
from functools import cache

from django.conf import settings
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from game.puzzles.named import NamedPuzzle

from .notice import rule_pictures

SPRITE, CAST = "art/items.svg", "art/cast.svg"
LETTERING = (
    '<text x="32" y="47" font-size="44" font-weight="700" text-anchor="middle" fill="#22303a">'
    "{}</text>"
)


@cache
def drawings() -> dict[str, tuple[str, str]]:
    """Each drawing's viewBox and markup, by id."""
    text = "".join(
        (settings.ASSETS / "static" / name).read_text("utf-8") for name in (SPRITE, CAST)
    )
    shared = dict(re.findall(r'(?m)^<g id="([^"]+)">(.*)</g>$', text))
    text = re.sub(r'<use href="#([^"]+)"/>', lambda found: shared[found[1]], text)
    symbols = re.findall(r'<symbol id="([^"]+)" viewBox="([^"]+)">(.*?)</symbol>', text)
    return {name: (box, markup) for name, box, markup in symbols}


def _drawing(art: str) -> tuple[str, SafeString]:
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


def board_symbols(named: NamedPuzzle) -> SafeString:
    """All that a puzzle's board draws, as `#art-<item or sign>`."""
    signs = ["reeds", "ferryman", "cheer", "gloom"]
    if party := named.puzzle.party:
        signs = [
            "reeds",
            "oar",
            *["weight"][: len(party.weights)],
            *["clock"][: len(party.minutes)],
        ]
        signs += [art for rule in party.rules for art in rule_pictures(named, rule)]
    arts = dict(zip(signs, signs, strict=True)) | dict(
        zip(named.puzzle.items, item_arts(named), strict=True)
    )
    return symbols((f"art-{name}", art) for name, art in arts.items())


def card(named: NamedPuzzle) -> str:
    """The static picture for a link's preview."""
    name = named.seed if named.game == "classic" else named.game if named.level else "cross"
    return f"art/card-{name}.png"
