import json
from random import Random

import pytest
from playwright.sync_api import expect

from game.engine.levels import LEVELS
from game.puzzles.classics import classic
from game.puzzles.named import dealt
from tests.servers import ROOT
from tests.support import CROSS, DEEP, HARD, LESSON, presses

from .driving import arrow_keys, click, expect_outcome, keyed, settle
from .test_twin import wander

MARKUP = """() => ["board", "status", "controls", "sharing"].map((id) => {
  const copy = document.getElementById(id).cloneNode(true);
  copy.querySelector("[name=revision]")?.remove();
  for (const node of [copy, ...copy.querySelectorAll("*")]) {
    const names = node.getAttributeNames().filter((name) => name !== "data-save").sort();
    const values = names.map((name) => node.getAttribute(name));
    node.getAttributeNames().forEach((name) => node.removeAttribute(name));
    names.forEach((name, at) => values[at] && node.setAttribute(name, values[at]));
  }
  return copy.outerHTML.replace(/(\\s|&nbsp;)+/g, " ").replace(/> /g, ">").replace(/ </g, "<");
})"""


@pytest.fixture
def regular(visit, own_server):
    """Someone who has been to the site once."""
    return settle(visit("/", on=own_server, service_workers="allow", reduced_motion="reduce"))


def cut_off(page, server):
    server.kill()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_any_puzzle_plays_with_the_server_stopped_and_reaches_the_record(regular, own_server):
    page, unseen = regular, dealt(LEVELS["reckoning/medium"], "never-川")
    page.goto("/daily/")
    daily = page.inner_text("#notice"), page.inner_text("h1")
    cut_off(page, own_server)
    page.goto("/daily/")
    assert (page.inner_text("#notice"), page.inner_text("h1")) == daily

    page.goto("/")
    page.fill("#seed", "Never 川")
    page.select_option("#level", "reckoning/medium")
    page.press("#seed", "Enter")
    page.locator(".items button").first.focus()
    for key in arrow_keys(unseen.puzzle)[0]:
        page.keyboard.press(key)
    expect_outcome(page, "won")
    assert page.url.endswith(unseen.url)
    page.click("#new-puzzle")
    expect(page.locator("#crossings")).to_have_text("0")

    page.goto(CROSS.url)
    click(page, "cast-off")
    expect_outcome(page, "stranded")
    click(page, "restart", *presses(CROSS.puzzle)[:4])
    page.reload()
    click(page, *presses(CROSS.puzzle)[4:])
    for path, heading in (
        ("/rules/cross/", "River Cross rules"),
        ("/record/", "This page is across the water"),
        ("/daily/2026-12-02/", "This page is across the water"),
        ("/reckoning/brutal/x/", "No puzzle here"),
    ):
        page.goto(path)
        expect(page.locator("h1:visible")).to_have_text(heading)

    own_server.start()
    page.goto("/record/")
    expect(page.locator(".figures dd")).to_have_text(["2", "2", "1", "0", "0"])


def test_a_lost_connection_offers_to_carry_on(regular, own_server):
    page, route = regular, presses(HARD.puzzle)
    page.goto(HARD.url)
    click(page, *route[:4])
    cut_off(page, own_server)
    click(page, route[4])
    page.click("#carry-on")
    expect(page.locator("#status")).to_contain_text("Carrying on")
    click(page, *route[4:8])
    own_server.start()
    page.reload()
    expect(page.locator("#status")).to_contain_text("on this device are saved")
    click(page, *route[8:])
    expect_outcome(page, "won")


def test_a_tab_left_open_does_not_overwrite_an_offline_win(regular, own_server):
    regular.goto(CROSS.url)
    cut_off(regular, own_server)
    other = regular.context.new_page()
    other.goto(CROSS.url)
    click(other, *presses(CROSS.puzzle))
    own_server.start()
    click(regular, "item-A")
    expect_outcome(regular, "won")


