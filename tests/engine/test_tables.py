from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import party_solver, tables
from game.engine.parties import Party
from game.engine.rules import Position, River
from game.engine.solver import best_route
from game.engine.tables import table_of

from .plain_dijkstra import plain_after, plain_cost, plain_moves, plain_won
from .plain_search import plain_distance
from .random_parties import random_parties, random_position
from .strategies import rivers


@settings(max_examples=200)
@given(rivers(largest=6), st.integers(0, 63), st.integers(0, 12))
def test_a_ferrymans_table_agrees_with_a_queue_search_from_anywhere(river, far, made):
    table, position = table_of(river), Position(far & river.everything, made)
    to_go = plain_distance(*river, position.far, made)
    assert table.distance(position) == to_go
    best = {
        load
        for load in river.safe_loads(position)
        if to_go and plain_distance(*river, position.far ^ load, made + 1) == to_go - 1
    }
    assert {move.load for move in table.best_moves(position)} == best
    assert table.route(position) == best_route(river, position)


def test_a_partys_table_agrees_with_a_plain_dijkstra_from_anywhere():
    chance, winnable = Random(4), 0
    for party in random_parties(200, largest=4):
        table, data, position = table_of(party), party.as_data(), random_position(chance, party)
        to_go = plain_cost(data, position)
        assert table.distance(position) == to_go
        moves = {} if plain_won(data, position) else dict(plain_moves(data, *position))
        onward = [position.move_to(after) for after in table.onward(position)]
        assert sorted(onward) == sorted(moves) or party.broken_at_start()
        best = [
            move
            for move, cost in moves.items()
            if to_go and plain_cost(data, plain_after(data, position, *move)) == to_go - cost
        ]
        assert sorted(table.best_moves(position)) == sorted(best)
        assert table.route(position) == best_route(party, position)
        winnable += bool(to_go)
    assert winnable > 50


def test_a_search_and_a_table_agree_on_who_must_return():
    answers = set()
    for party in random_parties(100, largest=4):
        if not party_solver.distance(party):
            continue
        for item in range(party.size):
            answer = party_solver.must_return(party, 1 << item)
            assert answer == table_of(party).must_return(1 << item)
            answers.add(answer)
    assert answers == {True, False}


def test_the_best_positions_come_in_order_with_their_costs():
    torch = Party(size=2, tide=(2,), rowers=0b11, minutes=(1, 5))
    assert party_solver.best_positions(torch) == {Position(0, 0): 0, Position(0b11, 1): 5}


def test_a_table_takes_about_a_byte_for_each_position():
    party = Party(12, (3, 2), 2**12 - 1, minutes=(1, 2, 5, 10, 15, 20, 25, 30, 40, 50, 60, 90))
    positions = 2**12 * party.period
    assert positions < table_of(party).size() < 3 * positions


def test_tables_are_kept_until_they_fill_the_cache(monkeypatch):
    monkeypatch.setattr(tables.Table, "size", lambda table: tables.KEPT_BYTES // 2)
    table_of.cache_clear()
    one, two, three = (River(size, (), (2,)) for size in (3, 4, 5))
    first = table_of(one)
    second = table_of(two)
    assert table_of(one) is first
    table_of(three)
    assert table_of(one) is first
    assert table_of(two) is not second
    table_of.cache_clear()
