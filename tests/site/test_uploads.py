from datetime import UTC, datetime

import pytest

from game import dailies
from game.engine.rounds import Round
from game.engine.solver import route
from game.models import Result
from game.saves import Save
from tests.support import CROSS, HARD, Tab, presses

ROUTE = route(CROSS.puzzle.river)
OTHER_START = 0b000101  # A and C.


def played(loads, attempt=1, venue=CROSS, **changes):
    return Save(Round(venue.puzzle, attempt).replay(loads)).as_data() | changes


def upload(client, *rounds, venue=CROSS):
    body = {"address": venue.address, "rounds": rounds}
    return client.post("/upload/", body, content_type="application/json")


def test_rounds_reach_the_record_once_and_stay_out_of_the_figures(client):
    rounds = played([OTHER_START]), played([0], 2), played(ROUTE, 3)
    for _ in range(2):
        assert upload(client, *rounds).json()["event"] == "uploaded"
        result = Result.objects.get()
        assert (result.first_outcome, result.win_attempt, result.attempts) == ("restarted", 3, 3)
        assert not result.counted
    assert Tab(client, CROSS).page.outcome == "won"


def test_an_upload_extends_the_stored_round_which_then_is_not_counted(client):
    tab = Tab(client, CROSS)
    tab.press(*presses(CROSS.puzzle, ROUTE[:2]))
    upload(client, played(ROUTE[:4]))
    assert "out of date" in tab.press("cast-off")["status"]
    assert tab.press(*presses(CROSS.puzzle, ROUTE[4:])).outcome == "won"
    assert not Result.objects.get().counted


@pytest.mark.parametrize(
    "rounds",
    [
        [played([OTHER_START, 0, 0b001010])],
        [played([])],
        [played([OTHER_START]), played(ROUTE, 2)],
        [played(ROUTE, 5)],
    ],
)
def test_the_stored_round_stands_unless_it_is_a_prefix(client, rounds):
    tab = Tab(client, CROSS)
    before = tab.press(*presses(CROSS.puzzle, ROUTE[:2]))
    assert upload(client, *rounds).json()["event"] == "upload-conflict"
    assert tab.reload().revision == before.revision
    assert not Result.objects.exists()


def test_a_later_attempt_stands_though_a_cast_offs_answer_was_lost(client):
    Tab(client, CROSS).press(*presses(CROSS.puzzle, ROUTE[:1]))
    assert upload(client, played([], seats=[2, 3]), played(ROUTE, 2)).json()["event"] == "uploaded"
    assert Result.objects.get().win_attempt == 2


@pytest.mark.parametrize("change", [{"trips": [63]}, {"trips": [0, 0]}, {"began": "noon"}])
def test_an_illegal_round_is_refused(client, change):
    assert upload(client, played([], **change)).status_code == 400


def test_a_device_cannot_claim_the_hidden_pair(client):
    assert not upload(client, played([], venue=HARD, knew=True), venue=HARD).json()["save"]["knew"]


def test_uploads_are_capped(client):
    assert upload(client, *[played([])] * 21).status_code == 400
    assert upload(client, played([], padding="x" * 70_000)).status_code == 413


@pytest.mark.time_machine(datetime(2026, 12, 16, 12, tzinfo=UTC))
def test_a_daily_won_offline_on_its_day_counts_when_it_arrives_later(client):
    venue = dailies.opened("2026-12-14")
    won = played(route(venue.puzzle.river), venue=venue, began="2026-12-14T23:59:00")
    upload(client, won, venue=venue)
    assert Result.objects.get().streak_day == venue.day
