"""The map and the review, as they are drawn."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support import LESSON

from .driving import click

SHEEP = "/map/classic/missionaries-and-cannibals/"
PHONE = {"width": 390, "height": 664}
PROJECTOR = {"width": 1920, "height": 1080}
WCAG = ["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"]


def faults(page):
    found = Axe().run(page, options={"runOnly": WCAG, "preload": False}).response["violations"]
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    return [(each["id"], each["nodes"][0]["html"]) for each in found]


def test_the_map_spans_a_projector_and_keys_step_its_search(visit):
    page = visit(f"{SHEEP}?search=breadth", viewport=PROJECTOR)
    for box in page.locator("[data-position]").all():
        expect(box).to_be_in_viewport(ratio=1)
    assert page.locator("#position-15").bounding_box()["x"] > 1700
    page.keyboard.press("PageDown")
    expect(page.locator("#frontier")).to_have_text("2 3 4")
    expect(page.locator("#next")).to_be_focused()
    assert faults(page) == []


def test_the_language_picker_keeps_its_keys_on_a_map(visit):
    page = visit(f"{SHEEP}?search=breadth")
    page.press("#language", "PageDown")
    expect(page.locator("#language")).not_to_have_value("en")


def test_a_phone_that_is_scrolled_down_to_the_map_follows_the_search(visit):
    page = visit(f"{SHEEP}?search=breadth&step=8", viewport=PHONE)
    page.locator("#position-8").scroll_into_view_if_needed()
    for number in (9, 10):
        page.keyboard.press("PageDown")
        expect(page.locator(f"#position-{number}.current")).to_be_in_viewport(ratio=1)
        expect(page.locator("#next")).to_be_in_viewport()
        expect(page.locator("#next")).to_be_focused()
    back = page.locator("#previous").bounding_box()
    page.mouse.click(back["x"] + 20, back["y"] + 20)  # A locator's click would scroll first.
    expect(page.locator("#position-9.current")).to_be_in_viewport(ratio=1)
    expect(page.locator("#previous")).to_be_focused()
    page.evaluate("scrollTo(0, 0)")
    page.keyboard.press("PageDown")
    expect(page.locator("#position-10.current")).to_be_attached()
    expect(page.locator("#step")).to_be_in_viewport()


def test_a_large_map_fills_the_height_and_opens_on_its_position_without_scripts(visit):
    laptop = {"width": 1280, "height": 720}
    page = visit("/map/shores/hard/seed-1/", viewport=laptop, java_script_enabled=False)
    expect(page.locator("#position-3")).to_be_in_viewport(ratio=1)
    assert page.locator(".map-sheet").bounding_box()["height"] > 400
    page.click("#view-breadth")
    page.click("#last")
    expect(page.locator(".map-box.current")).to_be_in_viewport(ratio=1)
    expect(page.locator("#step")).to_be_in_viewport()


def test_a_phone_without_scripts_chooses_a_position_and_follows_a_load(visit):
    page = visit(SHEEP, viewport=PHONE, java_script_enabled=False)
    page.click("#position-15")
    expect(page.locator("#choice-heading")).to_be_in_viewport()
    page.click("#position-5")
    page.click("#loads >> text=position 6")
    expect(page.locator("#choice-heading")).to_have_text("Position 6")


def test_a_broad_map_fits_a_phone_and_prints_large_enough_to_fill_in(visit):
    page = visit("/map/classic/bridge-and-torch/?blanks=all", viewport=PHONE)
    assert page.locator(".map-sheet").bounding_box()["width"] < PHONE["width"]
    page.emulate_media(media="print")
    expect(page.locator("#strips")).to_be_visible()
    assert page.locator("#position-2").bounding_box()["width"] > 72  # That is 19 mm.


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_review_the_map_and_the_lesson_pass_axe_on_a_phone(visit, scheme):
    page = visit(f"{LESSON.url}?guide=off", viewport=PHONE, color_scheme=scheme)
    for button in ("item-goat", "cast-off", "item-goat", "cast-off", "give-up", "confirm"):
        click(page, button)
    page.click("#review")
    expect(page.locator("#back")).to_be_in_viewport()
    assert faults(page) == []
    page.click("#position-2")
    expect(page.locator("#position-2 .trips")).to_have_text("1")
    assert faults(page) == []
    page.click("#lesson-link")
    expect(page.locator("#lesson")).to_be_visible()
    assert faults(page) == []
