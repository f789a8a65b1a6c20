"""Hints and the crossings so far, in words. static/js/twin/help.js is its twin."""

from game.engine.hints import crossings_to_take_back, hint_at
from game.engine.rounds import MAX_TRIPS, Round
from game.engine.rules import LANDINGS, Move, Position
from game.puzzles.named import NamedPuzzle
from game.text import say

from .fields import Help, Trail, flag
from .places import craft


def describe_help(named: NamedPuzzle, now: Round, event_kind: str) -> Help:
    """The help on offer. A hint stays until the next crossing, once the status line has let go."""
    if now.outcome or not now.puzzle.party:
        return {"offers_help": "", "help_cost": "", "last_hint": ""}
    last_hint = ""
    if now.hints and event_kind != "hinted":
        last_hint = hint_in_words(named, now)
    return {
        "offers_help": "yes",
        "help_cost": say("help-taken" if now.helped else "help-cost"),
        "last_hint": last_hint,
    }


def describe_trail(named: NamedPuzzle, now: Round) -> Trail:
    """The crossings so far, where they can be taken back."""
    if not now.puzzle.party:
        return {"has_trail": "", "trail": []}
    return {
        "has_trail": flag(now.trips),
        "trail": [
            {"text": say("trail-crossing", landing=landing, items=named.phrase(load))}
            for load, landing in now.moves
        ],
    }


def hint_in_words(named: NamedPuzzle, now: Round) -> str:
    """The latest step of the hint that the player has asked for."""
    if count := crossings_to_take_back(now):
        if now.dead_end:
            return say("hint-dead-end", count=count)
        return say("hint-too-long", count=count, most_trips=MAX_TRIPS)
    hint = hint_at(now.puzzle.river, now.position)
    if now.hints == 1:
        return say("hint-who", name=named.phrase(1 << hint.who))
    if now.hints == 2:
        return _aim(named, now, hint.aim)
    return _load(named, now, hint.move)


def _aim(named: NamedPuzzle, now: Round, aim: Position) -> str:
    river = now.puzzle.river
    places = {str(landing): named.phrase(river.at(aim, landing)) for landing in LANDINGS}
    key = "hint-aim-with-island" if river.island else "hint-aim"
    return say(key, count=aim.crossings - now.position.crossings, **places)


def _load(named: NamedPuzzle, now: Round, move: Move) -> str:
    """The hint's own load, unless the one aboard is just as good."""
    if now.load:
        for landing in now.destinations:
            if now.looks_best(now.load, landing):
                return say("hint-ready", craft=craft(named), landing=landing)
    return say("hint-load", landing=move.landing, items=named.phrase(move.load))
