"""A puzzle's map, and the lesson that is made of maps."""

from functools import partial
from secrets import token_urlsafe
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.codec.checks import best_crossings
from game.display import lesson_plan, map_drawing, map_panels
from game.display.links import page_url, with_query
from game.display.map_drawing import View
from game.display.map_ways import TALL, WIDE, Way
from game.display.maps import PuzzleMap, key_of
from game.display.solution import best_beside, best_round
from game.engine.rounds import Round
from game.engine.rules import Position
from game.players import reviews, sessions, spoilers
from game.players.sessions import RoundStore
from game.puzzles import addresses, challenges
from game.puzzles.named import NamedPuzzle

from . import boards
from .rounds import WHICH_ROUND, given, number_in, wanted_round

BLANKS = ("positions", "all")
VIEWS = {
    "explore": {},
    "breadth": {"search": "breadth"},
    "depth": {"search": "depth"},
    "blanks": {"blanks": "positions"},
}


def _view_named(query: QueryDict) -> str:
    """Which of the `VIEWS` a query asks for."""
    if query.get("search") in map_panels.SEARCHES:
        return query.get("search", "")
    if query.get("blanks") in BLANKS:
        return "blanks"
    return "explore"


def _drawn(request: HttpRequest, shown: PuzzleMap, view: View, *ways: Way) -> dict[str, Any]:
    """A map for its template. The content policy admits its style element by a nonce."""
    nonce = vars(request)["style_nonce"] = token_urlsafe()
    return map_drawing.describe(shown, view, ways) | {"nonce": nonce}


def _position_url(path: str, options: dict[str, str], position: Position) -> str:
    return with_query(path, options | {"at": key_of(position)}) + "#choice"


def inset(
    request: HttpRequest,
    store: RoundStore,
    shown: PuzzleMap,
    which: dict[str, str],
    agreed: bool = False,
) -> dict[str, Any]:
    """The context of map/inset.html. `which` names the rounds that the map's links keep to.

    A player whose round is open gets only the link, unless they have `agreed` to see an answer.
    """
    named = shown.named
    path = page_url("map", named)
    present = store.get(named).round
    if spoilers.is_playing(store, named, present) and not agreed:
        return {"map": None, "map_url": with_query(path, which)}
    options = dict(which)
    if spoilers.must_ask(store, named, present):
        options["reveal"] = spoilers.consent(store, named, present)
    view = View(partial(_position_url, path, options))
    return {"map": _drawn(request, shown, view, WIDE), "map_url": with_query(path, options)}


def _round_to_mark(request: HttpRequest, store: RoundStore, named: NamedPuzzle) -> Round | None:
    """The round that the query names, or else the latest. A search or a blank map has none."""
    query = request.GET
    if _view_named(query) != "explore":
        return None
    if given(query, WHICH_ROUND):
        return wanted_round(store, named, query)
    return reviews.find(store.player, named, store.get(named).round)


def _page(request: HttpRequest, shown: PuzzleMap, options: dict[str, str]) -> HttpResponse:
    query = request.GET
    name = _view_named(query)
    path = page_url("map", shown.named)
    view = View(partial(_position_url, path, options))
    context: dict[str, Any] = {
        "named": shown.named,
        "rules": map_panels.numbered_rules(shown.named),
        "views": [
            (each, with_query(path, options | asks), each == name) for each, asks in VIEWS.items()
        ],
    }
    if name in map_panels.SEARCHES:
        step = number_in(query.get("step", ""))
        context["search"] = map_panels.search(shown, view, name, step)
    elif name == "blanks":
        view.routes = False
        view.blanks = query.get("blanks", "")
        context["blanks"] = view.blanks
    elif "at" in query or not shown.solvable:
        position = shown.find(query.get("at", key_of(shown.sticking_point)))
        context["not_found"] = not position
        if position:
            page = number_in(query.get("page", ""))
            context["choice"] = map_panels.choice(shown, view, position, page)
    context["map"] = _drawn(request, shown, view, WIDE, TALL)
    return render(request, "map/page.html", context)


@require_safe
@never_cache
def puzzle_map(request: HttpRequest, address: str) -> HttpResponse:
    """The whole map, a position's loads, a step of a search, or a map with blanks."""
    named = addresses.resolve(address, unsolvable=True)
    if best_crossings(named.puzzle) is None:
        return _page(request, PuzzleMap(named, best=None), {})

    store = sessions.read(request)
    present = store.get(named).round
    options = given(request.GET, (*WHICH_ROUND, challenges.OPTION))
    if spoilers.must_ask(store, named, present):
        options["reveal"] = spoilers.consent(store, named, present)
        if request.GET.get("reveal") != options["reveal"]:
            question = {
                "named": named,
                "consent": options["reveal"],
                "playing": spoilers.is_playing(store, named, present),
            }
            return render(request, "map/ask.html", question)

    played = _round_to_mark(request, store, named)
    if not played:
        return _page(request, PuzzleMap(named, best_round(named)), options)
    friend = boards.challenge_in(request, named)
    rival = friend.round if friend else None
    return _page(request, PuzzleMap(named, best_beside(named, played), played, rival), options)


@require_safe
def teachers(request: HttpRequest) -> HttpResponse:
    """A lesson on search."""
    return render(request, "map/teachers.html", lesson_plan.describe())
