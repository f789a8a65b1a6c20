"""Making a set, and sharing a computer, in a real browser."""

import pytest
from playwright.sync_api import expect

from game.puzzles import sets
from tests.support import CROSS, HARD, presses

from .driving import expect_outcome, keyed, settle

SET = f"/set/{sets.token('Tuesday', [CROSS.address, HARD.address])}/"
TICKS = "#stages [data-result]"


@pytest.mark.parametrize("scripts", [True, False])
def test_enter_in_the_title_makes_a_ladder_that_a_reload_keeps(visit, scripts):
    page = visit("/set/", java_script_enabled=scripts)
    page.fill("#id_title", "Friday")
    page.press("#id_title", "Enter")
    expect(page.locator("h1")).to_have_text("Friday")
    link = page.get_attribute("#set-link", "href")
    page.reload()
    expect(page.locator("#set-link")).to_have_attribute("href", link)
    page.click("#edit")
    page.fill("#id_puzzles", CROSS.url)
    page.press("#id_title", "Enter")
    expect(page.locator("#made li")).to_have_count(1)


def start_afresh(page):
    page.goto(SET)
    expect(page.locator(TICKS)).to_have_count(1)
    page.click("#afresh")
    page.wait_for_load_state()
    page.click("#confirm")
    expect(page.locator("#cleared")).to_be_visible()
    page.reload()
    expect(page.locator(TICKS)).to_have_count(0)


def win(page, url):
    page.goto(url)
    expect(page.locator("#crossings")).to_have_text("0")
    keyed(page, *presses(CROSS.puzzle))
    expect_outcome(page, "won")


def test_pupils_take_turns_on_the_server_and_on_the_device(visit):
    page = settle(visit("/", service_workers="allow", reduced_motion="reduce"))
    for url in (CROSS.url, f"{CROSS.url}?offline", f"{CROSS.url}?offline"):
        win(page, url)
        start_afresh(page)
