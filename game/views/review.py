"""The review of a finished round, and practice from any of its trips."""

from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from game.display.links import page_url
from game.display.review import describe
from game.engine.actions import Event
from game.players import flash, practice, records, sessions
from game.puzzles import addresses

from . import boards
from .common import see_other


def _number(text: str) -> int:
    return int(text[:9]) if text[:9].isdecimal() else 0


@require_safe
@never_cache
def review(request: HttpRequest, address: str) -> HttpResponse:
    named, store = addresses.resolve(address), sessions.read(request)
    present = store.get(named).round
    if not (played := records.reviewable(store.player, named, present)):
        return render(request, "review/not_yet.html", {"named": named}, status=403)
    spoils = named.puzzle.hidden and not present.found and not present.outcome
    options = {name: request.GET[name] for name in ("set", "reveal") if name in request.GET}
    query = "".join(f"{urlencode([option])}&" for option in options.items())
    page = {"named": named, "query": query, "back": boards.own_url(request, named)}
    if spoils and "reveal" not in request.GET:
        return render(request, "review/ask.html", page)
    context = describe(named, played, _number(request.GET.get("step", "")))
    context["earlier"] = played is not present
    return render(request, "review/page.html", context | page)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def practise(request: HttpRequest, address: str) -> HttpResponse:
    """Begin practice, show it, or act on it. With none to show, go to the review."""
    named = replace(addresses.resolve(address), guided=False, practice=True)
    if request.method != "POST":
        save = practice.get(sessions.read(request), named)
        return boards.look(request, named, save) if save else redirect(page_url("review", named))
    with sessions.locked(request) as store:
        if "trip" in request.POST:
            played = records.reviewable(store.player, named, store.get(named).round)
            attempt, trip = (_number(request.POST.get(name, "")) for name in ("attempt", "trip"))
            if (
                not played
                or attempt not in (0, played.attempt)
                or not 0 < trip <= len(played.trips)
            ):
                return see_other(page_url("review", named))
            practice.begin(store, named, played, trip)
            response = see_other(boards.own_url(request, named))
            flash.put(response, named, Event("practising"))
            return response
        if not (save := practice.get(store, named)):
            return boards.leave(request, page_url("review", named))
        save, event = boards.pressed(
            request, store, named, save, partial(practice.press, store, named)
        )
    return boards.answer(request, store, named, save, event)
