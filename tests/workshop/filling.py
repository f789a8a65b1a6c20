"""Filling in the workshop's form as a browser with no script does."""

from html.parser import HTMLParser

from game.puzzles import made
from tests.support import Page

# A plain post of the documented fields.
EXAMPLE = {
    "items": "wolf, goat, cabbage",
    "pairs": "wolf & goat\ngoat & cabbage",
    "tide": "1",
    "rules": "cross",
}


class _Controls(HTMLParser):
    """What a page's form would post, and its answer buttons by their words."""

    def __init__(self, html):
        super().__init__()
        self.data, self.answers, self.open = {}, [], None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if tag == "input" and attrs["type"] != "checkbox":
            self.data.setdefault(name, []).append(attrs["value"])
        elif tag == "input" and "checked" in attrs and "disabled" not in attrs:
            self.data[name] = ["on"]
        elif tag == "textarea":
            self.data[name] = [attrs["data-left"]]
        elif tag == "select":
            self.select = name
        elif tag == "option" and ("selected" in attrs or self.select not in self.data):
            self.data[self.select] = [attrs["value"]]
        elif tag == "button" and name == "answer":
            self.open = attrs["value"]

    def handle_data(self, data):
        if self.open:
            self.answers.append((data.strip(), self.open))
            self.open = None


class Form:
    """The workshop, open in Django's test client."""

    def __init__(self, client, copy_of=""):
        self.client = client
        self._show(client.get("/workshop/", {"edit": copy_of} if copy_of else {}))

    def _show(self, response):
        assert response.status_code == 200
        self.page = Page(response)
        self.controls = _Controls(self.page.html)
        return self

    def post(self, fields=None, **more):
        """Change some fields, and check."""
        return self._show(
            self.client.post("/workshop/", self.controls.data | (fields or {}) | more)
        )

    def answer(self, words):
        """Press the first answer that has these words."""
        value = next(value for label, value in self.controls.answers if words in label)
        return self.post(answer=[*self.controls.data.get("answer", []), value])

    def __getitem__(self, name):
        return self.controls.data[name][0]

    @property
    def names(self):
        rows = [name for name in self.controls.data if name.startswith("name-")]
        return [self[name] for name in rows if name != f"name-{self['spare']}"]

    @property
    def made(self):
        """The puzzle behind "Play it", if there is one."""
        link = self.page.attrs.get("play-link")
        return link and made.opened(link["href"].split("/")[2])

    @property
    def pairs(self):
        named = self.made
        return {f"{named.names[one]}-{named.names[two]}" for one, two in named.puzzle.pairs}
