import re
from itertools import combinations

from playwright.sync_api import expect

from game.engine.kinds import Outnumbered
from game.engine.parties import Party
from game.engine.puzzles import STRICT, Puzzle
from game.engine.themes import LETTERS
from game.puzzles.classics import classic
from game.puzzles.made import made_puzzle
from tests.support import DEEP, HARD, presses

from .driving import expect_outcome, keyed, settle

WORDY = tuple(f"The very long name of item {letter}" for letter in LETTERS)
CROWDED = made_puzzle(Puzzle(LETTERS, tuple(combinations(range(12), 2)), (11,), STRICT), WORDY)
LONG = made_puzzle(Puzzle(LETTERS, ((0, 1), (0, 2), (1, 2)), (2, 1, 1), STRICT), LETTERS)
RULES = tuple(Outnumbered(4095 ^ 1 << item, 1 << item) for item in range(12))
PARTY = Party(12, (2, 2, 2, 3), 4095, RULES, (50,) * 12, 200, tuple(range(1, 13)))
BUSY = made_puzzle(Puzzle.of_party(LETTERS, PARTY), WORDY, "A long title " * 4 + "indeed")


def test_a_made_puzzle_plays_offline_once_opened(visit, own_server):
    party = Party(3, (2,), 0b011, minutes=(1, 2, 5))
    named = made_puzzle(Puzzle.of_party(LETTERS[:3], party), ("Zoë", "🦖", "fox"), "Ours")
    page = settle(visit("/", on=own_server, service_workers="allow", reduced_motion="reduce"))
    with page.expect_response(f"**/offline/puzzle{named.url}") as kept:
        page.goto(named.url)
    kept.value.finished()
    page.evaluate("() => new Promise((done) => setTimeout(done, 200))")
    own_server.kill()
    page.goto(named.url)
    expect(page.locator("#art-B")).to_have_text("🦖")
    keyed(page, *presses(named.puzzle))
    expect_outcome(page, "won")


def test_a_worksheet_is_one_page_and_its_answer_a_second(visit):
    page = visit("/health/")
    for named in (HARD, DEEP, classic("five-couples"), CROWDED, LONG, BUSY):
        page.goto(f"/print{named.url}?answer=1")
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2, named.subtitle
    page.goto(f"/print{HARD.url}")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1
