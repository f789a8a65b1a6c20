"""`solve` with two shores, an island, their kinds of rule, and fields that it does not know."""

import json
import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

ITEMS = ["a", "b"]
PAIR = {"ferryman": False, "items": ITEMS, "tide": [2]}
FERRIED = {"items": ITEMS, "pairs": [], "tide": [2]}
TEMPTED = {"kind": "tempted", "shares": {"a": 5}, "worth": {"b": 5}}


@pytest.fixture
def solve(tmp_path):
    def run(*puzzles, options=("--json",)):
        path, out, error = tmp_path / "in.json", StringIO(), StringIO()
        path.write_text("\n".join(map(json.dumps, puzzles)))
        call_command("solve", path, *options, stdout=out, stderr=error)
        return out.getvalue(), error.getvalue()

    return run


def many(count, **fields):
    items = [str(number) for number in range(count)]
    if "minutes" in fields:
        fields["minutes"] = dict.fromkeys(items, fields["minutes"])
    return {"items": items} | fields


@pytest.mark.parametrize(
    ("fields", "answer"),
    [
        ({"island": "between"}, {"par": 2, "route": [ITEMS] * 2, "landings": ["island", "far"]}),
        ({"island": "beside"}, {"par": 1, "route": [ITEMS], "landings": ["far"]}),
        ({"island": None, "starts_far": None}, {"par": 1, "route": [ITEMS]}),
        ({"starts_far": ["b"]}, {"par": 2, "route": [["a"], ["b"]]}),
        ({"starts_far": ITEMS}, {"par": None, "route": None}),
        (
            {"island": "beside", "tide": [1], "landings": ["far"]},
            {"par": None, "route": None, "landings": None},
        ),
    ],
)
def test_the_answer_has_landings_only_with_an_island(solve, fields, answer):
    out, error = solve(PAIR | fields)
    assert (json.loads(out), error) == (PAIR | fields | answer, "")


def test_people_are_told_where_each_crossing_ends(solve):
    out, _ = solve(PAIR | {"island": "between", "starts_far": ["b"]}, options=())
    assert "Far:   b, bound for the near bank" in out
    assert re.findall(r"\d\. (.*)", out) == [
        "to the island: a",
        "to the far bank: a",
        "to the island: b",
        "to the near bank: b",
    ]


def test_the_largest_puzzles_are_solved(solve):
    out, _ = solve(PAIR | many(10, island="between"), PAIR | many(14, starts_far=["0"]))
    assert [json.loads(line)["par"] for line in out.splitlines()] == [34, 21]


def test_a_tempted_rule_is_read_by_name_and_not_by_order(solve):
    rule = {"kind": "tempted", "shares": {"b": 1, "a": 9}, "worth": {"gold": 5}}
    out, _ = solve(PAIR | {"items": ["a", "b", "gold"], "rowers": ITEMS, "rules": [rule]})
    assert ["a", "gold"] in json.loads(out)["route"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"island": True}, '"island" must be "beside" or "between", not true'),
        ({"island": "Beside"}, 'not "Beside"'),
        ({"island": 0}, "not 0"),
        ({"islands": "beside"}, 'Did you mean "island"'),
        ({"start_far": ["a"]}, 'Did you mean "starts_far"'),
        ({"starts_far": "a"}, '"starts_far" must be a list'),
        ({"starts_far": ["c"]}, '"starts_far" names "c"'),
        ({"starts_far": ["a", "a"]}, "twice"),
        ({"starts_far": ["b"], "rules": [{"kind": "lonely", "who": ["b"]}]}, 'in "starts_far"'),
        ({"starts_far": ["b"], "rules": [{"kind": "unwatched", "who": ["a"]}]}, "the near bank"),
        ({"rules": [{"kind": "matched", "who": ["a"], "by": ["b"]}]}, "broken at the start"),
        ({"rules": [TEMPTED | {"shares": ["a"]}]}, '"shares" must be an object'),
        ({"rules": [TEMPTED | {"shares": {}}]}, '"shares" must name somebody'),
        ({"rules": [TEMPTED | {"worth": {"a": 1}}]}, 'both "shares" and "worth"'),
        ({"rules": [TEMPTED | {"worth": {"b": "5"}}]}, "whole numbers"),
        ({"rules": [TEMPTED | {"worth": {"c": 5}}]}, '"worth" names "c"'),
        ({"rules": [{"kind": "tempted", "shares": {"a": 5}}]}, '"worth" is missing'),
        (many(11, island="beside"), "10 items at most, not 11"),
        (many(9, island="beside", minutes=100), "go up to 99"),
        (many(7, island="beside", minutes=1, tide=[2] * 7), "6 numbers at most, not 7"),
        (many(11, minutes=1, tide=[2] * 7), "6 numbers at most, not 7"),
    ],
)
def test_what_is_contradictory_or_too_large_is_refused(solve, change, cause):
    with pytest.raises(CommandError, match=f"line 2: .*{re.escape(cause)}"):
        solve(PAIR, PAIR | change)


def test_a_name_is_found_however_its_accents_are_saved(solve):
    composed, apart = "Zo\u00eb", "Zoe\u0308"
    rule = {"kind": "tempted", "shares": {apart: 5}, "worth": {"b": 5}}
    rowed = PAIR | {"items": [composed, "b"], "rowers": [apart], "rules": [rule]}
    out, _ = solve(rowed, FERRIED | {"items": [composed, "b"], "pairs": [[apart, "b"]]})
    assert [json.loads(line)["route"] for line in out.splitlines()] == [[[composed, "b"]]] * 2


def test_unknown_fields_pass_through_and_are_named_once(solve):
    out, error = solve(PAIR | {"start": 1}, PAIR | {"start": 2, "goal": 3, "seed": "mine"})
    assert [json.loads(line)["start"] for line in out.splitlines()] == [1, 2]
    assert error.count("\n") == error.count('"start"') == error.count('"goal"') == 1
    assert "seed" not in error


def test_a_ferrymans_puzzle_says_why_its_island_does_not_count(solve):
    out, error = solve(FERRIED | {"island": "between"})
    assert json.loads(out) == FERRIED | {"island": "between", "par": 1, "route": [ITEMS]}
    assert '"island" was not read' in error
    assert 'only beside "ferryman": false' in error


def test_the_note_stays_one_short_line_whatever_the_fields(solve):
    _, error = solve(FERRIED | {f"\x9b{number}\n": 0 for number in range(1000)})
    assert error.removesuffix("\n").isprintable()
    assert "and 980 more" in error


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"starts_far": ["b"], "rowers": ["b"]}, "Nobody who can row starts on the near bank"),
        ({"starts_far": ITEMS}, "Nobody who can row starts on the near bank"),
        ({"weights": {"a": 1, "b": 9}, "limit": 5}, "Somebody weighs more than the ferry bears"),
        ({"tide": [1]}, "No safe crossings get everyone across"),
    ],
)
def test_an_unsolvable_party_is_given_its_cause(solve, fields, cause):
    out, _ = solve(PAIR | fields, options=())
    assert cause in out.splitlines()[-1]
