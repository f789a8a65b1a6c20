"""The review of a finished round, and practice from any of its trips."""

from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from game.display import challenge
from game.display.endings import in_set
from game.display.links import page_url, with_query
from game.display.review import describe
from game.engine.actions import Event
from game.engine.rounds import Round
from game.players import flash, practice, reviews, sessions
from game.players.reviews import Pin
from game.players.sessions import RoundStore
from game.puzzles import addresses
from game.puzzles.named import NamedPuzzle

from . import boards
from .common import see_other

KEPT_OPTIONS = (*boards.REVIEW_OPTIONS, "reveal")  # What a review's links carry on from its query.
WHICH_ROUND = ("practice", *Pin._fields)


def _number(text: str) -> int:
    digits = text[:9]
    return int(digits) if digits.isdecimal() else 0


def _given(query: QueryDict, names: tuple[str, ...]) -> dict[str, str]:
    return {name: query.get(name, "") for name in names if name in query}


def _url(route: str, named: NamedPuzzle, options: dict[str, str]) -> str:
    return with_query(page_url(route, named), options)


def _wanted(store: RoundStore, named: NamedPuzzle, query: QueryDict) -> Round | None:
    """The finished round that a link or a form names, unless it has changed or gone."""
    pin = Pin(**_given(query, Pin._fields))
    if "practice" not in query:
        return reviews.find(store.player, named, store.get(named).round, pin)
    if save := practice.get(store, named):
        return reviews.find(None, named, save.round, pin)
    return None


def _beside_friend(
    request: HttpRequest, named: NamedPuzzle, played: Round, of_practice: bool
) -> challenge.Comparison | None:
    challenged = boards.challenge_in(request, named)
    if of_practice or not challenged:
        return None
    return challenge.compare(named, challenged, played)


@require_safe
@never_cache
def review(request: HttpRequest, address: str) -> HttpResponse:
    """Review the round that the query names or else, saying so, the latest."""
    named = addresses.resolve(address)
    store = sessions.read(request)
    present = store.get(named).round
    practised = practice.get(store, named)
    options = _given(request.GET, KEPT_OPTIONS)
    which = _given(request.GET, WHICH_ROUND)

    latest = reviews.find(store.player, named, present)
    wanted = _wanted(store, named, request.GET) if which else latest
    played = wanted or latest
    back = boards.own_url(request, named)
    if token := request.GET.get("set"):
        back = in_set(named.address, token)
    page = {"named": named, "back": back, "stale": which and not wanted}
    if not played:
        return render(request, "review/not_yet.html", page, status=403)

    told = present.found or present.outcome or practised or "reveal" in options
    if named.puzzle.hidden and not told:
        revealing = urlencode(options | which | {"reveal": "1"})
        return render(request, "review/ask.html", page | {"query": revealing})

    of_practice = bool(wanted) and "practice" in which
    pinned = Pin.of(played)._asdict()
    start = 0
    if of_practice:
        pinned["practice"] = "1"
        start = practice.start_of(store, named)
    step = _number(request.GET.get("step", "")) if wanted else 0
    context = {
        **page,
        **describe(named, played, step, start),
        "challenge": _beside_friend(request, named, played, of_practice),
        "of_practice": of_practice,
        "has_practice": bool(practised),
        "earlier": played is not present,
        "overtaken": latest and played.attempt != latest.attempt,
        "pinned": pinned,
        "query": urlencode(options | pinned),
        "latest_url": latest and _url("review", named, options),
        "practice_url": _url("practice", named, options),
    }
    return render(request, "review/page.html", context)


def _begin_practice(request: HttpRequest, named: NamedPuzzle) -> HttpResponse:
    """Answer "Try again from here". If that cannot be, the review says why."""
    trip = _number(request.POST.get("trip", ""))
    with sessions.locked(request) as store:
        played = _wanted(store, named, request.POST)
        begun = played and practice.begin(store, named, played, trip)
    if not begun:
        options = _given(request.GET, KEPT_OPTIONS) | _given(request.POST, WHICH_ROUND)
        return see_other(_url("review", named, options))
    response = see_other(boards.own_url(request, named))
    flash.put(response, named, Event("practising"))
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def practise(request: HttpRequest, address: str) -> HttpResponse:
    """Begin practice, show it, or act on it. With none to show, go to the review."""
    named = replace(addresses.resolve(address), guided=False, practice=True)
    if request.method != "POST":
        if save := practice.get(sessions.read(request), named):
            return boards.look(request, named, save)
        return redirect(page_url("review", named))
    if "trip" in request.POST:
        return _begin_practice(request, named)
    with sessions.locked(request) as store:
        save = practice.get(store, named)
        if not save:
            return boards.leave(request, page_url("review", named))
        press = partial(practice.press, store, named)
        save, event = boards.pressed(request, store, named, save, press)
    return boards.answer(request, store, named, save, event)
