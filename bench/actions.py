"""An htmx action against a bare view that makes the same locked session write."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from io import BytesIO
from itertools import count
from random import Random
from statistics import median
from urllib.parse import urlencode

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.test import Client, RequestFactory
from django.urls import path

from game.engine.levels import LEVELS, Level
from game.models import Result
from game.players import identity, sessions
from game.puzzles.named import NamedPuzzle, dealt
from riverreckoning import urls
from riverreckoning.assets import collect
from tests.support import CROSS, Tab, presses

from .timing import Report, interleaved, timed

REGULAR = 365  # A daily every day for a year.
ROUNDS = 15
REPEATS = 300


def bare(request: HttpRequest) -> HttpResponse:
    """The rival: the same lock, write and cookies as an action, and no game."""
    with sessions.locked(request) as store:
        store.session["count"] = store.session.get("count", 0) + 1
    response = HttpResponse("<p>Done.</p>")
    sessions.renew(response, store)
    return response


urlpatterns = [path("bare/", bare), *urls.urlpatterns]


def _player(named: NamedPuzzle, rounds: int = 0, results: int = 0) -> Tab:
    """A player two trips into a puzzle, with that much history."""
    client = Client()
    played = min(rounds, sessions.MAX_ROUNDS)  # Of earlier rounds, only results are kept.
    for number in range(played):
        Tab(client, dealt(LEVELS["cross"], f"past-{number}")).win()
    tab = Tab(client, named)
    tab.press(*presses(named.puzzle)[:6])
    request = RequestFactory().get("/", headers={"Cookie": _cookies(tab)})
    facts = {"attempts": 1, "found": False, "first_trips": 7, "first_at_par": True, "counted": True}
    player = identity.known(request) or ""
    Result.objects.bulk_create(
        Result(player=player, address=str(n), **facts) for n in range(results + rounds - played)
    )
    return tab


def _cookies(tab: Tab) -> str:
    return "; ".join(f"{name}={morsel.value}" for name, morsel in tab.client.cookies.items())


def _sender(application: WSGIHandler, tab: Tab) -> Callable[[str, str, int], bytes]:
    """Sends an action through the whole WSGI stack, without the test client's overhead."""
    headers = {"Cookie": _cookies(tab), "HX-Request": "true", "Accept-Encoding": "gzip, br"}
    kind = "application/x-www-form-urlencoded"
    environ = RequestFactory().post("/", "x", kind, headers=headers).environ
    token = tab.client.cookies["csrftoken"].value

    def send(url: str, action: str, revision: int) -> bytes:
        form = {"action": action, "revision": revision, "csrfmiddlewaretoken": token}
        body = urlencode(form).encode()
        sent = {"PATH_INFO": url, "wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))}
        response = application(environ | sent, lambda status, headers: None)  # type: ignore[arg-type,return-value]
        response.close()
        assert response.status_code == 200
        return response.content

    return send


def _against_bare(application: WSGIHandler, level: Level) -> Report:
    """One player wins puzzle after puzzle, so that no cache has seen a position before."""
    tab = _player(CROSS)
    send = _sender(application, tab)
    order = Random(0)
    times = defaultdict(list)
    for number in range(ROUNDS):
        named = dealt(level, f"fresh-{number}")
        Tab(tab.client, named)
        for revision, action in enumerate(presses(named.puzzle)):
            turns = order.sample([named.url, "/bare/"], 2)  # Each warms the caches for the next.
            took = {url: timed(partial(send, url, action, revision)) for url in turns}
            kind = "cast-off" if action == "cast-off" else "load"
            times[kind].append((took[named.url], took["/bare/"]))
        assert Tab(tab.client, named).page.outcome == "won"
    for kind, rows in times.items():
        ours, least = map(median, zip(*rows, strict=True))
        figures = f"{ours:.2f} ms against a bare view's {least:.2f} ms: {ours / least:.2f}x"
        yield True, f"{kind}, {named.title}, {connection.vendor}: {figures} (no target)"


def _with_history(application: WSGIHandler, rounds: int, results: int) -> Report:
    tabs = [_player(CROSS, scale * rounds, scale * results) for scale in (1, 10)]

    def presser(tab: Tab) -> Callable[[], bytes]:
        send = _sender(application, tab)
        revisions = count(tab.page.revision)
        action = presses(CROSS.puzzle)[5]
        return lambda: send(CROSS.url, action, next(revisions))

    usual, tenfold = interleaved(REPEATS, *map(presser, tabs))
    assert all(tab.reload().revision == 6 + REPEATS for tab in tabs)  # None was refused.
    figures = f"{tenfold:.2f} ms against {usual:.2f} ms: {tenfold / usual:.2f}x (target 1.5x)"
    yield tenfold <= 1.5 * usual, f"ten times a history of {rounds + results}: {figures}"


def actions() -> Report:
    settings.ROOT_URLCONF = __name__
    settings.ALLOWED_HOSTS = ["testserver"]
    if connection.vendor == "sqlite":  # On disk, as in use.
        connection.settings_dict["TEST"]["NAME"] = str(settings.DATA_DIR / "bench.sqlite3")
    name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    collect()
    application = WSGIHandler()
    try:
        for key in ("cross", "reckoning/hard"):
            yield from _against_bare(application, LEVELS[key])
        yield from _with_history(application, 3, 0)
        yield from _with_history(application, sessions.MAX_ROUNDS, REGULAR)
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)
