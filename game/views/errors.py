"""Error pages. They touch neither the session nor the database."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from game.puzzles.named import NoPuzzleError

from .common import is_htmx

MAX_KB = (settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0) // 1024
REFUSALS = {
    400: ("That request makes no sense", "It is malformed, or names a host not in ALLOWED_HOSTS."),
    403: ("Not allowed", "You do not have permission to do that."),
    404: ("Nothing on this bank", "There is no page at this address."),
    413: ("Too much cargo", f"That request is larger than the {MAX_KB} KB that this site accepts."),
    429: ("Slow down a little", "Too many requests came from your address. Wait a minute."),
    500: ("We ran aground", "Something went wrong on our side. Your saved rounds are safe."),
    503: ("The ferry is laid up", "The database is away. Your round is safe: try again shortly."),
}


def explain(request: HttpRequest, status: int, heading: str, message: str) -> HttpResponse:
    """A page that says what went wrong or, for htmx, just the sentence."""
    headers = {"Cache-Control": "no-store"}
    if is_htmx(request):
        return HttpResponse(message, "text/plain; charset=utf-8", status, headers=headers)
    page = render_to_string("pages/error.html", {"heading": heading, "message": message})
    return HttpResponse(page, status=status, headers=headers)


def refuse(request: HttpRequest, status: int, retry_after: int = 0) -> HttpResponse:
    """The standard page for a status."""
    response = explain(request, status, *REFUSALS[status])
    if retry_after:
        response["Retry-After"] = retry_after
    return response


def no_puzzle(request: HttpRequest, error: NoPuzzleError) -> HttpResponse:
    return explain(request, error.status, "No puzzle here", str(error))


def stale_form(request: HttpRequest) -> HttpResponse:
    message = "The form's cookie was missing or old. Allow cookies, go back, reload and try again."
    return explain(request, 403, "Nothing was changed", message)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, 400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, 404)


def server_error(request: HttpRequest) -> HttpResponse:
    return refuse(request, 500)


def locked_out(request: HttpRequest, *details: object) -> HttpResponse:
    minutes = settings.AXES_COOLOFF_TIME.seconds // 60
    message = f"Too many sign-ins failed for this name from your address. Wait {minutes} minutes."
    return explain(request, 429, "Locked for now", message)
