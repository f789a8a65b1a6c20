"""The health check."""

from collections.abc import Callable

from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse

from .models import Player

Handler = Callable[[HttpRequest], HttpResponse]


def health_report(request: HttpRequest) -> HttpResponse:
    """Whether the database answers."""
    text, status = "ok\n", 200
    try:
        Player.objects.exists()
    except (DatabaseError, InterfaceError):
        text, status = "database unavailable\n", 503
    return HttpResponse(text, "text/plain", status, headers={"Cache-Control": "no-store"})


def health(get_response: Handler) -> Handler:
    """Answer the health check first of all, as a load balancer asks over HTTP and by address."""

    def middleware(request: HttpRequest) -> HttpResponse:
        asked = request.path_info.strip("/") == "health"
        return health_report(request) if asked else get_response(request)

    return middleware
