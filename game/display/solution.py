"""A puzzle's answer in words: a best route, and the idea behind it."""

from itertools import pairwise
from typing import Any

from game.engine import review
from game.engine.parties import AnyRiver, Party
from game.engine.rounds import Round
from game.engine.rules import FAR, ISLAND, NEAR, Landing, Move, members
from game.engine.tables import table_of
from game.puzzles.classic_routes import told_route
from game.puzzles.named import NamedPuzzle
from game.text import run_on, say

from .art import item_arts
from .narration import unit_of
from .places import craft


def best_round(named: NamedPuzzle) -> Round:
    """The puzzle, played along one best route. A classic's is the one that its idea tells."""
    opening = Round(named.puzzle, knew=True)
    if named.game == "classic" and (told := told_route(named.seed)):
        return opening.follow(told)
    return opening.follow(table_of(named.puzzle.river).route() or ())


def best_beside(named: NamedPuzzle, played: Round) -> Round:
    """A best route that follows the player's. In a classic, the idea's own if that does too."""
    best = review.best_after(played)
    if named.game != "classic":
        return best
    told = best_round(named)
    for yours, followed, from_idea in zip(played.moves, best.moves, told.moves, strict=False):
        if from_idea != followed:
            return best
        if yours != followed:  # Both take the better move that this trip's verdict names.
            break
    return told


def move_phrase(named: NamedPuzzle, move: Move) -> str:
    """A move's load and, if there is an island, where it goes."""
    items = named.phrase(move.load)
    if named.puzzle.river.island:
        return say("load-to-landing", items=items, landing=move.landing)
    return items


def trip_in_words(named: NamedPuzzle, before: Round, after: Round) -> str:
    """The direction and load of the trip between these two states."""
    items = named.phrase(after.trips[-1])
    if named.puzzle.river.island:
        return say("trip-to-landing", items=items, landing=after.position.ferry)
    if after.position == before.position:
        return say("trip-turned-back", side=before.position.ferry, items=items)
    return say("trip-made", side=before.position.ferry, items=items)


def trips_in_words(named: NamedPuzzle, played: Round) -> list[str]:
    """The same for each trip of a round."""
    return [trip_in_words(named, before, after) for before, after in pairwise(played.states)]


def _crux(named: NamedPuzzle, best: Round) -> str:
    if not (crux := review.crux(best)):
        return ""
    river = named.puzzle.river
    items = move_phrase(named, best.moves[crux.crossing - 1])
    if river.island:
        return say("crux-landing", at=crux.crossing, trip=items, count=crux.good, safe=crux.safe)
    # The sentences for a surprise take it that everyone wants the far bank.
    if crux.surprising and not river.starts_far:
        side = best.states[crux.crossing - 1].position.ferry
        return say("crux-surprise", side=side, at=crux.crossing, items=items)
    return say("crux", at=crux.crossing, items=items, count=crux.good, safe=crux.safe)


def _tide(named: NamedPuzzle, found: review.Idea) -> str:
    river = named.puzzle.river
    if not named.puzzle.tidal:
        return ""
    if found.pinch:
        seats = river.capacity(found.pinch - 1)
        return say("tide-pinch", at=found.pinch, high=max(river.tide), seats=seats)
    if found.tide_cost:
        return say("tide-cost", count=found.tide_cost, unit=unit_of(named.puzzle))
    return say("tide-free")


def _opening(named: NamedPuzzle, found: review.Idea, best: Round) -> str:
    if found.first:
        return say("opening-load", items=named.phrase(found.first))
    items = move_phrase(named, best.moves[0])
    if named.puzzle.river.island:
        return say("opening-landing-example", trip=items)
    return say("opening-load-example", items=items)


def _island(named: NamedPuzzle, best: Round) -> str:
    """Who is first left to wait on the island."""
    for before, after in pairwise(best.states):
        if before.position.ferry == ISLAND and (waiting := after.position.island):
            return say("island-wait", items=named.phrase(waiting), at=after.position.crossings)
    return ""


def _wrong_way(named: NamedPuzzle, party: Party, found: review.Idea) -> str:
    """The passengers who must go back. That a rower must is no news."""
    passengers = found.returning & ~party.rowers
    if passengers and (party.island or party.starts_far):
        return say("must-go-wrong-way", items=named.phrase(passengers))
    return ""


def _returns(named: NamedPuzzle, found: review.Idea, best: Round) -> str:
    if party := named.puzzle.party:
        return _wrong_way(named, party, found)
    if found.returning:
        return say("must-return", items=named.phrase(found.returning))
    if found.any_returns:
        load = next(load for load, landing in best.moves if load and landing == NEAR)
        return say("must-return-example", items=named.phrase(load))
    return say("must-return-nothing")


def idea(named: NamedPuzzle, best: Round | None = None) -> str:
    """What would have helped, in a few sentences, told along this best route."""
    if named.game == "classic":
        return say(f"idea-{named.seed}")
    found = review.idea(named.puzzle.river)
    best = best or best_round(named)
    parts = [
        _opening(named, found, best),
        _island(named, best),
        _returns(named, found, best),
        _crux(named, best),
        _tide(named, found),
    ]
    return run_on(*parts)


def _bound_for(river: AnyRiver, item: int) -> str:
    """The bank where an item must end. It goes unsaid if that is the far one for all."""
    if not river.starts_far:
        return ""
    return river.goal_of(item)


def snapshot(named: NamedPuzzle, played: Round, step: int) -> dict[str, Any]:
    """Every landing after `step` trips, or after the last one."""
    shown = min(step, len(played.trips))
    now = played.states[shown]
    arts = item_arts(named)
    moved = 0
    trip = ""
    if shown:
        moved = now.trips[-1]
        trip = trip_in_words(named, played.states[shown - 1], now)

    def pieces(landing: Landing) -> list[dict[str, Any]]:
        river = named.puzzle.river
        return [
            {
                "art": arts[item],
                "name": named.names[item],
                "moved": bool(moved >> item & 1),
                "bound_for": _bound_for(river, item),
            }
            for item in members(river.at(now.position, landing))
        ]

    return {
        "number": shown,
        "ended": shown < step,
        "trip": trip,
        "near": pieces(NEAR),
        "island": pieces(ISLAND),
        "far": pieces(FAR),
        "minutes": now.spent if named.puzzle.timed else 0,
        "craft": craft(named),
        "side": now.position.ferry,
    }
