"""Serving at the public address: under its path, and behind its HTTPS proxy."""

import logging
from functools import cache

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect, parse_cookie

from game.middleware import Handler

logger = logging.getLogger(__name__)


def under_a_path(get_response: Handler) -> Handler:
    """Serve under the public URL's path, and keep apart from the rest of that host's site."""
    prefix = settings.FORCE_SCRIPT_NAME
    home = f"{settings.PUBLIC_PATH}/"
    if not (prefix and settings.PUBLIC_PATH):
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info == prefix:
            return HttpResponsePermanentRedirect(home)
        if request.path_info.startswith(f"{prefix}/"):  # Or else the proxy has taken it off.
            request.path = request.path_info
            request.path_info = request.path_info.removeprefix(prefix)
        # Of two cookies with one name, a browser sends ours first, and Django keeps the last.
        cookies = request.META.get("HTTP_COOKIE", "").split(";")
        request.COOKIES = parse_cookie(";".join(reversed(cookies)))
        response = get_response(request)
        for cookie in response.cookies.values():
            if cookie["path"] == "/":
                cookie["path"] = home
        del response["Clear-Site-Data"]  # It would clear the whole host's.
        return response

    return middleware


def secure_cookies(get_response: Handler) -> Handler:
    """On an HTTPS site, let no cookie travel over plain HTTP."""
    if not settings.SESSION_COOKIE_SECURE:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        for cookie in response.cookies.values():
            cookie["secure"] = True
        return response

    return middleware


def warn_of_unstated_scheme(get_response: Handler) -> Handler:
    """Tell the owner why an HTTPS request is redirected to itself."""
    if not settings.SECURE_SSL_REDIRECT:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.is_secure() and request.headers.get("X-Forwarded-Proto") != "http":
            _warn_once()
        return get_response(request)

    return middleware


@cache
def _warn_once() -> None:
    logger.warning(
        "RIVER_PUBLIC_URL is https, but a request came with no trusted X-Forwarded-Proto, so it "
        "was redirected. Have the proxy set that header, and keep RIVER_PROXY_COUNT above 0."
    )
