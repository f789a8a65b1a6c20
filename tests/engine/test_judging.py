"""The judge, against the solver and against play."""

from random import Random

import pytest

from game.engine.classics import CLASSICS
from game.engine.judging import judge
from game.engine.rounds import IllegalMoveError, Round
from game.engine.rules import group_of
from game.engine.solver import best_route


@pytest.mark.parametrize("name", CLASSICS)
def test_a_best_route_is_par_and_less_of_it_is_unfinished(name):
    puzzle = CLASSICS[name]
    moves = best_route(puzzle.river)
    assert judge(puzzle.river, moves, puzzle.par)[:2] == ("par", puzzle.par)
    assert judge(puzzle.river, moves).verdict == "won"
    assert judge(puzzle.river, moves[:-1], puzzle.par).verdict == "unfinished"


@pytest.mark.parametrize("name", CLASSICS)
def test_the_judge_refuses_just_what_play_refuses(name):
    puzzle = CLASSICS[name]
    river = puzzle.river
    dice = Random(name)
    now = Round(puzzle)
    for _ in range(150):
        load = group_of(dice.choices(range(river.size), k=dice.randrange(4)))
        landing = dice.choice([None, *river.landings])
        judgement = judge(river, [*now.moves, (load, landing)])
        try:
            now = now.trip(load, landing)
        except IllegalMoveError:
            assert judgement.trip == len(now.trips) + 1
        else:
            assert (judgement.foul, judgement.position) == (None, now.position)
            assert judgement.cost == now.spent
