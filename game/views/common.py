"""What several views need."""

from django.conf import settings
from django.http import HttpRequest, HttpResponseRedirect


def origin(request: HttpRequest) -> str:
    """The scheme and host for links that leave the site."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL.removesuffix(settings.PUBLIC_PATH))
    return f"{request.scheme}://{request.get_host()}"


def is_htmx(request: HttpRequest) -> bool:
    """Whether a script wants part of a page."""
    return bool(getattr(request, "htmx", False))


def see_other(url: str) -> HttpResponseRedirect:
    """The redirect that follows a form POST."""
    return HttpResponseRedirect(url, status=303)
