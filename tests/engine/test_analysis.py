from dataclasses import replace
from itertools import accumulate, permutations
from math import log2

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from game.engine.analysis import best_routes, dead_ends, padded
from game.engine.classics import CLASSICS
from game.engine.dealing import deal
from game.engine.levels import LEVELS
from game.engine.puzzles import CLASSIC, GENTLE, STRICT, Puzzle
from game.engine.review import idea
from game.engine.rules import START, Position, River, members
from game.engine.shapes import shape
from game.engine.solver import distance, layers, route
from game.engine.themes import LETTERS

from .strategies import rivers


def every_best_route(river, position=START):
    """Each best route, with the chance that an even pick among safe loads follows it."""
    left, safe = distance(river, position), list(river.safe_loads(position))
    if not left:
        yield (), 1
    for load in safe if left else ():
        if distance(river, position.after(load)) == left - 1:
            for rest, chance in every_best_route(river, position.after(load)):
                yield (load, *rest), chance / len(safe)


@settings(max_examples=150)
@given(rivers(largest=5))
def test_routes_hardness_and_idea_agree_with_listing_every_best_route(river):
    assume(distance(river))
    routes = dict(every_best_route(river))
    assert best_routes(river) == (len(routes), pytest.approx(-log2(sum(routes.values()))))
    found = idea(river)
    assert found.any_returns == all(any(loads[1::2]) for loads in routes)
    for item in (1 << item for item in range(river.size)):
        assert bool(found.first & item) == all(loads[0] & item for loads in routes)
        returns = all(any(load & item for load in loads[1::2]) for loads in routes)
        assert bool(found.returning & item) == returns


def test_the_classic_has_two_routes_and_the_goat_comes_back():
    assert best_routes(CLASSIC.river)[0] == 2
    assert idea(CLASSIC.river) == (0b010, 0b010, True, 0, None)


def test_the_tide_decides_where_one_more_seat_would_shorten_par():
    assert idea(River(3, (), (1, 1, 1, 2))).pinch == 1
    assert idea(River(4, (), (2, 1))).pinch is None


def test_only_a_tide_makes_dead_ends():
    assert dead_ends(CLASSIC.river) == (0, 10)
    assert dead_ends(River(4, ((0, 1), (0, 2), (1, 2)), (3, 1), False)) == (1, 15)


def renamed(river, order):
    pairs = sorted(tuple(sorted((order[one], order[two]))) for one, two in river.pairs)
    return river._replace(pairs=tuple(pairs))


@given(rivers(largest=12), st.randoms())
def test_renaming_items_keeps_the_shape(river, chance):
    order = chance.sample(range(river.size), river.size)
    assert shape(renamed(river, order)) == shape(river)


def test_shapes_tell_a_ring_from_two_triangles():
    ring = River(6, ((0, 1), (0, 5), (1, 2), (2, 3), (3, 4), (4, 5)), (2,))
    triangles = River(6, ((0, 1), (0, 2), (1, 2), (3, 4), (3, 5), (4, 5)), (2,))
    assert shape(ring) != shape(triangles)
    assert len({shape(renamed(ring, order)) for order in permutations(range(6))}) == 1


def test_a_puzzle_that_waits_four_crossings_for_the_tide_is_padded():
    pelican = deal(LEVELS["deep/hard"], "fancy-pelican-52")
    assert len(set(route(pelican.river)[12:16])) == 1
    assert padded(pelican)
    assert not padded(replace(pelican, tide=(3,)))
    assert not any(map(padded, CLASSICS.values()))


@settings(max_examples=150)
@given(rivers(largest=5))
@example(River(4, ((0, 1), (0, 2), (0, 3)), (1, 1, 1, 1, 1, 1, 3)))
def test_padding_agrees_with_listing_every_best_route(river):
    assume(distance(river))
    first = {}  # When each far bank is first reached, with the ferry on each side.
    for made, spread in enumerate(layers(river)[0]):
        first = {(far, made % 2): made for far in members(spread)} | first
    routes = [
        [*accumulate(loads, Position.after, initial=START)] for loads, _ in every_best_route(river)
    ]
    routes = [[(position.far, position.crossings) for position in each] for each in routes]
    waits = all(any(first[far, made % 2] < made for far, made in each) for each in routes)
    best = {position for each in routes for position in each}
    spare = any((far, made + 4) in best for far, made in best)
    puzzle = Puzzle(
        LETTERS[: river.size], river.pairs, river.tide, STRICT if river.empty_outbound else GENTLE
    )
    assert padded(puzzle) == (waits and spare)
