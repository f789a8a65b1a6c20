"""Ways to play a page."""

from playwright.sync_api import expect

from game.engine.rules import members
from game.engine.solver import route

PHONE = {"width": 390, "height": 664}
expect.set_options(timeout=15_000)


def click(page, *controls):
    """Press each button, and wait for its answer."""
    for control in controls:
        before = page.locator("#status").text_content()
        if page.locator(f"#menu #{control}").count():
            page.click(".menu")
        page.click(f"#{control}:not([data-underway] .cast-off)")
        expect(page.locator("#status")).not_to_have_js_property("textContent", before)


def arrow_keys(puzzle):
    """A best route as arrows and Enter, starting from the first item."""
    keys, cursor = [], 0
    for load in route(puzzle.river):
        for item in members(load):
            keys += ["ArrowRight" if item > cursor else "ArrowLeft"] * abs(item - cursor)
            keys.append("Enter" if item % 2 else "Space")
            cursor = item
        keys.append("ArrowUp" if len(keys) % 2 else "ArrowDown")
    return keys, cursor


def delay_requests(page, milliseconds):
    conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", conditions | {"latency": milliseconds})


def expect_outcome(page, outcome):
    expect(page.locator("#outcome")).to_have_attribute("data-outcome", outcome)


def focused(page):
    return page.evaluate("document.activeElement.id")


def settle(page):
    """Wait for the service worker to take charge."""
    page.evaluate("""() => navigator.serviceWorker.controller ||
      new Promise((done) => (navigator.serviceWorker.oncontrollerchange = () => done()))""")
    return page


def keyed(page, *controls):
    """Press each button as a key does, which need not wait for the ferry to rest."""
    for control in controls:
        before = page.locator("#status").text_content()
        page.dispatch_event(f"#{control}", "click")
        expect(page.locator("#status")).not_to_have_js_property("textContent", before)


def tap_ferry(page):
    """A tap where the button is, whether or not it is ready for one."""
    box = page.locator("#cast-off").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
