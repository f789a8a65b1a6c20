"""One player's allowance of new puzzles."""

import pytest
from django.test import Client

from game.engine.levels import LEVELS
from game.models import Result
from game.players import pace
from game.puzzles.named import dealt
from tests.site.test_uploads import played, upload
from tests.support import CROSS, HARD, HTMX, Tab

pytestmark = pytest.mark.time_machine("2026-12-14T12:00Z", tick=False)
GIVE_UP = {"action": "confirm-give-up", "revision": 0}


@pytest.fixture
def _small_allowance(monkeypatch):
    monkeypatch.setattr(pace, "AT_ONCE", 5)
    monkeypatch.setattr(pace, "KEPT_FOR_PLAY", 2)


def give_up(client, seed):
    return client.post(dealt(LEVELS["cross"], str(seed)).url, GIVE_UP, headers=HTMX)


def upload_one(client, seed):
    named = dealt(LEVELS["cross"], str(seed))
    return upload(client, played([], named=named, gave_up=True), named=named).status_code


def test_a_new_puzzle_every_20_seconds_for_eight_hours_is_allowed(time_machine):
    session = {}
    for _ in range(8 * 180):
        pace.count(session)
        time_machine.shift(20)
    pace.check(session, spare=30)
    with pytest.raises(pace.TooManyPuzzlesError):
        pace.check(session, spare=50)


@pytest.mark.usefixtures("_small_allowance")
def test_only_a_new_puzzle_is_refused_and_only_for_a_minute(client, time_machine, settings):
    begun = Tab(client, CROSS)
    begun.press("item-B", "clear")
    assert [give_up(client, seed).status_code for seed in range(5)] == [200] * 4 + [429]
    assert "Wait a minute before you begin this one" in give_up(client, 4).content.decode()
    begun.win()
    begun.press("restart")
    assert give_up(Client(), 4).status_code == 200
    time_machine.shift(60)
    assert [give_up(client, seed).status_code for seed in (4, 5)] == [200, 429]
    settings.RATE_LIMIT = False
    assert give_up(client, 5).status_code == 200


@pytest.mark.usefixtures("_small_allowance")
def test_a_backlog_waits_its_turn_and_leaves_room_for_play(client, time_machine):
    assert [upload_one(client, seed) for seed in range(4)] == [200, 200, 200, 429]
    assert Tab(client, HARD).win()
    time_machine.shift(120)
    assert upload_one(client, 3) == 200
    assert Result.objects.count() == 5


@pytest.mark.usefixtures("_small_allowance")
def test_a_clock_that_is_put_back_keeps_nobody_out(client, time_machine):
    for seed in range(5):
        give_up(client, seed)
    time_machine.shift(-40 * 24 * 3600)
    assert give_up(client, 5).status_code == 200
