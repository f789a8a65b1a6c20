import pytest
from django.db import OperationalError, connection
from django.test import Client, RequestFactory

from game import limits
from tests.support import CROSS, Page, Tab
from tests.workshop.filling import EXAMPLE

pytestmark = pytest.mark.time_machine("2026-12-14T12:00Z", tick=False)
PRESS = {"action": "item-A", "revision": 0}


@pytest.mark.parametrize(
    ("kind", "each"),
    [
        ("sessions", 3),  # A few devices a pupil.
        ("uploads", 30),  # Every round that a player can hold, at once.
        ("workshop", 100),  # A pause in the typing every 0.6 seconds.
    ],
)
def test_a_busy_minute_of_a_class_of_forty_is_well_inside_each_limit(kind, each):
    request = RequestFactory().get("/")
    for _ in range(40 * each):
        limits.count(request, kind)
    for _ in range(limits.PER_MINUTE[kind] - 40 * each):
        limits.count(request, kind)
    with pytest.raises(limits.TooFastError):
        limits.count(request, kind)


@pytest.mark.parametrize(
    ("kind", "url", "form"),
    [("sessions", CROSS.url, PRESS), ("uploads", "/upload/", {}), ("workshop", "/workshop/", {})],
)
def test_a_limit_refuses_one_address_for_a_minute(
    monkeypatch, settings, time_machine, kind, url, form
):
    monkeypatch.setitem(limits.PER_MINUTE, kind, 2)

    def refused(address="192.0.2.1"):
        return Client(REMOTE_ADDR=address).post(url, form).status_code == 429

    assert [refused(), refused(), refused(), refused("192.0.2.2")] == [False, False, True, False]
    settings.RATE_LIMIT = False
    assert not refused()
    settings.RATE_LIMIT = True
    time_machine.shift(60)
    assert not refused()


def test_a_refused_workshop_check_keeps_the_typing(client, monkeypatch):
    monkeypatch.setitem(limits.PER_MINUTE, "workshop", 0)
    page = Page(client.post("/workshop/", EXAMPLE | {"items": "my, own"}))
    assert (page["id_items"], "Wait a minute" in page["verdict"]) == ("my, own", True)


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "192.0.2.1, 192.0.2.2", "192.0.2.2"),
        (2, "192.0.2.1, 192.0.2.2", "192.0.2.1"),
        (1, "nonsense", "127.0.0.1"),
        (1, "2001:db8::5:6", "2001:db8::"),
        (1, "192.0.2.1:50123", "192.0.2.1"),
        (2, "192.0.2.1:50123, 192.0.2.2:443", "192.0.2.1"),
        (1, "[2001:db8::5:6]:50123", "2001:db8::"),
        (1, "[2001:db8::5:6]", "2001:db8::"),
        (1, "[::ffff:192.0.2.1]:50123", "192.0.2.1"),
    ],
)
def test_only_the_counted_proxies_are_believed(settings, proxies, forwarded, address):
    settings.PROXY_COUNT = proxies
    request = RequestFactory().get("/", headers={"X-Forwarded-For": forwarded})
    assert limits.client_address(request) == address


def test_an_oversized_request_is_refused_clearly(client):
    response = client.post(CROSS.url, PRESS | {"padding": "x" * 70_000})
    assert (response.status_code, "64 KB" in Page(response)["message"]) == (413, True)


def test_a_database_fault_is_a_logged_503_and_play_resumes(client, caplog):
    def away(execute, sql, *rest):
        if "SAVEPOINT" in sql:
            return execute(sql, *rest)
        raise OperationalError("gone fishing")

    tab = Tab(client, CROSS)
    tab.press("item-A")
    with connection.execute_wrapper(away):
        answers = [client.get(CROSS.url), client.post(CROSS.url, PRESS), client.get("/health/")]
        assert client.get("/").status_code == 200
    assert [answer.status_code for answer in answers] == [503] * 3
    assert "Your round is safe" in Page(answers[0])["message"]
    assert Page(answers[0])["again"] == "Try again"
    assert "reload this page" in Page(answers[1])["send-again"]
    assert "gone fishing" in caplog.text
    assert tab.press("item-C", "cast-off").place("A") == "far"
