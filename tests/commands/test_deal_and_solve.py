import json

import pytest

from game.engine.levels import LEVELS
from game.puzzles import puzzle_json
from tests.servers import ROOT, command

FERRIED = {key: level for key, level in LEVELS.items() if not level.rower_counts}
PINNED = [
    json.loads(line) for line in (ROOT / "tests/fixtures/seeds.jsonl").read_text().splitlines()
]
CLASSIC = {
    "items": ["wolf", "goat", "菜"],
    "pairs": [["wolf", "goat"], ["菜", "goat"]],
    "tide": [1],
}
LINE = json.dumps(CLASSIC, ensure_ascii=False)


def without_route(text):
    return [json.loads(line) | {"route": None} for line in text.splitlines()]


@pytest.mark.parametrize("hash_seed", ["1", pytest.param("77", marks=pytest.mark.slow)])
@pytest.mark.parametrize("level", FERRIED.values(), ids=FERRIED)
def test_released_seeds_still_give_their_puzzles(tmp_path, level, hash_seed):
    pinned = [each | {"route": None} for each in PINNED if each["url"].startswith(f"/{level.key}/")]
    options = ["--json", "--difficulty", level.difficulty or "easy"]
    seeds = [each["seed"] for each in pinned]
    _, out, _ = command(tmp_path, "deal", level.game, *seeds, *options, PYTHONHASHSEED=hash_seed)
    assert without_route(out) == pinned
    assert len(pinned) >= 10


def test_solve_gives_back_what_deal_gave(tmp_path):
    _, dealt, _ = command(tmp_path, "deal", "reckoning", "One Two", "川", "--json")
    assert json.loads(dealt.splitlines()[0])["url"] == "/reckoning/easy/one-two/"
    assert command(tmp_path, "solve", "-", "--json", stdin=dealt.encode()) == (0, dealt, "")


def test_both_print_for_people(tmp_path):
    _, out, _ = command(tmp_path, "deal", "reckoning", "misty-otter", "--difficulty", "hard")
    assert "bucket and wolf (hidden)" in out
    (tmp_path / "in.json").write_text(
        json.dumps(
            [
                CLASSIC,
                CLASSIC | {"empty_outbound": False, "pairs": [*CLASSIC["pairs"], ["wolf", "菜"]]},
            ]
        )
    )
    code, out, _ = command(tmp_path, "solve", tmp_path / "in.json")
    assert (code, "7. over: goat" in out, "unsolvable" in out) == (0, True, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["deal", "cross", "fine", "x" * 65], "too long"),
        (["solve", "absent.json"], "Cannot read absent.json"),
        (["solve", "-"], "standard input, line 1: there is no puzzle"),
        (["generate", "cross", "--count", "0"], "1 or more"),
    ],
)
def test_a_refusal_is_one_line(tmp_path, arguments, message):
    code, out, error = command(tmp_path, *arguments)
    assert (code, out, error.count("\n"), message in error) == (1, "", 1, True)


@pytest.mark.parametrize(
    "raw",
    [
        f"{LINE}\n\n{LINE}".encode(),
        f"\ufeff{LINE}\r\n\ufeff{LINE}\r\n\r\n".encode(),
        f"{LINE}\r{LINE}".encode("utf-16"),
        json.dumps([CLASSIC, CLASSIC], indent=2).encode(),
        (json.dumps(CLASSIC, indent="\t") * 2).encode(),
    ],
)
def test_files_are_read_as_people_save_them(raw):
    assert [puzzle_json.solved(*each)["par"] for each in puzzle_json.read(raw)] == [7, 7]


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ('{"items": [}', "not valid JSON"),
        ('{"items": []}', '"pairs" is missing'),
        ("7", "expected an object"),
        ('{"tide": [1], "tide": [2]}', "given twice"),
        ('{"note": 1e999}', "not a number"),
        (json.dumps(CLASSIC | {"tide": [0]}), "whole numbers above 0"),
        (json.dumps(CLASSIC | {"pairs": [["wolf", "cow"]]}), 'names "cow"'),
        (json.dumps(CLASSIC | {"items": ["wolf", "wolf"]}), "twice"),
        (json.dumps(CLASSIC | {"items": list(map(str, range(21)))}), "1 to 20 items"),
        (json.dumps(CLASSIC | {"empty_outbound": "no"}), "true or false"),
        (json.dumps(CLASSIC | {"empty_outbond": False}), "Did you mean"),
    ],
)
def test_a_refusal_names_the_line_and_cause(second, cause):
    for text in (f"{LINE}\r\n\r\n{second}", f"[\n{LINE},\n{second}\n]"):
        with pytest.raises(puzzle_json.PuzzleFileError, match=f"^line 3: .*{cause}"):
            puzzle_json.read(text.encode())