def test_more_attempts_than_one_upload_holds_all_arrive(visit):
    page = settle(visit("/", service_workers="allow"))
    page.goto(f"{LESSON.url}?offline")
    page.wait_for_selector("#item-goat")
    for control in ["item-goat", "cast-off", "restart", "confirm"] * 21 + presses(LESSON.puzzle):
        page.dispatch_event(f"#{control}", "click")
    expect_outcome(page, "won")
    page.goto("/record/")
    expect(page.locator("tbody").last).to_contain_text("7 crossings, attempt 22")


def test_the_device_paints_the_servers_markup_and_makes_no_request(visit):
    online = visit("/", reduced_motion="reduce")
    device = settle(visit(CROSS.url, service_workers="allow", reduced_motion="reduce"))
    device.click(".menu")
    device.click("#on-device")
    expect(device.locator("#by-choice")).to_be_visible()
    press = "(action) => document.querySelector(`[name=action][value='${action}']`)?.click() ?? 0"
    for named in (
        CROSS,
        HARD,
        DEEP,
        LESSON,
        classic("family-and-dog"),
        dealt(LEVELS["company/easy"], "a"),
    ):
        for page in (online, device):
            page.goto(named.url, wait_until="networkidle")
        device.wait_for_function(
            "() => performance.getEntries().some(({ name }) => /waves/.test(name))"
        )
        requests = []
        device.on("request", note := lambda request, seen=requests: seen.append(request.url))
        for action in ("give-up", "confirm-give-up", *wander(named, Random(2), 14)):
            if online.locator(f"[name=action][value='{action}']").count():
                said = online.text_content("#status")
                for page in (online, device):
                    page.evaluate(press, action)
                expect(online.locator("#status")).not_to_have_js_property("textContent", said)
                assert device.evaluate(MARKUP) == online.evaluate(MARKUP), action
        device.remove_listener("request", note)
        assert requests == []
    device.click("#off-device")
    expect(device.locator("#status")).to_contain_text("on this device are saved")


def test_the_cached_home_page_carries_on_the_latest_open_round(regular, own_server):
    page = regular
    page.goto(CROSS.url)
    click(page, *presses(CROSS.puzzle)[:3])
    page.goto(DEEP.url)  # Only looked at.
    cut_off(page, own_server)
    page.goto(HARD.url)
    keyed(page, *presses(HARD.puzzle)[:1])
    page.goto("/")
    expect(page.locator("#carry-on")).to_contain_text(HARD.title)
    page.click("#carry-on")
    keyed(page, *presses(HARD.puzzle)[1:])
    page.goto("/")
    page.click("#carry-on")
    keyed(page, *presses(CROSS.puzzle)[3:])
    expect_outcome(page, "won")
    page.goto("/")
    expect(page.locator("#sail")).to_be_visible()
    expect(page.locator("#carry-on")).to_have_count(0)


@pytest.mark.parametrize(
    "release", sorted((ROOT / "tests/fixtures").glob("release-*")), ids=lambda p: p.name
)
def test_a_released_browsers_storage_opens_whole(visit, release):
    stored = json.loads((release / "browser.json").read_text())
    page = settle(visit("/", service_workers="allow"))
    page.evaluate("(stored) => Object.assign(localStorage, stored)", stored["local_storage"])
    for suffix in ("?offline", ""):
        page.goto(CROSS.url + suffix)
        expect(page.locator("#in-words")).to_contain_text(stored["offline_position"])


def test_chromium_finds_the_site_installable(chromium, server, tmp_path):
    launcher, options = chromium
    with launcher.launch_persistent_context(tmp_path, **options) as context:
        page = context.new_page()
        page.goto(server.url)
        session = context.new_cdp_session(settle(page))
        assert session.send("Page.getAppManifest")["errors"] == []
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_the_voyage_and_the_classics_go_on_offline(regular, own_server):
    page, bridge = regular, classic("bridge-and-torch")
    cut_off(page, own_server)
    page.goto("/classic/")
    page.click(f"h2 >> text={bridge.title}")
    keyed(page, *presses(bridge.puzzle))
    page.click("#next")
    expect(page.locator("#par")).to_have_text("29")
    page.goto("/voyage/")
    expect(page.locator("[data-result=par]")).to_have_attribute("data-address", bridge.address)
