import json

from game.engine.actions import act
from game.engine.classics import CLASSICS
from game.engine.kinds import Apart, Feud, Lonely
from game.engine.parties import Party
from game.engine.puzzles import Puzzle
from game.engine.review import marks, states, to_go
from game.engine.rounds import Round

KEEPER, FOX, HEN, CORN = 1, 2, 4, 8
FARM_RULES = Apart(FOX, HEN, KEEPER), Apart(HEN, CORN, KEEPER)
FARM = Puzzle.of_party(("keeper", "fox", "hen", "corn"), Party(4, (2,), KEEPER, FARM_RULES))
BRIDGE = CLASSICS["bridge-and-torch"]
ONE, TWO, FIVE, TEN = 1, 2, 4, 8


def refused(before):
    """The event of casting off, which must cost nothing and repeat the warning."""
    after, event = act(before, "cast-off")
    assert (after, event.pairs) == (before, before.warning)
    return event.kind, json.loads(json.dumps(event.pairs))


def test_the_ferry_needs_a_rower_even_when_empty():
    assert refused(Round(FARM)) == ("no-rower", [["no-rower", None, 0, "aboard"]])
    assert refused(Round(FARM).toggle(2)) == ("no-rower", [["no-rower", None, HEN, "aboard"]])
    assert refused(Round(FARM).trip(KEEPER | HEN))[0] == "no-rower"


def test_too_heavy_a_load_is_refused():
    loaded = Round(CLASSICS["heavy-family"]).toggle(0).toggle(2)
    assert refused(loaded) == ("too-heavy", [["too-heavy", None, 0b101, "aboard"]])


def test_a_breach_names_the_rule_who_breaks_it_and_where():
    assert refused(Round(FARM).toggle(0)) == (
        "broken-rule",
        [["broken-rule", 0, FOX | HEN, "left"], ["broken-rule", 1, HEN | CORN, "left"]],
    )
    party = Party(4, (2,), 0b1111, (Feud(0b0011), Lonely(0b0100)))
    start = Round(Puzzle.of_party(tuple("abcd"), party))
    assert start.toggle(0).toggle(1).warning == (("broken-rule", 0, 0b0011, "aboard"),)
    assert [breach.place for breach in start.toggle(2).warning] == ["aboard", "landing"]


def test_a_timed_round_counts_minutes():
    quick = Round(BRIDGE).replay([ONE | TWO, ONE, FIVE | TEN, TWO, ONE | TWO])
    assert [(each.spent, to_go(each)) for each in states(quick)][:3] == [(0, 17), (2, 15), (3, 14)]
    assert (quick.outcome, quick.spent, quick.at_par) == ("won", 17, True)
    escorted = Round(BRIDGE).replay([ONE | TWO, ONE, ONE | FIVE, ONE, ONE | TEN])
    assert (escorted.outcome, escorted.spent, escorted.at_par) == ("won", 19, False)
    judged = [mark[2:] for mark in marks(escorted)]
    assert judged.pop(2) == ("wasteful", 2, FIVE | TEN)
    assert judged == [("best", 0, None)] * 4


def test_a_load_looks_best_by_its_minutes():
    start = Round(BRIDGE)
    assert [load for load in range(16) if load.bit_count() < 3 and start.looks_best(load)] == [3]


def test_a_layout_ignores_names_and_the_order_of_rules():
    same = Puzzle.of_party(tuple("abcd"), FARM.party._replace(rules=FARM_RULES[::-1]))
    other = Puzzle.of_party(FARM.items, FARM.party._replace(rowers=KEEPER | FOX))
    assert same.layout == FARM.layout != other.layout
