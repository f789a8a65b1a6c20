"""The island, the lighting of rules, the menu, and the board of an older browser."""

import pytest
from playwright.sync_api import expect

from game.engine.parties import Party
from game.engine.puzzles import Puzzle
from game.puzzles.made import made_puzzle
from tests.support import CROSS, HARD, presses

from .driving import PHONE, click, delay_requests, expect_outcome, focused, keyed

BOTH_WAYS = pytest.mark.parametrize("script", [True, False], ids=["script", "no-script"])
ISLAND = made_puzzle(
    Puzzle.of_party(("A", "B"), Party(2, (2,), rowers=0b11, island="beside")), ("Pam", "Tom")
)
LIT = """(all) => all.filter((each) => getComputedStyle(each).getPropertyValue(%r))
  .map((each) => each.id || each.textContent.trim().replace(/\\s+/g, " "))"""


@BOTH_WAYS
def test_one_press_chooses_a_landing(visit, script):
    page = visit(ISLAND.url, java_script_enabled=script, viewport=PHONE, reduced_motion="reduce")
    click(page, "item-A", "item-B", "cast-off-island")
    expect(page.locator("[data-place=island]")).to_have_count(2)
    expect(page.locator(".sign[data-here=yes]")).to_have_text("Island")
    assert focused(page) == ("cast-off-far" if script else "landing")
    click(page, "item-A", "item-B", "cast-off-far")
    expect_outcome(page, "won")


def test_up_and_down_choose_from_the_landings_on_offer_at_their_turn(visit):
    page = visit(ISLAND.url)
    delay_requests(page, 100)
    for arrow in ("ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown"):  # Far, island, near, island.
        page.press("#item-A", "a")
        page.press("#item-A", arrow)
    expect(page.locator("#crossings")).to_have_text("4")
    expect(page.locator("#spoken")).to_contain_text("Crossed to the island with Pam.")


def test_pointing_focusing_and_loading_light_the_rules_and_the_others_in_them(visit):
    page = visit(HARD.url)
    about_fox = ["fox and cabbage", "item-cabbage"]

    def lit(how):
        return page.locator("[data-with]").evaluate_all(LIT % how)

    assert lit("--pointed") == lit("--aboard") == []
    page.hover("#item-fox")
    assert lit("--pointed") == about_fox
    page.hover("h1")
    page.press("#item-corn", "ArrowRight")
    assert lit("--pointed") == about_fox
    keyed(page, "item-fox")
    assert lit("--aboard") == about_fox


@BOTH_WAYS
def test_the_menu_has_the_position_and_the_seed_box(visit, script):
    page = visit(CROSS.url, java_script_enabled=script, viewport=PHONE)
    click(page, "position")
    expect(page.locator("#status")).to_contain_text("Far bank: nothing.")
    expect(page.locator("#status")).to_be_in_viewport()
    expect(page.locator("#menu")).to_be_hidden()
    page.click(".menu")
    assert page.locator("#sound").is_visible() == script
    page.fill("#seed", "heron")
    page.press("#seed", "Enter")
    page.wait_for_url("**/cross/heron/")


@BOTH_WAYS
def test_a_browser_without_container_units_gets_rows_that_play(visit, script):
    def without_units(route):
        styles = route.fetch().text().replace("cqw", "unknown").replace("cqh", "unknown")
        route.fulfill(body=styles, content_type="text/css")

    page = visit("/health/", java_script_enabled=script, viewport={"width": 768, "height": 1024})
    page.route("**/*.css", without_units)
    page.goto(CROSS.url)
    expect(page.locator(".scenery")).to_be_hidden()
    boxes = [item.bounding_box() for item in page.locator(".items button").all()]
    assert len({(box["x"], box["y"]) for box in boxes}) == 6
    page.goto(ISLAND.url)
    click(page, *presses(ISLAND.puzzle))
    expect_outcome(page, "won")
