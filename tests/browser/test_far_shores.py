"""Far Shores from the home page, with and without scripts or a server."""

import pytest
from playwright.sync_api import expect

from tests.shores import ISLAND, TWO_SHORES
from tests.support import HARD, presses

from .driving import PHONE, expect_outcome, keyed, settle
from .test_offline import cut_off


def test_the_home_page_is_about_two_screens_of_a_phone(visit):
    page = visit(HARD.url, viewport=PHONE)
    keyed(page, "item-fox")
    page.goto("/")
    expect(page.locator("#carry-on")).to_be_visible()  # It adds a row of buttons.
    assert page.evaluate("document.documentElement.scrollHeight") <= 1350


def test_a_family_opens_without_scripts(visit):
    page = visit("/", viewport=PHONE, java_script_enabled=False)
    page.click("#without-ferryman summary")
    page.click("main [aria-label='Far Shores: medium']")
    expect(page.locator("#cast-off-island")).to_be_visible()


@pytest.mark.parametrize("named", [TWO_SHORES, ISLAND], ids=["two shores", "island"])
def test_an_unseen_seed_is_won_offline_and_reviewed_later(visit, own_server, named):
    page = settle(visit("/", on=own_server, service_workers="allow", reduced_motion="reduce"))
    cut_off(page, own_server)
    page.goto("/")
    page.fill("#seed", named.seed)
    page.select_option("#level", named.level.key)
    page.press("#seed", "Enter")
    keyed(page, *presses(named.puzzle))
    expect_outcome(page, "won")

    own_server.start()
    page.goto("/record/")
    expect(page.locator("#won")).to_have_text("1")
    page.goto(f"/review{named.url}")
    expect(page.locator("[data-verdict=best]")).to_have_count(named.puzzle.par)
