"""The content security policy, and showing the site inside the pages of RIVER_FRAME_ANCESTORS.

A frame with another site anywhere above it may have only partitioned cookies, which the browser
keeps apart for the site at the top. Headers describe just the nearest page. So where that page is
of our own site, one redirect tests whether an ordinary cookie comes back.
"""

from csp.constants import HEADER
from csp.utils import build_policy
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.cache import add_never_cache_headers
from django.utils.encoding import iri_to_uri

from game.display import links
from game.middleware import Handler
from game.players.identity import YEAR

FRAMED = "framed"  # Tells later requests, and site.js, that they are in another site's frame.
TEST = "frame-test"  # The ordinary cookie, and the word in the query that says it was sent.


def content_policy(get_response: Handler) -> Handler:
    """Send the policy, built once. It lets the listed sites frame every page but the admin's."""
    strict = build_policy()
    frameable = build_policy(replace={"frame-ancestors": settings.FRAME_ANCESTORS})

    def middleware(request: HttpRequest) -> HttpResponse:
        may_be_framed = bool(settings.FRAME_ANCESTORS) and not is_admin(request)
        if may_be_framed and _needs_cookie_test(request):
            return _cookie_test(request)
        response = get_response(request)
        if settings.DEBUG and response.status_code in (404, 500):
            return response  # Django's own pages have inline styles.
        if not may_be_framed:
            response[HEADER] = strict + _own_style(request)
            return response
        response[HEADER] = frameable + _own_style(request)
        vars(response)["xframe_options_exempt"] = True
        if _in_foreign_frame(request):
            _partition(response)
        return response

    return middleware


def _own_style(request: HttpRequest) -> str:
    """What lets a page with a map on it have one style element, for the map's coordinates."""
    if nonce := getattr(request, "style_nonce", None):
        return f"; style-src 'self' 'nonce-{nonce}'"
    return ""


def is_admin(request: HttpRequest) -> bool:
    """Whether a request is for one of the admin's pages."""
    return iri_to_uri(f"{request.path}/").startswith(links.url("admin:index"))


def _opens_in_a_frame(request: HttpRequest) -> bool:
    return request.headers.get("Sec-Fetch-Dest") in ("iframe", "frame")


def _in_foreign_frame(request: HttpRequest) -> bool:
    if FRAMED in request.COOKIES:
        return True
    if not _opens_in_a_frame(request):
        return False
    failed_test = TEST in request.GET and TEST not in request.COOKIES
    return failed_test or request.headers.get("Sec-Fetch-Site") == "cross-site"


def _needs_cookie_test(request: HttpRequest) -> bool:
    if request.method != "GET" or not _opens_in_a_frame(request):
        return False
    return TEST not in request.COOKIES and not _in_foreign_frame(request)


def _cookie_test(request: HttpRequest) -> HttpResponse:
    """Send an ordinary cookie, and have the browser ask for this page again."""
    query = request.GET.copy()
    query[TEST] = "1"
    response = HttpResponseRedirect(f"?{query.urlencode()}")
    response.set_cookie(TEST, "1", max_age=YEAR, httponly=True, samesite="Lax")
    add_never_cache_headers(response)
    return response


def _partition(response: HttpResponse) -> None:
    response.set_cookie(FRAMED, "1", max_age=YEAR)
    for cookie in response.cookies.values():
        cookie["secure"] = True
        cookie["samesite"] = "None; Partitioned"  # Python has no such attribute before 3.14.
