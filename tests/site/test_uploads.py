from datetime import UTC, datetime

import pytest

from game.engine.rounds import Round
from game.engine.rules import START
from game.engine.solver import route
from game.models import Result, Tally
from game.players.saves import Save
from game.puzzles import dailies
from tests.support import CROSS, DEEP, HARD, LESSON, Tab, presses, surprise

ROUTE = route(CROSS.puzzle.river)
OTHER_START = 0b000101  # A and C.


def played(loads, attempt=1, named=CROSS, **changes):
    return Save(Round(named.puzzle, attempt).replay(loads)).as_data() | changes


def upload(client, *rounds, named=CROSS, **fields):
    body = {"address": named.address, "rounds": rounds, **fields}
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


def stored(client):
    results = Result.objects.values("attempts", "first_outcome", "win_attempt", "history")
    return client.session["rounds"], list(results)


GIVE_UP, RESTART = ["confirm-give-up"], ["confirm-restart"]
OPENING = presses(CROSS.puzzle, ROUTE[:2])
OTHER_WIN = (OTHER_START, *route(CROSS.puzzle.river, START.after(OTHER_START)))


@pytest.mark.parametrize(
    ("online", "rounds", "first", "win_attempt"),
    [
        (OPENING, [played(OTHER_WIN)], "restarted", 2),
        (OPENING + GIVE_UP, [played(ROUTE)], "gave-up", 2),
        (OPENING + RESTART, [played(ROUTE)], "restarted", 2),
        (OPENING + RESTART + OPENING, [played(OTHER_WIN)], "restarted", 3),
        (["cast-off"], [played(ROUTE)], "stranded", 2),
        (OPENING, [played([OTHER_START]), played(ROUTE, 2)], "restarted", 3),
        (OPENING, [played(ROUTE, 5)], "restarted", 2),
        (OPENING + RESTART, [played(ROUTE[:2]), played(ROUTE, 2)], "restarted", 2),
        (["item-A"], [played(ROUTE, 5)], "won", 1),
    ],
)
def test_where_the_two_disagree_the_devices_rounds_come_next(
    client, online, rounds, first, win_attempt
):
    Tab(client, CROSS).press(*online)
    answer = upload(client, *rounds).json()
    result, once = Result.objects.get(), stored(client)
    assert (result.first_outcome, result.win_attempt) == (first, win_attempt)
    assert result.attempts == answer["save"]["attempt"] == win_attempt
    assert (answer["event"] == "uploaded") == (rounds[-1]["attempt"] == win_attempt)
    assert (upload(client, *rounds).json(), stored(client)) == (answer, once)
    Tab(client, CROSS).press("restart", *OPENING)
    once = stored(client)
    upload(client, *rounds)
    assert stored(client) == once


@pytest.mark.parametrize("trips", [[OTHER_START], [*ROUTE[:2], ROUTE[1]]])
def test_an_open_rounds_last_trip_gives_way_to_a_device_that_never_saw_it(client, trips):
    assert Tab(client, CROSS).press(*presses(CROSS.puzzle, trips)).outcome is None
    assert upload(client, played(ROUTE)).json()["event"] == "uploaded"
    assert Result.objects.get().first_at_par


@pytest.mark.parametrize("earlier", [[], GIVE_UP + RESTART])
@pytest.mark.parametrize(
    ("seen", "unseen"),
    [
        (["item-A", "item-C"], "cast-off"),
        ([], "cast-off"),
        (OPENING, "cast-off"),
        (OPENING, "confirm-give-up"),
        (OPENING, "confirm-restart"),
    ],
)
def test_an_action_whose_answer_was_lost_costs_nothing(client, earlier, seen, unseen):
    attempt = 2 if earlier else 1
    tab = Tab(client, CROSS)
    revision = tab.press(*earlier, *seen).revision
    tab.press(unseen)
    for _ in range(2):
        answer = upload(client, played(ROUTE, attempt), unanswered=revision).json()
        result = Result.objects.get()
        assert (answer["event"], answer["save"]["attempt"]) == ("uploaded", attempt)
        assert (result.win_attempt, result.attempts, len(result.history)) == (attempt,) * 3
        assert result.first_at_par == (attempt == 1)
        assert list(Tally.objects.values_list("rounds", "players")) == [(attempt, 1)]


def test_an_unseen_loss_leaves_the_total_of_the_day_that_counted_it(client, time_machine):
    time_machine.move_to(datetime(2026, 12, 14, 9, tzinfo=UTC))
    Tab(client, CROSS).press("cast-off")
    time_machine.shift(24 * 3600)
    upload(client, played(ROUTE), unanswered=0)
    assert list(Tally.objects.order_by("day").values_list("rounds", flat=True)) == [0, 1]


def test_a_backlog_from_earlier_days_counts_its_player_once(client):
    long_ago = int(datetime(2026, 1, 1, tzinfo=UTC).timestamp() * 1000)
    for named in (CROSS, DEEP):
        upload(client, played(route(named.puzzle.river), named=named), named=named, at=long_ago)
    assert list(Tally.objects.values_list("rounds", "players")) == [(2, 1)]


