"""Joining two devices' records."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client

from game import limits
from game.models import Player, Result, Transfer
from game.players import transfers
from game.puzzles import dailies
from tests.site.test_dailies import record
from tests.support import CROSS, DEEP, HARD, LESSON, Page, Tab

MOVE = "/record/move/"


def code_of(client):
    return Page(client.get(MOVE))["transfer-code"]


def join(client, other):
    return client.post(MOVE, {"code": code_of(other), "confirm": 1})


def winner_of(*puzzles):
    client = Client()
    for named in puzzles:
        Tab(client, named).win()
    return client


def test_two_records_become_one_with_nothing_lost(time_machine):
    phone, laptop = Client(), Client()
    for client, day in ((phone, 14), (laptop, 15)):
        time_machine.move_to(datetime(2026, 12, day, 12, tzinfo=UTC))
        Tab(client, dailies.opened(f"2026-12-{day}")).win()
    Tab(phone, CROSS).press("confirm-give-up")
    Tab(laptop, CROSS).win()
    Tab(phone, HARD).press("item-fox")
    Tab(laptop, DEEP).press("item-A")
    code = code_of(laptop)
    assert "confirm" in Page(phone.post(MOVE, {"code": f" {code.lower().replace('-', ' ')}."}))
    assert record(phone)[:2] == [2, 1]
    assert phone.post(MOVE, {"code": code, "confirm": 1}).status_code == 303
    assert Result.objects.get(address=CROSS.address).first_outcome == "gave-up"
    Tab(phone, LESSON).win()
    for client in (phone, laptop):
        assert record(client) == [4, 4, 3, 2, 2]
        assert Tab(client, HARD).page.place("fox") == Tab(client, DEEP).page.place("A") == "ferry"


def test_a_code_works_once_for_15_minutes_and_no_preview_uses_it(time_machine):
    time_machine.move_to(datetime(2026, 12, 14, 12, tzinfo=UTC), tick=False)
    owner = winner_of(LESSON)
    form = {"code": code_of(owner), "confirm": 1}
    assert Client().get(MOVE, form).status_code == 200
    assert "own code" in Page(owner.post(MOVE, form))["code-error"]
    assert [Client().post(MOVE, form).status_code for _ in range(2)] == [303, 400]
    form["code"] = code_of(owner)
    time_machine.shift(15 * 60)
    assert Client().post(MOVE, form).status_code == 400


@pytest.mark.time_machine(datetime(2026, 12, 14, 12, tzinfo=UTC), tick=False)
def test_wrong_codes_stop_the_browser_that_sent_them_and_not_its_school(client):
    form = {"code": code_of(winner_of(LESSON)), "confirm": 1}
    statuses = [client.get(MOVE, {"code": f"2222222{n}"}).status_code for n in range(11)]
    assert statuses == [400] * 10 + [429]
    assert client.post(MOVE, form).status_code == 429
    assert Client().post(MOVE, form).status_code == 303


@pytest.mark.time_machine(datetime(2026, 12, 14, 12, tzinfo=UTC), tick=False)
def test_a_guesser_who_drops_cookies_is_stopped_by_address(monkeypatch):
    form = {"code": code_of(winner_of(LESSON))}
    monkeypatch.setitem(limits.PER_MINUTE, "codes", 3)
    statuses = [Client().get(MOVE, {"code": "2"}).status_code for _ in range(4)]
    assert statuses == [400] * 3 + [429]
    assert Client().get(MOVE, form).status_code == 429
    assert Client(REMOTE_ADDR="192.0.2.1").get(MOVE, form).status_code == 200


def test_a_year_of_guessing_at_a_hundred_live_codes_is_hopeless():
    guesses = limits.PER_MINUTE["codes"] * 60 * 24 * 366
    assert guesses * 100 / len(transfers.LETTERS) ** transfers.LENGTH < 1 / 10_000


def test_back_after_a_good_join_says_that_it_is_done(client, time_machine):
    form = {"code": code_of(winner_of(LESSON))}
    client.post(MOVE, form | {"confirm": 1})
    time_machine.move_to(datetime.now(UTC) + timedelta(days=2))
    for again in (client.get(MOVE, form), client.post(MOVE, form)):
        assert (again.status_code, "joined" in Page(again)) == (200, True)
    assert "joined" in Page(client.post(MOVE, form | {"confirm": 1}, follow=True))
    assert Client().get(MOVE, form).status_code == 400


def test_a_third_device_follows_its_record_and_erasing_leaves_nothing():
    first, second, third = winner_of(LESSON), Client(), winner_of(CROSS)
    join(second, first)
    stale = Tab(first, HARD)
    join(second, third)
    stale.win()
    assert [record(client)[1] for client in (first, second, third)] == [3, 3, 3]
    code_of(first)
    first.post("/record/erase/")
    assert [model.objects.count() for model in (Player, Result, Transfer)] == [0, 0, 0]


def test_a_board_says_that_another_device_erased_its_round():
    first = winner_of(LESSON)
    second = Client()
    join(second, first)
    tab = Tab(second, CROSS)
    tab.press("item-A")
    first.post("/record/erase/")
    assert "erased on another device" in tab.press("item-C")["status"]
    assert tab.press("item-C").place("C") == "ferry"


@pytest.mark.parametrize("late", [CROSS.url, "/upload/"])
def test_a_second_id_that_arrives_late_loses_nothing(late):
    client = winner_of(LESSON)
    revision = Tab(client, HARD).press("item-fox").revision
    client.cookies["player"] = Client().get(late).cookies["player"]
    assert record(client)[:2] == [1, 1]
    assert Tab(client, HARD).press("item-hen").revision == revision + 1


def test_a_double_tap_joins_though_the_first_answer_is_never_seen():
    asking = (phone := Client()).get(MOVE, {"code": code_of(winner_of(LESSON))})
    form = {
        "code": re.search(r'name="code" value="(\w+)', asking.content.decode())[1],
        "confirm": 1,
    }
    phone.post(MOVE, form)
    del phone.cookies["player"]
    assert (phone.post(MOVE, form).status_code, record(phone)[1]) == (303, 1)
    (stranger := Client()).get(MOVE)
    assert stranger.post(MOVE, form).status_code == 400
