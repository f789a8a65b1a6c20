"""An htmx action against a bare view that makes the same locked session write."""

from collections.abc import Callable
from io import BytesIO
from urllib.parse import urlencode

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import get_template
from django.test import Client, RequestFactory
from django.urls import path

from game.engine.levels import LEVELS
from game.models import Result
from game.players import identity, sessions
from game.puzzles.named import NamedPuzzle, dealt
from riverreckoning import urls
from tests.support import CROSS, HARD, Tab, presses

from .timing import Report, interleaved

REGULAR = 365  # A daily every day for a year.
REPEATS = 1500


def bare(request: HttpRequest) -> HttpResponse:
    with sessions.locked(request) as store:
        store.session["count"] = store.session.get("count", 0) + 1
    line = get_template("play/status.html").render({"board": {"said": "Done.", "standing": ""}})
    response = HttpResponse(line)
    sessions.renew(response, store)
    return response


urlpatterns = [path("bare/", bare), *urls.urlpatterns]


def _player(named: NamedPuzzle, rounds: int = 0, results: int = 0) -> Tab:
    """A player two trips into a puzzle, with that much history."""
    client = Client()
    for number in range(rounds):
        Tab(client, dealt(LEVELS["cross"], f"past-{number}")).win()
    tab = Tab(client, named)
    tab.press(*presses(named.puzzle)[:6])
    request = RequestFactory().get("/", headers={"Cookie": _cookies(tab)})
    facts = {"attempts": 1, "found": False, "first_trips": 7, "first_at_par": True, "counted": True}
    player = identity.known(request) or ""
    Result.objects.bulk_create(
        Result(player=player, address=str(n), **facts) for n in range(results)
    )
    return tab


def _cookies(tab: Tab) -> str:
    return "; ".join(f"{name}={morsel.value}" for name, morsel in tab.client.cookies.items())


def _presser(application: WSGIHandler, tab: Tab, url: str) -> Callable[[], None]:
    """Sends one action through the whole WSGI stack, without the test client's overhead."""
    headers = {"Cookie": _cookies(tab), "HX-Request": "true", "Accept-Encoding": "gzip"}
    kind = "application/x-www-form-urlencoded"
    environ = RequestFactory().post(url, "x", kind, headers=headers).environ
    form = {
        "action": presses(tab.named.puzzle)[5],
        "revision": tab.page.revision,
        "csrfmiddlewaretoken": tab.client.cookies["csrftoken"].value,
    }

    def press() -> None:
        body = urlencode(form).encode()
        sent = environ | {"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))}
        response = application(sent, lambda status, headers: None)  # type: ignore[arg-type,return-value]
        response.close()
        assert response.status_code == 200
        form["revision"] += 1

    return press


def actions() -> Report:
    settings.ROOT_URLCONF, settings.ALLOWED_HOSTS = __name__, ["testserver"]
    if connection.vendor == "sqlite":  # On disk, as in use.
        connection.settings_dict["TEST"]["NAME"] = str(settings.DATA_DIR / "bench.sqlite3")
    name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    application = WSGIHandler()

    def compare(*cases: tuple[Tab, str]) -> list[float]:
        times = interleaved(REPEATS, *(_presser(application, *case) for case in cases))
        for tab, url in cases:  # Every action must have been made, not refused.
            assert url == "/bare/" or tab.reload().revision == 6 + REPEATS
        return times

    try:
        for named in (CROSS, HARD):
            ours, least = compare((_player(named), named.url), (_player(named), "/bare/"))
            figures = f"{ours:.2f} ms against {least:.2f} ms: {ours / least:.2f}x (target 2x)"
            yield ours <= 2 * least, f"action, {named.title}, {connection.vendor}: {figures}"
        for rounds, results in ((3, 0), (sessions.MAX_ROUNDS, REGULAR)):
            histories = (_player(CROSS, rounds, results), _player(CROSS, 10 * rounds, 10 * results))
            usual, tenfold = compare(*((tab, CROSS.url) for tab in histories))
            figures = (
                f"{tenfold:.2f} ms against {usual:.2f} ms: {tenfold / usual:.2f}x (target 1.5x)"
            )
            yield tenfold <= 1.5 * usual, f"ten times a history of {rounds + results}: {figures}"
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)
