"""Offline, a seed gives the server's board or none."""

from playwright.sync_api import expect

from .driving import settle

NEWER = "x\U0001e030"  # Unicode 15 spells it with a Cyrillic a, and earlier tables leave it be.


def test_the_device_needs_the_server_for_a_seed_that_it_might_misspell(visit, own_server):
    page = settle(visit("/", on=own_server, service_workers="allow"))
    own_server.kill()
    for path in (f"/cross/{NEWER}/", f"/go/?seed={NEWER}"):
        page.goto(path)
        expect(page.locator("#needs-server")).to_be_visible()
    page.click("#needs-server >> text=Far Shores")
    expect(page.locator("#board h1")).to_contain_text("Far Shores")
    page.goto("/go/?seed=Deep Water hard dad’s birthday")
    expect(page.locator("#board h1")).to_contain_text("hard, dad's-birthday")
