"""No press loses a round unless the ferry's button said so when it was pressed."""

import pytest
from playwright.sync_api import expect

from game.engine.levels import LEVELS
from game.puzzles.named import dealt
from tests.support import CROSS

from .driving import PHONE, click, expect_outcome, keyed, settle, tap_ferry
from .slow_line import answers_held, clock_stopped

HERON = dealt(LEVELS["cross"], "heron")  # A and D may cross. A and C leave B and D together.


def press_at_once(page, *controls):
    """Press each button before any is answered."""
    page.evaluate("ids => ids.forEach((id) => document.getElementById(id).click())", list(controls))


def expect_held(page):
    expect(page.locator("#status")).to_contain_text("The ferry stayed")
    expect(page.locator("#status")).to_be_in_viewport()
    assert page.inner_text("#crossings") == "0"
    assert page.inner_text("#cast-off").strip() == "Cast off and lose"


@pytest.mark.parametrize("how", ["tap", "ArrowUp", "Enter"])
def test_a_losing_load_that_was_not_yet_answered_stays(visit, how):
    page = visit(HERON.url, viewport=PHONE)
    click(page, "item-A", "item-D")
    expect(page.locator(".calm")).to_be_visible()
    with answers_held(page):
        page.click("#item-D")
        page.click("#item-C")
        assert page.locator(".calm:visible, #warning:visible, #status:visible").count() == 0
        if how == "tap":
            tap_ferry(page)
        else:
            page.press("#cast-off", "Tab")  # A key, so that Up is not taken for scrolling.
            page.press("#cast-off", how)
    expect_held(page)
    click(page, "cast-off")
    expect_outcome(page, "stranded")


def test_a_warning_is_not_shown_over_the_next_load_and_does_not_cover_it(visit):
    page = visit(HERON.url)
    click(page, "item-A")
    with answers_held(page):
        page.click("#item-C")
        assert page.locator("#warning:visible, .mood:visible").count() == 0
        assert page.inner_text("#cast-off").strip() == "Cast off"
        assert page.get_attribute("#cast-off", "aria-label") == "Cast off"
        tap_ferry(page)
    expect_held(page)


def test_keys_typed_ahead_stop_at_a_crossing_that_could_overrun_the_budget(visit):
    page = visit(CROSS.url)
    keyed(page, *["item-C", "item-D", "cast-off"] * 3)
    press_at_once(page, *["item-C", "item-D", "cast-off"] * 3)
    expect(page.locator("#status")).to_contain_text("The ferry stayed")
    expect(page.locator("#cast-off")).to_contain_text("A wrong load can lose")
    assert page.locator("#outcome").count() == 0


@pytest.mark.parametrize("script", [True, False], ids=["script", "no-script"])
def test_the_opening_button_says_that_it_loses(visit, script):
    page = visit(HERON.url, java_script_enabled=script)
    assert page.inner_text("#cast-off").strip() == "Cast off and lose"


def test_the_device_holds_a_loss_too(visit):
    page = settle(visit(HERON.url, service_workers="allow"))
    page.click(".menu")
    page.click("#on-device")
    expect(page.locator("#by-choice")).to_be_visible()
    assert page.inner_text("#cast-off").strip() == "Cast off and lose"
    click(page, "item-A", "item-D")
    press_at_once(page, "item-D", "cast-off")
    expect_held(page)


def test_a_tap_that_comes_too_soon_is_seen_to_be_ignored(visit):
    page = visit(HERON.url)
    click(page, "item-A", "item-D")
    with clock_stopped(page), answers_held(page):
        tap_ferry(page)
        tap_ferry(page)
        expect(page.locator("#cast-off")).to_contain_text("Not yet")
    expect(page.locator("#crossings")).to_have_text("1")
