"""A friend's win: its score until the player's round is over, and then its route.

static/js/twin/endings.js has the twins of `target` and `verdict`.
"""

from itertools import zip_longest
from typing import NamedTuple

from game.engine.rounds import Outcome, Round
from game.puzzles.challenges import Challenge
from game.puzzles.named import NamedPuzzle
from game.text import run_on, say

from .endings import score_in_words
from .solution import trips_in_words


class Comparison(NamedTuple):
    verdict: str
    parting: str
    steps: list[tuple[str, str]]  # The player's trip, and the friend's.


def _dare(key: str, challenge: Challenge) -> str:
    score = score_in_words(challenge.round)
    if challenge.round.helped:
        return say(key, score=score, help="helped")
    if challenge.round.at_par:
        return say(f"{key}-at-par", score=score)
    return say(key, score=score, help="unhelped")


def target(challenge: Challenge) -> str:
    """The score to beat, for the play page."""
    return _dare("challenge-target", challenge)


def preview(challenge: Challenge) -> str:
    """The same for the link's preview."""
    return _dare("challenge-preview", challenge)


def verdict(challenge: Challenge, finished: Round) -> str:
    """Who did better."""
    theirs = challenge.round
    if finished.outcome is not Outcome.WON or finished.spent > theirs.spent:
        key = "challenge-stands"
    elif finished.spent == theirs.spent:
        key = "challenge-matched"
    else:
        key = "challenge-beaten"
    sentences = [say(key, score=score_in_words(theirs))]
    if theirs.helped:
        sentences.append(say("challenge-friend-helped"))
    if finished.helped:
        sentences.append(say("challenge-you-helped"))
    return run_on(*sentences)


def compare(named: NamedPuzzle, challenge: Challenge, finished: Round) -> Comparison:
    """Both routes, for the review."""
    yours = trips_in_words(named, finished)
    theirs = trips_in_words(named, challenge.round)
    steps = list(zip_longest(yours, theirs, fillvalue=""))
    return Comparison(verdict(challenge, finished), _parting(finished, challenge.round), steps)


def _parting(yours: Round, theirs: Round) -> str:
    for number, (one, other) in enumerate(zip_longest(yours.moves, theirs.moves), 1):
        if one != other:
            return say("challenge-parting", number=number)
    return say("challenge-same-route")
