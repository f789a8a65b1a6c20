"""Reading pages and playing them."""

from html.parser import HTMLParser

from game.engine.actions import cast_off_buttons
from game.engine.dealing import deal
from game.engine.levels import LEVELS
from game.engine.rounds import Round
from game.engine.solver import best_route
from game.puzzles.classics import classic
from game.puzzles.named import dealt

HTMX = {"HX-Request": "true"}
LESSON = classic("wolf-goat-cabbage")
CROSS = dealt(LEVELS["cross"], "misty-otter-42")  # A-D, B-C, C-E and C-F. Par 7.
HARD = dealt(LEVELS["reckoning/hard"], "misty-otter")  # Bucket and wolf are hidden. Par 7.
DEEP = dealt(LEVELS["deep/hard"], "b")  # Twelve items. Par 17.


def presses(puzzle, loads=None):
    """The buttons that play these loads between two banks, or else a best route."""
    if loads is not None:
        return [action for load in loads for action in trip_presses(puzzle, load, "cast-off")]
    actions, now = [], Round(puzzle, knew=True)
    for load, landing in best_route(puzzle.river):
        actions += trip_presses(puzzle, load, cast_off_buttons(now)[landing])
        now = now.trip(load, landing)
    return actions


def trip_presses(puzzle, load, button):
    return [*(f"item-{item}" for item in puzzle.named(load)), button]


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

    def __init__(self, client, named):
        self.client, self.named = client, named
        self.reload()

    def reload(self):
        self.page = Page(self.client.get(self.named.url))
        return self.page

    def press(self, *actions):
        for action in actions:
            form = {"action": action, "revision": self.page.revision}
            response = self.client.post(self.named.url, form, headers=HTMX)
            assert response.status_code == 200
            self.page = Page(response)
        return self.page

    def win(self):
        assert self.press(*presses(self.named.puzzle)).outcome == "won"
        return self.page


LINK = "https://river.example/reckoning/hard/misty-otter"
# What the seed box is given, beside the level reckoning/medium, and the address that it means.
PASTED = {
    **dict.fromkeys(
        [
            *(f"{one}velvet-kestrel-70{two}" for one, two in ('""', "“”", "‘’", "``", "«»", "()")),
            *(
                "**velvet-kestrel-70**",
                "“Velvet Kestrel 70”.",
                "\u200bvelvet-\u200bkestrel-70\ufeff",
            ),
            *("velvet-kestrel-70 🎉", "“velvet-kestrel-70", "\u202avelvet-kestrel-70\u200d\u202c"),
            *("medium, velvet-kestrel-70", "River Reckoning\nmedium,\xa0velvet-kestrel-70"),
            *('"River Reckoning, medium, velvet-kestrel-70"', "reckoning/medium/velvet-kestrel-70"),
        ],
        "reckoning/medium/velvet-kestrel-70",
    ),
    **dict.fromkeys(
        [
            *(
                form.format(f"{LINK}{end}")
                for end in ("", "/")
                for form in (
                    *(
                        "“{}”",
                        "`{}`",
                        "Try *{}* now",
                        "{}🎉",
                        "{}👍🏽!",
                        "👉{}",
                        "[{0}]({0})",
                        "~~{}~~",
                    ),
                    *("Try “{}”, it is good", '<a href="{}">', "{}\u200b", "{}…"),
                )
            ),
            *(
                f"{LINK}/で遊ぼう",
                f"{LINK}/,https://river.example/cross/a/",
                "hard, misty-otter",
                "http://[::1]:8000/reckoning/hard/misty-otter/",
            ),
            "https://river.example/review/reckoning/hard/misty-otter/?step=2",
            "river.example/print/reckoning/hard/misty-otter/?answer=1",
            "https://river.example/check/reckoning/hard/misty-otter/",
        ],
        "reckoning/hard/misty-otter",
    ),
    "River Reckoning daily #3: across at par, on attempt 1.": "daily/2026-12-03",
    "Bridge and torch\nthe midnight crossing": "classic/bridge-and-torch",
    "Strange Company, hard, a": "company/hard/a",
    "Deep Water hard, b": "deep/hard/b",
    "River Cross misty-otter-42": "cross/misty-otter-42",
    "River Reckoning, daily for Wednesday 2 December 2026": "daily/2026-12-02",
    "https://river.example/cross/🦦": "cross/🦦",
    "https://river.example/cross/c++": "cross/c++",
    "https://river.example/cross/%2Astar%2A/": "cross/*star*",
    **{
        seed: f"reckoning/medium/{seed.replace(' ', '-').replace('/', '-')}"
        for seed in (
            "hard times",
            "deep water blues",
            "deep/sea",
            "👩\u200d🚀",
            "otter🦦",
            "**",
            "river crossing",
            "'tis",
        )
    },
}
