"""What a request gets when its lane is full."""

import asyncio
from types import SimpleNamespace

import pytest
from django.utils import translation

from game.management.gateway import Gateway
from game.management.lanes import BusyError, Lane
from game.text import say
from game.text.folders import translations
from tests.support import CROSS, Page


@pytest.fixture
def refused(monkeypatch):
    async def full(lane, job):
        raise BusyError

    async def receive():
        return {"type": "http.request", "body": b"", "more_body": False}

    def page_for(method, headers=()):
        sent = {}

        async def send(message):
            sent.update(message)

        scope = {
            "method": method,
            "path": CROSS.url,
            "raw_path": CROSS.url.encode(),
            "query_string": b"",
            "http_version": "1.1",
            "headers": list(headers),
        }
        asyncio.run(Gateway(site=None)(scope, receive, send))
        assert sent["status"] == 503
        return Page(SimpleNamespace(content=sent["body"]))

    monkeypatch.setattr(Lane, "run", full)
    return page_for


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_the_busy_page_leads_back_to_the_page_that_was_wanted(refused, method):
    page = refused(method)
    assert "too busy" in page["message"]
    assert page.attrs["again"]["href"] == ""
    assert ("send-again" in page) == (method == "POST")


@pytest.mark.parametrize("code", translations())
def test_the_busy_page_is_in_each_visitors_language(refused, code):
    with translation.override(code):
        expected = " ".join(say("busy").split())
    assert refused("GET", [(b"accept-language", code.encode())])["message"] == expected
    assert refused("GET", [(b"cookie", f"language={code}".encode())])["message"] == expected
    assert "too busy" in refused("GET")["message"]


def test_a_page_that_will_never_be_there_is_not_offered_again(client):
    assert "again" not in Page(client.get("/nowhere/"))
