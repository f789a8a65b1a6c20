from itertools import pairwise

import pytest

from game.engine import analysis
from game.engine.atlas import Atlas, depths_of
from game.engine.classics import CLASSICS
from game.engine.kinds import Apart, Outnumbered, Tempted
from game.engine.likeness import kinds_of
from game.engine.parties import Party
from game.engine.rules import River
from game.engine.tables import table_of
from game.engine.walks import breadth_first, depth_first

SHEEP = (Outnumbered(0b000111, by=0b111000),)
FOUR_AND_FOUR = Party(8, (2,), 0xFF, (Outnumbered(0x0F, by=0xF0),))
RIVERS = {
    "wolf": CLASSICS["wolf-goat-cabbage"].river,
    "raft": CLASSICS["family-raft"].river,
    "timed": Party(4, (2,), 0b1111, minutes=(1, 1, 5, 8)),
    "tide": River(5, ((0, 1), (1, 2)), (2, 1, 1), empty_outbound=False),
    "island": Party(6, (2,), 0b001011, SHEEP, island="beside"),
    "between": Party(4, (2, 1), 0b0111, (Apart(1, 2, 4),), island="between"),
    "steady": Party(4, (2, 2), 0b1111, island="between"),
    "shores": Party(6, (2,), 0b001001, SHEEP, starts_far=0b000111),
    "unsolvable": FOUR_AND_FOUR,
}
every_river = pytest.mark.parametrize("river", RIVERS.values(), ids=RIVERS)


def unlimited(atlas):
    return atlas.whole(10_000, 100_000)


@pytest.mark.parametrize(
    ("name", "count"), [("wolf-goat-cabbage", 10), ("missionaries-and-cannibals", 15)]
)
def test_the_textbook_maps_have_the_textbook_sizes(name, count):
    assert len(Atlas(CLASSICS[name].river).whole()) == count


def test_an_oar_a_weight_a_time_a_shore_or_a_figure_tells_travellers_apart():
    party = Party(3, (2,), 0b111)
    assert kinds_of(party) == (0b111,)
    for told in (
        party._replace(rowers=0b011),
        party._replace(weights=(1, 1, 2), limit=3),
        party._replace(minutes=(1, 1, 2)),
        party._replace(starts_far=0b100),
    ):
        assert kinds_of(told) == (0b011, 0b100)
    sacks = Tempted(0b0001, 0b1110, shares=(5,), worth=(3, 3, 4))
    assert kinds_of(Party(4, (2,), 0b1111, (sacks,))) == (0b0001, 0b0110, 0b1000)


@every_river
def test_the_map_is_the_full_graph_with_kinds_merged(river):
    atlas = Atlas(river)
    graph = unlimited(atlas)
    table = table_of(river)
    full = analysis.graph(river)
    merged = {(atlas.plain(one), atlas.plain(two)) for one in full for two in full[one].values()}
    assert {(one, two) for one in graph for two in graph[one]} == merged
    assert all(atlas.to_go(atlas.plain(each)) == table.distance(each) for each in full)
    for position, exits in graph.items():
        assert set(exits.values()) <= set(atlas.loads(position))
        assert all(atlas.crossing(position, after) == move for after, move in exits.items())
        assert all(atlas.can_undo(position, after) == (position in graph[after]) for after in exits)


@every_river
def test_a_part_holds_its_route_and_only_true_crossings(river):
    atlas = Atlas(river)
    graph = unlimited(atlas)
    route = atlas.best_route()
    part = atlas.part([route])
    assert all(after in part[position] for position, after in pairwise(route))
    assert all(exits.items() <= graph[position].items() for position, exits in part.items())
    most = max(atlas.river.arrived(position).bit_count() for position in graph)
    assert atlas.river.arrived(route[-1]).bit_count() == most


def test_a_tide_that_repeats_itself_adds_no_positions():
    assert Atlas(River(3, ((0, 1), (1, 2)), (1, 1, 1))).whole() == Atlas(RIVERS["wolf"]).whole()


@every_river
def test_both_searches_visit_each_position_once_and_only_breadth_first_goes_by_depth(river):
    atlas = Atlas(river)
    graph = unlimited(atlas)
    depths = depths_of(graph)
    *_, wide = breadth_first(graph, river.won)
    *_, deep = depth_first(graph, river.won)
    assert list(wide.visited) == list(depths)[: len(wide.visited)]
    assert len(wide.route) - 1 == depths[wide.route[-1]]
    for last in (wide, deep):
        assert len(set(last.visited + last.frontier)) == len(last.visited + last.frontier)
        assert all(after in graph[position] for position, after in pairwise(last.route))
        if atlas.to_go(atlas.start) is None:
            assert set(last.visited) == set(graph)
        else:
            assert river.won(last.visited[-1])


def test_depth_first_search_follows_one_branch_of_the_wolfs_fork():
    graph = Atlas(RIVERS["wolf"]).whole()
    won = RIVERS["wolf"].won
    assert len([*breadth_first(graph, won)][-1].visited) == 10
    assert len([*depth_first(graph, won)][-1].visited) == 8
