"""A challenge, played on the device."""

from playwright.sync_api import expect

from game.engine.rounds import Round
from game.engine.solver import route
from game.puzzles import challenges
from tests.support import CROSS, presses

from .driving import keyed, settle

BEST = route(CROSS.puzzle.river)


def test_the_device_reads_a_challenge_and_makes_one(visit):
    slow = challenges.token(CROSS, Round(CROSS.puzzle).replay((BEST[0], BEST[0], *BEST)))
    page = settle(visit(f"{CROSS.url}?beat={slow}", service_workers="allow"))
    page.click(".menu")
    page.click("#on-device")
    expect(page.locator("#by-choice")).to_be_visible()
    expect(page.locator("#challenge")).to_have_text("To beat: 9 crossings")
    keyed(page, *presses(CROSS.puzzle))
    expect(page.locator("#challenge-news")).to_contain_text("You beat your friend")
    own = challenges.token(CROSS, Round(CROSS.puzzle).replay(BEST))
    expect(page.locator("#share-text")).to_contain_text(f"{CROSS.url}?beat={own}")
    expect(page.locator("#review")).to_have_attribute("href", f"/review{CROSS.url}?beat={slow}")

    page.goto(f"{CROSS.url}?beat={slow[:-1]}")
    expect(page.locator("#by-choice")).to_be_visible()
    expect(page.locator("#challenge")).to_be_hidden()

    page.goto(f"/go/?seed=river.example{CROSS.url}?beat={slow}")
    expect(page.locator("#challenge")).to_have_text("To beat: 9 crossings")

    page.goto("/company/easy/voyage-5/")
    expect(page.locator("#board h1")).to_contain_text("The lonely lamb")
    expect(page.locator(".calm")).to_contain_text("The lamb cries")
