"""The play page: one view gives the page, the partial and the 303."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from game.engine.actions import Event, act
from game.engine.levels import find_level
from game.engine.seeds import MAX_SEED, tidy
from game.engine.staying import stay_aboard
from game.players import choices, identity, offers, sessions, shown
from game.players.saves import Save
from game.puzzles import addresses, choosing
from game.puzzles.named import NamedPuzzle, NoPuzzleError
from game.text import say

from . import boards, errors
from .common import is_htmx


@require_safe
@never_cache
def new_puzzle(request: HttpRequest, game: str, difficulty: str | None = None) -> HttpResponse:
    """Deal a fresh puzzle and go to its address."""
    level = find_level(game, difficulty and tidy(difficulty[:MAX_SEED]))
    if not level:
        raise NoPuzzleError(say("no-difficulty"))
    store = sessions.read(request)
    prefix = f"{level.key}/"
    begun = [address.removeprefix(prefix) for address in store.rounds if address.startswith(prefix)]
    showing = choosing.layout_at(request.headers.get("Referer", ""))
    offered = offers.recall(request)
    named = choosing.new_puzzle(level, store.player, begun, showing, offered)
    response = redirect(named.url)
    offers.remember(response, offered, choosing.approved_ids([showing, named.layout]))
    return response


@require_http_methods(["GET", "HEAD", "POST"])
def play(request: HttpRequest, address: str) -> HttpResponse:
    """Show a round, or act on it."""
    named = addresses.resolve(address)
    if request.GET.get("guide") == "off":
        named = replace(named, guided=False)
    if named.game == "classic":
        named = replace(named, via=boards.via(request))
    if request.method == "POST":
        return _act(request, named)
    if address != f"{named.address}/":
        return HttpResponsePermanentRedirect(boards.own_url(request, named))
    store = sessions.read(request)
    response = boards.look(request, named, store.get(named))
    if not store.player:
        identity.remember(response, identity.identify(request))
    return response


def _act(request: HttpRequest, named: NamedPuzzle) -> HttpResponse:
    def press(save: Save, action: str) -> tuple[Save, Event]:
        after, event = act(save.round, action)
        if choices.stays_aboard(request):
            after, event = stay_aboard(after, event)
        if after is save.round:
            return save, event
        begun = replace(save, began=shown.beginning(request, named, save))
        afresh = event.kind == "restarted"
        return store.advance(named, begun, after, identity.now(request), afresh), event

    with sessions.locked(request) as store:
        save, event = boards.pressed(request, store, named, store.get(named), press)
    return boards.answer(request, store, named, save, event)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Say that a cookie is missing, and send a new one so that the next press works."""
    get_token(request)
    match = request.resolver_match
    if match and match.func is play:
        try:
            named = addresses.resolve(match.kwargs["address"])
        except NoPuzzleError as error:
            return errors.no_puzzle(request, error)
        response = boards.show(request, named, sessions.read(request).get(named), Event("cookies"))
        response.status_code = 200 if is_htmx(request) else 403
        return response
    return errors.stale_form(request)
