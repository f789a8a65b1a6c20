from collections import Counter
from math import log2
from random import Random

import pytest

from game.engine.analysis import best_routes, dead_ends
from game.engine.kinds import KINDS, Feud, Lonely, Quarrel
from game.engine.parties import Party
from game.engine.review import idea
from game.engine.rules import START, Position, group_of, members
from game.engine.shapes import shape
from game.engine.solver import distance, route

from .plain_dijkstra import plain_cost, plain_moves
from .random_parties import random_parties


def test_distance_agrees_with_a_plain_dijkstra_from_anywhere():
    chance, solved = Random(1), Counter()
    for party in random_parties(1500):
        far, made = chance.randint(0, party.everything), chance.randint(0, 12)
        assert distance(party) == plain_cost(party.as_data())
        assert distance(party, Position(far, made)) == plain_cost(party.as_data(), far, made)
        if distance(party):
            features = {"tide": party.tide[1:], "weights": party.weights, "minutes": party.minutes}
            solved.update(name for name, value in features.items() if value)
            solved.update(rule.kind for rule in party.rules)
    assert min(solved[name] for name in (*KINDS, "tide", "weights", "minutes")) >= 50


def test_safe_loads_and_faults_agree_with_the_plain_rules():
    chance = Random(2)
    for party in random_parties(500):
        position = Position(chance.randint(0, party.everything), chance.randint(0, 12))
        plain = dict(plain_moves(party.as_data(), *position))
        assert {load: party.cost(load) for load in party.safe_loads(position)} == plain
        here, seats = party.at_ferry(position), party.capacity(position.crossings)
        seated = (each for each in range(here + 1) if each | here == here)
        loads = [load for load in seated if load.bit_count() <= seats]
        assert {load for load in loads if not party.faults(position, load)} == plain.keys()


def test_a_route_is_legal_cheapest_and_wins():
    for party in random_parties(500):
        loads, position = route(party), START
        assert (loads and sum(map(party.cost, loads))) == distance(party)
        for load in loads or ():
            assert load in dict(plain_moves(party.as_data(), *position))
            position = position.after(load)
        assert (position.far == party.everything) == (loads is not None)


def every_best_route(party, position, left):
    """Each best route, with the chance that an even pick among safe loads follows it."""
    safe = dict(plain_moves(party.as_data(), *position)) if left else {}
    if not left:
        yield (), 1
    for load, cost in safe.items():
        if distance(party, position.after(load)) == left - cost:
            for rest, chance in every_best_route(party, position.after(load), left - cost):
                yield (load, *rest), chance / len(safe)


def test_routes_hardness_and_idea_agree_with_listing_every_best_route():
    solvable = filter(distance, random_parties(400, largest=5))
    few_routes = [party for party in solvable if best_routes(party)[0] <= 200]
    assert len(few_routes) > 100
    for party in few_routes:
        routes = dict(every_best_route(party, START, distance(party)))
        assert best_routes(party) == (len(routes), pytest.approx(-log2(sum(routes.values()))))
        found = idea(party)
        assert found.any_returns == all(any(loads[1::2]) for loads in routes)
        for item in (1 << item for item in range(party.size)):
            assert bool(found.first & item) == all(loads[0] & item for loads in routes)
            returns = all(any(load & item for load in loads[1::2]) for loads in routes)
            assert bool(found.returning & item) == returns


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

    rules = (
        rule.of({name: moved(each) for name, each in rule.groups.items()}) for rule in party.rules
    )
    return party._replace(
        rowers=moved(party.rowers),
        rules=tuple(rules)[::-1],
        weights=shuffled(party.weights),
        minutes=shuffled(party.minutes),
    )


def test_renaming_travellers_keeps_the_shape_and_one_shape_plays_one_way():
    chance, plays = Random(3), {}
    for party in random_parties(400, largest=6):
        found = shape(party)
        assert shape(renamed(party, chance.sample(range(party.size), party.size))) == found
        facts = distance(party), dead_ends(party), distance(party) and best_routes(party)[0]
        assert plays.setdefault(found, facts) == facts
    assert 200 < len(plays) < 400


def test_a_shape_is_the_graph_whichever_rules_make_it():
    party = Party(3, (2,), 0b001)
    assert shape(party._replace(rules=(Feud(0b110),))) == shape(party)
    assert shape(party._replace(rules=(Quarrel(0b110),))) != shape(party)
    assert shape(party._replace(minutes=(1, 1, 2))) != shape(party)
