"""Random play in two tabs over a line that fails at random, while other devices join and erase.

No win is lost or counted twice, and none that was erased comes back.
"""

import json
from functools import partial
from random import Random

import pytest

from game.engine.levels import LEVELS
from game.engine.solver import route
from game.players.saves import restore
from game.puzzles.named import dealt
from tests.servers import command
from tests.support import presses

from .driving import settle
from .gateway import Gateway
from .test_bad_lines import SETTLED
from .test_shared_record import erase, join

STEPS = 90


class Rambler:
    """A player who never plays a won puzzle again, so that each win is owed exactly one entry."""

    def __init__(self, page, line, chance, new_device):
        self.tabs = [page, page.context.new_page()]
        self.record_tab = page.context.new_page()  # So that no join reloads a board.
        self.line = line
        self.chance = chance
        self.new_device = new_device
        self.partner = None  # Another device that has this record.
        seeds = (dealt(LEVELS["reckoning/easy"], str(chance.random())) for _ in range(99))
        self.puzzles = [named for named in seeds if named.puzzle.par <= 5]
        self.wins = {}
        self.erased = set()
        self.met = set()
        self.open_both()

    def open_both(self):
        self.named = self.puzzles.pop()
        for tab in self.tabs:
            tab.goto(self.named.url)

    def look(self, tab):
        now = restore(self.named.puzzle, json.loads(tab.get_attribute("#board", "data-save"))).round
        self.met.add(tab.get_attribute("#board", "data-event"))
        if now.outcome == "won":
            self.wins[self.named.address] = list(now.trips)
            self.met.add(f"won {'offline' if tab.is_visible('#mode') else 'online'}")
        return now

    def press(self, tab, *controls):
        """Press until something goes wrong."""
        for control in controls:
            if self.look(tab).outcome == "won" or not tab.locator(f"#{control}").count():
                return
            tab.evaluate("(id) => document.getElementById(id)?.click()", control)
            tab.wait_for_selector("#play:not([data-busy])")
            if tab.is_visible("#lost") and self.chance.random() < 0.7:
                tab.goto(f"{self.named.url}?offline")
                self.met.add("carried on")
                return

    def join_another(self):
        """Join this device, or its partner, to one that has touched the same puzzle."""
        self.line.fail(None)
        newcomer = self.new_device(self.named.url)
        newcomer.click(f"#item-{self.named.puzzle.items[0]}")
        newcomer.wait_for_selector("[data-place=ferry]")
        if self.partner:
            join(self.partner, newcomer)
            self.met.add("chained")
        else:
            join(self.record_tab, newcomer)
            self.record_tab.goto("about:blank")
        self.partner = newcomer

    def erase_elsewhere(self):
        erase(self.partner)
        self.partner = None
        self.erased |= {*self.wins, self.named.address}
        self.met.add("erased a win" if self.wins else "erased")
        self.wins = {}
        self.open_both()

    def ramble(self, steps):
        for _ in range(steps):
            self.step()

    def step(self):
        tab, luck = self.chance.choice(self.tabs[:1] * 2 + self.tabs), self.chance.random()
        now = self.look(tab)
        best, safe = route(now.known, now.position), list(now.known.safe_loads(now.position))
        if self.named.address in self.wins:
            self.open_both()
        elif luck < 0.04:
            self.join_another()
        elif luck < 0.1:
            self.line.lose_an_answer()
        elif luck < 0.15:
            self.line.fail(self.chance.choice(["lose request", "lose answer", 503, 400]), "POST")
        elif luck < 0.25:
            self.line.fail(None)
        elif luck < 0.32:
            tab.reload()
        elif luck < 0.4 or now.outcome or not best:
            self.press(tab, self.chance.choice(["restart", "restart", "give-up"]), "confirm")
        else:
            load = best[0] if luck < 0.9 else self.chance.choice(safe)
            self.press(tab, *["clear"] * bool(now.load), *presses(self.named.puzzle, [load]))
        self.look(tab)


@pytest.mark.parametrize("seed", [2])
def test_every_win_seen_is_in_the_record_once(visit, own_server, seed):
    with Gateway(own_server) as line:
        page = settle(visit("/", on=line, service_workers="allow", reduced_motion="reduce"))
        new_device = partial(visit, on=own_server, java_script_enabled=False)
        rambler = Rambler(page, line, Random(seed), new_device)
        rambler.ramble(STEPS // 2)
        rambler.join_another()
        rambler.erase_elsewhere()
        for _ in range(2):
            rambler.join_another()
            rambler.ramble(STEPS // 4)
        line.fail(None)
        page.goto("/record/")
        page.wait_for_function(SETTLED)
    dump = command(own_server.folder / "data", "dumpdata", "game.result", **own_server.settings)[1]
    history = {row["fields"]["address"]: row["fields"]["history"] for row in json.loads(dump)}
    for address, trips in rambler.wins.items():
        assert [each[2:4] for each in history[address]].count([trips, "won"]) == 1, address
    assert rambler.wins
    assert not rambler.erased & history.keys()
    assert {"carried on", "chained", "erased a win"} <= rambler.met
