"""Whether a made puzzle works and, if not, why."""

from game.engine.dealing import added_by_pairs
from game.engine.puzzles import Puzzle
from game.engine.rounds import MAX_TRIPS
from game.engine.rules import River, members
from game.engine.solver import distance, layers, least_capacity
from game.text import say

MAX_PAR = MAX_TRIPS // 2


def playable(puzzle: Puzzle) -> bool:
    """Whether a round has room to win it."""
    par = distance(puzzle.river)
    return par is not None and par <= MAX_PAR


def verdict(puzzle: Puzzle) -> tuple[str, str]:
    """A headline and its explanation."""
    river = puzzle.river
    assert isinstance(river, River)
    reached, won = layers(river)
    if won and not playable(puzzle):
        return say("verdict-long"), say("verdict-long-why", par=puzzle.par, most=MAX_PAR)
    if won:
        added = added_by_pairs(river)
        key = "verdict-added" if added else "verdict-added-nothing"
        detail = say(
            key if river.pairs else "verdict-no-pairs", count=added, plain=puzzle.par - added
        )
        return say("verdict-solvable", par=puzzle.par), detail
    if len(reached) == 1:
        why = say("verdict-no-start", count=river.capacity(0))
    else:
        most = max(far.bit_count() for spread in reached for far in members(spread))
        why = say("verdict-stalls", most=most, count=river.size)
    return say("verdict-unsolvable"), f"{why} {say('verdict-least', count=least_capacity(river))}"
