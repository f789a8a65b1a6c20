"""Whatever the line does, a win reaches the record, and the page says only what is so."""

import json
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from game.puzzles import dailies
from tests.support import CROSS, HARD, LESSON, presses

from .driving import click, expect_outcome, keyed, settle

ROUNDS = "Object.keys(localStorage).filter((key) => key.startsWith('river:1:'))"
SETTLED = f"() => !{ROUNDS}.some((key) => JSON.parse(localStorage[key]).pending)"


@pytest.fixture
def page(visit, line):
    return settle(visit(CROSS.url, on=line, service_workers="allow", reduced_motion="reduce"))


def win_offline(page, line, fault="lose request"):
    line.fail(fault)
    page.goto(LESSON.url)
    keyed(page, *presses(LESSON.puzzle))
    expect(page.locator("#by-need")).to_be_visible()


def expect_wins(page, count):
    page.goto("/record/")
    expect(page.locator("#won")).to_have_text(str(count))


def test_a_lost_answer_is_told_truly_and_another_load_still_wins(page, line):
    keyed(page, "item-A", "item-C")
    line.lose_an_answer()
    keyed(page, "cast-off")
    expect(page.locator("#status")).to_contain_text("may or may not")
    page.click("#carry-on")
    expect(page.locator("#status")).to_contain_text("Carrying on")
    keyed(page, "clear", *presses(CROSS.puzzle))
    line.fail(None)
    page.wait_for_function(SETTLED)
    expect_wins(page, 1)
    expect(page.locator("#at-par")).to_have_text("1")


def test_the_page_catches_up_by_itself_after_a_lost_answer(page, line):
    line.lose_an_answer()
    keyed(page, "item-C")
    expect(page.locator("#lost")).to_be_visible()
    line.fail(None)
    expect(page.locator("#lost")).to_be_hidden()
    expect(page.locator("#item-C")).to_have_attribute("data-place", "ferry")


@pytest.mark.parametrize("status", [500, 503, 522])
def test_the_device_takes_over_and_notices_the_servers_return(page, line, status):
    win_offline(page, line, status)
    line.fail(None)
    expect(page.locator("#by-need")).to_be_hidden()
    keyed(page, "restart", *presses(LESSON.puzzle))
    page.wait_for_function(SETTLED)
    expect_outcome(page, "won")


@pytest.mark.parametrize("status", ["sign in", 400, 403])
def test_only_the_upload_views_own_answer_settles_a_round(page, line, status):
    win_offline(page, line)
    line.fail(status, only="/upload/")
    for path in ("/record/", LESSON.url):
        page.goto(path)
        expect(page.locator("#waiting")).to_be_visible()
    keyed(page, "item-goat", "cast-off")
    line.fail(None)
    expect_wins(page, 1)


@pytest.mark.parametrize("first", [CROSS.url, "/"], ids=["known", "newcomer"])
def test_an_upload_that_overtakes_a_page_is_shown_and_kept(visit, line, first):
    page = settle(visit(first, on=line, service_workers="allow", reduced_motion="reduce"))
    win_offline(page, line)
    second = page.context.new_page()
    line.fault = lambda method, path: "hold answer" if path == LESSON.url else "lose request"
    second.evaluate("(url) => void setTimeout(() => location.assign(url))", line.url + LESSON.url)
    assert line.holding.wait(15)
    line.fail(None)
    page.dispatch_event("body", "online")
    expect(page.locator("#back")).to_be_visible()
    line.let_go.set()
    expect_outcome(second, "won")
    expect_wins(second, 1)


def test_a_damaged_round_takes_no_other_with_it(page, line):
    win_offline(page, line)
    page.goto("/")
    page.evaluate(
        """(key) => {
          const entry = JSON.parse(localStorage[key]);
          entry.rounds.push({ ...entry.rounds[0], attempt: 2, trips: [7] });
          localStorage[key] = JSON.stringify(entry);
        }""",
        f"river:1:{LESSON.address}",
    )
    line.fail(None)
    expect_wins(page, 1)
    page.wait_for_function(SETTLED)


