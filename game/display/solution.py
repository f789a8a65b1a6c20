"""A puzzle's answer in words: a best route, and the idea behind it."""

from typing import Any

from game.engine import review
from game.engine.rounds import Round
from game.engine.rules import Group, members
from game.engine.solver import route
from game.puzzles.named import NamedPuzzle
from game.text import say

from .art import item_arts
from .notice import bank


def best_round(named: NamedPuzzle) -> Round:
    """The puzzle, played along one best route."""
    return Round(named.puzzle, knew=True).replay(route(named.puzzle.river) or ())


def trips_in_words(named: NamedPuzzle, played: Round) -> list[str]:
    """Each trip's direction and load."""
    return [
        say(f"trip-{bank(before.position)}", items=named.phrase(load))
        for before, load in zip(review.states(played), played.trips, strict=False)
    ]


def idea(named: NamedPuzzle) -> str:
    """The puzzle's idea, in a sentence or two."""
    river = named.puzzle.river
    found = review.idea(river)
    first = say("first", items=named.phrase(found.first)) if found.first else say("first-any")
    if found.returning:
        back = say("back", items=named.phrase(found.returning))
    elif found.any_returns:
        example = next(load for load in best_round(named).trips[1::2] if load)
        back = say("back-some", items=named.phrase(example))
    else:
        back = say("back-none")
    sentence = f"{first} {back}"
    if not named.puzzle.tidal:
        return sentence
    if found.pinch:
        seats = river.capacity(found.pinch - 1)
        return f"{sentence} {say('tide-pinch', at=found.pinch, high=max(river.tide), seats=seats)}"
    return (
        f"{sentence} {say('tide-cost' if found.tide_cost else 'tide-free', count=found.tide_cost)}"
    )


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
