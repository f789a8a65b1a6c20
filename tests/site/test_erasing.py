"""Erasing a record that devices share, and unlinking one of them."""

from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.test import Client

from game.engine.solver import route
from game.models import Player, Result
from tests.site.test_dailies import record
from tests.site.test_moving import MOVE, code_of, join, winner_of
from tests.site.test_uploads import played, upload
from tests.support import CROSS, HARD, LESSON, Page, Tab

ERASE = "/record/erase/"
UNLINK = "/record/unlink/"
WON = played(route(CROSS.puzzle.river))


@pytest.fixture
def home():
    return winner_of(CROSS)


@pytest.fixture
def borrowed(home):
    """A browser that had never played when it was joined."""
    client = Client()
    join(client, home)
    return client


def test_erasing_says_when_it_reaches_another_device(home):
    assert "If you have joined" in Page(home.get(ERASE))["other-devices"]
    borrowed = Client()
    join(borrowed, home)
    for client in (home, borrowed):
        assert "is shared with another device" in Page(client.get(ERASE))["other-devices"]
        assert UNLINK in Page(client.get("/record/")).html
    borrowed.post(UNLINK)
    assert "shared" not in Page(home.get("/record/"))
    assert "No other device" in Page(home.get(UNLINK))["other-devices"]


def test_the_other_device_is_told_and_starts_a_record_of_its_own(home, borrowed):
    third = Client()
    join(third, home)
    home.post(ERASE)
    assert not Session.objects.exists()
    assert "erased-elsewhere" in Page(borrowed.get("/record/"))
    assert not borrowed.cookies["erased"]["httponly"]
    Tab(borrowed, LESSON).win()
    assert [record(client)[1] for client in (home, borrowed, third)] == [0, 1, 0]


def test_play_again_on_the_other_device_brings_no_win_back(home, borrowed):
    tab = Tab(borrowed, CROSS)
    home.post(ERASE)
    assert tab.press("restart").outcome is None
    assert "erased" in borrowed.cookies
    assert not Result.objects.exists()


def test_an_upload_waits_until_the_device_has_heeded_the_erasure(home, borrowed):
    home.post(ERASE)
    for _ in range(2):
        answer = upload(borrowed, WON, played([], 2), erased="")
        assert (answer.status_code, answer.json()["event"]) == (409, "erased")
    assert not Result.objects.exists()
    assert upload(borrowed, WON, erased=borrowed.cookies["erased"].value).status_code == 200


def test_a_program_that_uploads_is_refused_only_once(home, borrowed):
    home.post(ERASE)
    assert [upload(borrowed, WON).status_code for _ in range(2)] == [409, 200]


@pytest.mark.parametrize("eraser", ["the old id", "the keeper"])
def test_erasing_reaches_a_device_that_has_missed_a_join(home, borrowed, eraser):
    keeper = winner_of(LESSON)
    join(home, keeper)
    clients = [borrowed, keeper]
    if eraser == "the keeper":
        clients.reverse()
    clients[0].post(ERASE)
    assert (Result.objects.count(), Player.objects.count()) == (0, 0)
    assert upload(clients[1], WON).status_code == 409


def test_unlinking_leaves_the_record_to_the_other_devices(home, borrowed):
    Tab(borrowed, LESSON).win()
    Tab(borrowed, HARD).press("item-fox")
    assert "unlinked" in Page(borrowed.post(UNLINK, follow=True))
    assert record(borrowed)[0] == 0
    assert Tab(borrowed, HARD).press("item-hen").place("fox") == "near"
    assert (record(home)[1], Tab(home, HARD).page.place("fox")) == (2, "ferry")
    borrowed.post(ERASE)
    assert record(home)[1] == 2


def test_no_code_in_a_borrowed_computers_history_leads_back(home, client):
    used = code_of(home)
    client.post(MOVE, {"code": used, "confirm": 1})
    shown = code_of(client)
    client.post(UNLINK)
    for code in (used, shown):
        assert client.post(MOVE, {"code": code, "confirm": 1}).status_code == 400


def test_back_tells_only_news_that_is_still_true(home, borrowed):
    assert "joined" in Page(borrowed.get("/record/?joined"))
    borrowed.post(ERASE)
    assert "joined" not in Page(borrowed.get("/record/?joined"))
    assert "erased" in Page(borrowed.get("/record/?erased"))
    Tab(borrowed, LESSON).win()
    for news in ("erased", "unlinked"):
        assert news not in Page(borrowed.get(f"/record/?{news}"))


def test_a_record_joined_before_the_upgrade_is_known_to_be_shared(home, borrowed):
    Player.objects.update(devices=1)
    import_module("game.migrations.0008_joined_devices").count_devices(apps, None)
    assert "shared" in Page(home.get("/record/"))
