"""What each release stored must open whole. Never edit a fixture: add the next release's."""

import json
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from game.engine.schedule import SHORES_FROM
from game.puzzles import dailies
from tests.servers import ROOT, Server, Visitor, command
from tests.support import Page

DAILIES = [ROOT / "tests/fixtures" / name for name in ("dailies.json", "mixed-dailies.json")]
RELEASES = sorted((ROOT / "tests/fixtures").glob("release-*"))
# The fixtures quote their release's pages. This is how today's pages say the same.
REWORDED = {
    " trips: par": " crossings: par",
    "Ferry, at the far bank: nothing. Far bank: runner": (
        "Bridge, with the torch at the far bank: nothing. Far bank: runner"
    ),
    "Your best: 19.": "Your best: 19 minutes.",
}


def reworded(text):
    for old, new in REWORDED.items():
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_released_database_and_session_open_whole(tmp_path, release):
    stored = json.loads((release / "browser.json").read_text())
    with closing(sqlite3.connect(tmp_path / "old.sqlite3")) as database:
        database.executescript((release / "database.sql").read_text("utf-8"))
    settings = {"SECRET_KEY": stored["key"], "DATABASE_URL": f"sqlite:///{tmp_path}/old.sqlite3"}
    with Server(tmp_path, **settings) as server:
        visitor = Visitor(server, stored["cookies"])
        for url, texts in stored["pages"].items():
            page = Page(visitor.request(url))
            for name, text in texts.items():
                assert reworded(text) in page[name], (url, name)
    _, rows, _ = command(tmp_path, "dumpdata", "game.puzzle", "game.daily", **settings)
    for row, expected in zip(json.loads(rows), stored["rows"], strict=True):
        assert expected.items() <= row["fields"].items()


def test_released_dailies_keep_their_puzzles():
    first, later = (json.loads(path.read_text()) for path in DAILIES)
    # The first release's week gave way to the mixed one before that Monday had begun.
    pinned = {day: each for day, each in first.items() if day < str(dailies.MIXED_FROM)}
    # So did the mixed week to the fortnight with Far Shores.
    shores_from = dailies.MIXED_FROM + timedelta(SHORES_FROM)
    pinned |= {day: each for day, each in later.items() if day < str(shores_from)}
    for day, (layout, items) in pinned.items():
        named = dailies.for_day(date.fromisoformat(day), None)
        assert (named.layout, " ".join(named.names)) == (layout, items)
    assert len(pinned) >= 40
