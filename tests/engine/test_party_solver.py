from collections import Counter
from functools import reduce
from itertools import pairwise, product
from math import log2
from operator import and_
from random import Random

import pytest

from game.engine.analysis import best_routes, dead_ends
from game.engine.kinds import KINDS, Feud, Lonely, Quarrel
from game.engine.parties import Party
from game.engine.review import idea
from game.engine.rules import group_of, members
from game.engine.shapes import shape
from game.engine.solver import best_route, distance, route

from .plain_dijkstra import plain_cost, plain_moves, plain_won
from .random_parties import random_parties, random_position


def test_distance_agrees_with_a_plain_dijkstra_from_anywhere():
    chance, solved = Random(1), Counter()
    for party in random_parties(800):
        position = random_position(chance, party)
        assert distance(party) == plain_cost(party.as_data())
        assert distance(party, position) == plain_cost(party.as_data(), position)
        if distance(party):
            features = {
                "tide": party.tide[1:],
                "weights": party.weights,
                "minutes": party.minutes,
                "two shores": party.starts_far,
                party.island: party.island,
            }
            solved.update(name for name, value in features.items() if value)
            solved.update(rule.kind for rule in party.rules)
    wanted = (*KINDS, "tide", "weights", "minutes", "two shores", "beside", "between")
    assert min(solved[name] for name in wanted) >= 10


def test_moves_and_faults_agree_with_the_plain_rules():
    chance = Random(2)
    for party in random_parties(500):
        position = random_position(chance, party)
        plain = dict(plain_moves(party.as_data(), *position))
        assert {move: party.cost(move.load) for move in party.moves(position)} == plain
        here, seats = party.at_ferry(position), party.capacity(position.crossings)
        seated = (each for each in range(here + 1) if each | here == here)
        loads = [load for load in seated if load.bit_count() <= seats]
        moves = product(loads, party.destinations(position.ferry))
        assert {move for move in moves if not party.faults(position, *move)} == plain.keys()


def test_a_route_is_legal_cheapest_and_wins():
    for party in random_parties(500):
        moves, position = best_route(party), party.start
        assert (moves and sum(party.cost(move.load) for move in moves)) == distance(party)
        assert route(party) == (moves and tuple(move.load for move in moves))
        for move in moves or ():
            assert move in dict(plain_moves(party.as_data(), *position))
            position = position.after(*move)
        assert plain_won(party.as_data(), position) == (moves is not None)


def every_best_route(party, position, left):
    """Each best route, with the chance that an even pick among safe moves follows it."""
    safe = dict(plain_moves(party.as_data(), *position)) if left else {}
    if not left:
        yield (), 1
    for move, cost in safe.items():
        if distance(party, position.after(*move)) == left - cost:
            for rest, chance in every_best_route(party, position.after(*move), left - cost):
                yield (move, *rest), chance / len(safe)


def carried_back(party, moves):
    """Those whom a route ever takes further from the bank where they must end."""
    order = ["near", "island", "far"]
    stops = [0, *(order.index(landing) for _, landing in moves)]
    found = 0
    for (load, _), (origin, landing) in zip(moves, pairwise(stops), strict=True):
        found |= load & (party.starts_far if landing > origin else ~party.starts_far)
    return found


def test_routes_hardness_and_idea_agree_with_listing_every_best_route():
    solvable = filter(distance, random_parties(300, largest=5))
    few_routes = [party for party in solvable if best_routes(party)[0] <= 100]
    assert len(few_routes) > 70
    for party in few_routes:
        routes = dict(every_best_route(party, party.start, distance(party)))
        assert best_routes(party) == (len(routes), pytest.approx(-log2(sum(routes.values()))))
        found = idea(party)
        returns = [carried_back(party, moves) for moves in routes]
        assert found.first == reduce(and_, (moves[0][0] for moves in routes))
        assert found.returning == reduce(and_, returns)
        assert found.any_returns == all(returns)


def test_the_pinch_is_a_crossing_at_which_the_highest_tide_lowers_par():
    tidal = [party for party in random_parties(300, largest=5) if len(set(party.tide)) > 1]
    pinched = 0
    for party in filter(distance, tidal):
        par, found = distance(party), idea(party).pinch
        seats = [party.capacity(made) for made in range(min(par, 30))]
        eased = ((*seats[:at], max(party.tide), *seats[at + 1 :]) for at in range(len(seats)))
        pars = [distance(party._replace(tide=tide)) or par for tide in eased]
        pinches = [at for at, lower in enumerate(pars, 1) if lower < par]
        if party.minutes:
            assert found is None or found in pinches
        else:
            assert found == min(pinches, default=None)
        pinched += found is not None
    assert pinched > 20


def test_the_tide_costs_a_timed_party_minutes_and_makes_dead_ends():
    party = Party(3, (2, 2, 3), 0b111, minutes=(1, 5, 10))
    assert (distance(party), idea(party).tide_cost, idea(party).pinch) == (12, 2, 1)
    assert dead_ends(Party(3, (2, 1), 0b111, (Lonely(0b010), Feud(0b101))))[0] > 0
    assert dead_ends(Party(2, (2,), 0b01)) == (0, 3)


def test_fourteen_travellers_are_solved():
    everyone = 2**14 - 1
    assert len(route(Party(14, (2,), everyone))) == 25
    assert distance(Party(14, (13,), everyone, minutes=tuple(range(1, 15)))) == 17


def renamed(party, order):
    def moved(group):
        return group_of(order[item] for item in members(group))

    def shuffled(values):
        return tuple(values[order.index(item)] for item in range(len(values)))

    def renamed_rule(rule):
        figures = {}
        for name, numbers in rule.figures.items():
            new_items = [order[item] for item in members(rule.groups[name])]
            figures[name] = [number for _, number in sorted(zip(new_items, numbers, strict=True))]
        return rule.of({name: moved(each) for name, each in rule.groups.items()}, figures)

    rules = map(renamed_rule, party.rules)
    return party._replace(
        rowers=moved(party.rowers),
        starts_far=moved(party.starts_far),
        rules=tuple(rules)[::-1],
        weights=shuffled(party.weights),
        minutes=shuffled(party.minutes),
    )


def test_renaming_travellers_keeps_the_shape_and_one_shape_plays_one_way():
    chance, plays = Random(3), {}
    for party in random_parties(200, largest=4):
        found = shape(party)
        assert shape(renamed(party, chance.sample(range(party.size), party.size))) == found
        facts = distance(party), dead_ends(party), distance(party) and best_routes(party)[0]
        assert plays.setdefault(found, facts) == facts
    assert 80 < len(plays) < 200


def test_a_shape_is_the_graph_whichever_rules_make_it():
    party = Party(3, (2,), 0b001)
    assert shape(party._replace(rules=(Feud(0b110),))) == shape(party)
    assert shape(party._replace(rules=(Quarrel(0b110),))) != shape(party)
    assert shape(party._replace(minutes=(1, 1, 2))) != shape(party)
