"""Dragging by finger and by mouse, keys on other layouts, and sharing over plain HTTP."""

import pytest
from playwright.sync_api import expect

from game.engine.solver import best_route
from game.puzzles import addresses
from tests.support import CROSS, presses

from .driving import PHONE, click, delay_requests, expect_outcome, keyed, settle
from .fingers import Finger, Mouse, middle, wait_for_dragging
from .slow_line import answers_held

ISLAND = "classic/four-couples-and-an-island/"
BRIDGE = "classic/bridge-and-torch/"
SAFE_LOAD = presses(CROSS.puzzle)[: presses(CROSS.puzzle).index("cast-off")]


def open_for(visit, pointer, url, **options):
    """A page and its pointer, once the script for dragging has come."""
    if pointer is Finger:
        options |= {"viewport": PHONE, "has_touch": True, "is_mobile": True}
    page = visit(url, **options)
    page.wait_for_selector("#scene[role=toolbar]")
    hand = pointer(page)
    hand.down("h1").up()
    wait_for_dragging(page)
    return page, hand


def at_rest(page):
    page.wait_for_selector("#play:not([data-busy], [data-underway])")


def expect_place(page, control, place):
    at_rest(page)
    expect(page.locator(f"#{control}")).to_have_attribute("data-place", place)


def expect_unmoved(page):
    """Nothing has crossed, and the ferry's picture is back on its button."""
    at_rest(page)
    expect(page.locator("#crossings")).to_have_text("0")
    expect(page.locator(".drop")).to_have_count(0)
    page.wait_for_function("""() =>
      getComputedStyle(document.querySelector(".hull")).transform === "none" """)


@pytest.mark.parametrize("pointer", [Finger, Mouse])
def test_a_traveller_follows_the_pointer_aboard_and_ashore(visit, pointer):
    page, hand = open_for(visit, pointer, CROSS.url)
    hand.down("#item-A").to(".ferry")
    expect(page.locator(".drop.ready")).to_be_visible()
    hand.expect_to_hold("#item-A .figure")
    hand.up()
    expect_place(page, "item-A", "ferry")
    hand.down("#item-A").to(".sign.far").up()
    expect_place(page, "item-A", "ferry")
    hand.down("#item-A").to("#item-B").up()
    expect_place(page, "item-A", "near")
    expect_place(page, "item-B", "near")


@pytest.mark.parametrize("pointer", [Finger, Mouse])
def test_a_tap_that_slips_is_one_tap(visit, pointer):
    page, hand = open_for(visit, pointer, CROSS.url)
    for control, slip in zip(SAFE_LOAD, (8, 18), strict=True):
        hand.down(f"#{control}").by(slip, 0).up()
        expect_place(page, control, "ferry")
    hand.down("#cast-off").by(0, 18).up()
    at_rest(page)
    expect(page.locator("#crossings")).to_have_text("1")


@pytest.mark.parametrize("pointer", [Finger, Mouse])
def test_the_ferry_is_dragged_to_either_landing(visit, pointer):
    named = addresses.resolve(ISLAND)
    page, hand = open_for(visit, pointer, named.url)
    for load, landing in best_route(named.puzzle.river)[:4]:
        keyed(page, *(f"item-{item}" for item in named.puzzle.named(load)))
        at_rest(page)
        hand.down(".cast-off:first-child").to(f".sign.{landing}").up()
        expect(page.locator("#scene")).to_have_attribute("data-side", landing)
        at_rest(page)


def test_a_cancelled_or_refused_drag_goes_back(visit):
    page, finger = open_for(visit, Finger, "/" + ISLAND)
    finger.down(".cast-off:first-child").to(".sign.far").up()  # Nobody is aboard to row.
    expect(page.locator("#board")).not_to_have_attribute("data-event", "")
    expect_unmoved(page)
    keyed(page, *presses(addresses.resolve(ISLAND).puzzle)[:2])
    finger.down(".cast-off:first-child").to(".sign.far").send("touchCancel")
    expect_unmoved(page)
    finger.down(".cast-off:first-child").to(".sign.far").to(".cast-off:first-child").up()
    expect_unmoved(page)


def test_a_swipe_on_the_other_bank_scrolls(visit):
    page, finger = open_for(visit, Finger, CROSS.url)
    finger.down(".sign.far").by(0, -120).up()
    page.wait_for_function("() => scrollY > 50")


@pytest.mark.parametrize("address", [CROSS.address, ISLAND, BRIDGE])
def test_a_swipe_on_the_ferry_or_a_traveller_scrolls_and_never_casts_off(visit, address):
    named = addresses.resolve(address)
    page, finger = open_for(visit, Finger, named.url)
    load = presses(named.puzzle)[:2]
    keyed(page, *load)
    for handle in (".cast-off:first-child", f"#{load[0]}"):
        at_rest(page)
        page.evaluate("scrollTo(0, 0)")
        finger.swipe(handle, -120)
        page.wait_for_function("() => scrollY > 118")
        expect_unmoved(page)
        expect_place(page, load[0], "ferry")


