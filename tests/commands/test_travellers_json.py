import json
import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from game.engine.classics import CLASSICS
from game.puzzles import json_files
from game.puzzles.json_files import PuzzleFileError
from game.puzzles.puzzle_json import read, solved

APART = {"kind": "apart", "who": ["hen"], "from": ["fox", "corn"], "unless": ["keeper"]}
ITEMS = ["keeper", "fox", "hen", "corn"]
FARM = {"ferryman": False, "items": ITEMS, "tide": [2], "rowers": ["keeper"], "rules": [APART]}
ONES = dict.fromkeys(ITEMS, 1)


def deal(*arguments):
    call_command("deal", *arguments, stdout=(out := StringIO()))
    return out.getvalue()


@pytest.mark.parametrize(
    "arguments",
    [
        ("classic", *CLASSICS),
        ("company", "a", "b", "--difficulty", "hard"),
        ("daily", "2027-01-11", "2026-12-01"),
    ],
)
def test_solve_reads_what_deal_writes(arguments):
    dealt = deal(*arguments, "--json")
    for data, river in read(dealt.encode()):
        assert solved(data | {"par": 0, "route": []}, river) == data
    assert deal(*arguments).count("Par: ") == dealt.count("\n") >= 2


def test_par_is_in_minutes_where_there_are_minutes():
    assert json.loads(deal("classic", "Bridge and Torch", "--json"))["par"] == 17
    assert "Par:   17 minutes" in deal("classic", "bridge-and-torch")


@pytest.mark.parametrize(
    "arguments", [("classic", "x"), ("daily", "soon"), ("daily", "2020-01-01")]
)
def test_deal_refuses_what_does_not_exist(arguments):
    with pytest.raises(CommandError, match=arguments[1]):
        deal(*arguments)


def test_the_new_fields_count_only_without_a_ferryman():
    ferried = {"items": ITEMS, "pairs": [], "tide": [4], "rules": "mine", "rowers": 3}
    pars = [solved(*each)["par"] for each in read(json.dumps([FARM, ferried]).encode())]
    assert pars == [7, 1]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rules": [{"kind": "spite"}]}, 'rule 1: a rule is an object whose "kind"'),
        ({"rules": [{"kind": []}]}, '"kind"'),
        ({"rules": [APART, APART | {"who": ["cat"]}]}, 'rule 2: "who" names "cat"'),
        ({"rules": [APART | {"until": []}]}, '"until" is not a field'),
        ({"rules": [APART | {"unless": ["hen"]}]}, 'both "who" and "unless"'),
        ({"rules": [APART | {"from": []}]}, '"from" must name somebody'),
        ({"rules": [{"kind": "feud", "who": ["hen"]}]}, "exactly 2"),
        ({"rules": [{"kind": "feud", "who": ["hen", "hen"]}]}, "twice"),
        ({"rules": [APART | {"unless": []}]}, "rule 1 is broken at the start"),
        ({"rules": [APART] * 201}, "200 rules at most"),
        ({"rowers": []}, "could never move"),
        ({"rower": ["hen"]}, 'Did you mean "rowers"'),
        ({"pairs": [["fox", "hen"]]}, "needs a ferryman"),
        ({"ferryman": "no"}, 'add "ferryman": false'),
        ({"weights": ONES}, "go together"),
        ({"weights": {"fox": 1}, "limit": 2}, 'no number for "keeper"'),
        ({"minutes": ONES | {"hen": 1.5}}, "whole numbers"),
        ({"minutes": ONES | {"cat": 1}}, 'names "cat"'),
        ({"items": list("abcdefghijklmno")}, "1 to 14"),
    ],
)
def test_a_bad_puzzle_is_refused_with_its_line(change, cause):
    with pytest.raises(PuzzleFileError, match=f"line 2: .*{re.escape(cause)}"):
        read(f"{json.dumps(FARM)}\n{json.dumps(FARM | change)}".encode())


def test_endless_input_is_refused():
    with pytest.raises(CommandError, match="larger than 64 MB"):
        call_command("solve", "/dev/zero")


def test_a_repeat_among_many_fields_is_named():
    fields = ",".join(f'"{number}": 0' for number in (*range(50_000), 7))
    with pytest.raises(json_files.PuzzleFileError, match='"7" is given twice'):
        read(f"{{{fields}}}".encode())
