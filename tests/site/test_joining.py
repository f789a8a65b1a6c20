"""Which round survives a join, and what becomes of pages that were open through it."""

import json
from datetime import UTC, datetime

import pytest
from django.test import Client

from game.engine.solver import route
from game.models import Player, Result
from game.players import following, identity, sessions
from game.puzzles import dailies
from tests.site.test_dailies import record
from tests.site.test_moving import join, winner_of
from tests.site.test_uploads import played, upload
from tests.support import CROSS, HARD, HTMX, LESSON, Page, Tab, presses

ROUTE = route(CROSS.puzzle.river)
TAP = ["item-B"]
ONE_TRIP = presses(CROSS.puzzle, ROUTE[:1])
FOUR_TRIPS = presses(CROSS.puzzle, ROUTE[:4])
GIVE_UP = ["confirm-give-up"]
RESTART = ["confirm-restart"]
WIN = presses(CROSS.puzzle)


def attempt_on(page):
    return json.loads(page.attrs["board"]["data-save"])["attempt"]


def player_who_pressed(actions, named=CROSS):
    client = Client()
    Tab(client, named).press(*actions)
    return client


@pytest.mark.parametrize("has_the_code", ["the other", "the leader"])
@pytest.mark.parametrize(
    ("other", "attempt", "first_outcome"),
    [
        (TAP, 1, "won"),
        (ONE_TRIP, 1, "won"),
        (TAP * 20 + ONE_TRIP, 1, "won"),
        (GIVE_UP, 2, "gave-up"),
        (["cast-off"], 2, "stranded"),
        (ONE_TRIP + RESTART + GIVE_UP + RESTART + TAP, 3, "restarted"),
    ],
)
def test_the_round_nearest_its_goal_goes_on(has_the_code, other, attempt, first_outcome):
    rival = player_who_pressed(other)
    leader = player_who_pressed(FOUR_TRIPS)
    if has_the_code == "the leader":
        join(rival, leader)
    else:
        join(leader, rival)
    page = Tab(rival, CROSS).press(*presses(CROSS.puzzle, ROUTE[4:]))
    result = Result.objects.get()
    assert (page.outcome, attempt_on(page)) == ("won", attempt)
    assert (result.first_outcome, result.win_attempt) == (first_outcome, attempt)
    assert result.first_at_par == (attempt == 1)


def test_attempts_are_numbered_through_both_records():
    first = player_who_pressed(GIVE_UP + RESTART + GIVE_UP)
    second = player_who_pressed(GIVE_UP + RESTART + WIN)
    join(first, second)
    tab = Tab(first, CROSS)
    result = Result.objects.get()
    assert (tab.page.outcome, attempt_on(tab.page), result.win_attempt) == ("won", 4, 4)
    assert [each[0] for each in result.history] == [1, 2, 3, 4]
    assert attempt_on(tab.press("restart")) == 5


def test_playing_a_win_again_skips_the_other_devices_attempts():
    winner = player_who_pressed(WIN)
    join(winner, player_who_pressed(GIVE_UP))
    assert attempt_on(Tab(winner, CROSS).press("restart")) == 3


def test_the_best_win_of_either_stands():
    slow = player_who_pressed(["item-goat", "cast-off"] * 2 + presses(LESSON.puzzle), LESSON)
    join(winner_of(LESSON), slow)
    result = Result.objects.get()
    assert (result.win_trips, result.best, result.won_at_par) == (9, 7, True)


def test_a_devices_copy_of_a_win_is_known_under_any_earlier_number():
    quitters = [player_who_pressed(GIVE_UP), player_who_pressed(GIVE_UP)]
    winner = player_who_pressed(WIN)
    for quitter in reversed(quitters):
        join(winner, quitter)
    for attempt in (1, 2, 3):
        upload(winner, played(ROUTE, attempt))
    assert [each[3] for each in Result.objects.get().history] == ["gave-up", "gave-up", "won"]


def test_a_daily_begun_on_its_day_on_either_device_counts(time_machine):
    named = dailies.opened("2026-12-14")
    loads = route(named.puzzle.river)
    time_machine.move_to(datetime(2026, 12, 14, 12, tzinfo=UTC))
    on_the_day = player_who_pressed([f"item-{named.puzzle.items[0]}"], named)
    time_machine.move_to(datetime(2026, 12, 15, 12, tzinfo=UTC))
    late = player_who_pressed(presses(named.puzzle, loads[:1]), named)
    join(late, on_the_day)
    Tab(late, named).press(*presses(named.puzzle, loads[1:]))
    assert Result.objects.get().streak_day == named.day


def test_a_page_of_the_round_that_gave_way_cannot_act_on_the_other():
    behind = Tab(Client(), CROSS)
    behind.press(*["item-B"] * len(ONE_TRIP))
    join(behind.client, player_who_pressed(ONE_TRIP))
    page = behind.press("cast-off")
    assert ("out of date" in page["status"], page["crossings"]) == (True, "1")


def test_a_page_plays_on_through_a_chain_of_joins():
    tab = Tab(Client(), CROSS)
    middle = winner_of(LESSON)
    last = winner_of(HARD)
    join(tab.client, middle)
    tab.press(*FOUR_TRIPS)
    join(middle, last)
    assert tab.press(*presses(CROSS.puzzle, ROUTE[4:6]))["crossings"] == "6"
    assert tab.reload()["crossings"] == Tab(last, CROSS).page["crossings"] == "6"


def test_a_move_that_waited_for_a_join_goes_to_the_joined_record(monkeypatch):
    tab = Tab(Client(), CROSS)
    tab.press("item-A")
    keeper = winner_of(LESSON)
    identify = identity.identify

    def join_meanwhile(request):
        monkeypatch.undo()
        same_browser = Client()
        same_browser.cookies["player"] = request.COOKIES["player"]
        player = identify(request)
        join(same_browser, keeper)
        return player

    monkeypatch.setattr(identity, "identify", join_meanwhile)
    assert tab.press("item-C").place("C") == "ferry"
    assert Tab(keeper, CROSS).page.place("C") == tab.reload().place("C") == "ferry"


def test_a_late_answer_that_puts_the_old_cookie_back_loses_nothing():
    tab = Tab(Client(), CROSS)
    tab.press("item-A")
    old_cookies = {name: tab.client.cookies[name].value for name in ("player", "sessionid")}
    keeper = winner_of(LESSON)
    join(tab.client, keeper)
    tab.client.cookies.load(old_cookies)
    assert tab.press("item-C", "cast-off")["crossings"] == "1"
    assert Tab(keeper, CROSS).page["crossings"] == "1"


def test_practice_goes_on_through_a_join():
    client = player_who_pressed(["cast-off"])
    practice = f"/practice{CROSS.url}"
    client.post(practice, {"trip": 1})
    revision = Page(client.get(practice)).revision
    join(client, winner_of(LESSON))
    answer = client.post(practice, {"action": "item-A", "revision": revision}, headers=HTMX)
    assert Page(answer).place("A") == "ferry"


def test_what_an_earlier_release_left_under_a_joined_id_is_gathered():
    keeper = winner_of(LESSON)
    stray = winner_of(CROSS)
    Tab(stray, HARD).press("item-fox")
    keeper_id, stray_id = (sessions.owner(client.session) for client in (keeper, stray))
    Player.objects.filter(pk=stray_id).update(joined=keeper_id)
    assert following.keeper_of(stray_id) == keeper_id
    assert record(stray)[:2] == record(keeper)[:2] == [2, 2]
    assert Tab(keeper, HARD).page.place("fox") == "ferry"
