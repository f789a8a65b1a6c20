"""The queues in front of the site, without a server."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from django.http import HttpResponse

from game.management import gateway
from game.management.lanes import BusyError, Lane


def run(coroutine):
    with ThreadPoolExecutor(1) as apart:  # The browser tests may have left a loop in this thread.
        return apart.submit(asyncio.run, coroutine).result()


def test_a_lane_that_is_behind_refuses_work_and_never_does_it():
    lane = Lane("tests", threads=1, patience=0.2)
    begun = Event()
    free = Event()
    done = []

    async def crowd():
        first = asyncio.create_task(lane.run(lambda: begun.set() or free.wait()))
        await asyncio.to_thread(begun.wait)
        queued = asyncio.create_task(lane.run(lambda: done.append("queued")))
        await asyncio.sleep(0)
        time.sleep(0.11)
        with pytest.raises(BusyError):
            lane.run(lambda: done.append("late")).send(None)  # It does not get as far as waiting.
        with pytest.raises(BusyError):
            await queued
        free.set()
        return await first, await lane.run(lambda: "after")

    assert run(crowd()) == (True, "after")
    assert done == []


async def ask(application, method, path, receive=None):
    sent = []

    async def no_body():
        return {"type": "http.request", "body": b"", "more_body": False}

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "http_version": "1.1", "query_string": b"", "headers": []}
    scope |= {"method": method, "path": path, "raw_path": path.encode()}
    await application(scope, receive or no_body, send)
    return sent[0]["status"]


@pytest.mark.parametrize(
    ("method", "path", "refused"),
    [
        ("GET", "/static/css/site.css", False),
        ("GET", "/worker.js", False),
        ("GET", "/manifest.webmanifest", False),
        ("GET", "/offline/dailies/", False),
        ("GET", "/offline/puzzle/cross/otter", True),
        ("GET", "/cross/otter", True),
        ("POST", "/cross/otter", True),
    ],
)
def test_files_wait_however_far_behind_the_site_is(db, method, path, refused):
    free = Event()

    def stuck(environ, start_response):
        free.wait()
        start_response("200 OK", [])
        return HttpResponse()

    async def crowd():
        application = gateway.Gateway(stuck)
        for lane in application.lanes.values():
            if lane.patience:
                lane.patience = 0.01
        asked = asyncio.gather(*(ask(application, method, path) for _ in range(9)))
        await asyncio.sleep(0)
        await asyncio.sleep(0.1)
        free.set()
        return await asked

    assert (503 in run(crowd())) == refused


def test_a_body_that_never_comes_is_given_up(monkeypatch):
    monkeypatch.setattr(gateway, "BODY_PATIENCE", 0.01)
    assert run(ask(gateway.Gateway(None), "POST", "/", receive=asyncio.Event().wait)) == 408
