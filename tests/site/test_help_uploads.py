"""Help stays with its attempt through uploads, lost answers and joins."""

import json
from random import Random

import pytest
from django.test import Client

from game.engine.actions import act
from game.engine.rounds import Round
from game.models import Result
from game.players.saves import Save
from tests.site.test_help import BRIDGE, HELP, ONE_TRIP
from tests.site.test_moving import join
from tests.site.test_uploads import played, upload
from tests.support import Tab, presses

WIN = presses(BRIDGE.puzzle)
ROW = ["clear", "item-runner", "cast-off"]
OTHER_TRIP = ["item-runner", "item-cook", "cast-off"]


def on_device(*actions):
    now = Round(BRIDGE.puzzle)
    for action in actions:
        now = act(now, action)[0]
    return Save(now).as_data()


def send(client, *rounds, **fields):
    return upload(client, *rounds, named=BRIDGE, **fields).json()["save"] | {"began": None}


def stored(client):
    return json.loads(Tab(client, BRIDGE).page.attrs["board"]["data-save"])


@pytest.mark.parametrize(
    "offline",
    [["take-back"], ["take-back"] * 3, [*["take-back"] * 3, *OTHER_TRIP], ["hint", "hint"]],
)
def test_a_round_that_was_taken_back_offline_is_the_same_attempt(client, offline):
    online = [*ONE_TRIP, *ROW, *ROW]
    Tab(client, BRIDGE).press(*online)
    theirs = on_device(*online, *offline)
    assert [send(client, theirs), send(client, theirs)] == [theirs, theirs]
    assert not Result.objects.exists()


def test_a_stale_copy_neither_redoes_a_crossing_nor_clears_the_help(client):
    Tab(client, BRIDGE).press(*ONE_TRIP, *ROW, "take-back", "take-back")
    before = stored(client)
    assert send(client, on_device(*ONE_TRIP, *ROW)) == before


def test_a_hint_on_a_device_that_is_behind_marks_the_round(client):
    Tab(client, BRIDGE).press(*ONE_TRIP, *ROW)
    save = send(client, on_device("hint"))
    assert (save["attempt"], len(save["trips"]), save["helped"]) == (1, 2, True)


@HELP
@pytest.mark.parametrize("answer", ["seen", "lost"])
def test_a_device_that_never_heard_of_the_help_cannot_clear_it(client, help_, answer):
    page = Tab(client, BRIDGE).press(*help_)
    unanswered = page.revision - 1 if answer == "lost" else None
    for _ in range(2):
        send(client, on_device(*WIN), unanswered=unanswered)
        result = Result.objects.get()
        assert (result.attempts, result.first_outcome, result.mark) == (1, "helped", "won")


def test_a_hint_and_a_fresh_start_offline_cost_an_attempt(client):
    rounds = on_device("hint"), on_device("hint", "confirm-restart", *WIN)
    for _ in range(2):
        send(client, *rounds)
        result = Result.objects.get()
        assert (result.first_at_par, result.win_attempt, result.attempts) == (False, 2, 2)


def test_one_round_played_in_turn_online_and_offline_stays_one_round():
    chance = Random(26)
    for _ in range(5):
        client = Client()
        actions = []
        for _ in range(6):
            steps = chance.choices([ROW, ROW, ["clear", *ONE_TRIP], ["take-back"], ["hint"]], k=3)
            more = [action for step in steps for action in step]
            actions += more
            if chance.random() < 0.4:
                Tab(client, BRIDGE).press(*more)
            else:
                send(client, on_device(*actions))
            assert stored(client) == on_device(*actions)
    assert not Result.objects.exists()


@pytest.mark.parametrize("helped_joins", [True, False])
def test_a_join_keeps_the_help_of_the_round_that_gives_way(helped_joins):
    helped, further = Client(), Client()
    Tab(helped, BRIDGE).press("hint")
    Tab(further, BRIDGE).press(*ONE_TRIP)
    join(*((helped, further) if helped_joins else (further, helped)))
    save = stored(further)
    assert (save["attempt"], len(save["trips"]), save["helped"]) == (1, 1, True)


@pytest.mark.parametrize("fields", [{"helped": 1}, {"hints": 4}, {"taken_back": -1}])
def test_help_that_cannot_be_is_damage(client, fields):
    assert upload(client, on_device() | fields, named=BRIDGE).status_code == 400


def test_help_with_a_ferryman_is_damage(client):
    assert upload(client, played([], helped=True)).status_code == 400
