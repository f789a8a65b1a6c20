"""The server under strain: locks, crowds, signals and other ways in."""

import multiprocessing
import os
import re
import signal
import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from types import SimpleNamespace

import brotli
import pytest

from game.management import network
from game.players import rows
from game.text.folders import translations
from tests.servers import ROOT, Server, Visitor, command, listening, wait_until
from tests.support import CROSS, HTMX, Page

from .test_real_servers import arrive


def test_a_held_write_lock_refuses_actions_and_holds_up_nothing_else(tmp_path):
    with (
        Server(tmp_path, "--workers", "1", DATABASE_URL="") as server,
        ThreadPoolExecutor(12) as pool,
    ):
        visitor = arrive(server)
        with closing(sqlite3.connect(tmp_path / "data/db.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")
            sent = [pool.submit(visitor.press, CROSS.url, "item-A", 0) for _ in range(10)]
            sent.append(pool.submit(visitor.request, "/health/"))
            for path in ("/", "/static/css/site.css", CROSS.url):
                assert visitor.request(path).status == 200
            assert visitor.request(f"/check{CROSS.url}", {"answer": "C, D"}).status == 200
            assert [each.result().status for each in sent] == [503] * 11
        assert Page(visitor.press(CROSS.url, "item-B", 0)).place("B") == "ferry"
        assert "database is locked" in server.log


def test_idle_and_half_sent_connections_keep_nobody_out(server):
    with ExitStack() as held:
        for number in range(600):
            line = held.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            line.sendall(b"POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n" * (number % 2))
        assert Page(arrive(server).press(CROSS.url, "item-A", 0)).place("A") == "ferry"


def test_a_huge_body_or_an_endless_head_is_refused(server):
    assert Visitor(server).request(CROSS.url, {"padding": "x" * 3_000_000}).status == 413
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as line:
        line.sendall(b"GET / HTTP/1.1\r\nPadding: ".ljust(256 * 1024 + 1, b"x"))
        assert line.recv(12) == b"HTTP/1.1 431"


@pytest.mark.parametrize("workers", ["1", "2"])
def test_sigterm_finishes_the_request_in_hand(tmp_path, workers):
    with Server(tmp_path, "--workers", workers) as server:
        cookies = arrive(server).cookies
        body = f"action=item-A&revision=0&csrfmiddlewaretoken={cookies['csrftoken']}".encode()
        head = f"POST {CROSS.url} HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n"
        head += f"Cookie: csrftoken={cookies['csrftoken']}\r\nContent-Length: {len(body)}\r\n"
        head += "Content-Type: application/x-www-form-urlencoded\r\n\r\n"
        with socket.create_connection(("127.0.0.1", server.port), timeout=30) as line:
            line.sendall(head.encode())
            assert b"100 Continue" in line.recv(100)
            server.process.terminate()
            wait_until(lambda: not listening(server.port))
            line.sendall(body)
            assert line.recv(12) == b"HTTP/1.1 303"
        assert (server.process.wait(30), server.log) == (0, "")


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="There is no IPv6.")
def test_every_address_takes_ipv4_and_workers_end_with_their_parent(tmp_path):
    with Server(tmp_path, "--host", "::", "--workers", "2") as server:
        pages = {Visitor(server).request("/").content.decode() for _ in range(10)}
        for address in network.addresses(with_ipv6=True)[:1]:
            url = f"http://{address}:{server.port}/"
            assert url in server.process.stdout.readline()
            assert all(url in page for page in pages)
        os.kill(server.process.pid, signal.SIGKILL)
        wait_until(lambda: not listening(server.port))


