from collections import Counter
from itertools import pairwise
from statistics import median, quantiles

import pytest

from game.engine.analysis import best_routes
from game.engine.dealing import allowed_rivers, layout_count, qualifies
from game.engine.levels import DIFFICULTIES, LEVELS
from game.engine.shapes import shape
from game.engine.themes import LETTERS, THEMES
from tests.servers import ROOT
from tests.support import puzzles

from .plain_search import plain_distance

SMALL = [key for key, level in LEVELS.items() if not (level.hubs or level.rower_counts)]


@pytest.mark.parametrize("key", SMALL)
def test_dealing_is_even_and_reaches_every_shape(key):
    level, count = LEVELS[key], 4000
    allowed = Counter(shape(each) for each in allowed_rivers(level) if qualifies(level, each))
    seen = Counter(shape(puzzle.river) for puzzle in puzzles(key, count))
    assert seen.keys() == allowed.keys()
    for name, weight in allowed.items():
        expected = count * weight / allowed.total()
        assert abs(seen[name] - expected) < 4 * expected**0.5


def test_every_easy_layout_is_dealt_and_counted():
    layouts = {puzzle.layout for puzzle in puzzles("reckoning/easy", 2000)}
    assert len(layouts) == layout_count(LEVELS["reckoning/easy"]) == 114


def test_reckoning_hides_one_pair_and_takes_its_items_from_one_theme():
    for puzzle in puzzles("reckoning/hard", 100):
        assert puzzle.hidden in puzzle.pairs
        assert any(len(set(pool) & set(puzzle.items)) == 6 for pool in THEMES.values())


def test_every_item_has_a_drawing():
    sprite = (ROOT / "static/art/items.svg").read_text()
    names = [name for pool in THEMES.values() for name in pool]
    assert len(set(names)) == 40
    assert [name for name in (*names, *LETTERS) if f'id="{name}"' not in sprite] == []


@pytest.mark.slow
def test_deep_water_levels_are_varied_and_each_is_harder():
    hardness = []
    for name, sizes in zip(DIFFICULTIES, ({7, 8}, {9, 10}, {11, 12}), strict=True):
        dealt = puzzles(f"deep/{name}", 1000)
        assert {len(puzzle.items) for puzzle in dealt} == sizes
        assert all(len(each.pairs) <= 16 and each.par <= 21 and not each.hidden for each in dealt)
        assert all(len(set(each.tide)) > 1 and each.budget == each.par + 4 for each in dealt)
        assert len({shape(puzzle.river) for puzzle in dealt}) >= 900
        for puzzle in dealt[:2]:
            assert puzzle.par >= plain_distance(*puzzle.river._replace(pairs=())) + 2
        hardness.append([best_routes(puzzle.river)[1] for puzzle in dealt[:200]])
    for lower, higher in pairwise(hardness):
        assert quantiles(higher)[0] > median(lower)
