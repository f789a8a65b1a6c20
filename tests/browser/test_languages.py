"""Changing language, with and without the server, and playing right to left."""

import pytest
from playwright.sync_api import expect

from tests.languages_on_offer import needs, said
from tests.support import CROSS, presses

from .driving import PHONE, click, expect_outcome, focused, keyed, settle
from .fingers import wait_for_dragging
from .slow_line import answers_held, clock_stopped
from .test_offline import cut_off

pytestmark = needs("es", "ar")
WIDE = {"width": 1280, "height": 720}
PLACES = """() => [...document.querySelectorAll(".items button, .ferry, .cast-off, .bank, .jetty")]
  .map((each) => each.getBoundingClientRect())
  .map(({ left, right }) => {
    const scene = document.getElementById("scene").getBoundingClientRect();
    return document.dir === "rtl" ? scene.right - right : left - scene.left;
  })"""


def pick(page, code):
    page.select_option("#language", code)
    with page.expect_event("load"):
        page.click("#change-language")


def expect_language(page, code):
    expect(page.locator("html")).to_have_attribute("lang", code)


def test_the_picker_keeps_the_round_without_a_script(visit):
    page = visit(f"{CROSS.url}?via=x", java_script_enabled=False, reduced_motion="reduce")
    item = presses(CROSS.puzzle)[0]
    click(page, item)
    pick(page, "es")
    expect_language(page, "es")
    expect(page.locator(f"#{item}")).to_have_attribute("data-place", "ferry")
    page.goto("/")
    expect_language(page, "es")


def test_the_picker_keeps_a_draft_in_the_workshop(visit):
    page = visit("/workshop/?lang=ar")
    name = page.locator(".rows input[type=text]").first
    with page.expect_response(lambda response: response.request.method == "POST"):
        name.fill("Barnaby")
    pick(page, "es")
    expect_language(page, "es")
    expect(name).to_have_value("Barnaby")


def test_the_picker_keeps_an_answer_in_the_checker(visit):
    page = visit(f"/check{CROSS.url}?lang=ar")
    page.fill("#answer", "C, D")
    pick(page, "es")
    expect_language(page, "es")
    expect(page.locator("#answer")).to_have_value("C, D")


def test_the_picker_keeps_a_half_made_set(visit):
    page = visit("/set/")
    page.fill("#id_puzzles", CROSS.address)
    pick(page, "es")
    expect_language(page, "es")
    expect(page.locator("#id_puzzles")).to_have_value(CROSS.address)


def test_back_does_not_undo_the_picker(visit):
    page = visit("/about/?lang=ar")
    pick(page, "es")
    page.go_back()
    page.goto("/rules/")
    expect_language(page, "es")


def leave_with_presses_waiting(page, button):
    """Load C and D, and answer neither until the page has asked to go."""
    keyed(page, "item-A", "item-A")
    page.evaluate("addEventListener('reopening', () => document.body.classList.add('going'))")
    with answers_held(page):
        for control in ("item-C", "item-D", button):
            page.dispatch_event(f"#{control}", "click")
        page.wait_for_selector("body.going")


def test_the_picker_waits_for_presses_on_a_slow_line(visit):
    page = visit(CROSS.url)
    page.select_option("#language", "es")
    leave_with_presses_waiting(page, "change-language")
    expect_language(page, "es")
    expect(page.locator("[data-place=ferry]")).to_have_count(2)


def test_choosing_the_device_waits_for_presses_on_a_slow_line(visit):
    page = settle(visit(CROSS.url, service_workers="allow"))
    leave_with_presses_waiting(page, "on-device")
    expect(page.locator("#by-choice")).to_be_visible()
    expect(page.locator("[data-place=ferry]")).to_have_count(2)


def test_offline_play_follows_a_change_of_language(visit, own_server):
    page = settle(visit(CROSS.url, on=own_server, service_workers="allow", reduced_motion="reduce"))
    first, *rest = presses(CROSS.puzzle)
    click(page, first)
    page.goto("/")
    with clock_stopped(page):  # The picker's patience does not run out.
        pick(page, "es")
    cut_off(page, own_server)  # At once: the copy changed before the page did.

    page.goto("/")
    expect(page.locator("#carry-on")).to_contain_text(said("es", "game-cross"))
    page.click("#carry-on")
    keyed(page, *rest)
    expect_outcome(page, "won")
    expect(page.locator("h1:visible")).to_contain_text(said("es", "game-cross"))

    page.select_option("#language", "ar")
    page.click("#change-language")
    expect(page.locator("#language-waits")).to_be_visible()
    expect_outcome(page, "won")
    own_server.start()
    page.goto("/rules/")
    expect_language(page, "ar")


def test_a_cached_page_changes_language_while_the_device_is_chosen(visit):
    page = settle(visit(CROSS.url, service_workers="allow"))
    page.evaluate(
        """async () => (await caches.open("choices")).put("/on-device", new Response())"""
    )
    page.reload()
    expect(page.locator("#by-choice")).to_be_visible()
    pick(page, "ar")
    expect_language(page, "ar")
    expect(page.locator("#by-choice")).to_be_visible()


@pytest.mark.parametrize("viewport", [PHONE, WIDE], ids=["phone", "wide"])
def test_the_scene_is_a_mirror_image_right_to_left(visit, viewport):
    page = visit("/about/", viewport=viewport, reduced_motion="reduce")
    page.goto(f"{CROSS.url}?lang=en")
    click(page, *presses(CROSS.puzzle)[:1])
    english = page.evaluate(PLACES)
    page.evaluate("document.dir = 'rtl'")  # The same words, so that every size is the same.
    assert page.evaluate(PLACES) == pytest.approx(english, abs=1)


def test_arrows_and_drags_follow_what_is_seen(visit):
    page = visit(f"{CROSS.url}?lang=ar", viewport=WIDE, reduced_motion="reduce")
    assert page.locator("#item-B").bounding_box()["x"] < page.locator("#item-A").bounding_box()["x"]
    page.focus("#item-A")
    page.keyboard.press("ArrowLeft")
    assert focused(page) == "item-B"

    route = presses(CROSS.puzzle)
    click(page, *route[: route.index("cast-off")])
    wait_for_dragging(page)
    hull = page.locator("#cast-off").bounding_box()
    page.mouse.move(hull["x"] + 60, hull["y"] + 20)
    page.mouse.down()
    page.mouse.move(hull["x"] - 200, hull["y"] + 20, steps=4)
    page.mouse.up()
    expect(page.locator("#scene")).to_have_attribute("data-side", "far")
    assert page.locator("#cast-off").bounding_box()["x"] < hull["x"]
