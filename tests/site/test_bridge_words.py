"""A puzzle on a bridge never speaks of a boat, on any of its pages, in any language."""

import html
import re

import pytest
from django.test import Client
from django.utils import translation

from game.display.places import BRIDGES
from game.puzzles.classics import classic
from game.text import say
from tests.support import Page, Tab

BOAT_WORDS = {
    "en": r"\b(ferry|boat|casts? off|seats?|oar|rows?|(un)?load\w*|aboard|passengers?)\b",
    "es": r"\b(barca|zarpa\w*|asientos?|remo|remar|rema|cargas?|bordo|pasajeros?|suben?)\b",
    "pt": r"\b(barco|zarpa\w*|lugares|remo|remar|rema|cargas?|bordo|passageiros?)\b|embar[cq]",
    "fr": r"\b(barque|places|rame\w*|chargements?|bord|passagers?|(em|dé)barqu\w*)\b",
    "de": r"fähre|boot|fahr[tg]|plätze|ruder|ladung|(ein|aus)laden|\bbord|über(ge)?setz|ablegen",
    "ja": "(?<!同)舟(?!旅)|こぎ|こげ|オール|乗|席|降ろ",  # Not in the names of games.
    "zh-hans": "船|桨|座位|载法|乘客",
    "ar": "قارب|مجداف|يجدّف|مقعد|مقاعد|حمولة|حمولات|تحميل|حمّل|ركاب|إبحار",
}
NOT_WORDS = r'(?s)<style.*?</style>|<script type="application.*?</script>'
FAULTY_ANSWERS = ["{0}, {1}, {2}", "{0}, {1}\n{2}", "[[]]", "?!\nzz"]


def words_of(page):
    """All that a page shows, or says to a screen reader."""
    own = re.sub(NOT_WORDS, "", page)
    labels = re.findall(r'aria-label="([^"]*)"', own)
    return {html.unescape(text).strip() for text in [*labels, *re.split("<[^>]*>", own)]}


def tour(client, named):
    """The HTML of a round that meets every refusal, and then of the puzzle's other pages."""
    tab = Tab(client, named)
    yield tab.page.html
    one, two, three = (f"item-{item}" for item in named.puzzle.items[:3])
    loading = ["cast-off", "clear", one, one, one, "clear", "hint", "hint", "hint", one, two, three]
    crossing = ["hint", "cast-off", three, "position", "take-back", "clear"]
    staying = ["stay-aboard", one, three, "cast-off", "step-ashore", "confirm-give-up"]
    for press in [*loading, *crossing, *staying]:
        yield tab.press(press).html
    url = named.url
    for path in (f"/review{url}", f"/print{url}?answer=1", f"{url}solution/"):
        yield client.get(path).text
    drawn = Page(client.get(f"/map{url}?reveal=1"))
    yield drawn.html
    for query in ("?blanks=all", "?blanks=positions", drawn.attrs["position-1"]["href"]):
        yield client.get(f"/map{url}{query[query.index('?') :]}").text
    for answer in FAULTY_ANSWERS:
        yield client.post(f"/check{url}", {"answer": answer.format(*named.names)}).text


@pytest.mark.parametrize(
    ("code", "address"),
    [
        ("en", BRIDGES[0]),
        pytest.param("en", BRIDGES[1], marks=pytest.mark.slow),
        *(pytest.param(code, BRIDGES[0], marks=pytest.mark.slow) for code in list(BOAT_WORDS)[1:]),
    ],
)
def test_a_bridge_is_never_called_a_ferry(db, settings, code, address):
    settings.RATE_LIMIT = False
    client = Client(headers={"Accept-Language": code})
    with translation.override(code):
        named = classic(address.removeprefix("classic/"))
        said = {text for page in tour(client, named) for text in words_of(page)}
        assert say("full", craft="bridge", count=2) in said
        assert say("stay-aboard-button", craft="bridge") in said
    assert {text for text in said if re.search(BOAT_WORDS[code], text, re.IGNORECASE)} == set()
