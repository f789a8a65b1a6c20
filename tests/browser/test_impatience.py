"""No round is lost by accident, and bad news is seen."""

import pytest
from playwright.sync_api import expect

from game.engine.levels import LEVELS
from game.puzzles.named import dealt
from tests.support import CROSS, DEEP, HARD, presses, surprise

from .driving import PHONE, click, delay_requests, expect_outcome
from .test_look import trap

WIDE = {"width": 1280, "height": 720}


def tap_ferry(page):
    """A tap where the button is, whether or not it is ready for one."""
    box = page.locator("#cast-off").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.mark.parametrize(("latency", "pause"), [(1500, 1000), (0, 300)])
def test_a_second_tap_does_not_send_the_ferry_back(visit, latency, pause):
    page = visit(CROSS.url, viewport=PHONE)
    click(page, "item-C", "item-D")
    delay_requests(page, latency)
    tap_ferry(page)
    page.wait_for_timeout(pause)
    tap_ferry(page)
    click(page, "position")
    expect(page.locator("#status")).to_contain_text("Far bank: C and D")
    assert page.inner_text("#crossings") == "1"
    click(page, "cast-off")
    expect(page.locator("#crossings")).to_have_text("2")


@pytest.mark.parametrize(("items", "crossings"), [("CD", "1"), ("ACD", "0")])
def test_a_tap_waits_behind_loads_unless_one_is_refused(visit, items, crossings):
    page = visit(CROSS.url)
    delay_requests(page, 400)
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
    page.wait_for_function("scrollY > 0")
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
        click(page, *controls)
        expect(page.locator(news)).to_be_in_viewport(ratio=0.99)
    page.goto(lost.url)
    expect_outcome(page, "stranded")
