"""Under a path of another site, and inside another site's frame."""

import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.servers import Server, Visitor, free_port
from tests.support import CROSS, HARD, presses

from .driving import expect_outcome, keyed, settle

PATH = "/Maths/rivi%C3%A8re"
OUR_SITE = "127.0.0.1"
OTHER_SITE = "localhost"


@pytest.fixture
def school():
    """A site that frames whatever address follows its question mark."""

    class Framing(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response_only(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            address = self.path.partition("?")[2]
            self.wfile.write(f'<iframe src="{address}" width=900 height=700></iframe>'.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Framing) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        yield site
        site.shutdown()


def test_under_a_path_everything_stays_there_and_plays_offline(visit, tmp_path):
    port = free_port()
    home = f"http://127.0.0.1:{port}{PATH}"
    server = Server(tmp_path, "--workers", "1", RIVER_PUBLIC_URL=home)
    server.port = port
    with server:
        page = settle(visit(PATH, on=server, service_workers="allow", reduced_motion="reduce"))
        theirs = {"value": "x" * 32, "url": server.url}
        page.context.add_cookies([theirs | {"name": name} for name in ("player", "csrftoken")])
        page.evaluate("localStorage.setItem('river:theirs', 1), caches.open('release-theirs')")
        page.fill("#seed", f"Try {home}{CROSS.url}!")
        page.press("#seed", "Enter")
        keyed(page, "item-A")
        expect(page.locator("#share-text")).to_contain_text(home + CROSS.url)
        ours = [each for each in page.context.cookies() if each["value"] != theirs["value"]]
        assert {each["path"] for each in ours} == {f"{PATH}/"}

        visitor = Visitor(server)
        for path in ("/", "/about/", "/daily/archive/", "/workshop/", "/admin/login/", CROSS.url):
            links = re.findall(r'="(/[^"]*)"', visitor.request(PATH + path).content.decode())
            assert {link[: len(PATH)] for link in links} == {PATH}
        assert visitor.request(CROSS.url).status == 200  # From a proxy that takes the path off.

        server.kill()
        page.goto(f"{home}/")
        page.fill("#seed", home + HARD.url)
        page.press("#seed", "Enter")
        keyed(page, *presses(HARD.puzzle))
        expect_outcome(page, "won")
        assert page.url == home + HARD.url
        page.goto("about:blank")  # Or its upload could race the record page.
        server.start()
        page.goto(f"{home}/record/")
        expect(page.locator("#won")).to_have_text("1")

        page.goto(f"{home}/record/erase/")
        page.click("[data-forget] button")
        page.wait_for_url("**/record/?erased")
        assert page.evaluate("Object.keys(localStorage)") == ["river:theirs"]
        assert page.evaluate("caches.has('release-theirs')")
        assert [each["path"] for each in page.context.cookies() if each["name"] == "player"] == [
            "/"
        ]


@pytest.mark.parametrize(
    ("hosts_above", "apart"),
    [([OTHER_SITE], True), ([OTHER_SITE, OUR_SITE], True), ([OUR_SITE], False)],
    ids=["another site", "our site inside another", "our site"],
)
def test_a_puzzle_plays_and_is_kept_in_a_frame(visit, school, tmp_path, hosts_above, apart):
    above = [f"http://{host}:{school.server_port}" for host in hosts_above]
    with Server(tmp_path, "--workers", "1", RIVER_FRAME_ANCESTORS=",".join(above)) as server:
        address = "/?".join([*above, server.url + CROSS.url])
        page = visit(address, on=server, service_workers="allow")
        for item in "AC":
            keyed(settle(page.frames[-1]), f"item-{item}")
            page.reload()
            expect(page.frames[-1].locator(f"#item-{item}")).to_have_attribute(
                "data-place", "ferry"
            )
        cookies = page.context.cookies()
        assert {"player", "zone"} <= {each["name"] for each in cookies}
        assert {bool(each.get("partitionKey")) for each in cookies} == {apart}

        # Playwright's own flags would turn storage partitioning off. conftest.py overrides them.
        page.goto("/health/")
        assert page.evaluate("localStorage.length === 0") == apart
