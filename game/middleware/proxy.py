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
    prefix, home = settings.FORCE_SCRIPT_NAME, f"{settings.PUBLIC_PATH}/"
    if not (prefix and settings.PUBLIC_PATH):
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info == prefix:
            return HttpResponsePermanentRedirect(home)
        if request.path_info.startswith(f"{prefix}/"):  # Or else the proxy has taken it off.
            request.path, request.path_info = request.path_info, request.path_info[len(prefix) :]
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


def unstated_https(get_response: Handler) -> Handler:
    """Never redirect an HTTPS request to itself for want of X-Forwarded-Proto."""
    if not settings.SECURE_SSL_REDIRECT:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        sent = request.META
        if not request.is_secure() and sent.get("HTTP_X_FORWARDED_PROTO") != "http":
            _warn_once()
            removed = sent.get("SERVER_SOFTWARE") == "waitress"  # It does so by default.
            public = sent.get("HTTP_HOST") == settings.SECURE_SSL_HOST
            if removed or public or "HTTP_X_FORWARDED_PROTO" in sent:
                sent["wsgi.url_scheme"] = "https"
        return get_response(request)

    return middleware


@cache
def _warn_once() -> None:
    logger.warning(
        "RIVER_PUBLIC_URL is https, but a request came with no trusted X-Forwarded-Proto. "
        "Have the proxy set it, keep RIVER_PROXY_COUNT above 0, and give waitress-serve "
        "--no-clear-untrusted-proxy-headers."
    )
