"""Arabic as people type it, and names that run against their page."""

import pytest
from django.utils import translation

from game.display.checker import describe
from game.engine.puzzles import STRICT, Puzzle
from game.puzzles.classics import classic
from game.puzzles.made import made_puzzle
from game.reading.words import key

pytestmark = pytest.mark.django_db

ANSWER = """1. يأخذ المزارع العنزة إلى الضفة البعيدة
2. يعود وحده
3. ياخذ الذئب
4. يعود مع العنزة
5. ينقل الملفوف
6. يعود فارغًا
7. وأخيرًا يأخذ العنزة"""


def test_vowel_marks_and_hamzas_are_optional():
    assert key("حمَل أرنب إوزة معًا") == key("حمل ارنب اوزة معا")


def test_the_checker_reads_an_answer_in_sentences():
    with translation.override("ar"):
        page = describe(classic("wolf-goat-cabbage"), ANSWER, {})
    assert page.get("verdict") == "par"


@pytest.mark.parametrize(
    ("code", "names", "start"),
    [
        ("ar", ("Ann", "Bob", "Cy"), "\u200f"),
        ("en", ("ذئب", "عنزة", "ملفوف"), "\u200e"),
        ("en", ("Ann", "Bob", "Cy"), "Ann"),
    ],
)
def test_an_untitled_puzzle_lists_its_names_in_the_direction_of_the_page(code, names, start):
    puzzle = Puzzle(("A", "B", "C"), ((0, 1), (1, 2)), (1,), STRICT)
    with translation.override(code):
        assert made_puzzle(puzzle, names).subtitle.startswith(start)
