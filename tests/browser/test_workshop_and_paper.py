from playwright.sync_api import expect

from game.engine.parties import Party
from game.engine.puzzles import Puzzle
from game.engine.themes import LETTERS
from game.puzzles.made import made_puzzle
from tests.support import presses

from .driving import expect_outcome, keyed, settle


def test_a_made_puzzle_plays_offline_once_opened(visit, own_server):
    party = Party(3, (2,), 0b011, minutes=(1, 2, 5))
    named = made_puzzle(Puzzle.of_party(LETTERS[:3], party), ("Zoë", "🦖", "fox"), "Ours")
    page = settle(visit("/", on=own_server, service_workers="allow", reduced_motion="reduce"))
    page.goto(named.url)
    page.click(".menu")
    expect(page.locator("#on-device")).to_be_visible()  # The device now has the puzzle.
    own_server.kill()
    page.goto(named.url)
    expect(page.locator("#art-B")).to_have_text("🦖")
    keyed(page, *presses(named.puzzle))
    expect_outcome(page, "won")
