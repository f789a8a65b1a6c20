"""What several views need."""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponseRedirect

THIS_MACHINE = r"(localhost|127[\d.]+|0\.0\.0\.0|\[::1?\])(:\d+)?"


def origin(request: HttpRequest) -> str:
    """The scheme and host for links that leave the site."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL.removesuffix(settings.PUBLIC_PATH))
    if settings.NETWORK_ORIGIN and re.fullmatch(THIS_MACHINE, request.get_host()):
        return str(settings.NETWORK_ORIGIN)
    return f"{request.scheme}://{request.get_host()}"


def is_htmx(request: HttpRequest) -> bool:
    """Whether a script wants part of a page."""
    return bool(getattr(request, "htmx", False))


def see_other(url: str) -> HttpResponseRedirect:
    """The redirect that follows a form POST."""
    return HttpResponseRedirect(url, status=303)
