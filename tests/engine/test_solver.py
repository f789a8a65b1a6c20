from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.dealing import allowed_rivers, qualifies
from game.engine.levels import LEVELS
from game.engine.puzzles import CLASSIC
from game.engine.rules import START, Position, River
from game.engine.shapes import shape
from game.engine.solver import distance, least_capacity, route

from .plain_search import plain_distance
from .strategies import rivers


@settings(max_examples=500)
@given(rivers(), st.integers(0, 127), st.integers(0, 12))
def test_distance_agrees_with_a_queue_search_from_anywhere(river, far, made):
    far &= river.everything
    assert distance(river) == plain_distance(*river)
    assert distance(river, Position(far, made)) == plain_distance(*river, far, made)


@settings(max_examples=300)
@given(rivers())
def test_a_route_is_safe_shortest_and_wins(river):
    loads, position = route(river), START
    assert (loads and len(loads)) == plain_distance(*river)
    for load in loads or ():
        assert load in river.safe_loads(position)
        assert not river.stranded(position, load)
        position = position.after(load)
    assert (position.far == river.everything) == (loads is not None)


def test_river_cross_has_the_known_pars():
    pars = Counter(map(distance, allowed_rivers(LEVELS["cross"])))
    assert pars == {5: 45, 7: 2370, 9: 1956, None: 11437}


@pytest.mark.parametrize(
    ("key", "pars", "shapes"),
    [
        ("cross", {7: 2370, 9: 1956}, 23),
        ("reckoning/easy", {3: 27, 5: 8, 9: 12}, 6),
        ("reckoning/medium", {7: 135, 9: 120}, 9),
        ("reckoning/hard", {7: 1140, 9: 200, 13: 60}, 10),
    ],
)
def test_each_level_deals_the_known_pars_and_shapes(key, pars, shapes):
    dealt = [river for river in allowed_rivers(LEVELS[key]) if qualifies(LEVELS[key], river)]
    assert Counter(map(distance, dealt)) == pars
    assert len(set(map(shape, dealt))) == shapes


def test_six_items_and_two_seats_take_five_to_nine_crossings():
    every = list(combinations(range(6), 2))
    notices = (pairs for count in range(16) for pairs in combinations(every, count))
    assert {distance(River(6, pairs, (2,))) for pairs in notices} == {5, 7, 9, None}
    assert distance(River(6, (), (2,))) == 5


def test_the_classic_and_the_longest_small_puzzle():
    assert CLASSIC.par == 7
    assert distance(River(6, ((0, 1), (0, 2), (1, 2)), (2, 1, 1))) == 25


def test_known_alcuin_numbers():
    for size in range(2, 8):
        assert least_capacity(River(size, tuple(combinations(range(size), 2)), (1,))) == size - 1
    for foes in range(3, 8):
        assert least_capacity(River(foes + 1, tuple((0, n + 1) for n in range(foes)), (1,))) == 2
    corners = list(combinations(range(5), 2))
    petersen = [(a, b) for a, b in combinations(range(10), 2) if not {*corners[a]} & {*corners[b]}]
    assert least_capacity(River(10, tuple(petersen), (1,))) == 6


@given(rivers())
def test_the_least_capacity_is_the_smallest_cover_or_one_more(river):
    cover = min(
        group.bit_count()
        for group in range(1 << river.size)
        if all(group >> one & 1 or group >> two & 1 for one, two in river.pairs)
    )
    assert least_capacity(river) in (cover, cover + 1)


def test_twenty_items_are_solved():
    assert len(route(River(20, (), (3,)))) == 13
