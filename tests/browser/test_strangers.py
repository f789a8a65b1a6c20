"""Someone else answers at our address: a Wi-Fi sign-in page, or the port's next program."""

import pytest
from playwright.sync_api import expect

from tests.servers import wait_until
from tests.support import CROSS, presses

from .driving import expect_outcome, keyed, settle

WORKERS = "async () => (await navigator.serviceWorker.getRegistrations()).length"


@pytest.fixture
def page(visit, line):
    return settle(visit(CROSS.url, on=line, service_workers="allow", reduced_motion="reduce"))


def test_a_sign_in_page_leaves_the_board_which_plays_on_afterwards(page, line):
    line.fail("sign in")
    keyed(page, "item-A")
    expect(page.locator("#lost")).to_be_visible()
    assert "Wi-Fi" not in page.content()
    line.fail(None)
    expect(page.locator("#lost")).to_be_hidden()
    keyed(page, *presses(CROSS.puzzle))
    expect_outcome(page, "won")


def test_a_round_won_behind_a_sign_in_page_waits_and_then_arrives(page, line):
    line.fail("sign in")
    page.reload()
    keyed(page, *presses(CROSS.puzzle))
    expect(page.locator("#by-need")).to_be_visible()
    page.goto("/record/")
    expect(page.locator("h1")).to_have_text("Sign in to the Wi-Fi")
    line.fail(None)
    page.reload()
    expect(page.locator("#won")).to_have_text("1")


def test_a_sign_in_page_leaves_the_workshop_and_is_called_no_answer(visit, line):
    page = visit("/workshop/", on=line)
    page.wait_for_load_state("networkidle")
    line.fail("sign in")
    page.click("#check")
    expect(page.locator("#trouble")).not_to_be_empty()
    assert "Wi-Fi" not in page.content()


@pytest.mark.parametrize("status", [200, 500, 503])
def test_the_next_program_on_the_port_shows_its_pages_and_ends_the_worker(page, line, status):
    line.fault = lambda method, path: (status, "Theirs") if path == "/" else 404
    page.goto("/")
    expect(page.locator("h1")).to_have_text("Theirs")
    assert (page.evaluate(WORKERS), page.evaluate("caches.keys()")) == (0, [])


def test_a_program_that_answers_every_path_shows_its_errors(page, line):
    line.fault = lambda method, path: (500 if path == "/" else 200, "Theirs")
    page.goto("/")
    expect(page.locator("h1")).to_have_text("Theirs")


def test_choosing_the_device_does_not_hide_the_next_program_for_good(page, line):
    page.click(".menu")
    page.click("#on-device")
    expect(page.locator("#by-choice")).to_be_visible()
    line.fault = lambda method, path: (200, "Theirs") if path == "/" else 404
    page.goto("/")
    wait_until(lambda: not page.evaluate(WORKERS))
    page.reload()
    expect(page.locator("h1")).to_have_text("Theirs")


def test_the_site_plays_offline_again_once_it_has_its_port_back(page, line):
    line.fail(404)
    page.context.new_page().goto(line.url)  # The first page stays open, and keeps the worker alive.
    line.fail(None)
    later = page.context.new_page()
    later.goto(line.url)
    later.evaluate("navigator.serviceWorker.ready")
    later.reload()
    wait_until(lambda: later.evaluate("async () => Boolean(await caches.match('/offline/'))"))