def test_a_hung_server_is_waited_for_only_once(page, line):
    def note_of_hanging():
        return page.evaluate("async () => Boolean(await caches.match('/server-hung'))")

    line.fail("hang", only="GET /cross/")
    page.goto(CROSS.url)
    assert (page.is_visible("#mode"), note_of_hanging()) == (True, True)
    line.fail(None)
    page.goto(HARD.url)
    assert (page.is_visible("#mode"), note_of_hanging()) == (False, False)


def test_todays_daily_is_kept_from_any_visit(page, line):
    page.wait_for_function("() => localStorage['river:dailies']")
    line.fail("lose request")
    page.goto("/record/")
    page.click("#kept-daily")
    notice = page.inner_text("#notice")
    line.fail(None)
    page.goto("/daily/")
    assert (page.inner_text("#notice"), page.is_visible("#mode")) == (notice, False)


def test_a_visit_late_in_the_day_keeps_tomorrows_daily(visit, line):
    tomorrow = dailies.latest_day()
    today = tomorrow - timedelta(days=1)
    page = settle(visit("/", on=line, service_workers="allow", timezone_id="UTC"))
    page.wait_for_function("() => localStorage['river:dailies']")
    kept = json.loads(page.evaluate("localStorage['river:dailies']"))
    from_the_morning = json.dumps({str(today): kept[str(today)]})
    page.evaluate("(kept) => (localStorage['river:dailies'] = kept)", from_the_morning)
    page.clock.set_fixed_time(f"{today}T23:50Z")
    with page.expect_response("**/offline/dailies/"):
        page.goto("/rules/")
    page.wait_for_function(
        "(day) => localStorage['river:dailies'].includes(day)", arg=str(tomorrow)
    )
    line.fail("lose request")
    page.clock.set_fixed_time(f"{tomorrow}T07:00Z")
    page.goto("/daily/")
    expect(page).to_have_url(f"/daily/{tomorrow}/")
    expect(page.locator("#scene")).to_be_visible()


def test_a_page_that_needs_the_server_comes_once_it_is_served(page, line):
    line.fail(503, only="/record/")
    page.goto("/record/")
    expect(page.locator("#needs-server")).to_be_visible()
    page.evaluate("self.stayed = true")
    with page.expect_response(lambda response: response.request.method == "HEAD"):
        page.dispatch_event("body", "online")
    assert page.evaluate("self.stayed")  # The server is healthy, but the page is still refused.
    line.fail(None)
    expect(page.locator("#needs-server")).to_have_count(0)
    assert page.url.endswith("/record/")


def test_lasting_storage_is_asked_for_once_there_is_something_to_lose(page, line):
    page.add_init_script("navigator.storage.persist = async () => (self.asked = true)")
    page.goto(f"{CROSS.url}?offline")
    expect(page.locator("#status")).to_contain_text("Carrying on")
    assert not page.evaluate("self.asked")
    keyed(page, "item-A")
    assert page.evaluate("self.asked")


def test_erasing_is_all_or_nothing(page, line):
    page.click(".menu")
    page.click("#on-device")
    expect(page.locator("#by-choice")).to_be_visible()
    keyed(page, *presses(CROSS.puzzle))
    expect_wins(page, 1)
    page.click("text=Erase my record")
    line.fail("lose request")
    page.click("text=Yes, erase it")
    expect(page.locator("#not-erased")).to_be_visible()
    assert page.evaluate(ROUNDS)
    line.fail(None)
    page.click("text=Yes, erase it")
    expect(page.locator("#erased")).to_be_visible()
    assert (page.inner_text("#won"), page.evaluate("localStorage.length")) == ("0", 0)
    page.evaluate("history.go(-2)")
    expect(page.locator("#crossings")).to_have_text("0")


@pytest.mark.parametrize(("later", "counts"), [("00:01", True), ("01:01", False)])
def test_a_daily_shown_before_midnight_counts_on_the_device(visit, later, counts):
    page = settle(visit("/daily/2026-12-02/", service_workers="allow", timezone_id="UTC"))
    page.click(".menu")
    page.click("#on-device")
    expect(page.locator("#by-choice")).to_be_visible()
    expect(page.locator("#off-day")).to_be_visible()
    page.clock.set_fixed_time("2026-12-02T23:58Z")
    page.reload()
    page.wait_for_selector("#scene")
    page.clock.set_fixed_time(f"2026-12-03T{later}Z")
    click(page, page.locator(".items button").first.get_attribute("id"))
    assert page.is_visible("#off-day") != counts
