"""Three devices play, lose answers, upload, join, unlink and erase, in any order.

Their pages are reloaded only by chance, so most presses come from a page that has missed something.
"""

import json
from collections import Counter
from random import Random

import pytest
from django.http import HttpRequest
from django.test import Client

from game.engine.actions import act
from game.engine.levels import LEVELS
from game.engine.solver import route
from game.models import Result
from game.players import following, records, sessions
from game.players.saves import Save, restore
from game.puzzles.named import dealt
from tests.site.test_moving import join
from tests.site.test_uploads import upload
from tests.support import Tab, presses

STEPS = 80
EASY = (dealt(LEVELS["reckoning/easy"], str(seed)) for seed in range(99))
PUZZLES = [named for named in EASY if named.puzzle.par <= 5][:2]


class Record:
    """What a record should hold: how often each puzzle was seen won."""

    def __init__(self):
        self.wins = Counter()
        self.erased = False


class Device:
    def __init__(self):
        self.client = Client()
        self.start_afresh()

    def start_afresh(self):
        self.record = Record()
        self.tabs = [Tab(self.client, named) for named in PUZZLES]

    def store(self):
        """The server's rounds for this device, read without telling the device anything."""
        request = HttpRequest()
        request.COOKIES["player"] = self.client.cookies["player"].value
        following.catch_up(request)
        return sessions.read(request)


def shown(tab):
    """The round on a page."""
    return restore(tab.named.puzzle, json.loads(tab.page.attrs["board"]["data-save"])).round


def position(played):
    return played.trips, played.load, played.outcome


def under_way(played):
    return bool(played.trips) and not played.outcome and not played.dead_end


class Household:
    def __init__(self, chance):
        self.chance = chance
        self.devices = [Device() for _ in range(3)]
        self.met = set()

    def step(self):
        weights = {
            self.make_a_trip: 40,
            self.press_anything: 12,
            self.win_offline: 8,
            self.lose_an_answer: 8,
            self.reload: 4,
            self.join: 12,
            self.unlink: 5,
            self.erase: 3,
        }
        [deed] = self.chance.choices(list(weights), list(weights.values()))
        device = self.chance.choice(self.devices)
        tab = self.chance.choice(device.tabs)
        if device.record.erased:
            self.hear_of_erasure(device, tab)
        else:
            deed(device, tab)
        self.check()

    def press(self, device, tab, action):
        """A press does what its page led the player to expect, or nothing. Returns which."""
        expected, _ = act(shown(tab), action)
        was_won = shown(tab).outcome == "won"
        before = device.store().get(tab.named).round
        page = tab.press(action)
        assert device.store().get(tab.named).round == shown(tab)
        if page.attrs["board"]["data-event"] in ("outdated", "erased-elsewhere"):
            assert shown(tab) == before
            self.met.add("outdated")
            return False
        assert position(shown(tab)) == position(expected)
        if expected.outcome == "won" and not was_won:
            device.record.wins[tab.named.address] += 1
            self.met.add("won")
        return True

    def make_a_trip(self, device, tab):
        now = shown(tab)
        actions = ["confirm-restart"]
        if not now.outcome and not now.dead_end:
            actions = ["clear", *presses(now.puzzle, route(now.known, now.position)[:1])]
        for action in actions:
            if not self.press(device, tab, action):
                return

    def any_action(self, tab):
        item = self.chance.choice(tab.named.puzzle.items)
        return self.chance.choice(
            ["cast-off", "confirm-restart", "confirm-give-up", f"item-{item}"]
        )

    def press_anything(self, device, tab):
        self.press(device, tab, self.any_action(tab))

    def win_offline(self, device, tab, **fields):
        """Go on from the page to a win, and send the rounds twice, as after a lost answer."""
        rounds = [shown(tab)]
        if rounds[0].outcome or rounds[0].dead_end:
            rounds.append(rounds[0].restart())
        now = rounds.pop().clear()
        rounds.append(now.replay(route(now.puzzle.river, now.position)))
        sent = [Save(each).for_device() for each in rounds]
        histories = []
        for _ in range(2):
            assert upload(device.client, *sent, named=tab.named, **fields).status_code == 200
            histories.append(records.history(device.store().player, tab.named))
        assert histories[0] == histories[1]
        assert list(rounds[-1].trips) in [each.trips for each in histories[0]]
        device.record.wins[tab.named.address] += 1
        tab.reload()

    def lose_an_answer(self, device, tab):
        seen = tab.reload()
        now = shown(tab)
        self.press(device, tab, self.any_action(tab))
        won_unseen = shown(tab).outcome == "won"
        tab.page = seen
        self.win_offline(device, tab, unanswered=seen.revision)
        if not (now.outcome or now.dead_end or won_unseen):
            assert (shown(tab).outcome, shown(tab).attempt) == ("won", now.attempt)
            self.met.add("forgiven")

    def reload(self, device, tab):
        tab.reload()

    def join(self, device, tab):
        others = [each for each in self.devices if each.record is not device.record]
        others = [each for each in others if not each.record.erased]
        if not others:
            return
        other = self.chance.choice(others)
        rounds = [each.store().get(tab.named).round for each in (device, other)]
        assert join(device.client, other.client).status_code == 303
        survivor = device.store().get(tab.named).round
        if any(map(under_way, rounds)):
            assert survivor.shortest == min(each.shortest for each in rounds if under_way(each))
            assert position(survivor) in map(position, rounds)
            self.met.add("joined under way")
        joining = device.record
        other.record.wins += joining.wins
        for each in self.devices:
            if each.record is joining:
                each.record = other.record

    def unlink(self, device, tab):
        device.client.post("/record/unlink/")
        device.start_afresh()

    def erase(self, device, tab):
        player = device.store().player
        device.client.post("/record/erase/")
        assert not Result.objects.filter(player=player).exists()
        device.record.erased = True
        device.start_afresh()

    def hear_of_erasure(self, device, tab):
        """Whatever the device does first, nothing that it remembers comes back."""
        copy = Save(shown(tab)).for_device()
        if self.chance.random() < 0.5:
            tab.press("confirm-restart")
        else:
            upload(device.client, copy, named=tab.named)
        assert not records.latest(device.store().player).exists()
        self.met.add("erased elsewhere")
        device.start_afresh()

    def check(self):
        """Every win is kept, none is doubled, and the page's attempt is the record's."""
        for device in self.devices:
            store = device.store()
            for named in PUZZLES:
                history = records.history(store.player, named)
                wins = [each.attempt for each in history if each.outcome == "won"]
                owed = 0 if device.record.erased else device.record.wins[named.address]
                assert min(owed, 1) <= len(wins) <= owed
                assert [each.attempt for each in history] == list(range(1, len(history) + 1))
                present = store.get(named).round
                if present.outcome:
                    assert history[present.attempt - 1].trips == list(present.trips)
                else:
                    assert present.attempt == len(history) + 1
                if wins:
                    assert records.result_for(store.player, named).win_attempt == wins[0]


def ramble(seeds):
    met = set()
    for seed in seeds:
        household = Household(Random(seed))
        for _ in range(STEPS):
            household.step()
        met |= household.met
    assert met == {"won", "outdated", "forgiven", "joined under way", "erased elsewhere"}


def test_no_move_or_win_is_lost_and_nothing_erased_comes_back():
    ramble(range(2))


@pytest.mark.slow
def test_the_same_holds_in_many_more_households():
    ramble(range(2, 10))
