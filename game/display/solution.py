"""A puzzle's answer in words: a best route, and the idea behind it."""

from game.engine import review
from game.engine.rounds import Round
from game.engine.solver import route
from game.puzzles.named import NamedPuzzle
from game.text import say

from .narration import bank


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
