"""Gives each request its language, and keeps every answer out of other visitors' caches."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import translation
from django.utils.cache import add_never_cache_headers, patch_cache_control, patch_vary_headers
from django.utils.encoding import escape_uri_path
from django.utils.http import escape_leading_slashes

from game.display import languages
from game.display.languages import (
    CHOICE_COOKIE,
    LINK_OPTION,
    PAGE_HEADER,
    PICKER_FIELD,
    VISIT_COOKIE,
    Language,
    in_query,
)
from game.middleware import Handler
from game.middleware.framing import is_admin
from game.players.identity import YEAR


def choose_language(get_response: Handler) -> Handler:
    """Answer in the visitor's language. The admin is always in English."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if is_admin(request):
            with translation.override(languages.ENGLISH.code):
                return get_response(request)
        picked = languages.named(in_query(request, PICKER_FIELD))
        if picked and request.method == "GET":
            return _remember_choice(request, picked)
        language = languages.language_for(request)
        with translation.override(language.code):
            response = get_response(request)
        _label(request, response, language)
        _remember_link(request, response)
        return response

    return middleware


def _remember_choice(request: HttpRequest, picked: Language) -> HttpResponse:
    """Keep what the picker sent, and go back to the page that it was on."""
    query = request.GET.copy()
    query.pop(PICKER_FIELD, None)
    query.pop(LINK_OPTION, None)
    url = escape_leading_slashes(escape_uri_path(request.path))
    if query:
        url += f"?{query.urlencode()}"
    response = HttpResponseRedirect(url)
    response.set_cookie(CHOICE_COOKIE, picked.folder, max_age=YEAR, samesite="Lax")
    response.delete_cookie(VISIT_COOKIE, samesite="Lax")
    add_never_cache_headers(response)
    return response


def _remember_link(request: HttpRequest, response: HttpResponse) -> None:
    """Keep a link's language for the visit. An open page's own requests change nothing."""
    linked = languages.of_the_tab(request)
    if not linked or PAGE_HEADER in request.headers:
        return
    visiting = request.COOKIES.get(VISIT_COOKIE)
    if request.method == "POST" and not visiting:  # The picker has been used since its form came.
        return
    if linked.folder != visiting:
        response.set_cookie(VISIT_COOKIE, linked.folder, samesite="Lax")
    if request.method == "POST" and "Location" in response:
        # Another tab may change the cookie before this one is reloaded, or follows a link.
        response["Location"] = languages.link_in(linked, response["Location"])


def _label(request: HttpRequest, response: HttpResponse, language: Language) -> None:
    """Say what language an answer is in, and what decided it. Some shared caches ignore Vary."""
    response.setdefault("Content-Language", language.tag)
    patch_cache_control(response, private=True)
    if request.method == "POST":  # No cache reuses a form's answer, and Back must still show it.
        return
    patch_vary_headers(response, ["Accept-Language", "Cookie", PAGE_HEADER])
    patch_cache_control(response, no_cache=True)