@pytest.mark.parametrize("pointer", [Finger, Mouse])
def test_the_bridge_is_crossed_by_dragging_but_not_by_a_nudge(visit, pointer):
    page, hand = open_for(visit, pointer, "/" + BRIDGE)
    assert page.get_by_text("The bridge bears 2 at a time, and").bounding_box()["width"] > 100
    hand.down("#item-runner").to(".ferry").up()
    expect_place(page, "item-runner", "ferry")
    hand.down("#cast-off").by(0, -30).up()
    expect_unmoved(page)
    hand.down("#cast-off").to(".sign.far")
    page.keyboard.press("Escape")
    hand.up()
    expect_unmoved(page)
    hand.down("#cast-off").to(".sign.far").up()
    expect_place(page, "item-runner", "far")


@pytest.mark.parametrize("pointer", [Finger, Mouse])
def test_the_outline_at_the_island_is_where_the_ferry_will_lie(visit, pointer):
    page, hand = open_for(visit, pointer, "/" + ISLAND)
    keyed(page, *presses(addresses.resolve(ISLAND).puzzle)[:2])
    hand.down("#cast-off-island").to(".sign.island")
    promised = middle(page, ".drop.ready")
    hand.up()
    expect(page.locator("#scene")).to_have_attribute("data-side", "island")
    at_rest(page)
    assert middle(page, ".ferry") == pytest.approx(promised, abs=10)


def test_a_drag_on_a_slow_line_never_loses_unwarned(visit):
    page, finger = open_for(visit, Finger, CROSS.url)
    keyed(page, *SAFE_LOAD)
    with answers_held(page):
        page.dispatch_event(f"#{SAFE_LOAD[0]}", "click")
        finger.down("#cast-off").to(".sign.far")
        page.wait_for_selector(".drop.ready")
    expect(page.locator("#cast-off")).to_contain_text("lose")  # It came under the finger.
    finger.up()
    expect(page.locator("#board")).to_have_attribute("data-event", "refused")
    expect_unmoved(page)
    finger.down("#cast-off").to(".sign.far").up()
    expect_outcome(page, "stranded")


def test_a_first_drag_outruns_its_script_and_a_second_does_not_cross_back(visit):
    page = visit(CROSS.url, viewport=PHONE, has_touch=True, is_mobile=True)
    page.wait_for_selector("#scene[role=toolbar]")
    keyed(page, SAFE_LOAD[0])
    delay_requests(page, 1000)
    finger = Finger(page)
    finger.down(f"#{SAFE_LOAD[1]}").to(".ferry").up()
    expect_place(page, SAFE_LOAD[1], "ferry")
    at_rest(page)
    with answers_held(page):
        for _ in range(2):
            finger.down("#cast-off").to(".sign.far").up()
    at_rest(page)
    expect(page.locator("#crossings")).to_have_text("1")


def test_the_device_drags_and_stays_aboard(visit):
    page = settle(visit(CROSS.url, service_workers="allow"))
    page.click(".menu")
    page.click("#stay-aboard")
    page.click("#on-device")
    page.wait_for_selector("#by-choice")
    expect(page.locator("#stay-aboard")).to_have_attribute("aria-pressed", "true")
    page.context.set_offline(True)
    keyed(page, *SAFE_LOAD)
    mouse = Mouse(page).down("#cast-off").to(".sign.far")
    page.wait_for_selector(".drop.ready")
    mouse.up()
    expect(page.locator("#status")).to_contain_text("Still aboard")
    page.reload()
    expect_place(page, SAFE_LOAD[0], "ferry")


@pytest.mark.parametrize("script", [True, False])
def test_staying_aboard_is_chosen_in_the_menu(visit, script):
    page = visit(CROSS.url, java_script_enabled=script)
    for pressed in ("true", "false", "true"):
        page.click(".menu")
        page.click("#stay-aboard")
        expect(page.locator("#stay-aboard")).to_have_attribute("aria-pressed", pressed)
        page.goto(CROSS.url)
    click(page, *SAFE_LOAD, "cast-off")
    expect_place(page, SAFE_LOAD[0], "ferry")


def test_item_keys_go_by_place_unless_a_latin_letter_is_typed(visit):
    page = visit(CROSS.url)
    page.wait_for_selector("#scene[role=toolbar]")
    typed = [("ф", "KeyA", "A"), ("é", "Digit2", "B"), ("e", "KeyD", "E"), ("Ф", "KeyA", "A")]
    typed += [("u", "KeyF", None), (".", "KeyE", None), ("ğ", "KeyE", None)]
    for key, code, item in typed:
        page.dispatch_event("#item-A", "keydown", {"key": key, "code": code})
        at_rest(page)
        aboard = page.eval_on_selector_all("[data-place=ferry]", "all => all.map((e) => e.id)")
        assert aboard == ([f"item-{item}"] if item else []), key
        if item:
            keyed(page, "clear")


def test_share_copies_or_shows_its_text_with_no_clipboard(visit):
    page = visit(CROSS.url, viewport=PHONE, permissions=["clipboard-read"])
    keyed(page, *presses(CROSS.puzzle))
    page.evaluate("() => { window.board = navigator.clipboard; }")
    page.evaluate("() => { delete Navigator.prototype.clipboard; }")  # As over plain HTTP.
    page.click("#share")
    expect(page.locator("#share")).to_have_text("Copied")
    assert CROSS.url in page.evaluate("window.board.readText()")
    page.evaluate("() => { document.execCommand = () => false; }")
    page.click("#share")
    expect(page.locator("#share-text")).to_be_in_viewport(ratio=0.9)
