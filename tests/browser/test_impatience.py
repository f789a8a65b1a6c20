"""No round is lost by accident, and bad news is seen."""

from datetime import date

import pytest
from playwright.sync_api import expect

from game.engine.levels import LEVELS
from game.puzzles import dailies
from game.puzzles.named import dealt
from tests.support import CROSS, DEEP, HARD, presses, surprise

from .driving import PHONE, click, expect_outcome, keyed, tap_ferry
from .slow_line import SlowLine, answers_held, clock_stopped
from .test_look import trap

WIDE = {"width": 1280, "height": 720}


def tap_twice_on_a_slow_line(page):
    with clock_stopped(page), answers_held(page):
        tap_ferry(page)
        page.clock.run_for(1000)
        tap_ferry(page)


def tap_twice_as_the_ferry_lands(page):
    with clock_stopped(page):
        tap_ferry(page)
        expect(page.locator("#crossings")).to_have_text("1")
        page.clock.run_for(300)
        tap_ferry(page)


@pytest.mark.parametrize("tap_twice", [tap_twice_on_a_slow_line, tap_twice_as_the_ferry_lands])
def test_a_second_tap_does_not_send_the_ferry_back(visit, tap_twice):
    page = visit(CROSS.url, viewport=PHONE)
    click(page, "item-C", "item-D")
    tap_twice(page)
    click(page, "position")
    expect(page.locator("#status")).to_contain_text("Far bank: C and D")
    assert page.inner_text("#crossings") == "1"
    click(page, "cast-off")
    expect(page.locator("#crossings")).to_have_text("2")


@pytest.mark.parametrize(("items", "crossings"), [("CD", "1"), ("ACD", "0")])
def test_a_tap_waits_behind_loads_unless_one_is_refused(visit, items, crossings):
    page = visit(CROSS.url)
    with answers_held(page):
        for item in items:
            page.click(f"#item-{item}")
        tap_ferry(page)
    expect(page.locator("#play")).not_to_have_attribute("data-underway", "")
    assert page.inner_text("#crossings") == crossings


def test_down_scrolls_after_a_click_and_casts_off_after_a_key(visit):
    page = visit(CROSS.url, viewport=WIDE)
    click(page, "item-C")
    for key in ("ArrowDown", "Shift", "ArrowDown"):
        page.keyboard.press(key)
    page.wait_for_function("() => scrollY > 0")
    for key in ("d", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.locator("#status")).to_contain_text("far bank with C and D")


@pytest.mark.parametrize("script", [True, False], ids=["script", "no-script"])
@pytest.mark.parametrize("viewport", [PHONE, WIDE], ids=["phone", "wide"])
def test_bad_news_is_in_view(visit, viewport, script):
    page = visit("/", viewport=viewport, java_script_enabled=script, reduced_motion="reduce")
    lost = dealt(LEVELS["deep/hard"], "p34")
    for url, controls, news in (
        (lost.url, ["item-A", "item-B", "item-C", "cast-off"], "#outcome"),
        (DEEP.url, ["item-A", "item-B", "item-C", "item-D"], "#status"),
        (HARD.url, presses(HARD.puzzle, [surprise(HARD.puzzle)]), "#status"),
        (*trap("reckoning/hard"), "#dead-end"),
        ("/daily/2026-12-02/", [], "#off-day"),
    ):
        page.goto(url)
        keyed(page, *controls)
        expect(page.locator(news)).to_be_in_viewport(ratio=0.99)
    page.goto(lost.url)
    expect_outcome(page, "stranded")


def places(page):
    return "".join(
        page.locator(".items button").evaluate_all(
            "all => all.map((each) => each.dataset.place[0])"
        )
    )


def test_loads_show_before_the_answer_which_still_decides(visit):
    page = visit(CROSS.url)
    line = SlowLine(page)
    for item in "ABCA":
        page.click(f"#item-{item}")
    first = line.take()
    assert (places(page), line.held) == ("nfnnnn", [])
    first.continue_()
    expect(page.locator("#status")).to_contain_text("Loaded A")
    assert places(page) == "nfnnnn"
    second = line.take()
    page.click("#item-F")
    page.route(f"**{CROSS.url}*", lambda route: route.abort())
    assert page.get_attribute("#item-F", "data-place") == "ferry"
    second.abort()
    expect(page.locator("#lost")).to_be_visible()
    expect(page.locator("#play")).not_to_have_attribute("data-busy", "")
    assert page.get_attribute("#item-F", "data-place") == "near"


def test_down_never_loses_the_round_and_up_may(visit):
    page = visit(CROSS.url)
    for key in ("a", "ArrowDown"):
        page.press("#item-A", key)
    expect(page.locator("#spoken")).to_contain_text("Down does not cast off")
    page.keyboard.press("ArrowUp")
    expect_outcome(page, "stranded")


def test_a_win_is_whole_on_a_phones_screen_and_sounds_only_if_asked(visit):
    page = visit("/daily/", viewport=PHONE, reduced_motion="reduce")
    page.evaluate(
        """() => Object.assign(OscillatorNode.prototype, {
          start: () => (self.notes = (self.notes ?? 0) + 1), stop() {},
        }) && 0"""
    )
    *route, last = presses(
        dailies.for_day(date.fromisoformat(page.url.split("/")[-2]), None).puzzle
    )
    keyed(page, *route)
    assert page.evaluate("self.notes") is None
    page.dispatch_event("#sound", "click")
    page.wait_for_function("() => self.notes === 1")
    keyed(page, last)
    page.wait_for_function("() => self.notes === 6")
    for part in ("#outcome", "#share", "#new-puzzle", "#daily-news"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_pressing_the_ferryman_casts_off(visit):
    page = visit(CROSS.url)
    click(page, "item-C", "item-D")
    page.click(".man")
    expect(page.locator("#crossings")).to_have_text("1")
