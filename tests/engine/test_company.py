import json
from itertools import pairwise
from statistics import median, quantiles

import pytest

from game.engine.analysis import best_routes, reachable
from game.engine.dealing import deal, layout_count
from game.engine.kinds import KINDS
from game.engine.levels import DIFFICULTIES, LEVELS
from game.engine.shapes import shape
from game.engine.stories import PASSENGERS, PLOTS, ROWERS, TROUPES
from tests.servers import ROOT
from tests.support import puzzles

from .plain_dijkstra import plain_cost, plain_moves

KEYS = [f"company/{name}" for name in DIFFICULTIES]


def names(*roles):
    return {name for troupe in TROUPES for role in roles for name in troupe[role]}


@pytest.mark.parametrize(("key", "least"), list(zip(KEYS, (130, 255, 285), strict=True)))
@pytest.mark.slow
def test_each_level_is_varied(key, least):
    dealt = puzzles(key, 300)
    shapes = {shape(puzzle.river) for puzzle in dealt}
    assert len(shapes) >= least
    assert {rule.kind for puzzle in dealt for rule in puzzle.party.rules} == {
        plot.kind for plot in PLOTS
    }
    assert all(len(f"{key}|{text}") <= 160 for text in (*shapes, *(each.layout for each in dealt)))
    assert layout_count(LEVELS[key]) is None


@pytest.mark.slow
def test_each_level_is_harder():
    hardness = [[best_routes(puzzle.river)[1] for puzzle in puzzles(key, 300)] for key in KEYS]
    for lower, higher in pairwise(hardness):
        assert quantiles(higher)[0] > median(lower)


@pytest.mark.parametrize("key", KEYS)
def test_a_deal_keeps_to_its_level_and_every_rule_matters(key):
    level = LEVELS[key]
    for puzzle in puzzles(key, 100):
        party, data = puzzle.party, puzzle.party.as_data()
        assert (party.size, party.tide) == (*level.sizes, (2,))
        assert party.rowers.bit_count() in level.rower_counts
        assert len(party.rules) in level.rule_counts
        assert plain_cost(data) in level.pars
        assert not party.broken_at_start()
        playing = {at: moves for at, moves in reachable(party).items() if moves}
        for rule in data["rules"]:
            eased = data | {"rules": [other for other in data["rules"] if other != rule]}
            assert any(len([*plain_moves(eased, *at)]) > len(playing[at]) for at in playing)


@pytest.mark.parametrize("key", KEYS)
def test_the_cast_suits_the_rules(key):
    suited = {
        ("apart", "unless"): names("keeper", "guard"),
        ("outnumbered", "by"): names("fierce", "rogue"),
        ("lonely", "who"): names("young", "youth"),
    }
    for puzzle in puzzles(key, 300):
        assert len(set(puzzle.items)) == puzzle.party.size
        people = [name for name in puzzle.items if name in names(*ROWERS)]
        assert puzzle.named(puzzle.party.rowers) == people
        for rule in puzzle.party.rules:
            assert not rule.contradiction()
            for field, group in rule.groups.items():
                assert 1 <= group.bit_count() <= 2
                assert {*puzzle.named(group)} <= suited.get((rule.kind, field), {*puzzle.items})


def test_every_troupe_can_fill_any_draw_of_roles():
    most = {"person": 3, "meek": 5}  # Everyone whose own role no rule calls for.
    for troupe in TROUPES:
        roles = ["keeper", "fierce", *ROWERS, *PASSENGERS]
        assert all(len(troupe[role]) >= most.get(role, roles.count(role)) for role in roles)
        everyone = [name for each in troupe.values() for name in each]
        assert len(set(everyone)) == len(everyone)
        assert all(name.isalpha() for name in everyone)


def test_a_plot_has_its_kinds_fields_in_order_and_no_role_twice():
    for kind, parts in PLOTS:
        assert list(parts) == list(KINDS[kind].required())
        roles = [role for part in parts.values() for role in part.roles]
        assert len(set(roles)) == len(roles)


def test_pinned_seeds_keep_their_puzzles():
    lines = (ROOT / "tests/fixtures/company-seeds.jsonl").read_text().splitlines()
    for pinned in map(json.loads, lines):
        puzzle = deal(LEVELS[pinned["level"]], pinned["seed"])
        assert pinned == {
            "level": pinned["level"],
            "seed": pinned["seed"],
            "items": list(puzzle.items),
            "rowers": puzzle.party.rowers,
            "rules": puzzle.party.as_data()["rules"],
            "par": puzzle.par,
            "layout": puzzle.layout,
            "shape": shape(puzzle.river),
        }
    assert len(lines) >= 36
