import re

import pytest
from playwright.sync_api import expect

from game.engine.levels import LEVELS
from game.engine.solver import route
from game.puzzles.named import dealt
from tests.support import CROSS, HARD, LESSON, presses

from .driving import PHONE, arrow_keys, click, delay_requests, expect_outcome, focused
from .slow_line import answers_held

BOTH = pytest.mark.parametrize("named", [CROSS, HARD], ids=["cross", "reckoning"])


@pytest.mark.parametrize("script", [True, False], ids=["script", "no-script"])
@pytest.mark.parametrize("key", ["cross", "reckoning/hard", "company/easy"])
def test_a_pointer_wins(visit, key, script):
    named = dealt(LEVELS[key], "pointer")
    page = visit(named.url, java_script_enabled=script, viewport=PHONE, reduced_motion="reduce")
    for control in presses(named.puzzle):
        click(page, control)
        focus = "landing" if control == "cast-off" and not script else control
        expect(page.locator(f"#{focus}")).to_be_focused()
    expect_outcome(page, "won")
    assert page.locator("#share").is_visible() == script


@BOTH
def test_fast_typing_wins_on_a_slow_line(visit, named):
    page = visit(named.url)
    assert focused(page) == ""
    while not focused(page).startswith("item-"):
        page.keyboard.press("Tab")
    delay_requests(page, 200)
    keys, cursor = arrow_keys(named.puzzle)
    for key in keys:
        page.keyboard.press(key)
        page.wait_for_timeout(30)
    expect_outcome(page, "won")
    assert focused(page) == f"item-{named.names[cursor]}"


@pytest.mark.parametrize("named", [CROSS, HARD], ids=["cross", "reckoning"])
def test_names_and_announcements_are_enough_to_win(visit, named):
    page = visit(named.url)
    status = page.get_by_role("status")
    for number, load in enumerate(route(named.puzzle.river)):
        here, there = ("far", "near") if number % 2 else ("near", "far")
        for name in named.puzzle.named(load):
            page.get_by_role("button", name=re.compile(f"^{name}, .*on the {here} bank")).click()
            expect(status).to_contain_text(f"Loaded {name}.")
        page.get_by_role("button", name=f"Cast off to the {there} bank").click()
        expect(status).to_contain_text(f"Crossed to the {there} bank")
    expect(status).to_contain_text("Across at par!")


def test_letters_digits_escape_and_p_work_only_on_the_board(visit):
    page = visit(CROSS.url)
    page.keyboard.press("a")
    page.focus("#item-F")
    for key in ("c", "4", "p"):
        page.keyboard.press(key)
    expect(page.locator("#status")).to_contain_text("Ferry, at the near bank: C and D.")
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowRight")
    expect(page.locator("[data-place=near]")).to_have_count(6)
    assert focused(page) == "item-A"


def test_a_repeated_message_changes_the_one_live_region(visit):
    page = visit(CROSS.url)
    region = page.query_selector("#spoken")
    click(page, "clear")
    first = region.text_content()
    page.click("#clear")
    expect(page.locator("#spoken")).not_to_have_js_property("textContent", first)
    assert region.evaluate("node => node.isConnected && node.childNodes.length") == 1


def test_a_double_click_or_a_held_key_crosses_once_and_two_presses_twice(visit):
    page = visit(LESSON.url, viewport=PHONE)
    click(page, "item-goat")
    page.dblclick("#cast-off", delay=60, position={"x": 140, "y": 5})
    click(page, "position")
    assert page.inner_text("#crossings") == "1"
    click(page, "restart", "confirm", "item-goat")
    page.focus("#cast-off")
    for _ in range(5):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    click(page, "position")
    assert page.inner_text("#crossings") == "1"
    click(page, "restart", "confirm", "item-goat")
    delay_requests(page, 200)
    for key in ("p", "ArrowUp", "ArrowUp"):
        page.press("#item-goat", key)
    expect(page.locator("#crossings")).to_have_text("2")


def test_a_failed_request_drops_the_queue_and_shows_the_true_board(visit):
    page = visit(CROSS.url)
    with answers_held(page) as line:
        for key in ("c", "d", "ArrowUp"):
            page.press("#item-A", key)
        first = line.take()
        first.fetch()  # The server gets the move, and its answer is lost.
    first.abort()
    expect(page.locator("#status")).to_contain_text("waiting moves were dropped")
    click(page, "position")
    assert page.locator("[data-place=ferry]").get_attribute("id") == "item-C"
    assert page.inner_text("#crossings") == "0"


def test_an_outdated_tab_drops_its_queue(visit):
    page = visit(CROSS.url)
    other = page.context.new_page()
    other.goto(CROSS.url)
    click(other, "item-A")
    with answers_held(page):
        page.press("#item-A", "c")
        page.press("#item-A", "ArrowUp")
    expect(page.locator("#status")).to_contain_text("out of date")
    click(page, "position")
    assert (page.inner_text("#crossings"), page.get_attribute("#item-A", "data-place")) == (
        "0",
        "ferry",
    )


def test_a_round_survives_back_and_an_expired_csrf_cookie(visit):
    page = visit(CROSS.url)
    click(page, "item-C")
    page.click("text=How to play")
    page.go_back()
    page.context.clear_cookies(name="csrftoken")
    click(page, "item-D")
    expect(page.locator("#status")).to_contain_text("cookie")
    click(page, "item-D")
    expect(page.locator("[data-place=ferry]")).to_have_count(2)


@pytest.mark.parametrize("script", [True, False], ids=["script", "no-script"])
def test_giving_up_asks_first_and_focus_follows(visit, script):
    page = visit(CROSS.url, java_script_enabled=script)
    for control, focus in (
        ("give-up", "cancel"),
        ("cancel", "give-up"),
        ("give-up", "cancel"),
        ("confirm", "outcome"),
    ):
        click(page, control)
        expect(page.locator(f"#{focus}")).to_be_focused()
    expect_outcome(page, "gave-up")


def test_share_copies_the_text(visit):
    page = visit(CROSS.url, permissions=["clipboard-read", "clipboard-write"])
    click(page, "share")
    assert page.evaluate("navigator.clipboard.readText()").endswith(CROSS.url)


@pytest.mark.parametrize("trouble", ["first visit", "old cookie", "unknown zone"])
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Etc/GMT+12"])
def test_the_daily_ends_on_the_browsers_date(visit, zone, trouble):
    page = visit("/health/", timezone_id=zone)
    if trouble == "old cookie":
        page.evaluate("document.cookie = 'zone=Europe/London; path=/'")
    if trouble == "unknown zone":
        page.add_init_script(
            "Intl.DateTimeFormat.prototype.resolvedOptions = () => ({ timeZone: 'Etc/Unknown' })"
        )
    today = page.evaluate("new Date().toLocaleDateString('sv')")
    page.goto("/daily/", wait_until="commit")
    page.wait_for_url(f"**/daily/{today}/")
    expect(page.locator("#table")).to_have_attribute("data-day", today)
    expect(page.locator("#off-day")).to_have_count(0)
    link = visit(f"/daily/{today}/", timezone_id=zone)
    expect(link.locator("body")).to_have_attribute("data-today", today)
