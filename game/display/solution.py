"""A puzzle's answer in words: a best route, and the idea behind it."""

from itertools import pairwise
from typing import Any

from game.engine import review
from game.engine.rounds import Round
from game.engine.rules import Group, members
from game.engine.solver import route
from game.puzzles.classic_routes import told_route
from game.puzzles.named import NamedPuzzle
from game.text import say

from .art import item_arts
from .notice import bank


def best_round(named: NamedPuzzle) -> Round:
    """The puzzle, played along one best route. A classic's is the one that its idea tells."""
    told = told_route(named.seed) if named.game == "classic" else None
    loads = told or route(named.puzzle.river) or ()
    return Round(named.puzzle, knew=True).replay(loads)


def trips_in_words(named: NamedPuzzle, played: Round) -> list[str]:
    """Each trip's direction and load."""
    words = []
    for before, after in pairwise(review.states(played)):
        key = "trip-turned" if after.position == before.position else "trip"
        words.append(say(f"{key}-{bank(before.position)}", items=named.phrase(after.trips[-1])))
    return words


def _crux(named: NamedPuzzle, best: Round) -> str:
    if not (crux := review.crux(best)):
        return ""
    side = "near" if crux.crossing % 2 else "far"
    key = f"crux-surprise-{side}" if crux.surprising else "crux"
    items = named.phrase(best.trips[crux.crossing - 1])
    return say(key, at=crux.crossing, items=items, count=crux.good, safe=crux.safe)


def _tide(named: NamedPuzzle, found: review.Idea) -> str:
    river = named.puzzle.river
    if not named.puzzle.tidal:
        return ""
    if found.pinch:
        seats = river.capacity(found.pinch - 1)
        return say("tide-pinch", at=found.pinch, high=max(river.tide), seats=seats)
    return say("tide-cost" if found.tide_cost else "tide-free", count=found.tide_cost)


def idea(named: NamedPuzzle, best: Round | None = None) -> str:
    """What would have helped, in a few sentences, told along this best route."""
    if named.game == "classic":
        return say(f"idea-{named.seed}")
    found, best = review.idea(named.puzzle.river), best or best_round(named)
    first = say(
        "first" if found.first else "first-any", items=named.phrase(found.first or best.trips[0])
    )
    if found.returning:
        back = say("back", items=named.phrase(found.returning))
    elif found.any_returns:
        back = say("back-some", items=named.phrase(next(filter(None, best.trips[1::2]))))
    else:
        back = say("back-none")
    # Where travellers row, it is no news that somebody comes back.
    parts = first, "" if named.puzzle.party else back, _crux(named, best), _tide(named, found)
    return " ".join(filter(None, parts))


def snapshot(named: NamedPuzzle, played: Round, step: int) -> dict[str, Any]:
    """Both banks after `step` trips, or after the last one."""
    shown = min(step, len(played.trips))
    now = review.states(played)[shown]
    position = now.position
    moved = played.trips[shown - 1] if shown else 0

    def pieces(group: Group) -> list[tuple[str, str, bool]]:
        items = item_arts(named)
        return [(items[at], named.names[at], bool(moved >> at & 1)) for at in members(group)]

    return {
        "number": shown,
        "ended": shown < step,
        "trip": trips_in_words(named, played)[shown - 1] if shown else "",
        "near": pieces(named.puzzle.river.everything ^ position.far),
        "far": pieces(position.far),
        "minutes": now.spent if named.puzzle.timed else 0,
        "side": bank(position),
    }
