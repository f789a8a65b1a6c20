"""The play page: one view gives the page, the partial and the 303."""

from dataclasses import replace
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers, patch_vary_headers
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from game.display import art
from game.display.board import describe, stored
from game.display.narration import CATCHING_UP
from game.engine.actions import Event, act
from game.engine.levels import find_level
from game.engine.seeds import MAX_SEED, tidy
from game.players import flash, identity, sessions, shown
from game.players.saves import Save
from game.puzzles import addresses, choosing
from game.puzzles.named import NamedPuzzle, NoPuzzleError
from game.text import say

from . import errors
from .common import is_htmx, origin, see_other
from .forms import ActionForm

KEPT_OPTIONS = ("guide", "set")  # What a play page's query may say, which its actions carry on.


@require_safe
@never_cache
def new_puzzle(request: HttpRequest, game: str, difficulty: str | None = None) -> HttpResponse:
    """Deal a fresh puzzle and go to its address."""
    level = find_level(game, difficulty and tidy(difficulty[:MAX_SEED]))
    if not level:
        raise NoPuzzleError(say("no-difficulty"))
    store, prefix = sessions.read(request), f"{level.key}/"
    begun = [address.removeprefix(prefix) for address in store.rounds if address.startswith(prefix)]
    showing = choosing.layout_at(request.headers.get("Referer", ""))
    return redirect(choosing.new_puzzle(level, store.player, begun, showing).url)


@require_http_methods(["GET", "HEAD", "POST"])
def play(request: HttpRequest, address: str) -> HttpResponse:
    """Show a round, or act on it."""
    named = addresses.resolve(address)
    if request.GET.get("guide") == "off":
        named = replace(named, guided=False)
    if request.method == "POST":
        return _act(request, named)
    if address != f"{named.address}/":
        return HttpResponsePermanentRedirect(_own_url(request, named))
    store = sessions.read(request)
    save = store.get(named)
    if is_htmx(request):  # The page is catching up, after a failed request or an upload.
        why = request.GET.get("event", "")
        return _show(request, named, save, Event(why) if why in CATCHING_UP else None)
    event, pressed = flash.get(request, named)
    response = _show(request, named, save, Event("damaged") if save.damaged else event, pressed)
    if event:
        flash.clear(response, named)
    if not store.player:
        identity.remember(response, identity.identify(request))
    return response


def _own_url(request: HttpRequest, named: NamedPuzzle) -> str:
    options = {name: request.GET[name] for name in KEPT_OPTIONS if name in request.GET}
    return f"{named.url}?{urlencode(options)}" if options else named.url


def _act(request: HttpRequest, named: NamedPuzzle) -> HttpResponse:
    form = ActionForm(request.POST)
    sent = form.cleaned_data if form.is_valid() else {}
    with sessions.locked(request) as store:
        save = store.get(named)
        if not sent:
            event = Event("unknown")
        elif sent["revision"] != save.revision:
            event = Event("damaged" if save.damaged else "outdated")
        else:
            after, event = act(save.round, sent["action"])
            if after is not save.round:
                afresh = event.kind == "restarted"
                save = replace(save, began=shown.beginning(request, named, save))
                save = store.advance(named, save, after, identity.now(request), afresh)
    if is_htmx(request):
        response = _show(request, named, save, event)
    else:
        response = see_other(_own_url(request, named))
        flash.put(response, named, event, sent.get("action", ""))
    sessions.renew(response, store)
    return response


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Say that a cookie is missing, and send a new one so that the next press works."""
    get_token(request)
    match = request.resolver_match
    if match and match.func is play:
        try:
            named = addresses.resolve(match.kwargs["address"])
        except NoPuzzleError as error:
            return errors.no_puzzle(request, error)
        response = _show(request, named, sessions.read(request).get(named), Event("cookies"))
        response.status_code = 200 if is_htmx(request) else 403
        return response
    return errors.stale_form(request)


def _show(
    request: HttpRequest, named: NamedPuzzle, save: Save, event: Event | None, pressed: str = ""
) -> HttpResponse:
    began, today = shown.beginning(request, named, save), identity.now(request).date()
    described = describe(named, save.round, event, origin(request))
    board = {**described, **stored(named, save, began, today), "url": _own_url(request, named)}
    context = {"board": board, "autofocus": ""}
    if is_htmx(request):
        response = HttpResponse(render_to_string("play/partial.html", context))
    else:
        page = {
            "named": named,
            "origin": origin(request),
            "card": art.card(named),
            "autofocus": pressed and (board["focus"] or pressed),
            "today": named.day and today,
        }
        response = render(request, "play/page.html", context | page)
    shown.note(request, response, named, save)
    add_never_cache_headers(response)
    patch_vary_headers(response, ["HX-Request"])
    return response
