"""The checker, on answers in every language."""

from pathlib import Path

import pytest
from django.utils import translation

from .test_checker import BEST, FARM, SHEEP, checked

ANSWERS = Path(__file__).with_name("answers.txt").read_text("utf-8").split("\n\n")[1:]


@pytest.mark.parametrize("answer", ANSWERS, ids=lambda answer: answer.partition("\n")[0])
def test_a_natural_answer_needs_no_question(answer):
    code, classic, text = answer.split(maxsplit=2)
    with translation.override(code):
        page = checked(text, f"classic/{classic}")
    assert (page["questions"], page["verdict"]) == ([], "par")


@pytest.mark.parametrize(
    ("code", "line", "address"),
    [
        ("ja", "ヤギを連れに戻る", FARM),
        ("ja", "ヤギは運びません", FARM),
        ("ja", "オオカミと羊の2人で渡る", SHEEP),
        ("zh-hans", "回去接羊", FARM),
        ("zh-hans", "狼和羊两个过河", SHEEP),
        ("fr", "il revient chercher la chèvre", FARM),
        ("es", "toma la cabra y regresa", FARM),
        ("pt", "volta para buscar a cabra", FARM),
        ("pt", "volta para a cabra", FARM),
        ("en", "go back to the goat", FARM),
        ("de", "zurück zur Ziege", FARM),
        ("es", "lleva la col junto al lobo", FARM),
        ("fr", "il revient vers la chèvre", FARM),
        ("ar", "يعود إلى الماعز", FARM),
    ],
)
def test_a_line_with_two_readings_is_asked_about(code, line, address):
    with translation.override(code):
        assert len(checked(line, address)["questions"]) == 1


def test_a_number_after_a_verb_is_a_count_and_not_a_label():
    row = checked("Move 2 sheep", SHEEP)["rows"][0]
    assert row["meaning"] == "To the far bank with sheep and bell sheep"


@pytest.mark.parametrize(
    ("code", "meaning"),
    [("en", "Empty to the far bank"), ("ja", "空の舟で向こう岸へ"), ("zh-hans", "空船去对岸")],
)
def test_an_empty_ferry_has_its_own_wording(code, meaning):
    with translation.override(code):
        assert checked("-", FARM)["rows"][0]["meaning"] == meaning


def test_an_arrow_is_checked_against_the_first_crossings():
    assert checked("← goat\n→\n← wolf")["verdict"] == "unfinished"
    assert checked("← goat\n→\n→ wolf")["trip"] == 3


def test_whoever_the_ferry_goes_to_is_not_suggested_as_its_load():
    (question,) = checked("take the cabbage to the wolf and goat")["questions"]
    assert [name for _, name, ticked in question["travellers"] if ticked] == ["cabbage"]


NUMBERED = "\n".join(f"{number}. {load}" for number, load in enumerate(BEST.splitlines(), 1))


@pytest.mark.parametrize(
    "text",
    [
        f"Wolf, goat and cabbage\n{BEST}",
        f"{NUMBERED}\nOr the other way round:\n1. goat\n2. nothing\n3. cabbage",
        BEST.replace("goat", "Pick up the goat\nCross the river", 1),
        BEST.replace("wolf", "Get the wolf\nTake the wolf across"),
    ],
)
def test_a_title_a_repeat_or_a_second_route_is_left_out_once_that_is_confirmed(text):
    page = checked(text)
    assert "verdict" not in page
    replies = {
        question["field"]: [value for value, _, chosen in question["choices"] if chosen]
        for question in page["questions"]
    }
    assert checked(text, replies=replies | {"confirm": ["yes"]})["verdict"] == "par"


def test_a_row_of_dashes_is_asked_about_unless_the_crossings_are_numbered():
    assert len(checked(BEST.replace("nothing", "---"))["questions"]) == 2
    assert checked(NUMBERED.replace("\n", "\n---\n"))["verdict"] == "par"


@pytest.mark.parametrize(
    ("code", "title", "address", "route"),
    [
        ("zh-hans", "传教士和野人", SHEEP, "两个野人\n一个野人"),
        ("zh-hans", "传教士与野人过河", SHEEP, "两个野人\n一个野人"),
        ("zh-hans", "农夫过河", FARM, "羊\n空"),
        ("ja", "宣教師と人食い人種", SHEEP, "オオカミ2匹\nオオカミ1匹"),
        ("ja", "川渡り", FARM, "ヤギ\nなし"),
    ],
)
def test_a_title_with_no_plurals_is_asked_about(code, title, address, route):
    with translation.override(code):
        assert checked(route, address)["verdict"] == "unfinished"
        (question,) = checked(f"{title}\n{route}", address)["questions"]
    assert question["text"] == title
    assert [value for value, _, chosen in question["choices"] if chosen] == ["skip"]


@pytest.mark.parametrize("labels", [("1.", "3.", "4."), "①③④", ("第一步", "第三步", "第四步")])
def test_the_line_after_a_skipped_number_is_asked_about(labels):
    (question,) = checked("{} goat\n{} nothing\n{} wolf".format(*labels))["questions"]
    assert question["text"] == f"{labels[1]} nothing"
    assert "may be missing" in question["why"]
