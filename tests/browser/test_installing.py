"""A first visit, and the service worker's install."""

from itertools import chain, repeat

import pytest
from playwright.sync_api import expect

from tests.support import CROSS, HARD

from .driving import keyed, settle


@pytest.mark.parametrize("path", ["/", HARD.url])
def test_a_first_visit_takes_few_requests(visit, line, path):
    page = settle(visit(path, on=line, service_workers="allow"))
    page.wait_for_load_state("networkidle")
    assert len(line.requests) <= 25, line.requests
    assert not [request for request in line.requests if "/twin/" in request]


@pytest.mark.parametrize("path", ["/worker.js", "/offline/pack/"])
@pytest.mark.parametrize("fault", [503, "sign in"])
def test_a_failed_install_is_tried_again(visit, line, path, fault):
    faults = chain([fault], repeat(None))
    line.fault = lambda method, asked: next(faults) if asked == path else None
    page = settle(visit("/", on=line, service_workers="allow"))
    assert line.requests.count(path) >= 2
    line.fail("lose request")
    page.goto(CROSS.url)
    keyed(page, "item-A")
    expect(page.locator("#item-A")).to_have_attribute("data-place", "ferry")


def test_a_cached_page_keeps_the_content_security_policy(visit, line):
    page = settle(visit("/", on=line, service_workers="allow"))
    online = page.goto("/rules/").headers["content-security-policy"]
    line.fail("lose request")
    assert page.goto("/rules/").headers["content-security-policy"] == online
