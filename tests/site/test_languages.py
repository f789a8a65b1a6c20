"""A language is one folder: its names agree, and what is wrong with it is found."""

import json
import shutil
from dataclasses import replace
from datetime import date

import pytest

from game.display.notice import rule_rows
from game.engine.kinds import KINDS, Apart
from game.engine.parties import Party
from game.engine.puzzles import Puzzle
from game.puzzles import pasting
from game.puzzles.made import made_puzzle
from game.puzzles.pictures import drawing
from game.puzzles.puzzle_json import dealt_data
from game.text import folders, joined, run_on, say
from game.text.dates import spelled
from game.text.names import item_names
from game.workshop.rules import sample
from tools import read_back
from tools.check_language import problems
from tools.read_back import speaking

LANGUAGES = [folders.ENGLISH, *folders.translations()]
# These regions have no folder of their own, so no cache has seen them.
SAMPLES = {
    "de-li/play/grammar.ftl": """forms =
    .dative = { $gender ->
        [masculine] dem { $name }
        [feminine] der { $name }
       *[unknown] { $name }
    }""",
    "de-li/play/names.ftl": """name-goat = Ziege
    .gender = feminine
name-bear = Bär
    .gender = masculine
    .dative = dem Bären""",
    "de-li/play/rules.ftl": "rule-apart = { $who-Dative } fern von { $from-dative }.",
    "de-li/play/narration.ftl": """loaded = Mit { $items-dative }.
unloaded = { $items-gender ->
    [feminine] sie
    [mixed] beide
   *[unknown] wer
} { $items-count }""",
    "ja-jp/play/grammar.ftl": 'sentence-gap = { "" }\nlist-and-last = と',
    "fr-lu/play/board.ftl": "restart = Reprendre",
}


@pytest.fixture
def write(tmp_path, monkeypatch):
    """A function that adds a file to a copy of the languages' folders."""
    shutil.copytree(folders.FOLDER / "en", tmp_path / "en")
    monkeypatch.setattr(folders, "FOLDER", tmp_path)

    def add(path, source):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(f"{source}\n", "utf-8")

    for path, source in SAMPLES.items():
        add(path, source)
    return add


@pytest.mark.parametrize("code", folders.translations())
def test_a_folder_has_no_problems(code):
    assert problems(code) == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_rule_is_worded_with_its_portraits(code):
    with speaking(code):
        for named in read_back.boards():
            assert not set("\0{$") & set(read_back.printed(1, named))
            for row in rule_rows(named) if named.game == "workshop" else ():
                assert len({each["art"] for each in row["mentions"]}) == len(row["members"].split())
        assert len({sample(kind) for kind in KINDS.values()}) == len(KINDS)


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_seed_box_reads_its_own_headings(code):
    with speaking(code):
        for day in (date(2026, 12, 1), date(2027, 1, 21), date(2027, 11, 9)):
            assert pasting.meant(say("subtitle-daily", day=spelled(day)), "cross") == f"daily/{day}"
        shared = say("share-daily", site=say("site"), number=2)
        assert pasting.meant(shared, "cross") == "daily/2026-12-02"
        subtitle = say("subtitle-graded", difficulty=say("hard"), seed="otter")
        heading = say("heading", title=say("game-deep"), subtitle=subtitle)
        for text in (heading, "Deep Water, hard, otter"):
            assert pasting.meant(text, "cross") == "deep/hard/otter"


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_name_in_any_language_gets_its_drawing(code):
    names = item_names(code)
    assert [drawing(names[item]) for item in ("goat", "cabbage")] == ["goat", "cabbage"]


def test_names_agree_and_typed_ones_are_left_alone(write):
    with speaking("de-li"):
        names = joined(["Bär", "Ziege", "Anna"])
        assert say("loaded", items=names) == "Mit dem Bären, der Ziege und Anna."
        assert say("unloaded", items=names) == "wer 3"
        assert say("unloaded", items=joined(["Bär", "Ziege"])) == "beide 2"
        assert say("unloaded", items=joined(["Ziege"])) == "sie 1"


