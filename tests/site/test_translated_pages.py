"""Every kind of page and state, in every language that has a folder: none shows English.

A word counts as English if the English page has it, and the language's own sentences do not.
English is visited first, so a cache that ignores the language fails here too.
"""

import re
from html.parser import HTMLParser

import pytest
from django.core.validators import ProhibitNullCharactersValidator
from django.forms import ChoiceField
from django.test import Client
from django.utils import translation
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from game.display.languages import on_offer
from game.engine.levels import GAMES, LEVELS
from game.engine.puzzles import STRICT, Puzzle
from game.puzzles import sets
from game.puzzles.classics import classic
from game.puzzles.made import made_puzzle
from game.puzzles.named import dealt
from game.text import dates, folders, phrases
from tests.support import HTMX, Page, presses

SPOKEN = ("aria-label", "title", "placeholder", "alt", "label", "data-unreachable", "data-offer")
PREVIEWS = ("description", "og:title", "og:description", "og:image:alt")
NOT_WORDS = r"https?://\S+|\w+-\w+-\d+"  # Links and seeds.
COMMA_IN_A_NUMBER = r' (?:x|y|cx|cy|r|width|height|viewBox)="[^"]*\d,\d'
PUZZLES = [
    *(dealt(LEVELS[key], "7") for key in LEVELS if not key.endswith(("easy", "medium"))),
    *map(classic, ("wolf-goat-cabbage", "bridge-and-torch")),
    made_puzzle(Puzzle(tuple("ABCD"), ((0, 1),), (1,), STRICT), ("Ω1", "Ω2", "Ω3", "Ω4")),
]
SET = sets.token("4B", [named.address for named in PUZZLES[:2]])
PATHS = [
    *"/ /about/ /teachers/ /rules/ /daily/ /daily/archive/ /classic/ /voyage/ /set/".split(),
    *"/record/ /record/move/ /record/erase/ /record/unlink/ /workshop/ /offline/".split(),
    *"/nowhere/ /go/ /go/?seed=7&level=0 /go/?seed=%00 /reckoning/0/7/ /daily/2999-01-01/".split(),
    *"/set/0/ /workshop/0/ /classic/bridge-and-torch/solution/".split(),
    *(f"/rules/{game}/" for game in GAMES),
    *(f"/set/{SET}/", f"/set/{SET}/?made", f"/set/afresh/{SET}/", f"/print/set/{SET}/?answer=1"),
]
FORMS = [("/set/", {"puzzles": "0", "count": "0.5"}), ("/workshop/", {}), ("/record/move/", {})]


class Words(HTMLParser):
    """The words in Latin letters that a page shows or speaks."""

    def __init__(self, html):
        super().__init__()
        self.found, self.tag = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tag, attrs = tag, dict(attrs)
        for name in SPOKEN:
            self.found |= words(attrs.get(name) or "")
        if attrs.get("name", attrs.get("property")) in PREVIEWS:
            self.found |= words(attrs.get("content", ""))

    def handle_data(self, data):
        if self.tag not in ("script", "style"):
            self.found |= words(data)


class Wording(Visitor):
    """The words of Fluent messages, without their keys, slots and comments."""

    def __init__(self):
        self.found = set()

    def visit_TextElement(self, node):  # noqa: N802
        self.found |= words(node.value)

    visit_StringLiteral = visit_TextElement  # noqa: N815


def words(text):
    plain = re.sub(r"{[\w.]+}", "", re.sub(NOT_WORDS, "", text))  # The stencil has placeholders.
    return set(re.findall(r"[a-zà-ž]{3,}", plain.lower()))


def vocabulary(code):
    wording = Wording()
    for source in folders.sources(code):
        wording.visit(parse(source))
    from_cldr = [*dates.calendar_names(code).values(), *phrases.joints(code).values()]
    own_names = [language.name for language in on_offer().values()]
    return wording.found | words(repr([from_cldr, own_names]))


def played(client, named):
    """A puzzle's pages before, during and after a round that is won, and one that goes astray."""
    others = [f"/{page}{named.url}" for page in ("review", "map", "check")]
    page = client.get(named.url)
    yield "fresh", page
    for path in (*others, f"/print{named.url}?answer=1"):
        yield f"{path} before", client.get(path, follow=True)
    route = presses(named.puzzle)
    astray = [*route[:4], "position", "hint", "clear", "cast-off", "give-up", "confirm"]
    outcomes = set()
    for step, action in enumerate([*route, "restart", *astray]):
        form = {"action": action, "revision": Page(page).revision}
        page = client.post(named.url, form, headers=HTMX)
        outcomes.add(Page(page).outcome)
        yield f"{step}: {action}", page
    assert "won" in outcomes
    for path in (named.url, *others):
        yield f"{path} after", client.get(path, follow=True)


def tour(code):
    """The HTML of each page and state, by a name for it."""
    client, seen = Client(headers={"Accept-Language": code}), {}
    for named in PUZZLES:
        seen |= {f"{named.address} {state}": page.text for state, page in played(client, named)}
    seen |= {path: client.get(path, follow=True).text for path in PATHS}
    seen |= {f"POST {path}": client.post(path, form, follow=True).text for path, form in FORMS}
    return seen


@pytest.fixture(autouse=True)
def _no_limits(settings):
    settings.RATE_LIMIT = False


ENGLISH_WORDS = {}


@pytest.mark.slow
@pytest.mark.parametrize("code", folders.translations())
def test_no_page_shows_english(code):
    if not ENGLISH_WORDS:
        ENGLISH_WORDS.update({name: Words(html).found for name, html in tour("en").items()})
    own = vocabulary(code) | django_words(code)
    found = {}
    for name, html in tour(code).items():
        assert not re.search(COMMA_IN_A_NUMBER, html), name
        for word in (Words(html).found & ENGLISH_WORDS[name]) - own:
            found.setdefault(word, name)
    assert found == {}


def django_words(code):
    """The words of the form errors that Django translates."""
    with translation.override(code):
        errors = [
            ChoiceField.default_error_messages["invalid_choice"],
            ProhibitNullCharactersValidator.message,
        ]
        return words(" ".join(map(str, errors))) - {"value"}
