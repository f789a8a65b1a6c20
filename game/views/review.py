"""The review of a finished round, and practice from any of its trips."""

from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from game.display import challenge
from game.display.endings import in_set
from game.display.links import page_url, with_query
from game.display.maps import PuzzleMap
from game.display.review import describe
from game.display.solution import best_beside
from game.engine.actions import Event
from game.players import choices, flash, practice, reviews, sessions
from game.players.reviews import Pin
from game.puzzles import addresses, challenges
from game.puzzles.named import NamedPuzzle

from . import boards, maps
from .common import see_other
from .rounds import WHICH_ROUND, given, number_in, wanted_round

KEPT_OPTIONS = (*boards.REVIEW_OPTIONS, "reveal")  # What a review's links carry on from its query.


def _url(route: str, named: NamedPuzzle, options: dict[str, str]) -> str:
    return with_query(page_url(route, named), options)


@require_safe
@never_cache
def review(request: HttpRequest, address: str) -> HttpResponse:
    """Review the round that the query names or else, saying so, the latest."""
    named = addresses.resolve(address)
    store = sessions.read(request)
    present = store.get(named).round
    practised = practice.get(store, named)
    options = given(request.GET, KEPT_OPTIONS)
    which = given(request.GET, WHICH_ROUND)

    latest = reviews.find(store.player, named, present)
    wanted = wanted_round(store, named, request.GET) if which else latest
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
    step = number_in(request.GET.get("step", "")) if wanted else 0
    best = best_beside(named, played)
    friend = None if of_practice else boards.challenge_in(request, named)
    shown = PuzzleMap(named, best, played, friend.round if friend else None)
    on_map = dict(pinned)
    if friend:
        on_map |= given(request.GET, (challenges.OPTION,))
    context = {
        **page,
        **describe(named, played, best, step, start),
        **maps.inset(request, store, shown, on_map, agreed="reveal" in options),
        "challenge": friend and challenge.compare(named, friend, played),
        "stepping": "step" in request.GET,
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
    trip = number_in(request.POST.get("trip", ""))
    with sessions.locked(request) as store:
        played = wanted_round(store, named, request.POST)
        begun = played and practice.begin(store, named, played, trip)
    if not begun:
        options = given(request.GET, KEPT_OPTIONS) | given(request.POST, WHICH_ROUND)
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
        press = partial(practice.press, store, named, staying=choices.stays_aboard(request))
        save, event = boards.pressed(request, store, named, save, press)
    return boards.answer(request, store, named, save, event)
