import pytest

from game.engine.analysis import best_routes
from game.engine.classics import CLASSICS
from game.engine.puzzles import CLASSIC
from game.engine.rounds import Round
from game.engine.solver import best_route, distance

from .plain_dijkstra import plain_cost

KNOWN = {
    "wolf-goat-cabbage": (7, 2),
    "heavy-family": (9, 8),
    "three-couples": (11, 486),
    "soldiers-and-boys": (13, 48),
    "family-and-dog": (11, 96),
    "missionaries-and-cannibals": (11, 8100),
    "one-strong-monkey": (13, 3072),
    "five-and-five": (11, 31_136_400),
    "five-couples": (11, 711_480),
    "bridge-and-torch": (17, 2),
    "lantern-family": (29, 8),
    "family-raft": (17, 8),
    "merchants-and-robbers": (7, 4),
    "the-stranger": (13, 23_328_000),
    "three-smugglers": (13, 50),
    "four-couples-and-an-island": (16, 677_376),
}


def test_there_are_sixteen_and_the_first_is_the_lesson():
    assert list(CLASSICS) == list(KNOWN)
    assert CLASSICS["wolf-goat-cabbage"] is CLASSIC


@pytest.mark.parametrize("name", KNOWN)
def test_each_has_its_known_par_and_routes(name):
    puzzle = CLASSICS[name]
    assert (puzzle.par, best_routes(puzzle.river)[0]) == KNOWN[name]
    assert Round(puzzle).follow(best_route(puzzle.river)).at_par
    assert len(set(puzzle.items)) == puzzle.river.size
    if puzzle.party:
        assert plain_cost(puzzle.party.as_data()) == puzzle.par
        assert not any(rule.contradiction() for rule in puzzle.party.rules)


def test_four_couples_cannot_cross_without_their_island():
    party = CLASSICS["four-couples-and-an-island"].party
    assert distance(party._replace(island=None)) is None
