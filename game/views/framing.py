"""Showing the site inside the pages of those in RIVER_FRAME_ANCESTORS."""

from typing import cast

from csp.decorators import csp_replace
from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.encoding import iri_to_uri
from django.views.decorators.clickjacking import xframe_options_exempt

from game.middleware import Handler
from game.players.identity import YEAR

COOKIE = "framed"  # Tells later requests, and site.js, that they are in another site's frame.


def allow_frames(get_response: Handler) -> Handler:
    """Let the listed sites frame every page but the admin's."""
    if not settings.FRAME_ANCESTORS:
        raise MiddlewareNotUsed
    policy = csp_replace({"frame-ancestors": settings.FRAME_ANCESTORS})
    frameable = policy(xframe_options_exempt(get_response))

    def middleware(request: HttpRequest) -> HttpResponse:
        if iri_to_uri(f"{request.path}/").startswith(reverse("admin:index")):
            return get_response(request)
        response = cast(HttpResponse, frameable(request))
        if _in_foreign_frame(request):
            _partition(response)
        return response

    return middleware


def _in_foreign_frame(request: HttpRequest) -> bool:
    fetch = request.META.get("HTTP_SEC_FETCH_DEST"), request.META.get("HTTP_SEC_FETCH_SITE")
    return COOKIE in request.COOKIES or fetch == ("iframe", "cross-site")


def _partition(response: HttpResponse) -> None:
    """Such a frame may have only cookies that the browser keeps apart for the framing site."""
    response.set_cookie(COOKIE, "1", max_age=YEAR)
    for cookie in response.cookies.values():
        # Python's cookies have no Partitioned attribute before 3.14.
        cookie["secure"], cookie["samesite"] = True, "None; Partitioned"
