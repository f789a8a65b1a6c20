"""`verify`, and what `solve` says of a route that it replaces."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

FARM = {
    "items": ["wolf", "goat", "kale"],
    "pairs": [["wolf", "goat"], ["goat", "kale"]],
    "tide": [1],
}
BEST = [["goat"], [], ["wolf"], ["goat"], ["kale"], [], ["goat"]]
TRIO = {"ferryman": False, "items": ["a", "b", "c"], "tide": [2]}
ISLE = TRIO | {"island": "between"}
FEUD = {"kind": "feud", "who": ["a", "b"]}
HEAVY = {"weights": {"a": 2, "b": 2, "c": 1}, "limit": 3}


@pytest.fixture
def run(tmp_path):
    def command(name, *puzzles, options=("--json",)):
        path = tmp_path / "in.json"
        path.write_text("\n".join(map(json.dumps, puzzles)))
        out = StringIO()
        error = StringIO()
        call_command(name, path, *options, stdout=out, stderr=error)
        return out.getvalue(), error.getvalue()

    return command


@pytest.mark.parametrize(
    ("puzzle", "route", "expected"),
    [
        (FARM | {"par": 3}, BEST, ("par", 7, 7)),
        (FARM, [["goat"], ["goat"], *BEST], ("won", 9, 7)),
        (FARM, BEST[:2], ("unfinished", 2, 7)),
        (TRIO | {"items": ["a", "ch\xe8vre"]}, [["a", "che\u0300vre"]], ("par", 1, 1)),
        (FARM, [], ("unfinished", 0, 7)),
        (TRIO | {"tide": [1]}, None, ("unfinished", 0, None)),
        (
            TRIO | {"minutes": {"a": 1, "b": 2, "c": 5}},
            [["a", "b"], ["b"], ["b", "c"]],
            ("won", 9, 8),
        ),
    ],
)
def test_legal_routes(run, puzzle, route, expected):
    out, error = run("verify", puzzle | {"route": route})
    data = json.loads(out)
    assert (data["verdict"], data["cost"], data["par"]) == expected
    assert (data["trip"], data["reason"], data["route"], error) == (None, None, route, "")


@pytest.mark.parametrize(
    ("puzzle", "route", "trip", "reason"),
    [
        (FARM, [["wolf"], ["yak"]], 1, "stranded"),
        (FARM, [["goat"], ["yak"]], 2, "unknown-name"),
        (FARM, [[["goat"]]], 1, "unknown-name"),
        (FARM, [["goat", "goat"]], 1, "repeated-name"),
        (FARM, [["goat"], ["wolf"]], 2, "wrong-bank"),
        (FARM, [["goat", "wolf"]], 1, "full"),
        (FARM, [*BEST, []], 8, "after-goal"),
        (FARM | {"budget": 8}, [["goat"], ["goat"], *BEST], 9, "over-budget"),
        (FARM | {"empty_outbound": False}, [["goat"], [], []], 3, "needs-load"),
        (FARM | {"landings": ["far", "far"]}, BEST, 2, "wrong-landing"),
        (TRIO, [[]], 1, "no-rower"),
        (TRIO | HEAVY, [["a", "b"]], 1, "too-heavy"),
        (TRIO | {"rules": [FEUD]}, [["a", "b"]], 1, "broken-rule"),
        (ISLE, [["a"], ["a"]], 2, "needs-landing"),
        (ISLE | {"landings": ["far"]}, [["a"]], 1, "wrong-landing"),
        (ISLE | {"landings": ["moon"]}, [["a"]], 1, "unknown-landing"),
        (ISLE | {"landings": ["island", "far"]}, [["a"]], 2, "surplus-landing"),
    ],
)
def test_a_wrong_route_is_a_verdict(run, puzzle, route, trip, reason):
    data = json.loads(run("verify", puzzle | {"route": route})[0])
    assert (data["verdict"], data["trip"], data["reason"]) == ("illegal", trip, reason)
    assert data["explanation"].startswith(f"Crossing {trip} ")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, '"route" is missing'),
        ({"route": "goat"}, '"route" must be a list'),
        ({"route": ["goat"]}, "crossing 1 of"),
        ({"route": [], "landings": "far"}, '"landings" must be a list'),
        ({"route": [], "budget": "9"}, '"budget" takes whole numbers'),
        ({"route": [], "items": list(map(str, range(101)))}, "1 to 100 items"),
    ],
)
def test_a_malformed_file_is_an_error(run, fields, cause):
    with pytest.raises(CommandError, match=f"line 2: .*{cause}"):
        run("verify", FARM | {"route": BEST}, FARM | fields)


@pytest.mark.parametrize("sort", [{"pairs": []}, {"ferryman": False}])
def test_past_the_solvers_limit_a_win_is_won(run, sort):
    items = list(map(str, range(100)))
    data = json.loads(run("verify", sort | {"items": items, "tide": [100], "route": [items]})[0])
    assert (data["verdict"], data["cost"], data["par"]) == ("won", 1, None)


def test_a_landing_at_an_island_that_is_not_there(run):
    out, _ = run("verify", TRIO | {"route": [["a"]], "landings": ["island"]}, options=())
    assert out == "Puzzle 1. Crossing 1 heads for the island, but this puzzle has none.\n"


def test_a_batch_ends_with_totals(run):
    out, _ = run("verify", FARM | {"route": BEST}, FARM | {"route": [["wolf"]]}, options=())
    assert out.splitlines() == [
        "Puzzle 1. This route wins at par, in 7 crossings.",
        "Puzzle 2. Crossing 1 leaves goat and kale together on the near bank.",
        "2 routes: 1 at par, 0 won, 0 unfinished, 1 illegal.",
    ]


def test_solve_says_which_routes_it_replaces(run):
    routes = [BEST, [["wolf"]], "goat", None]
    out, error = run("solve", *(FARM | {"route": route} for route in routes))
    assert [json.loads(line)["par"] for line in out.splitlines()] == [7] * 4
    illegal, malformed = error.splitlines()
    assert "puzzle 2 does not win, and was replaced. Crossing 1 leaves goat and kale" in illegal
    assert "puzzle 3 was replaced unread" in malformed
