"""The list of classics, and their solutions."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.display import art, languages, links, notice, solution
from game.display.maps import PuzzleMap
from game.players import identity, records, reviews, sessions
from game.puzzles import addresses
from game.puzzles.classics import every_classic

from . import maps
from .common import origin


@require_safe
@never_cache
def classics(request: HttpRequest) -> HttpResponse:
    """Every classic, with the player's best on each."""
    listed = every_classic()
    results = records.results_for(identity.known(request), [named.address for named in listed])
    rows = [(named, results.get(named.address)) for named in listed]
    return render(request, "classics/list.html", {"rows": rows, "origin": origin(request)})


@require_safe
@never_cache
def classic_solution(request: HttpRequest, name: str) -> HttpResponse:
    """A classic's idea, its answer drawn step by step, and its map with the player's route."""
    named = addresses.resolve(f"classic/{name}")
    best = solution.best_round(named)
    store = sessions.read(request)
    played = reviews.find(store.player, named, store.get(named).round)
    path = links.url("solution", named.seed)
    context = {
        **maps.inset(request, store, PuzzleMap(named, best, played), {}),
        "named": named,
        "origin": origin(request),
        "path": languages.link_in(languages.named(request.GET.get(languages.LINK_OPTION)), path),
        "alternates": languages.alternates(path),
        "card": art.card(named),
        "rules": notice.in_words(named),
        "steps": [solution.snapshot(named, best, step) for step in range(len(best.trips) + 1)],
    }
    return render(request, "classics/solution.html", context)
