"""How everyone did on one puzzle, read from the results as they stand."""

from collections import Counter
from typing import NamedTuple

from game.models import Result
from game.puzzles.named import NamedPuzzle

FEWEST = 10  # Below this, the figures would say too much about each player.
SAMPLE = 1000  # The most results read. A share of so many is right to about three points.


class Crowd(NamedTuple):
    players: int
    at_par: int  # In their first round.
    wins: Counter[int]  # Players, by the crossings of their first win.
    helped: int  # In their first win.


def crowd(named: NamedPuzzle) -> Crowd | None:
    """The results that the admin's figures count, or a sample of them. None, if they are too few.

    Players' ids are random, so the first in their order are a fair sample, which an index holds.
    """
    results = Result.objects.filter(address=named.address, counted=True).order_by("player")
    sample = Counter(results.values_list("win_trips", "win_helped", "first_at_par")[:SAMPLE])
    if sample.total() < FEWEST:
        return None
    at_par = 0
    helped = 0
    wins: Counter[int] = Counter()
    for (trips, was_helped, was_at_par), count in sample.items():
        if was_at_par:
            at_par += count
        if was_helped:
            helped += count
        if trips:
            wins[_crossings(named, trips)] += count
    return Crowd(sample.total(), at_par, wins, helped)


def _crossings(named: NamedPuzzle, trips: int) -> int:
    """A win's trips, less any that the hidden pair turned back.

    The ferry ends on the far bank, after an odd number of crossings. So an even count holds one.
    """
    if named.puzzle.hidden and trips % 2 == 0:
        return trips - 1
    return trips
