from dataclasses import replace

import pytest

from game.engine.actions import act
from game.engine.puzzles import CLASSIC, GENTLE, STRICT, Puzzle
from game.engine.review import marks
from game.engine.rounds import MAX_TRIPS, IllegalMoveError, Outcome, Round

FOX, HEN, CORN, LAMP = 1, 2, 4, 8
FARM = Puzzle(("fox", "hen", "corn", "lamp"), ((0, 1), (1, 2)), (2, 1), GENTLE, hidden=(1, 2))
WOLF, GOAT, CABBAGE = 1, 2, 4
STRICT_CLASSIC = replace(CLASSIC, rules=STRICT)
# Land all three enemies, and one seat cannot bring two of them back.
TRAP = Puzzle(("a", "b", "c", "d"), ((0, 1), (0, 2), (1, 2)), (3, 1), GENTLE)


def refusal(move):
    with pytest.raises(IllegalMoveError) as caught:
        move()
    return caught.value.reason, caught.value.pairs


def test_loading_is_free_and_keeps_everyone_in_their_seat():
    loaded = Round(FARM).toggle(3).toggle(0)
    assert loaded.toggle(3).seats == (None, 0)
    assert loaded.toggle(3).toggle(1).seats == (1, 0)
    assert loaded.clear() == Round(FARM)
    assert refusal(lambda: loaded.toggle(1)) == ("full", ())


def test_the_tide_sets_the_seats_and_only_the_ferrys_bank_loads():
    over = Round(FARM).trip(HEN | LAMP)
    assert (over.capacity, over.trip(0).capacity) == (1, 2)
    assert refusal(lambda: over.toggle(0)) == ("wrong-bank", ())
    assert refusal(lambda: over.trip(HEN | LAMP)) == ("full", ())


def test_reckoning_refuses_an_empty_start_and_a_known_pair():
    assert refusal(Round(FARM).cast_off) == ("needs-load", ())
    assert refusal(lambda: Round(FARM).trip(LAMP)) == ("would-strand", ((0, 1),))


def test_the_hidden_pair_turns_the_ferry_back_once_and_the_tide_stays():
    loaded = Round(FARM).toggle(0)
    assert loaded.warning == ()
    back = loaded.cast_off()
    assert (back.trips, back.position, back.seats) == ((FOX,), loaded.position, loaded.seats)
    assert (back.found, back.capacity, back.warning) == (True, 2, ((1, 2),))
    assert refusal(back.cast_off) == ("would-strand", ((1, 2),))
    assert back.restart() == Round(FARM, attempt=2, knew=True)
    won = back.replay([HEN | LAMP, 0, FOX | CORN])
    assert (won.at_par, len(won.trips)) == (True, 4)


def test_a_win_reveals_the_hidden_pair_and_giving_up_does_not():
    assert Round(FARM).replay([HEN | LAMP, 0, FOX | CORN]).found
    assert not Round(FARM).give_up().restart().found


def test_stranding_counts_and_loses_under_strict_rules():
    lost = Round(STRICT_CLASSIC).trip(WOLF)
    assert (lost.outcome, lost.stranded, lost.position.far) == ("stranded", ((1, 2),), WOLF)
    for move in (lost.cast_off, lost.clear, lost.give_up, lambda: lost.toggle(0)):
        assert refusal(move) == ("over", ())


def test_the_budget_is_lost_as_soon_as_the_shortest_route_overruns_it():
    spent = Round(STRICT_CLASSIC).replay([GOAT] * 5)
    assert (spent.outcome, spent.shortest, STRICT_CLASSIC.budget) == (None, 6, 11)
    assert (spent.trip(GOAT).outcome, spent.trip(GOAT).short_by) == (Outcome.SHORT, 2)
    won = spent.replay([0, WOLF, GOAT, CABBAGE, 0, GOAT])
    assert (won.outcome, won.at_par) == (Outcome.WON, False)


def test_no_route_is_a_dead_end_without_a_budget_and_a_loss_with_one():
    assert Round(TRAP).trip(0b0111).dead_end
    assert Round(replace(TRAP, rules=STRICT)).trip(0b0111).outcome is Outcome.STUCK


def test_a_dead_end_is_judged_by_the_known_pairs():
    played = Round(replace(TRAP, hidden=(0, 1))).trip(0b0111)
    assert not played.dead_end
    assert played.trip(0b0100).dead_end


def test_a_restart_costs_an_attempt_only_after_a_trip_or_an_ending():
    assert Round(FARM).toggle(1).restart() == Round(FARM)
    assert Round(FARM).trip(HEN).restart().attempt == 2
    assert Round(FARM).give_up().restart().attempt == 2


def test_a_round_has_a_limit_of_trips():
    long = Round(CLASSIC).replay([GOAT] * MAX_TRIPS)
    assert refusal(lambda: long.trip(GOAT)) == ("too-many-trips", ())


@pytest.mark.parametrize("action", ["restart", "give-up"])
def test_ending_a_round_early_asks_first(action):
    playing = Round(FARM).trip(HEN)
    assert act(playing, action) == (playing, (f"ask-{action}", (), ()))
    assert act(playing, f"cancel-{action}")[0] is playing
    assert act(playing, f"confirm-{action}")[0] != playing


def judged(puzzle, *loads):
    return [mark[2:] for mark in marks(Round(puzzle).replay(loads))]


def test_review_takes_any_shortest_route_as_best():
    for first, second in ((WOLF, CABBAGE), (CABBAGE, WOLF)):
        assert judged(CLASSIC, GOAT, 0, first, GOAT, second, 0, GOAT) == [("best", 0, None)] * 7


def test_review_prices_waste_and_names_a_better_load():
    assert judged(CLASSIC, GOAT, GOAT)[1] == ("wasteful", 2, 0)
    assert judged(STRICT_CLASSIC, WOLF) == [("fatal", None, GOAT)]
    assert judged(STRICT_CLASSIC, *[GOAT] * 6)[-1] == ("fatal", 2, 0)
    assert judged(TRAP, 0b0111) == [("fatal", None, 0b1110)]


def test_review_calls_a_trip_unlucky_only_if_it_was_best_by_the_known_pairs():
    assert judged(FARM, FOX | LAMP)[0][:2] == ("unlucky", 1)
    assert judged(FARM, FOX)[0][:2] == ("wasteful", 1)
