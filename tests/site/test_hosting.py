"""What the owner's settings and the database's faults do to pages."""

import re
import shutil
from types import SimpleNamespace

import pytest
from django.db import InternalError, OperationalError, connection
from django.test import Client

from game import limits
from game.display.worksheet import qr_code
from game.models import Transfer
from riverreckoning import connections, environment
from tests.servers import ROOT
from tests.support import CROSS, HTMX, Page

PRESS = {"action": "item-A", "revision": 0}
SCHOOL = "https://school.example"


def failing(error, *statements):
    def wrapper(execute, sql, *rest):
        if sql.startswith(statements):
            raise error
        return execute(sql, *rest)

    return connection.execute_wrapper(wrapper)


def test_a_read_only_database_fails_actions_and_the_health_check(client):
    with failing(InternalError("read-only transaction"), "INSERT", "UPDATE"):
        answers = [client.get(CROSS.url), client.post(CROSS.url, PRESS), client.get("/health/")]
    assert [answer.status_code for answer in answers] == [200, 503, 503]
    assert client.get("/health/").status_code == 200


@pytest.mark.skipif(connection.vendor != "sqlite", reason="The disk is the database server's.")
def test_a_full_disk_fails_the_health_check(client, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=4096))
    assert client.get("/health/").status_code == 503


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It is about SQLite's files.")
@pytest.mark.parametrize("writable", [True, False])
def test_a_connection_to_a_read_only_file_is_not_kept(monkeypatch, tmp_path, writable):
    own = connection.copy()
    own.settings_dict["NAME"] = tmp_path / "db.sqlite3"
    monkeypatch.setattr(connections.os, "access", lambda *asked: writable)
    connections.prepare(own)
    own.close_if_unusable_or_obsolete()
    assert (own.connection is not None) == writable
    own.close()


def test_a_stale_form_with_the_database_away_is_a_503():
    client = Client(enforce_csrf_checks=True)
    client.get(CROSS.url)
    with failing(OperationalError("away"), "SELECT"):
        assert client.post(CROSS.url, PRESS).status_code == 503


@pytest.mark.parametrize("headers", [{}, HTMX])
def test_a_wrong_origin_is_named_to_the_owner_and_blames_no_cookie(caplog, headers):
    client = Client(enforce_csrf_checks=True)
    answer = client.post(CROSS.url, PRESS, headers=headers | {"Origin": "https://testserver"})
    assert (answer.status_code, "cookie" in answer.text, "owner" in answer.text) == (
        403,
        False,
        True,
    )
    assert "'https://testserver'" in caplog.text
    assert "RIVER_PUBLIC_URL" in caplog.text


@pytest.mark.parametrize(("stated", "status"), [("", 301), ("https", 200), ("http", 301)])
def test_a_proxy_that_states_no_scheme_is_named_to_the_owner(settings, caplog, stated, status):
    settings.SECURE_SSL_REDIRECT = True
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    assert Client().get("/", headers={"X-Forwarded-Proto": stated}).status_code == status
    assert ("X-Forwarded-Proto" in caplog.text) == (stated == "")


@pytest.mark.parametrize("coding", ["gzip", "br", "zstd"])
def test_a_compressed_page_is_padded_to_a_random_length(client, coding):
    answers = [client.get("/admin/login/", headers={"Accept-Encoding": coding}) for _ in range(9)]
    assert answers[0]["Content-Encoding"] == coding
    assert len({len(answer["X-Noise"]) for answer in answers}) > 1


@pytest.mark.parametrize("query", ["guess=QQQQ", "code=QQQQ"])
def test_no_page_holds_both_a_transfer_code_and_a_strangers_guess_at_it(client, query):
    client.post(CROSS.url, PRESS)
    client.get("/record/move/")
    secret = Transfer.objects.get().code[:4]
    assert secret in client.get("/record/move/").text
    page = client.get(f"/record/move/?{query}").text
    assert not (secret in page and "QQQQ" in page)


@pytest.mark.parametrize(
    ("listed", "path", "allowed"),
    [
        ([], CROSS.url, "'none'"),
        ([SCHOOL], CROSS.url, SCHOOL),
        ([SCHOOL], "/admin/login/", "'none'"),
        ([SCHOOL], "/admin", "'none'"),
    ],
)
def test_only_listed_sites_may_frame_and_never_the_admin(settings, listed, path, allowed):
    settings.FRAME_ANCESTORS = listed
    answer = Client().get(path)
    assert f"frame-ancestors {allowed}" in answer["Content-Security-Policy"].split("; ")
    assert ("X-Frame-Options" in answer) == (allowed == "'none'")
    assert all(cookie["samesite"] == "Lax" for cookie in answer.cookies.values())


def test_a_page_shared_on_the_servers_own_machine_links_to_the_network(client, settings):
    settings.NETWORK_ORIGIN, settings.ALLOWED_HOSTS = "http://192.0.2.7:8000", ["*"]
    for host, shared in (("localhost:8000", "192.0.2.7:8000"), ("teacher.local", "teacher.local")):
        link, asking = f"http://{shared}{CROSS.url}", {"Host": host}
        assert link in client.get(CROSS.url, headers=asking).text
        assert qr_code(link) in client.get(f"/print{CROSS.url}", headers=asking).text


def test_the_about_page_is_linked_and_gives_the_owners_contact(client, settings):
    assert 'href="/about/"' in client.get("/").text
    assert "no contact" in Page(client.get("/about/"))["contact"]
    settings.CONTACT = "<Ms Okafor>, okafor@school.example"
    page = Page(client.get("/about/"))
    assert (page["contact"], "mailto:okafor" in page.html) == (settings.CONTACT, True)
    assert "30 rounds" in page["rounds"]


def test_the_docs_give_every_rate_limit_and_only_settings_that_exist():
    manual = (ROOT / "docs/hosting.md").read_text()
    rates = re.findall(r"\| ([\d,]+) a minute \|", manual)
    assert sorted(rates) == sorted(f"{rate:,}" for rate in limits.PER_MINUTE.values())
    assert set(re.findall(r"RIVER_[A-Z_]+", manual)) == set(environment.OURS)
