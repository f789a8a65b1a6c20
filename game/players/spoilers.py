"""Whom a map must ask before it shows them an answer, and how their yes is carried in a link."""

from django.utils.crypto import salted_hmac

from game.engine.rounds import Round
from game.puzzles.named import NamedPuzzle

from .reviews import is_finished
from .sessions import RoundStore


def is_playing(store: RoundStore, named: NamedPuzzle, present: Round) -> bool:
    """Whether the player has begun a round of this puzzle, and can still win it."""
    return named.address in store.rounds and not is_finished(present)


def must_ask(store: RoundStore, named: NamedPuzzle, present: Round) -> bool:
    """Whether a map could spoil the puzzle for this player.

    A board that is only looked at stores no round. So where most is at stake, in a daily or with
    a pair still hidden, whoever has not played is asked too.
    """
    if is_playing(store, named, present):
        return True
    if present.outcome:
        return False
    if named.puzzle.hidden and not present.found:
        return True
    return bool(named.day) and present.untouched and present.attempt == 1


def consent(store: RoundStore, named: NamedPuzzle, present: Round) -> str:
    """What says yes for this player and attempt. Passed on, it says nothing for another player."""
    whose = f"{store.player}/{present.attempt}/{named.address}"
    return salted_hmac("map", whose, algorithm="sha256").hexdigest()[:8]
