"""Hints are true from every position, by a search that shares no code with the solver's."""

from heapq import heappop, heappush
from random import Random

import pytest

from game.engine.actions import act
from game.engine.classics import CLASSICS
from game.engine.hints import crossings_to_take_back, hint_at
from game.engine.kinds import Feud, Lonely
from game.engine.parties import Party
from game.engine.puzzles import Puzzle
from game.engine.rounds import MAX_TRIPS, Outcome, Round
from game.engine.solver import distance
from game.engine.themes import LETTERS

from .random_parties import random_parties

BRIDGE = CLASSICS["bridge-and-torch"]
TIDAL = Party(5, (1, 2, 4), 0b11111, (Lonely(0b00111), Feud(0b10001)), (2, 7, 6, 5, 6), 16)
TRAP = Puzzle.of_party(LETTERS[:5], TIDAL)
INTO_TRAP = (0b01000, 0b01000, 0b00011)
PUZZLES = [
    Puzzle.of_party(LETTERS[: party.size], party)
    for party in random_parties(80, largest=5)
    if distance(party)
]


def least_cost(party, start, is_goal):
    waiting = [(0, party.wrapped(start))]
    settled = set()
    while waiting:
        cost, position = heappop(waiting)
        if is_goal(position):
            return cost
        if position not in settled:
            settled.add(position)
            for load, landing in party.moves(position):
                onward = party.wrapped(position.after(load, landing))
                heappush(waiting, (cost + party.cost(load), onward))
    return None


def to_win(party, position):
    return least_cost(party, position, party.won)


def wandering(puzzle, chance):
    """The open rounds that some safe crossings lead through."""
    now = Round(puzzle)
    while not now.outcome and len(now.trips) < 12:
        yield now
        safe = list(puzzle.river.moves(now.position))
        if not safe:
            return
        now = now.trip(*chance.choice(safe))


def check_hint(party, position):
    who, aim, move = hint_at(party, position)
    best = to_win(party, position)
    assert move in party.moves(position)
    assert party.cost(move.load) + to_win(party, position.after(*move)) == best
    assert move.load >> who & 1
    to_aim = least_cost(party, position, party.wrapped(aim).__eq__)
    assert to_aim + to_win(party, aim) == best
    while position.crossings < aim.crossings:  # Later hints lead to the same aim.
        position = position.after(*hint_at(party, position).move)
    assert position == aim


def test_a_hint_is_true_wherever_the_player_stands():
    chance = Random(26)
    met = set()
    for puzzle in PUZZLES:
        party = puzzle.party
        for now in wandering(puzzle, chance):
            count = crossings_to_take_back(now)
            met |= {name for name, value in party._asdict().items() if value}
            for _ in range(count):
                met.add("dead end")
                assert to_win(party, now.position) is None
                now = now.take_back()
            check_hint(party, now.position)
    assert met >= {"dead end", "island", "starts_far", "weights", "minutes", "rules"}


@pytest.mark.parametrize("name", [name for name, puzzle in CLASSICS.items() if puzzle.party])
def test_following_hints_wins_at_the_least_cost_but_not_at_par(name):
    now = Round(CLASSICS[name]).take_hint()
    while not now.outcome:
        now = now.trip(*hint_at(now.puzzle.river, now.position).move)
    assert (now.outcome, now.spent, now.at_par) == (Outcome.WON, now.puzzle.par, False)


def test_a_round_that_is_running_out_of_trips_is_sent_back_far_enough():
    now = Round(BRIDGE).replay([1] * (MAX_TRIPS - 2))
    assert crossings_to_take_back(now) == 4
    assert crossings_to_take_back(Round(BRIDGE).replay([1] * (MAX_TRIPS - 6))) == 0


def test_taking_back_restores_the_position_the_tide_and_the_minutes():
    chance = Random(1)
    for puzzle in PUZZLES:
        *earlier, now = wandering(puzzle, chance)
        for expected in reversed(earlier):
            now = now.take_back()
            assert (now.position, now.moves) == (expected.position, expected.moves)
            assert (now.capacity, now.spent, now.helped) == (
                expected.capacity,
                expected.spent,
                True,
            )


@pytest.mark.parametrize(
    ("before", "action", "reason"),
    [
        (Round(CLASSICS["wolf-goat-cabbage"]), "hint", "no-help"),
        (Round(CLASSICS["wolf-goat-cabbage"]).trip(0b010), "take-back", "no-help"),
        (Round(BRIDGE), "take-back", "nothing-to-take-back"),
        (Round(BRIDGE).trip(3).give_up(), "take-back", "over"),
        (Round(BRIDGE).give_up(), "hint", "over"),
    ],
)
def test_refused_help_is_no_help(before, action, reason):
    after, event = act(before, action)
    assert (after, event.kind) == (before, reason)
