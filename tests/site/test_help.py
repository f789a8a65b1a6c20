"""Hints and taking back, and everything that knows of a helped win."""

from datetime import UTC, datetime, time, timedelta

import pytest
from django.test import Client

from game.admin.facts import address_figures
from game.models import Result
from game.puzzles import dailies
from game.puzzles.classics import classic
from game.puzzles.made import made_puzzle
from tests.engine.test_hints import INTO_TRAP, TRAP
from tests.site.test_crowd import others
from tests.site.test_practice import practise
from tests.site.test_review import reviewed
from tests.support import CROSS, Page, Tab, presses

BRIDGE = classic("bridge-and-torch")
ONE_TRIP = ["item-runner", "item-explorer", "cast-off"]
HELP = pytest.mark.parametrize("help_", [["hint"], [*ONE_TRIP, "take-back"]], ids=["hint", "back"])


def test_each_press_goes_a_step_further_and_a_crossing_begins_anew(client):
    tab = Tab(client, BRIDGE)
    assert tab.page["help-cost"] == "Help rules out par."
    assert [tab.press("hint")["status"] for _ in range(4)] == [
        "Hint 1 of 3: think about runner, who crosses next on a best route.",
        "Hint 2 of 3: aim for this in 3 crossings. Near bank: runner. "
        "Far bank: explorer, cook and grandma.",
        *["Hint 3 of 3: cross to the far bank with just runner and explorer."] * 2,
    ]
    assert "just runner and explorer" in tab.press("item-runner")["last-hint"]
    assert "this choice is right" in tab.press("item-explorer", "hint")["status"]
    assert "last-hint" not in tab.press("cast-off")
    assert "Hint 1 of 3" in tab.press("hint")["status"]


def test_a_load_aboard_that_is_not_best_is_not_called_right(client):
    page = Tab(client, BRIDGE).press("item-cook", "item-runner", "hint", "hint", "hint")
    assert "just runner and explorer" in page["status"]
    assert page.place("cook") == "ferry"


def test_a_hint_in_a_dead_end_says_how_far_to_go_back(client):
    named = made_puzzle(TRAP, TRAP.items)
    tab = Tab(client, named)
    page = tab.press(*presses(named.puzzle, INTO_TRAP), "hint")
    assert page["status"] == "Hint: no route is left from here. Take back 1 crossing."
    assert "dead-end" not in tab.press("take-back")
    assert "Hint 1 of 3" in tab.press("hint")["status"]


def test_the_text_to_share_is_sent_unless_the_action_only_loaded(client):
    tab = Tab(client, BRIDGE)
    invitation = tab.page["share-text"]
    assert "sharing" not in tab.press("item-runner")
    assert tab.press("confirm-give-up")["share-text"] != invitation
    assert tab.press("restart")["share-text"] == invitation


def test_the_crossings_are_listed_and_sent_only_when_they_may_have_changed(client):
    tab = Tab(client, BRIDGE)
    first = "Crossings so far To the far bank with runner and explorer"
    assert tab.press(*ONE_TRIP)["trail"] == first
    assert "trail" not in tab.press("item-runner")
    assert tab.reload()["trail"] == first
    assert tab.press("cast-off")["trail"] == f"{first} To the near bank with runner"
    page = tab.press("take-back")
    assert (page["trail"], page["minutes"], page.place("runner")) == (first, "2", "far")


def test_a_game_with_a_ferryman_offers_no_help_and_gives_none(client):
    tab = Tab(client, CROSS)
    tab.press(*presses(CROSS.puzzle)[:3])
    for action in ("hint", "take-back"):
        assert action not in tab.page
        assert "ferryman has no hints" in tab.press(action)["status"]
    assert tab.page["crossings"] == "1"


def test_without_a_script_a_double_click_takes_back_once(client):
    page = Tab(client, BRIDGE).press(*ONE_TRIP, "item-runner", "cast-off")
    for _ in range(2):
        form = {"action": "take-back", "revision": page.revision}
        answer = Page(client.post(BRIDGE.url, form, follow=True))
    assert answer["crossings"] == "1"
    assert "Took back the crossing with runner" in answer["status"]
    assert "autofocus" in answer.attrs["take-back"]


@HELP
def test_a_helped_win_is_a_win_and_never_at_par(client, help_):
    tab = Tab(client, BRIDGE)
    tab.press(*help_)
    assert tab.reload()["help-cost"].startswith("Helped")
    page = tab.win()
    assert page["outcome"] == "Across, with help! 17 minutes, with help. Par is 17."
    assert not page.attrs["outcome"]["data-par"]
    assert "across with help in 17 minutes, on attempt 1" in page["share-text"]
    token = page["share-text"].partition("?beat=")[2]
    assert "with help" in Page(Client().get(BRIDGE.url, {"beat": token}))["challenge"]
    result = Result.objects.get()
    assert (result.mark, result.best, result.first_at_par) == ("won", None, False)
    record = Page(client.get("/record/"))
    assert (record["won"], record["at-par"]) == ("1", "0")
    assert "Won with help" in record.html
    assert "5 crossings with help, attempt 1" in record.html
    tab.press("restart")
    assert "17 minutes, with help" in reviewed(client, BRIDGE).html


@HELP
def test_help_ends_with_its_attempt_which_counts(client, help_):
    tab = Tab(client, BRIDGE)
    assert "confirm" in tab.press(*help_, "restart")
    assert "Attempt 2" in tab.press("confirm-restart")["status"]
    assert "at par" in tab.win()["outcome"]
    result = Result.objects.get()
    assert (result.first_outcome, result.first_at_par, result.mark) == ("restarted", False, "par")


def test_a_helped_daily_keeps_the_streak_and_is_counted_as_helped(client, time_machine):
    days = (dailies.MIXED_FROM + timedelta(days=step) for step in range(14))
    daily = next(named for day in days if (named := dailies.for_day(day, None)).puzzle.party)
    time_machine.move_to(datetime.combine(daily.day, time(12), UTC))
    others(*[None] * 9, named=daily)
    tab = Tab(client, daily)
    tab.press("hint")
    page = tab.win()
    assert "Streak: 1 day" in page["daily-news"]
    assert "10% won, and 0% made par" in page["crowd"]
    assert "10% of players won with help" in page["crowd"]
    figures = {"plays": 10, "win_rate": 0.1, "help_rate": 0.1, "par_rate": 0}
    assert address_figures(daily.address) == pytest.approx(figures)


def test_practice_has_help_as_far_back_as_where_it_began(client):
    Tab(client, BRIDGE).press(*ONE_TRIP, "item-runner", "cast-off", "hint", "confirm-give-up")
    tab = practise(client, BRIDGE, reviewed(client, BRIDGE), 2)
    assert tab.page["help-cost"] == "Help rules out par."
    assert "think about runner" in tab.press("hint")["status"]
    assert tab.press("item-runner", "cast-off", "take-back")["crossings"] == "1"
    assert "began here" in tab.press("take-back")["status"]
    assert tab.page["crossings"] == "1"
