"""The content security policy, and showing the site inside the pages of RIVER_FRAME_ANCESTORS."""

from csp.constants import HEADER
from csp.utils import build_policy
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.encoding import iri_to_uri

from game.middleware import Handler
from game.players.identity import YEAR

COOKIE = "framed"  # Tells later requests, and site.js, that they are in another site's frame.


def content_policy(get_response: Handler) -> Handler:
    """Send the policy, built once. It lets the listed sites frame every page but the admin's."""
    ancestors = settings.FRAME_ANCESTORS
    strict, frameable = build_policy(), build_policy(replace={"frame-ancestors": ancestors})

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code in (404, 500) and settings.DEBUG:
            return response  # Django's own pages have inline styles.
        if not ancestors or iri_to_uri(f"{request.path}/").startswith(reverse("admin:index")):
            response[HEADER] = strict
            return response
        response[HEADER] = frameable
        vars(response)["xframe_options_exempt"] = True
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
