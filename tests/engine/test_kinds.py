from dataclasses import dataclass

import pytest

from game.engine.kinds import (
    KINDS,
    Apart,
    Feud,
    Lonely,
    Matched,
    Outnumbered,
    Quarrel,
    Rule,
    Tempted,
    Unwatched,
)
from game.engine.parties import Party
from game.engine.solver import distance

A, B, C, D = 1, 2, 4, 8


@pytest.mark.parametrize(
    ("rule", "broken"),
    [
        (Apart(A, B | C, D), {A | B: A | B, A | C: A | C, A | B | C: A | B | C}),
        (Outnumbered(A | B, C | D), {A | C | D: A | C | D, B | C | D: B | C | D}),
        (Lonely(A | B), {A: A, B: B}),
        (Quarrel(A | B), {A | B: A | B}),
        (Feud(A | B), {A | B | others: A | B for others in (0, C, D, C | D)}),
        (Matched(A | B, C), {each | other: each for each in (A | C, B | C) for other in (0, D)}),
        (Unwatched(A | B), {A: A, B: B, A | B: A | B}),
        (
            Tempted(A | B, C | D, shares=(5, 3), worth=(5, 3)),
            {each: each for each in (A | C | D, B | C, B | C | D)},
        ),
    ],
)
def test_each_kind_names_who_breaks_it_in_just_these_companies(rule, broken):
    assert {each: rule.broken_by(each) for each in range(16) if rule.broken_by(each)} == broken


def test_a_rule_is_read_and_written_by_its_json_names():
    assert Apart.required() == {"who": True, "from": True, "unless": False}
    rule = KINDS["apart"].of({"from": B, "who": A})
    assert rule == Apart(A, B)
    assert rule.as_data() == {"kind": "apart", "who": A, "from": B, "unless": 0}
    tempted = Tempted(A, B | C, shares=(5,), worth=(3, 4))
    assert Tempted.of(tempted.groups, tempted.figures) == tempted
    assert Quarrel(A | B) != Feud(A | B)


@pytest.mark.parametrize(
    ("rule", "contradiction"),
    [
        (Apart(A, B), None),
        (Apart(A, 0, C), ("empty", ("from",))),
        (Apart(A, B, B | C), ("overlap", ("from", "unless"))),
        (Outnumbered(A | B, B), ("overlap", ("who", "by"))),
        (Lonely(0), ("empty", ("who",))),
        (Tempted(A, A | B, (1,), (1, 1)), ("overlap", ("shares", "worth"))),
        (Tempted(A, B | C, (1,), (1,)), ("figures", ("worth",))),
        (Quarrel(A), ("count", ("who",))),
        (Feud(A | B | C), ("count", ("who",))),
    ],
)
def test_a_senseless_rule_says_which_fields_are_at_fault(rule, contradiction):
    assert rule.contradiction() == contradiction


def test_only_rules_that_hold_ashore_can_be_broken_at_the_start():
    party = Party(3, (2,), A, (Feud(A | B), Apart(B, C), Outnumbered(A, B | C)))
    assert party.broken_at_start() == [1, 2]
    assert distance(party) is None


def test_a_new_kind_is_solved_from_its_class_alone():
    @dataclass(frozen=True)
    class Seasick(Rule):
        """Whoever it names needs two others aboard."""

        kind = "seasick"
        aboard_only = True

        def broken_by(self, company):
            return company & self.who if company.bit_count() < 3 else 0

    party = Party(4, (3,), A)
    assert distance(party) == 3
    assert distance(party._replace(rules=(Seasick(B | C | D),))) is None
    assert distance(party._replace(rules=(Seasick(B | C),))) == 3
