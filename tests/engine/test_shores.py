"""Dealing Far Shores."""

import json
from itertools import pairwise
from statistics import median, quantiles

import pytest

from game.engine.analysis import best_routes, graph
from game.engine.dealing import deal
from game.engine.kinds import KINDS
from game.engine.levels import DIFFICULTIES, LEVELS
from game.engine.shapes import shape
from game.engine.shore_stories import PASSENGERS, PLOTS, ROWERS
from game.engine.stories import TROUPES
from tests.servers import ROOT
from tests.support import puzzles

from .plain_dijkstra import plain_cost, plain_moves

KEYS = [f"shores/{name}" for name in DIFFICULTIES]
PROMISED = {
    "shores/easy": (None, 5, (2, 3), range(7, 12)),
    "shores/medium": ("beside", 5, (2, 3), range(9, 14)),
    "shores/hard": ("beside", 6, (3,), range(12, 18)),
}


@pytest.mark.slow
@pytest.mark.parametrize(("key", "least"), list(zip(KEYS, (170, 255, 280), strict=True)))
def test_each_level_is_varied(key, least):
    assert len({shape(puzzle.river) for puzzle in puzzles(key, 300)}) >= least


def test_each_level_is_harder():
    hardness = [[best_routes(puzzle.river)[1] for puzzle in puzzles(key, 40)] for key in KEYS]
    for lower, higher in pairwise(hardness):
        assert quantiles(higher)[0] > median(lower)


@pytest.mark.parametrize("key", KEYS)
def test_a_deal_keeps_to_its_level_and_needs_its_geography(key):
    island, size, rule_counts, pars = PROMISED[key]
    for puzzle in puzzles(key, 25):
        party, data = puzzle.party, puzzle.party.as_data()
        assert (party.island, party.size, party.tide) == (island, size, (2,))
        assert 1 <= party.rowers.bit_count() <= 3
        assert len(party.rules) in rule_counts
        assert plain_cost(data) == puzzle.par
        assert puzzle.par in pars
        assert not party.broken_at_start()
        if island:
            assert not party.starts_far
            assert plain_cost(data | {"island": None}) is None
        else:
            assert party.starts_far.bit_count() >= 2
            assert plain_cost(data | {"rules": []}) <= puzzle.par - 2


@pytest.mark.parametrize("key", KEYS)
def test_every_rule_matters(key):
    for puzzle in puzzles(key, 15):
        data = puzzle.party.as_data()
        playing = {at: moves for at, moves in graph(puzzle.party).items() if moves}
        for rule in data["rules"]:
            eased = data | {"rules": [other for other in data["rules"] if other != rule]}
            assert any(len([*plain_moves(eased, *at)]) > len(playing[at]) for at in playing)


def names(*roles):
    return {name for troupe in TROUPES for role in roles for name in troupe[role]}


@pytest.mark.parametrize("key", KEYS)
def test_people_row_and_only_grown_ups_or_the_dog_keep_the_peace(key):
    for puzzle in puzzles(key, 40):
        assert len(set(puzzle.items)) == puzzle.party.size
        people = [name for name in puzzle.items if name in names(*ROWERS)]
        assert puzzle.named(puzzle.party.rowers) == people
        for rule in puzzle.party.rules:
            assert not rule.contradiction()
            minders = puzzle.named(rule.groups.get("unless", 0))
            assert set(minders) <= names("keeper", "person", "guard")


def test_every_troupe_can_fill_any_draw_of_roles():
    most = {"person": 3, "meek": 5}  # Everyone whose own role no rule calls for.
    roles = ["keeper", "fierce", *ROWERS, *PASSENGERS]
    for troupe in TROUPES:
        assert all(len(troupe[role]) >= most.get(role, roles.count(role)) for role in roles)


def test_a_plot_has_its_kinds_fields_in_order_and_no_role_twice():
    for kind, parts in PLOTS:
        assert list(parts) == list(KINDS[kind].required())
        roles = [role for part in parts.values() for role in part.roles]
        assert len(set(roles)) == len(roles)


def pinned_facts(key, seed):
    puzzle = deal(LEVELS[key], seed)
    return {
        "level": key,
        "seed": seed,
        "items": list(puzzle.items),
        "rowers": puzzle.party.rowers,
        "starts_far": puzzle.party.starts_far,
        "island": puzzle.party.island,
        "rules": puzzle.party.as_data()["rules"],
        "par": puzzle.par,
        "layout": puzzle.layout,
        "shape": shape(puzzle.river),
    }


def test_pinned_seeds_keep_their_puzzles():
    lines = (ROOT / "tests/fixtures/shores-seeds.jsonl").read_text().splitlines()
    for pinned in map(json.loads, lines):
        assert pinned == pinned_facts(pinned["level"], pinned["seed"])
    assert len(lines) >= 36