def test_real_adapters_come_first_and_ipv4_before_ipv6(monkeypatch):
    def adapter(name, *ips):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])

    adapters = [
        adapter("lo", "127.0.0.1", ("::1", 0, 0)),
        adapter("docker0", "198.51.100.1"),
        adapter("wlan0", ("fe80::1", 0, 2), ("2001:db8::7", 0, 0), "192.0.2.7"),
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.addresses(with_ipv6=True) == ["192.0.2.7", "[2001:db8::7]", "198.51.100.1"]
    assert network.addresses(with_ipv6=False) == ["192.0.2.7", "198.51.100.1"]


@pytest.mark.parametrize("code", ["en", *translations()])
def test_the_offline_pack_is_at_most_150_kb_as_it_is_sent(server, code):
    accepting = {"Accept-Encoding": "gzip", "Accept-Language": code}
    response = Visitor(server).request("/offline/pack/", headers=accepting)
    assert response.headers["Content-Encoding"] == "gzip"
    assert len(response.content) <= 150_000


def test_pages_answers_and_files_come_in_brotli(server):
    visitor, accepting = arrive(server), {"Accept-Encoding": "gzip, br"}
    page = brotli.decompress(visitor.request(CROSS.url, headers=accepting).content).decode()
    for url in set(re.findall(r"/static/[\w./-]+\.(?:css|js)", page)):
        assert visitor.request(url, headers=accepting).headers["Content-Encoding"] == "br"
    answer = visitor.request(CROSS.url, {"action": "item-A", "revision": 0}, accepting | HTMX)
    assert b'data-place="ferry"' in brotli.decompress(answer.content)
    answer = visitor.request("/", headers={"Accept-Encoding": "gzip, br;q=0"})
    assert answer.headers["Content-Encoding"] == "gzip"


def test_a_turn_that_a_killed_worker_held_is_freed_by_the_next_action(monkeypatch):
    monkeypatch.setattr(rows, "_turns", held := multiprocessing.Lock())
    held.acquire()
    with rows.turn():
        pass
    assert held.acquire(block=False)


def test_a_second_serve_cannot_share_the_port(server, tmp_path):
    code, _, error = command(tmp_path, "serve", "--port", str(server.port))
    assert code == 1
    assert "Choose another" in error


def test_odd_but_lawful_requests_are_read_as_django_reads_them(server, db, client):
    visitor = arrive(server)
    for path in ("/cross/caf%E9", "/cross/caf%C3%A9", "/cross/a%2Fb%2541"):
        ours = visitor.request(path)
        stock = client.get(path)
        assert ours.status == stock.status_code
        assert ours.headers["Location"] == stock.get("Location")
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as line:
        line.sendall("GET /?from=école HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        assert line.recv(12) == b"HTTP/1.1 200"
    token = visitor.cookies["csrftoken"]
    headers = HTMX | {"Cookie": f"csrftoken={token}", "X-CSRFToken": token}
    headers["Content-Type"] = "application/x-www-form-urlencoded"
    with closing(visitor.connect()) as line:
        line.request("POST", CROSS.url, iter([b"action=item-A", b"&revision=0"]), headers)
        assert b'data-place="ferry"' in line.getresponse().read()


def test_a_header_with_underscores_cannot_pass_for_the_proxys(tmp_path):
    with Server(tmp_path, RIVER_PUBLIC_URL="https://river.example") as server:
        assert Visitor(server).request("/", headers={"X_Forwarded_Proto": "https"}).status == 301


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP])
def test_ctrl_c_or_a_closed_terminal_stops_it_cleanly(own_server, stop):
    with closing(Visitor(own_server).connect()) as kept_alive:
        kept_alive.request("GET", "/")
        kept_alive.getresponse().read()
        os.killpg(own_server.process.pid, stop)
        assert own_server.process.wait(30) == 0
    assert own_server.log == ""


# As on Windows and macOS, where a worker inherits nothing.
SPAWNING = """
import multiprocessing
from game.management import servers
from riverreckoning.cli import main
servers._prefer_forking = lambda workers: multiprocessing.set_start_method("spawn", force=True)
main()
"""


def test_a_spawned_worker_has_the_commands_settings(tmp_path):
    program = (sys.executable, "-c", SPAWNING)
    settings = {"PYTHONPATH": str(ROOT), "DEBUG": "on"}
    with Server(tmp_path, "--workers", "1", program=program, **settings) as server:
        assert Page(arrive(server).press(CROSS.url, "item-A", 0)).place("A") == "ferry"
        assert b"DEBUG" not in Visitor(server).request("/no/such/page").content
        assert server.log == ""
