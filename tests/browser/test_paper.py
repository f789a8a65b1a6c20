"""Worksheets, printed."""

import re
from itertools import combinations

from game.engine.classics import CLASSICS
from game.engine.kinds import Outnumbered
from game.engine.parties import Party
from game.engine.puzzles import STRICT, Puzzle
from game.engine.themes import LETTERS
from game.puzzles import sets
from game.puzzles.made import made_puzzle
from tests.support import DEEP, HARD

WORDY = tuple(f"The very long name of item {letter}" for letter in LETTERS)
SEA = ("Phytoplankton", "Zooplankton", "Dinoflagellates", "Hammerhead shark", *LETTERS[4:])
CROWDED = made_puzzle(Puzzle(LETTERS, tuple(combinations(range(12), 2)), (11,), STRICT), WORDY)
LONG = made_puzzle(Puzzle(LETTERS, ((0, 1), (0, 2), (1, 2)), (2, 1, 1), STRICT), LETTERS)
RULES = tuple(Outnumbered(4095 ^ 1 << item, 1 << item) for item in range(12))
PARTY = Party(12, (2, 2, 2, 3), 4095, RULES, (50,) * 12, 200, tuple(range(1, 13)))
BUSY = made_puzzle(Puzzle.of_party(LETTERS, PARTY), WORDY, "A long title " * 4 + "indeed")
CHAIN = tuple(Outnumbered(1 << item, 2 << item) for item in range(6))
SIX_RULES = made_puzzle(Puzzle.of_party(LETTERS, Party(12, (4,), 4095, CHAIN)), SEA)

# The words of the cut-outs' names that lie on two lines, or run out of their card.
BROKEN_WORDS = """names => names.flatMap((name) => {
  const words = [...name.textContent.matchAll(/\\S+/g)];
  return words.filter((word) => {
    const range = new Range();
    range.setStart(name.firstChild, word.index);
    range.setEnd(name.firstChild, word.index + word[0].length);
    const lines = range.getClientRects();
    return lines.length > 1 || lines[0].width > name.parentNode.clientWidth;
  }).map(String);
})"""


def pages(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def test_a_worksheet_is_one_page_and_its_answer_a_second(visit):
    page = visit("/health/")
    for named in (HARD, DEEP, LONG, SIX_RULES):
        page.goto(f"/print{named.url}?answer=1")
        assert [pages(page, "A4"), pages(page, "Letter")] == [2, 2], named.subtitle


def test_every_classic_is_one_page_of_a_set(visit):
    addresses = [f"classic/{name}" for name in CLASSICS][: sets.MAX_PUZZLES]
    page = visit(f"/print/set/{sets.token('The classics', addresses)}/")
    assert pages(page, "Letter") == len(addresses)


def test_the_fullest_sheets_keep_every_sentence_and_every_word_whole(visit):
    page = visit("/health/", viewport={"width": 703, "height": 964})  # Letter, within its margins.
    page.emulate_media(media="print")
    for named, expected in ((SIX_RULES, 1), (CROWDED, 2), (BUSY, 2)):
        page.goto(f"/print{named.url}")
        widths = [words.bounding_box()["width"] for words in page.locator(".words").all()]
        assert len(widths) > 6
        assert min(widths) > 100
        assert page.locator(".cut-outs bdi").evaluate_all(BROKEN_WORDS) == []
        assert page.locator(".mat").bounding_box()["height"] < 964 / 3
        assert pages(page, "Letter") == expected