def test_a_portrait_stands_by_an_inflected_name(write):
    puzzle = Puzzle.of_party(("a", "b", "c"), Party(3, (2,), 7, (Apart(1, 2),)))
    with speaking("de-li"):
        (row,) = rule_rows(made_puzzle(puzzle, ("Bär", "Ziege", "Anna")))
    assert row["text"] == "Dem Bären fern von der Ziege."
    assert [each["name"] for each in row["mentions"]] == ["Bären", "Ziege"]


def test_lists_and_gaps_follow_the_language(write):
    with speaking("es-uy"):
        assert joined(["padre", "hijo"]) == "padre e hijo"
        assert joined(["agua", "hielo"]) == "agua y hielo"
        assert joined(["lobo", "oveja"], "or") == "lobo u oveja"
    with speaking("ja-jp"):
        assert run_on(joined(["狼", "羊", "犬"]), "", "次") == "狼、羊と犬次"
    with speaking("fr-lu"):
        assert (say("restart"), say("restart-over")) == ("Reprendre", "Play again")


def test_only_a_name_that_runs_the_other_way_is_isolated(write):
    assert joined(["ذئب", "goat"]) == "\u2068ذئب\u2069 and goat"
    with speaking("ar-eg"):
        assert joined(["ذئب", "goat"]) == "ذئب و\u2068goat\u2069"


@pytest.mark.parametrize(
    ("file", "source", "fault"),
    [
        ("play/narration.ftl", "cleared = x", "loaded: missing"),
        ("play/narration.ftl", "extra = x", "extra: surplus"),
        ("play/narration.ftl", "loaded = { $item }", "there is no $item"),
        ("play/narration.ftl", "loaded = x", "does not show $items"),
        ("play/narration.ftl", "loaded = { $items-dative }", "not one of the `forms`"),
        ("play/narration.ftl", "loaded = { $items", "Expected"),
        ("play/narration.ftl", "crossed-empty = x", "needs the variant [near]"),
        ("play/narration.ftl", "crossed-empty = { $side ->\n*[left] x\n}", "is never left"),
        ("play/board.ftl", "seats = { $count ->\n[one] x\n*[other] y\n}", "category [few]"),
        ("site.ftl", "heading-html = { $title } <bdi>{ $subtitle }", "tags differ"),
        ("site.ftl", "heading-html = { $title } </bdi>{ $subtitle }<bdi>", "markup is broken"),
    ],
)
def test_a_fault_is_found(tmp_path_factory, monkeypatch, file, source, fault):
    folder = tmp_path_factory.getbasetemp() / "faults"  # One for all, so English is parsed once.
    shutil.copytree(folders.FOLDER / "en", folder / "en", dirs_exist_ok=True)
    shutil.rmtree(folder / "ar", ignore_errors=True)
    (folder / "ar/play").mkdir(parents=True)
    (folder / "ar" / file).write_text(f"{source}\n", "utf-8")
    monkeypatch.setattr(folders, "FOLDER", folder)
    assert any(fault in line for line in problems("ar"))


def test_every_board_to_read_back_has_a_legal_start():
    parties = [named.puzzle.party for named in read_back.boards() if named.puzzle.party]
    assert len(parties) >= 25
    assert [party for party in parties if party.broken_at_start()] == []


def test_reading_back_accepts_the_truth_and_nothing_else():
    named = next(each for each in read_back.boards() if each.seed == "family-raft")
    numbers = tuple(str(at + 1) for at in range(len(named.names)))
    data = dealt_data(replace(named, puzzle=replace(named.puzzle, items=numbers)))
    truth = json.loads(json.dumps(data))
    assert read_back.differences(named, truth) == []
    assert read_back.differences(named, truth | {"rules": truth["rules"][1:]}) == ["rules"]
    assert {kind for kind, _ in read_back.SHAPES} == set(KINDS.values())


def test_a_chinese_date_gives_its_month_in_digits():
    with speaking("zh-hans"):
        assert spelled(date(2026, 12, 1)) == "2026年12月1日星期二"
