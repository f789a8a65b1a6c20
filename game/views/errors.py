"""Error pages. They touch neither the session nor the database."""

import logging
import sys

from django.conf import settings
from django.core.exceptions import TooManyFieldsSent
from django.db import DataError, Error, IntegrityError, ProgrammingError
from django.http import HttpRequest, HttpResponse

from game.display.errors import error_page
from game.puzzles.named import NoPuzzleError
from game.text import lazy_say, run_on, say
from riverreckoning.connections import drop_connection

from .common import is_htmx

logger = logging.getLogger(__name__)
REFUSALS = {
    status: (lazy_say(f"error-{status}-heading"), lazy_say(f"error-{status}"))
    for status in (400, 403, 404, 429, 500, 503)
}


def explain(request: HttpRequest, status: int, heading: str, message: str) -> HttpResponse:
    """A page that says what went wrong or, for htmx, just the sentence."""
    headers = {"Cache-Control": "no-store"}
    if is_htmx(request):
        return HttpResponse(message, "text/plain; charset=utf-8", status, headers=headers)
    page = error_page(status, heading, message, posted=request.method == "POST")
    return HttpResponse(page, status=status, headers=headers)


def refuse(request: HttpRequest, status: int, retry_after: int = 0) -> HttpResponse:
    """The standard page for a status."""
    response = explain(request, status, *map(str, REFUSALS[status]))
    if retry_after:
        response["Retry-After"] = retry_after
    return response


def too_large(request: HttpRequest, most: int) -> HttpResponse:
    """The 413, for a request of over so many bytes. With htmx the typing is still on the page."""
    message = say("error-413", size=most // 1024)
    if not is_htmx(request):
        message = run_on(message, say("error-413-go-back"))
    return explain(request, 413, say("error-413-heading"), message)


def database_away(request: HttpRequest, error: BaseException | None) -> HttpResponse | None:
    """The 503, if this error says that the database is away, locked, full or read-only."""
    ours = DataError | IntegrityError | ProgrammingError
    if not isinstance(error, Error) or isinstance(error, ours):
        return None
    logger.error("The database is unavailable: %s", error)
    drop_connection()
    return refuse(request, 503, retry_after=5)


def no_puzzle(request: HttpRequest, error: NoPuzzleError) -> HttpResponse:
    return explain(request, error.status, say("no-puzzle-heading"), str(error))


def stale_form(request: HttpRequest) -> HttpResponse:
    return explain(request, 403, say("stale-form-heading"), say("stale-form"))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, TooManyFieldsSent):
        reason = say("error-fields", count=settings.DATA_UPLOAD_MAX_NUMBER_FIELDS)
        return explain(request, 400, say("error-413-heading"), reason)
    return refuse(request, 400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, 404)


def server_error(request: HttpRequest) -> HttpResponse:
    return database_away(request, sys.exception()) or refuse(request, 500)


def locked_out(request: HttpRequest, *details: object) -> HttpResponse:
    minutes = settings.AXES_COOLOFF_TIME.seconds // 60
    return explain(request, 429, say("locked-out-heading"), say("locked-out", count=minutes))
