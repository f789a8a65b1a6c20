import gzip
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from threading import Timer

import pytest

from game.engine.levels import LEVELS
from game.puzzles.named import dealt
from tests.servers import POSTGRES, Server, Visitor
from tests.support import CROSS, DEEP, HARD, HTMX, LESSON, Page, presses


def arrive(server):
    visitor = Visitor(server)
    visitor.request(CROSS.url)
    return visitor


def test_two_tabs_posting_at_once_lose_nothing_even_before_a_session_exists(server):
    visitor, tabs = arrive(server), {CROSS.url: "item-A", HARD.url: "item-fox"}
    with ThreadPoolExecutor(2) as pool:
        for revision in range(150):
            sent = [pool.submit(visitor.press, *tab, revision) for tab in tabs.items()]
            assert [Page(each.result()).revision for each in sent] == [revision + 1] * 2
    assert [Page(visitor.request(url)).revision for url in tabs] == [150, 150]


def test_the_same_cast_off_sent_twice_crosses_once(server):
    with ThreadPoolExecutor(2) as pool:
        for _ in range(10):
            visitor = arrive(server)
            visitor.press(LESSON.url, "item-goat", 0)
            sent = [pool.submit(visitor.press, LESSON.url, "cast-off", 1) for _ in range(2)]
            pages = [Page(each.result()) for each in sent]
            pages.append(Page(visitor.press(LESSON.url, "cast-off", 1)))
            assert [page["crossings"] for page in pages] == ["1"] * 3
            assert sum("out of date" in page["status"] for page in pages) == 2


def test_every_acknowledged_crossing_survives_sigkill(own_server):
    visitor = arrive(own_server)
    page = Page(visitor.request(LESSON.url))
    killer = Timer(0.05, own_server.kill)
    with suppress(OSError, HTTPException):
        for step in range(100_000):
            if step == 20:
                killer.start()
            page = Page(visitor.press(LESSON.url, ("item-goat", "cast-off")[step % 2], step))
    killer.join()
    own_server.start()
    after = Page(visitor.request(LESSON.url))
    assert after.revision - page.revision in (0, 1)
    assert int(after["crossings"]) >= int(page["crossings"]) >= 10


def test_a_round_alternates_between_two_servers(tmp_path):
    shared = {"SECRET_KEY": "one key for both"}
    if not POSTGRES:
        shared["DATABASE_URL"] = f"sqlite:///{tmp_path}/shared.sqlite3"
    with (
        Server(tmp_path / "one", **shared) as one,
        Server(tmp_path / "two", "--workers", "2", **one.settings) as two,
    ):
        visitor = arrive(one)
        for revision, action in enumerate(presses(HARD.puzzle)):
            visitor.server = (one, two)[revision % 2]
            page = Page(visitor.press(HARD.url, action, revision))
        assert page.outcome == "won"
        assert Page(visitor.request("/record/"))["won"] == "1"
        assert one.log == two.log == ""


def test_behind_a_proxy_forms_and_links_use_the_public_address(tmp_path):
    public = "https://river.example"
    proxied = {"X-Forwarded-Proto": "https", "Origin": public}
    with Server(tmp_path, RIVER_PUBLIC_URL=public) as server:
        visitor = Visitor(server)
        assert visitor.request("/health/", headers={"Host": "by-address"}).content == b"ok\n"
        assert visitor.request(CROSS.url).headers["Location"] == public + CROSS.url
        opened = visitor.request(CROSS.url, headers=proxied)
        assert all("Secure" in cookie for cookie in opened.headers.get_all("Set-Cookie"))
        page = Page(visitor.request(CROSS.url, {"action": "item-A", "revision": 0}, proxied | HTMX))
        assert page.place("A") == "ferry"
        assert Page(opened)["share-text"].endswith(public + CROSS.url)


def test_static_files_are_hashed_compressed_and_cached_for_good(server):
    visitor = Visitor(server)
    for url in set(
        re.findall(r"/static/[\w./-]+\.(?:css|js)", Page(visitor.request(CROSS.url)).html)
    ):
        headers = visitor.request(url, headers={"Accept-Encoding": "gzip"}).headers
        assert (headers["Content-Encoding"], "immutable" in headers["Cache-Control"]) == (
            "gzip",
            True,
        )


@pytest.mark.parametrize("named", [CROSS, HARD, DEEP, dealt(LEVELS["cross"], "🦦" * 64)])
def test_an_actions_answer_is_at_most_4_kb(server, named):
    visitor, headers = arrive(server), HTMX | {"Accept-Encoding": "gzip"}
    for revision, action in enumerate(presses(named.puzzle)):
        body = visitor.request(named.url, {"action": action, "revision": revision}, headers).content
        assert len(body) <= 4000
    assert b'data-outcome="won"' in gzip.decompress(body)
