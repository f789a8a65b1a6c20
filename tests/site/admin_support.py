"""Driving the admin as a browser without scripts does."""

from html import unescape
from html.parser import HTMLParser
from urllib.parse import urljoin

from django.contrib.auth.models import User
from django.test import Client

from game.engine.levels import LEVELS
from game.models import Puzzle
from game.puzzles import catalogue
from game.puzzles.named import dealt
from tests.support import Page

LIST = "/admin/game/puzzle/"
EASY = LEVELS["reckoning/easy"]


class Fields(HTMLParser):
    """What a page's forms would send if nothing were typed: the hidden fields and the note."""

    def __init__(self, html):
        super().__init__()
        self.values = {}
        self.in_note = False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.in_note = tag == "textarea"
        if attrs.get("type") == "hidden" or attrs.get("name") == "note":
            self.values.setdefault(attrs["name"], []).append(attrs.get("value", ""))

    def handle_endtag(self, tag):
        self.in_note = False

    def handle_data(self, data):
        if self.in_note:
            self.values["note"] = [data.strip()]


class Sheet:
    """An admin page, open in one tab."""

    def __init__(self, client, url):
        self.client = client
        self.open(url)

    def open(self, url):
        return self.show(self.client.get(url, follow=True), url)

    def show(self, response, url):
        self.url = response.redirect_chain[-1][0] if response.redirect_chain else url
        self.page = Page(response)
        self.context = response.context
        self.text = " ".join(unescape(self.page.html).split())
        self.fields = Fields(self.page.html).values
        return self

    def follow(self, link):
        return self.open(urljoin(self.url, self.page.attrs[link]["href"]))

    def post(self, url=None, **fields):
        url = url or self.url
        return self.show(self.client.post(url, self.fields | fields, follow=True), url)

    def press(self, button, **fields):
        attrs = self.page.attrs[button]
        if "name" in attrs:
            fields[attrs["name"]] = attrs["value"]
        return self.post(attrs.get("formaction"), **fields)

    def act(self, action, rows, **fields):
        ticked = [row.pk for row in rows]
        return self.post(action=action, _selected_action=ticked, index=0, **fields)

    @property
    def puzzle(self):
        return self.context["puzzle"]

    @property
    def note(self):
        return self.fields["note"][-1]


def reviewer(name):
    """A signed-in browser, which is held to the CSRF check."""
    client = Client(enforce_csrf_checks=True)
    client.force_login(
        User.objects.get_or_create(username=name, is_staff=True, is_superuser=True)[0]
    )
    return client


def desk(client, row):
    return Sheet(client, f"{LIST}{row.pk}/change/")


def listed(named, status="pending"):
    row = catalogue.new_row(named)
    row.status = status
    row.save()
    return row


def batch(count, level=EASY):
    list(catalogue.generate(level, count))
    return list(catalogue.listed(level))


def of_one_shape(count):
    """Listed puzzles that share a shape."""
    by_shape = {}
    for seed in range(999):
        named = dealt(EASY, str(seed))
        alike = by_shape.setdefault(catalogue.shape_of(named), {})
        alike[named.layout] = named
        if len(alike) == count:
            return [listed(each) for each in alike.values()]
    raise AssertionError("No shape has so many layouts.")


def statuses():
    return list(Puzzle.objects.values_list("status", flat=True))


def states():
    return list(Puzzle.objects.values_list("status", "note", "reviewed_by", "reviewed_at"))


def record(row):
    """The verdicts that stand on a puzzle, the earliest first."""
    standing = row.entries.filter(verdict__undoing=None)
    return list(standing.values_list("verdict__reviewer", "verdict__status", "verdict__note"))
