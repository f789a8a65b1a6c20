"""The admin in a real browser, with scripts and without."""

import re
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.servers import Server, command

from .test_look import TAGS

LIST = "/admin/game/puzzle/"
SMALL, WIDE = {"width": 390, "height": 664}, {"width": 1280, "height": 720}
BAR = ("approve", "reject", "skip", "back")
NEW_ADMINS = """
from django.contrib.auth.models import User
for name in ("ann", "bob"):
    User.objects.create_superuser(name, None, "pw")
"""


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("admin")) as server:
        status, _, errors = command(
            server.folder / "data", "shell", "-c", NEW_ADMINS, **server.settings
        )
        assert status == 0, errors
        yield server


@pytest.fixture
def reviewer(visit, office):
    """Signs in, generates a batch with a double click, and opens its first puzzle."""

    def begin(game, **options):
        page = visit(f"{LIST}add/", on=office, **options)
        sign_in(page, "ann")
        page.select_option("#id_game", game)
        page.fill("#id_count", "5")
        page.get_by_role("button", name="Generate").dblclick()
        expect(page.locator("#review")).to_have_text("Review 5 puzzles")
        page.click("#review")
        left(page, 5)
        return page

    return begin


def sign_in(page, name):
    page.fill("#id_username", name)
    page.fill("#id_password", "pw")
    page.click("[type=submit]")
    page.wait_for_selector("#logout-form", state="attached")


def left(page, count):
    expect(page.locator("#left")).to_have_text(f"{count} left")


def places(page):
    return [page.locator(f"#{name}").bounding_box() for name in BAR]


def test_a_phone_without_scripts_reviews_from_one_place(reviewer):
    page = reviewer("company", viewport=SMALL, java_script_enabled=False)
    before, first = places(page), page.inner_text("h1")
    assert all(box["y"] + box["height"] <= SMALL["height"] for box in before)
    expect(page.frame_locator("iframe").locator("#notice li").first).to_be_visible()
    page.locator("#approve").dblclick()
    left(page, 4)
    expect(page.locator("#last")).to_have_text(f"You approved {first}.")
    page.click("#reject")
    left(page, 3)
    assert places(page) == before
    page.click("#undo")
    left(page, 4)
    page.click("#back")
    expect(page.locator("#standing")).to_contain_text("Approved, by ann")


def test_a_slow_second_click_misses_the_next_puzzle(reviewer):
    page = reviewer("cross")
    hit = """(button) => {
      const [pause] = button.getAnimations(), box = button.getBoundingClientRect();
      return [450, 550].map((milliseconds) => {
        pause.currentTime = milliseconds;
        return document.elementFromPoint(box.x + 9, box.y + 9) === button;
      });
    }"""
    page.add_init_script(
        "addEventListener('DOMContentLoaded', () => document.getAnimations().map((a) => a.pause()))"
    )
    page.click("#approve")
    left(page, 4)
    assert page.locator("#approve").evaluate(hit) == [False, True]


def test_keys_review_and_a_second_tab_is_asked(reviewer):
    page = reviewer("reckoning", viewport=WIDE)
    other = page.context.new_page()
    other.goto(page.url)

    def press(key):
        page.wait_for_function("() => !document.getAnimations().length")
        page.keyboard.press(key)

    press("n")
    page.keyboard.type("a drab cast")
    page.keyboard.press("Escape")
    press("r")
    left(page, 4)
    for key, count in (("a", 3), ("u", 4), ("s", 4), ("b", 4)):
        with page.expect_navigation():
            press(key)
        left(page, count)
    page.go_back()
    left(page, 4)
    other.click("#approve")
    expect(other.locator("#clashes")).to_contain_text(re.compile("Rejected.*a drab cast", re.S))


@pytest.mark.parametrize("scripts", [True, False])
def test_two_reviewers_lose_neither_a_verdict_nor_a_note(reviewer, visit, office, scripts):
    ann = reviewer("cross", java_script_enabled=scripts)
    bob = visit(f"{LIST}desk/?{urlsplit(ann.url).query}", on=office, java_script_enabled=scripts)
    sign_in(bob, "bob")
    assert bob.inner_text("h1") != ann.inner_text("h1")
    bob.goto(ann.url)
    expect(bob.locator("#also-open")).to_contain_text("ann")
    ann.click("#reject")
    left(ann, 4)

    bob.fill("#id_note", "a gem")
    bob.click("#approve")
    bob.click("#cancel")
    expect(bob.locator("#id_note")).to_have_value("a gem")
    bob.fill("#id_note", "dull after all")
    bob.context.clear_cookies()
    bob.click("#reject")
    sign_in(bob, "bob")
    expect(bob.locator("#id_note")).to_have_value("dull after all")
    bob.click("#reject")
    expect(bob.locator("#last")).to_contain_text("You rejected")

    ann.click("#undo")
    expect(ann.locator("#standing")).to_contain_text("Rejected, by bob")
    expect(ann.locator("#verdicts")).to_contain_text("dull after all")


def test_the_list_takes_the_undo_key_but_not_from_the_search_box(reviewer):
    page = reviewer("cross")
    page.click("#reject")
    left(page, 4)
    page.goto(LIST)
    page.wait_for_function("() => !document.getAnimations().length")
    page.press("#searchbar", "u")
    expect(page.locator("#searchbar")).to_have_value("u")
    page.press("#review", "u")
    expect(page.locator(".messagelist")).to_contain_text("Undid the verdict")


def test_new_puzzle_leaves_the_only_approved_one_even_through_the_worker(reviewer):
    page = reviewer("deep", service_workers="allow")
    page.click("#approve")
    left(page, 4)
    page.goto("/deep/easy/")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    approved = page.url
    page.get_by_role("link", name="New puzzle").click()
    expect(page).not_to_have_url(approved)
    with page.expect_navigation():
        page.get_by_role("link", name="New puzzle").click()
    assert page.url != approved


def test_the_admins_pages_pass_axe(reviewer):
    page, faults = reviewer("reckoning", viewport=WIDE), []

    def check():
        options = {"runOnly": TAGS, "iframes": False, "preload": False}
        found = Axe().run(page, options=options).response["violations"]
        faults.extend((page.url, each["id"], each["nodes"][0]["html"]) for each in found)
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            faults.append((page.url, "scrolls sideways"))

    page.click("#approve")
    left(page, 4)
    page.click("#back")
    expect(page.locator("#verdicts")).to_be_visible()
    check()
    page.set_viewport_size(SMALL)
    page.emulate_media(color_scheme="dark")
    for path in ("/admin/", f"{LIST}?q=nothing", "/admin/game/daily/", "/admin/game/daily/add/"):
        page.goto(path)
        check()
    page.context.clear_cookies()
    page.reload()
    check()
    assert faults == []


def test_without_scripts_going_back_from_a_link_restores_the_note(reviewer):
    page = reviewer("cross", java_script_enabled=False)
    page.fill("#id_note", "half a thought")
    page.get_by_role("link", name="History").click()
    page.wait_for_url("**/history/")
    page.go_back()
    expect(page.locator("#id_note")).to_have_value("half a thought")
