"""Tells pages which release is answering, and brings those of another release up to date."""

from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from django_htmx.http import HttpResponseClientRefresh

from game.middleware import Handler
from game.offline.release import HEADER, from_another_release, release


def name_the_release(get_response: Handler) -> Handler:
    """Mark every answer as ours. Scripts take one without the mark for someone else's."""
    ours = release()

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response[HEADER] = ours
        return response

    return middleware


def reload_outdated_pages(get_response: Handler) -> Handler:
    """Never give a partial to a page of another release, whose styles and drawings do not fit it.

    Its request is carried out as one without a script is, and then the page reloads.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        wants_partial = "HX-Current-URL" in request.headers
        if not (wants_partial and from_another_release(request)):
            return get_response(request)
        request.htmx = False  # type: ignore[attr-defined]
        response = get_response(request)
        if response.status_code >= 500:
            return response
        reload = HttpResponseClientRefresh()
        add_never_cache_headers(reload)
        reload.cookies = response.cookies
        return reload

    return middleware
