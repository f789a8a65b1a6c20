import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from game.engine.puzzles import STRICT, Puzzle
from game.engine.themes import LETTERS
from game.workshop.links import made_puzzle
from tests.support import CROSS, DEEP, HARD

CROWDED = made_puzzle(
    Puzzle(LETTERS, tuple(combinations(range(12), 2)), (11,), STRICT),
    tuple(f"The very long name of item {letter}" for letter in LETTERS),
)
LONG = made_puzzle(Puzzle(LETTERS, ((0, 1), (0, 2), (1, 2)), (2, 1, 1), STRICT), LETTERS)


def test_the_verdict_follows_the_typing(visit):
    page = visit("/workshop/")
    page.fill("#id_pairs", "wolf & gaot")
    expect(page.locator("#pairs-error")).to_contain_text("Did you mean “goat”?")
    expect(page.locator("#id_pairs")).to_have_attribute("aria-invalid", "true")
    page.fill("#id_pairs", "wolf & goat")
    expect(page.locator("#verdict")).to_contain_text("par 5")
    expect(page.locator("#id_pairs")).to_be_focused()
    page.click("#play-link")
    expect(page.locator("#notice li")).to_have_count(1)


def test_a_button_checks_it_without_javascript(visit):
    page = visit("/workshop/", java_script_enabled=False)
    page.fill("#id_tide", "3")
    page.click("#check")
    expect(page.locator("#verdict")).to_contain_text("par 1")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_worksheet_is_one_page_and_its_answer_a_second(visit, paper):
    page = visit("/health/")
    for named in (CROSS, HARD, DEEP, CROWDED, LONG):
        for query, sheets in (("", 1), ("?answer=1", 2)):
            page.goto(f"/print{named.url}{query}")
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == sheets, (
                named.subtitle
            )
