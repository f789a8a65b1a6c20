"""Whether a made puzzle works and, if not, why."""

from game.engine.dealing import added_by_pairs
from game.engine.puzzles import Puzzle
from game.engine.rounds import MAX_TRIPS
from game.engine.rules import members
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
    reached, won = layers(river)
    if won and not playable(puzzle):
        return "Too long to play", f"Par is {puzzle.par}, and {MAX_PAR} is the most. Add a seat."
    if won:
        added = added_by_pairs(river)
        worth = f"add {say('crossings', count=added)}" if added else "add no crossings"
        plain = f"Without them, par would be {puzzle.par - added}."
        detail = f"The pairs {worth}. {plain}" if river.pairs else "There are no pairs yet."
        return f"Solvable: par {puzzle.par}", detail
    if len(reached) == 1:
        seats = say("seats", count=river.capacity(0))
        why = f"The first crossing has {seats}, and every load leaves a pair behind."
    else:
        most = max(far.bit_count() for spread in reached for far in members(spread))
        why = f"Safe crossings never get more than {most} of the {river.size} items across."
    least = say("seats", count=least_capacity(river))
    return "It cannot be solved", f"{why} The least capacity that would do is {least} every time."