def test_a_win_whose_answer_was_lost_stands(client):
    tab = Tab(client, CROSS)
    revision = tab.press(*presses(CROSS.puzzle)[:-1]).revision
    tab.press("cast-off")
    upload(client, played(ROUTE[:-1], gave_up=True), unanswered=revision)
    assert Result.objects.get().first_at_par


def test_a_loss_that_came_after_the_lost_answer_stands(client):
    Tab(client, CROSS).press("item-B", "clear", "cast-off")
    upload(client, played(ROUTE), unanswered=0)
    result = Result.objects.get()
    assert (result.first_outcome, result.win_attempt) == ("stranded", 2)


def test_a_renumbered_round_goes_on_though_the_device_missed_the_answer(client):
    Tab(client, CROSS).press(*OPENING)
    for made in (1, 3, len(OTHER_WIN)):
        upload(client, played(OTHER_WIN[:made]))
    assert Result.objects.get().win_attempt == 2


def test_a_board_that_was_only_opened_ends_no_round(client):
    tab = Tab(client, CROSS)
    before = tab.press(*OPENING, *RESTART, *OPENING)
    upload(client, played([], seats=[0]))
    assert tab.reload().revision == before.revision


def test_replaying_a_finished_rounds_opening_is_a_new_attempt(client):
    Tab(client, CROSS).win()
    assert upload(client, played(ROUTE[:6])).json()["save"]["attempt"] == 1  # A lost answer.
    assert upload(client, played(ROUTE[:2])).json()["save"]["attempt"] == 2


def test_the_record_lists_puzzles_as_they_were_played_not_as_they_arrived(client, time_machine):
    time_machine.move_to(noon := datetime(2026, 12, 16, 12, tzinfo=UTC))
    Tab(client, LESSON).win()
    time_machine.shift(3600)
    for named, minutes in ((HARD, 5), (CROSS, -5)):
        at = int(noon.timestamp() + 60 * minutes) * 1000
        upload(client, played([], named=named, gave_up=True), named=named, at=at)
    upload(client, played([], named=DEEP, gave_up=True, began="0001-01-01T00:00:00"), named=DEEP)
    html = client.get("/record/").content.decode()
    places = [html.index(named.url) for named in (HARD, LESSON, CROSS, DEEP)]
    assert places == sorted(places)


def test_a_later_attempt_stands_though_a_cast_offs_answer_was_lost(client):
    Tab(client, CROSS).press(*presses(CROSS.puzzle, ROUTE[:1]))
    assert upload(client, played([], seats=[2, 3]), played(ROUTE, 2)).json()["event"] == "uploaded"
    assert Result.objects.get().win_attempt == 2


@pytest.mark.parametrize("change", [{"trips": [63]}, {"trips": [0, 0]}, {"began": "noon"}])
def test_an_illegal_round_is_refused(client, change):
    assert upload(client, played([], **change)).status_code == 400


def test_a_device_cannot_claim_the_hidden_pair(client):
    assert not upload(client, played([], named=HARD, knew=True), named=HARD).json()["save"]["knew"]


def test_uploads_are_capped(client):
    assert upload(client, *[played([])] * 21).status_code == 400
    assert upload(client, played([], padding="x" * 70_000)).status_code == 413


@pytest.mark.time_machine(datetime(2026, 12, 16, 12, tzinfo=UTC))
def test_a_daily_won_offline_on_its_day_counts_when_it_arrives_later(client):
    named = dailies.opened("2026-12-14")
    won = played(route(named.puzzle.river), named=named, began="2026-12-14T23:59:00")
    upload(client, won, named=named)
    assert Result.objects.get().streak_day == named.day


@pytest.mark.time_machine(datetime(2026, 12, 16, 12, tzinfo=UTC))
def test_a_clock_far_in_the_future_is_not_believed(client):
    named = dailies.opened("2026-12-16")
    won = played(route(named.puzzle.river), named=named, began="2031-01-01T00:00:00")
    answer = upload(client, won, named=named, at=2 * 10**12).json()
    result = Result.objects.get()
    assert answer["save"]["began"].startswith("2026-12-16T12:00")
    assert (result.streak_day, result.played_at.date()) == (named.day, named.day)


def test_a_device_may_meet_a_hidden_pair_that_the_server_knows_of(client):
    met = [surprise(HARD.puzzle)]
    Tab(client, HARD).press(*presses(HARD.puzzle, met), *GIVE_UP)
    upload(client, played([*met, *route(HARD.puzzle.river)], named=HARD), named=HARD)
    page = Tab(client, HARD).page
    assert (page.outcome, page["crossings"]) == ("won", "8")


def test_a_round_counts_for_its_day_by_either_clock(client, time_machine):
    time_machine.move_to(datetime(2026, 12, 15, 12, tzinfo=UTC))
    named = dailies.opened("2026-12-14")
    Tab(client, named).press(f"item-{named.puzzle.items[0]}")
    won = played(route(named.puzzle.river), named=named, began="2026-12-14T20:00:00")
    upload(client, won, named=named)
    assert Result.objects.get().streak_day == named.day
