"""The checker's box, when the server cannot be reached."""

from playwright.sync_api import expect

from .driving import settle
from .test_offline import cut_off


def test_an_answer_outlasts_a_lost_connection_and_a_reload(visit, own_server):
    page = visit("/check/classic/wolf-goat-cabbage/", on=own_server, service_workers="allow")
    settle(page)
    page.fill("#answer", "gaot")
    cut_off(page, own_server)
    page.click("#check")
    expect(page.locator("#unreachable")).to_be_focused()
    expect(page.locator("#answer")).to_have_value("gaot")

    page.reload()
    expect(page.locator("#needs-server")).to_be_visible()
    own_server.start()
    expect(page.locator("#answer")).to_have_value("gaot", timeout=30_000)
    page.click("#check")
    page.click("#confirm")
    expect(page.locator("#verdict")).to_have_attribute("data-verdict", "unfinished")
