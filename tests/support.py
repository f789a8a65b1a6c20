"""Reading pages and playing them."""

from html.parser import HTMLParser

from game.engine.dealing import deal
from game.engine.levels import LEVELS
from game.engine.rounds import Round
from game.engine.solver import route
from game.venues import dealt

HTMX = {"HX-Request": "true"}
CROSS = dealt(LEVELS["cross"], "misty-otter-42")  # A-D, B-C, C-E and C-F. Par 7.
HARD = dealt(LEVELS["reckoning/hard"], "misty-otter")  # Bucket and wolf are hidden. Par 7.
DEEP = dealt(LEVELS["deep/hard"], "b")  # Twelve items. Par 17.


def presses(puzzle, loads=None):
    """The buttons that play these loads, or a best route."""
    return [
        action
        for load in (route(puzzle.river) if loads is None else loads)
        for action in (*(f"item-{item}" for item in puzzle.named(load)), "cast-off")
    ]


def surprise(puzzle):
    """A first load that only the hidden pair forbids, if there is one."""
    start = Round(puzzle).position
    loads = puzzle.published.safe_loads(start)
    return next((load for load in loads if puzzle.river.stranded(start, load)), None)


def puzzles(key, count):
    return [deal(LEVELS[key], f"seed-{number}") for number in range(count)]


class Page(HTMLParser):
    """The attributes and text of each element that has an id."""

    def __init__(self, response):
        super().__init__()
        self.html, self.attrs, self.texts, self.open = response.content.decode(), {}, {}, []
        self.revision = None
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if attrs.get("name") == "revision":
            self.revision = int(attrs["value"])
        if "id" in attrs:
            self.attrs[attrs["id"]], self.texts[attrs["id"]] = attrs, ""
        if tag not in ("input", "br", "meta", "link"):
            self.open.append(attrs.get("id"))

    def handle_endtag(self, tag):
        self.open.pop()

    def handle_data(self, data):
        for name in filter(None, self.open):
            self.texts[name] += data

    def __getitem__(self, name):
        return " ".join(self.texts[name].split())

    def __contains__(self, name):
        return name in self.texts

    def place(self, item):
        return self.attrs[f"item-{item}"]["data-place"]

    @property
    def outcome(self):
        return self.attrs.get("outcome", {}).get("data-outcome")


class Tab:
    """A play page, open in Django's test client."""

    def __init__(self, client, venue):
        self.client, self.venue = client, venue
        self.reload()

    def reload(self):
        self.page = Page(self.client.get(self.venue.url))
        return self.page

    def press(self, *actions):
        for action in actions:
            form = {"action": action, "revision": self.page.revision}
            response = self.client.post(self.venue.url, form, headers=HTMX)
            assert response.status_code == 200
            self.page = Page(response)
        return self.page

    def win(self):
        assert self.press(*presses(self.venue.puzzle)).outcome == "won"
        return self.page
