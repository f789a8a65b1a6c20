"""Each figure that a player is shown, against one worked out another way."""

import re

from game.display import review, solution
from game.engine.review import idea
from game.engine.rounds import Round
from game.puzzles.classics import classic
from tests.site.test_review import INTO_TRAP, TRAP, reviewed
from tests.support import CROSS, DEEP, LESSON, Tab, presses

GOAT_TWICE = [0b010, 0b010]


def test_a_review_gives_each_trip_the_seats_that_it_had(client):
    Tab(client, TRAP).press(*INTO_TRAP)
    assert TRAP.puzzle.tide == (2, 1, 1)
    assert "".join(re.findall(r"(\d) seat", reviewed(client, TRAP)["marks"])) == "21121121"


def test_no_route_tops_the_chart():
    described = review.describe(CROSS, Round(CROSS.puzzle).trip(0), solution.best_round(CROSS), 0)
    heights = {label: float(y) for y, label in described["chart"]["levels"]}
    assert (
        float(described["chart"]["points"][-1][1]) == heights["no route"] == min(heights.values())
    )


def test_the_idea_names_the_seats_of_the_crossing_that_pinches():
    at, tide = idea(DEEP.puzzle.river).pinch, DEEP.puzzle.tide * 20
    assert tide[at - 1] != tide[at]
    assert f"crossing {at}: with 3 seats there instead of {tide[at - 1]}," in solution.idea(DEEP)


def test_a_drawn_step_marks_those_who_just_crossed():
    best = solution.best_round(LESSON)
    for step, load in enumerate(best.trips, 1):
        shot = solution.snapshot(LESSON, best, step)
        moved = [each["name"] for each in (*shot["near"], *shot["far"]) if each["moved"]]
        assert moved == LESSON.puzzle.named(load)


def test_a_lost_budget_counts_the_crossings_left(client):
    page = Tab(client, CROSS).press(*["item-C", "item-D", "cast-off"] * 6)
    assert "needs 7 more, and you have 5 left" in page["outcome"]


def test_a_shared_win_counts_what_is_over_par(client):
    tab = Tab(client, LESSON)
    tab.press(*presses(LESSON.puzzle, GOAT_TWICE))
    assert "across, 2 over par, on attempt 1. 🟩🟨🟩🟩🟩🟩🟩🟩🟩 http" in tab.win()["share-text"]


def test_a_rule_broken_on_landing_names_the_other_bank(client):
    couples = classic("three-couples")  # Two wards cross, and one rows back.
    tab = Tab(client, couples)
    tab.press(*presses(couples.puzzle, [0b001010, 0b000010]))
    assert (
        "hen and tadpole on the far bank, rule 2" in tab.press("item-hen", "item-chick")["warning"]
    )
