"""Two shores and an island: known values, and rounds that are played on them."""

import pytest

from game.engine.actions import act, cast_off_buttons
from game.engine.kinds import Apart, Lonely, Outnumbered
from game.engine.parties import Breach, Party
from game.engine.puzzles import Puzzle
from game.engine.review import best_after, marks
from game.engine.rounds import IllegalMoveError, Round
from game.engine.rules import Position
from game.engine.solver import best_route, distance

A, B, C = 1, 2, 4


def couples(count, island):
    guardians = [1 << 2 * couple for couple in range(count)]
    rules = tuple(Apart(sum(guardians) - own, 2 * own, own) for own in guardians)
    return Party(2 * count, (2,), 4**count - 1, rules, island=island)


def puzzle(*rules, **geography):
    return Puzzle.of_party(("a", "b", "c"), Party(3, (2,), A | B, rules, **geography))


def played(now, *actions):
    for action in actions:
        now, event = act(now, action)
    return now, event


@pytest.mark.parametrize(
    ("count", "island", "par"),
    [
        (4, None, None),
        (4, "beside", 16),
        (2, "between", 10),
        (3, "between", 18),
        (4, "between", 26),
    ],
)
def test_couples_have_the_known_pars(count, island, par):
    assert distance(couples(count, island)) == par


def test_on_two_shores_a_round_opens_and_is_won_where_its_puzzle_says():
    opening = Round(puzzle(starts_far=B))
    assert opening.position == Position(far=B, ferry="near")
    assert played(opening, "item-b")[1].kind == "wrong-bank"
    everyone_across = opening.trip(A | C)
    assert (everyone_across.outcome, everyone_across.shortest) == (None, 1)
    won = everyone_across.trip(B)
    assert (won.outcome, won.at_par, won.position.ferry) == ("won", True, "near")
    assert won.restart().position == opening.position


def test_both_opening_companies_must_be_legal():
    assert Party(3, (2,), A, (Lonely(C),), starts_far=C).broken_at_start() == [0]
    assert Party(3, (2,), A, (Outnumbered(A, B | C),), starts_far=C).broken_at_start() == []


def test_a_button_names_its_landing_only_where_there_is_a_choice():
    beside, between = Round(puzzle(island="beside")), Round(puzzle(island="between"))
    assert cast_off_buttons(beside) == {"island": "cast-off-island", "far": "cast-off-far"}
    assert cast_off_buttons(between) == {"island": "cast-off"}
    landed, _ = played(between, "item-a", "cast-off")
    assert landed.position == Position(far=0, crossings=1, island=A, ferry="island")
    assert cast_off_buttons(landed) == {"near": "cast-off-near", "far": "cast-off-far"}
    assert (between.came_from, landed.came_from) == (None, "near")
    assert landed.trip(A, "far").came_from == "island"


@pytest.mark.parametrize(
    ("island", "action", "refusal"),
    [
        ("beside", "cast-off", "needs-landing"),
        ("beside", "cast-off-near", "wrong-landing"),
        ("between", "cast-off-far", "wrong-landing"),
        (None, "cast-off-island", "wrong-landing"),
    ],
)
def test_a_missing_or_impossible_landing_is_refused_at_no_cost(island, action, refusal):
    loaded = Round(puzzle(island=island)).toggle(0)
    after, event = act(loaded, action)
    assert after is loaded
    assert event.kind == refusal


def test_each_landing_is_warned_of_and_a_ferry_that_passes_the_island_does_not_touch_it():
    opening = Round(puzzle(Apart(B, C, unless=A), island="beside"))
    loaded = opening.trip(A | C, "island").trip(A, "near").toggle(1)
    breach = Breach("broken-rule", 0, B | C, "island")
    assert loaded.warnings == {"island": (breach,), "far": ()}
    assert loaded.warning == (breach,)
    assert loaded.puzzle.party.where(loaded.position, breach) == "island"
    assert act(loaded, "cast-off-island")[1].pairs == (breach,)
    assert loaded.cast_off("far").position == Position(B, 3, C, "far")


def test_nobody_may_be_left_on_the_island():
    now = Round(puzzle(starts_far=B, island="beside")).trip(A | C, "far").trip(B, "island")
    assert now.position.far == now.puzzle.river.ends_far
    assert now.outcome is None
    assert now.trip(B, "near").outcome == "won"


def test_a_round_is_replayed_with_a_landing_for_each_trip():
    opening = Round(Puzzle.of_party(tuple("abcdefgh"), couples(4, "beside")))
    won = opening.follow(best_route(opening.puzzle.river))
    assert won.at_par
    assert opening.replay(won.trips, landings=won.landings) == won == won.states[-1]
    for landings in ((), won.landings[:-1], (*won.landings, "far")):
        with pytest.raises(IllegalMoveError, match="needs-landing"):
            opening.replay(won.trips, landings=landings)


def test_the_review_judges_the_landing_as_well_as_the_load():
    wandered = Round(puzzle(island="beside")).trip(A | B, "island").give_up()
    [mark] = marks(wandered)
    assert (mark.verdict, mark.cost, mark.better_move.landing) == ("wasteful", 1, "far")
    assert best_after(wandered).moves[0] == mark.better_move
    assert best_after(wandered).at_par
