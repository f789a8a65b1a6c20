"""The cached home page says what the server's would."""

import json
from datetime import UTC, datetime, timedelta, timezone

import pytest
from playwright.sync_api import expect

from game.engine.actions import act
from game.engine.rounds import Round
from game.engine.solver import route
from game.players.saves import Save
from game.puzzles import addresses, challenges, dailies
from game.puzzles.voyage import STAGES
from tests.support import CROSS, presses

from .driving import keyed, settle

LINKS = """() => document.readyState === "complete" && JSON.stringify(
  [...document.querySelectorAll("#next-step a")]
    .map((link) => [link.id, link.className, link.getAttribute("href"), link.innerText]))"""
UPLOAD = """async (body) => {
  await fetch("/upload/");
  const headers = {
    "X-CSRFToken": document.cookie.match(/csrftoken=([^;]*)/)[1],
    "River-Release": document.body.dataset.release,
  };
  return (await fetch("/upload/", { method: "POST", headers, body: JSON.stringify(body) })).status;
}"""


@pytest.fixture
def noon():
    """Now, in a zone where it is about noon, so that the date holds throughout a test."""
    now = datetime.now(UTC)
    return now.astimezone(timezone(timedelta(hours=12 - now.hour)))


@pytest.fixture
def page(visit, line, noon):
    zone = f"Etc/GMT{-noon.utcoffset() // timedelta(hours=1):+}"  # These names turn the sign round.
    options = {"service_workers": "allow", "reduced_motion": "reduce", "timezone_id": zone}
    opened = settle(visit("/about/", on=line, **options))
    opened.wait_for_function("localStorage['river:dailies']")
    return opened


def win_elsewhere(page, named, began):
    """Put a win in the record, and nothing in this browser's storage."""
    won = Round(named.puzzle)
    for action in presses(named.puzzle):
        won, _ = act(won, action)
    body = {"address": named.address, "rounds": [Save(won, began=began).as_data()]}
    assert page.evaluate(UPLOAD, body) == 200


def daily(when):
    return dailies.for_day(when.date(), None)


def links(page):
    """The two buttons. Unlike `evaluate`, this outlasts a reload."""
    return json.loads(page.wait_for_function(LINKS).json_value())


def go_home_offline(page, line):
    line.fail("lose request")
    page.goto("/")
    expect(page.locator("body")).to_have_attribute("data-cached", "yes")


def test_it_knows_wins_from_other_devices_and_adds_its_own(page, line, noon):
    for back in (2, 1):
        win_elsewhere(page, daily(noon - timedelta(back)), noon - timedelta(back))
    win_elsewhere(page, addresses.resolve(STAGES[1]), noon)
    page.goto("/")
    online = links(page)
    go_home_offline(page, line)
    expect(page.locator("#daily-news")).to_contain_text("keep your streak of 2 days.")
    assert links(page) == online

    page.goto("/daily/")
    keyed(page, *presses(daily(noon).puzzle))
    expect(page.locator("#daily-news")).to_contain_text("Streak: 3 days.")
    page.goto("/")
    expect(page.locator("#daily-news")).to_contain_text("Today’s puzzle is won. Streak: 3 days.")
    expect(page.locator("#next")).to_have_text("Next: The beachcomber")
    offline = links(page)

    line.fail(None)
    page.goto("/")  # The server has yet to see the win, so the page comes again once it has.
    expect(page.locator("#daily-news")).to_contain_text("Today’s puzzle is won. Streak: 3 days.")
    assert links(page) == offline


def test_a_daily_won_online_brings_its_whole_streak(page, line, noon):
    win_elsewhere(page, daily(noon - timedelta(1)), noon - timedelta(1))
    page.goto("/daily/")
    keyed(page, *presses(daily(noon).puzzle))
    page.wait_for_function("localStorage['river:won-days']")
    go_home_offline(page, line)
    expect(page.locator("#daily-news")).to_contain_text("Today’s puzzle is won. Streak: 2 days.")

    page.clock.set_fixed_time(noon + timedelta(2))
    page.reload()
    expect(page.locator("#sail")).to_be_visible()
    expect(page.locator("#daily-news")).to_have_count(0)


def test_carry_on_keeps_a_challenge_that_was_begun_offline(page, line):
    token = challenges.token(CROSS, Round(CROSS.puzzle).replay(route(CROSS.puzzle.river)))
    url = f"{CROSS.url}?beat={token}"
    line.fail("lose request")
    page.goto(f"{url}&lang=en")
    keyed(page, "item-C")
    go_home_offline(page, line)
    expect(page.locator("#carry-on")).to_have_attribute("href", url)
    line.fail(None)
    page.goto("/")
    expect(page.locator("#carry-on")).to_have_attribute("href", url)
