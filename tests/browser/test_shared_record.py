"""Joining, unlinking and erasing, as each device's pages and storage see them."""

import json

import pytest
from playwright.sync_api import expect

from tests.servers import Server
from tests.support import CROSS, HARD, LESSON, presses

from .driving import expect_outcome, keyed, settle
from .test_bad_lines import ROUNDS, SETTLED, expect_wins
from .test_in_a_school import school  # noqa: F401

STORAGE_IS_BLOCKED = "() => { try { return !localStorage; } catch { return true; } }"


def join(page, other):
    """Type the other device's code, and confirm it."""
    other.goto("/record/move/")
    page.goto("/record/move/")
    page.fill("#code", other.inner_text("#transfer-code"))
    page.press("#code", "Enter")
    page.click("#confirm")
    expect(page.locator("#joined")).to_be_visible()


def erase(page):
    page.goto("/record/erase/")
    page.click("[data-forget] button")
    expect(page.locator("#erased")).to_be_visible()


def win(page, named):
    page.goto(named.url)
    keyed(page, *presses(named.puzzle))
    expect_outcome(page, "won")


@pytest.fixture
def home(visit):
    return visit(CROSS.url)


@pytest.fixture
def other(visit, line, home):
    """A joined device, which has won the lesson."""
    page = settle(visit("/", on=line, service_workers="allow", reduced_motion="reduce"))
    join(page, home)
    win(page, LESSON)
    return page


def test_the_other_device_drops_its_copies_of_an_erased_record(home, other):
    other.goto("/voyage/")
    expect(other.locator("#stages-won")).to_have_text("1")
    erase(home)
    other.reload()
    expect(other.locator("#stages-won")).to_have_text("0")
    assert other.evaluate(ROUNDS) == []


def test_of_its_offline_rounds_only_those_since_the_erasure_arrive(home, other, line):
    line.fail("lose request")
    win(other, CROSS)
    erase(home)
    other.goto(LESSON.url)
    expect_outcome(other, "won")
    keyed(other, "restart", "item-goat")
    win(other, HARD)
    line.fail(None)
    other.dispatch_event("body", "online")
    other.wait_for_function(SETTLED)
    expect_wins(other, 1)
    expect(other.locator("#played")).to_have_text("1")
    other.goto(LESSON.url)
    expect(other.locator("#item-goat")).to_have_attribute("data-place", "ferry")
    expect_wins(home, 0)


def test_unlinking_hands_in_waiting_rounds_and_leaves_nothing_behind(home, other, line):
    line.fail("lose request")
    win(other, CROSS)
    line.fail(503, only="/upload/")
    other.goto("/record/")
    other.click("text=Unlink this device")
    other.click("[data-forget] button")
    expect(other.locator("#not-erased")).to_be_visible()
    line.fail(None)
    other.click("[data-forget] button")
    expect(other.locator("#unlinked")).to_be_visible()
    assert (other.inner_text("#won"), other.evaluate(ROUNDS)) == ("0", [])
    expect_wins(home, 2)


@pytest.mark.parametrize("scripts", [True, False])
def test_back_after_a_join_says_that_it_is_done(visit, home, scripts):
    page = visit("/", java_script_enabled=scripts)
    join(page, home)
    page.go_back()
    expect(page.locator("h1")).to_have_text("Already joined")


def test_back_does_not_call_a_new_win_erased(home):
    erase(home)
    win(home, LESSON)
    home.go_back()
    expect(home.locator("#won")).to_have_text("1")
    expect(home.locator("#erased")).to_have_count(0)


def test_a_losing_cast_off_that_was_never_seen_costs_nothing(other, line):
    other.goto(CROSS.url)
    keyed(other, "item-A", "item-D")
    line.lose_an_answer()
    keyed(other, "cast-off")
    other.click("#carry-on")
    expect(other.locator("#mode")).to_be_visible()
    keyed(other, "clear", *presses(CROSS.puzzle))
    line.fail(None)
    expect_wins(other, 2)
    expect(other.locator("#at-par")).to_have_text("2")


def test_erasing_works_in_a_frame_whose_storage_is_blocked(chromium, school, tmp_path):  # noqa: F811
    launcher, options = chromium
    # With third-party cookies blocked, a frame that is given no storage of its own has none.
    unpartitioned = "--disable-features=ThirdPartyStoragePartitioning"
    options = options | {"args": [*options["args"], unpartitioned]}
    framing = f"http://localhost:{school.server_port}"  # Another site than 127.0.0.1.
    preferences = tmp_path / "profile/Default/Preferences"
    preferences.parent.mkdir(parents=True)
    preferences.write_text(json.dumps({"profile": {"cookie_controls_mode": 1}}))
    with (
        Server(tmp_path, "--workers", "1", RIVER_FRAME_ANCESTORS=framing) as server,
        launcher.launch_persistent_context(tmp_path / "profile", **options) as context,
    ):
        page = context.new_page()
        page.goto(f"{framing}/?{server.url}{CROSS.url}")
        frame = page.frames[1]
        assert frame.evaluate(STORAGE_IS_BLOCKED)
        keyed(frame, *presses(CROSS.puzzle))
        frame.goto(f"{server.url}/record/")
        expect(frame.locator("#won")).to_have_text("1")
        frame.click("text=Erase my record")
        frame.click("[data-forget] button")
        expect(frame.locator("#erased")).to_be_visible()
        expect(frame.locator("#won")).to_have_text("0")
