import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from game.engine.kinds import Outnumbered
from game.engine.parties import Party
from game.engine.puzzles import STRICT, Puzzle
from game.engine.themes import LETTERS
from game.puzzles.classics import classic
from game.puzzles.made import made_puzzle
from tests.support import DEEP, HARD, presses

from .driving import PHONE, expect_outcome, keyed, settle

WORDY = tuple(f"The very long name of item {letter}" for letter in LETTERS)
CROWDED = made_puzzle(Puzzle(LETTERS, tuple(combinations(range(12), 2)), (11,), STRICT), WORDY)
LONG = made_puzzle(Puzzle(LETTERS, ((0, 1), (0, 2), (1, 2)), (2, 1, 1), STRICT), LETTERS)
RULES = tuple(Outnumbered(4095 ^ 1 << item, 1 << item) for item in range(12))
PARTY = Party(12, (2, 2, 2, 3), 4095, RULES, (50,) * 12, 200, tuple(range(1, 13)))
BUSY = made_puzzle(Puzzle.of_party(LETTERS, PARTY), WORDY, "A long title " * 4 + "indeed")
scripted = pytest.mark.parametrize("script", [True, False])


def check(page, script):
    """Wait for the verdict, or ask for it."""
    if script:
        expect(page.locator("#design")).not_to_have_class("stale")
    else:
        page.click("#check")


def play(page):
    """Press whichever "Play it" is showing."""
    page.get_by_text("Play it").locator("visible=true").click()


def test_the_verdict_follows_the_typing_stays_in_view_and_outlives_a_reload(visit):
    page = visit("/workshop/", viewport=PHONE)
    page.fill("#id_pairs", "wolf & gaot")
    expect(page.locator("#pairs-error")).to_contain_text("Did you mean “goat”?")
    expect(page.locator("#id_pairs")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#id_pairs")).to_be_focused()
    page.get_by_label("Yes, “goat”").check()
    expect(page.locator("#verdict")).to_contain_text("par 5")
    expect(page.locator("#verdict")).to_be_in_viewport(ratio=0.9)
    page.reload()
    expect(page.locator("#verdict")).to_contain_text("par 5")
    expect(page.locator("#id_pairs")).to_have_value("wolf & gaot")
    page.click("#play-link")
    expect(page.locator("#notice li")).to_have_count(1)


@scripted
def test_an_edit_withdraws_the_link_and_play_opens_the_new_puzzle(visit, script):
    page = visit("/workshop/", java_script_enabled=script)
    # With no answer to any check, the page must not fall back on the old link.
    page.route(
        "**/workshop/", lambda r: r.abort() if "hx-request" in r.request.headers else r.fallback()
    )
    page.fill("#id_items", "wolf, goat, cabbage, fox")
    page.fill("#id_tide", "2")
    page.locator("h1").click()
    expect(page.locator("#link")).to_be_hidden()
    play(page)
    expect(page.locator("#item-D")).to_contain_text("fox")


def test_a_question_is_answered_without_javascript(visit):
    page = visit("/workshop/", java_script_enabled=False, viewport=PHONE)
    page.fill("#id_items", "farmer, wolf, goat, cabbage")
    page.fill("#id_tide", "2")
    page.click("#check")
    expect(page.locator("#verdict")).to_be_in_viewport()
    page.get_by_label("I counted the ferryman’s seat").check()
    page.locator(".question button").click()
    expect(page.locator("#verdict")).to_contain_text("par 7")
    expect(page.locator("#understood")).to_be_in_viewport()


@scripted
def test_a_puzzle_with_no_ferryman_is_made_from_the_controls(visit, script):
    page = visit("/workshop/", java_script_enabled=script)
    page.select_option("#id_rules", "travellers")
    expect(page.locator("#id_pairs")).to_be_hidden()
    page.fill("#id_items", "ranger, fox, hen, corn")
    page.fill("#id_tide", "2")
    page.select_option("#rule-0", "apart")
    check(page, script)
    for box in ("rows-1", "rows-2", "rows-3"):
        page.uncheck(f"#{box}")
    for box in ("who-2", "from-1", "from-3", "unless-0"):
        page.check(f"#rule-0-{box}")
    page.click("summary")
    for item in range(4):
        page.fill(f"#minutes-{item}", "2")
    check(page, script)
    if script:
        expect(page.locator("#minutes-3")).to_be_focused()
        page.reload()
    expect(page.locator("#verdict")).to_contain_text("par 14 minutes")
    expect(page.locator("#rule-0-unless-0")).to_be_checked()
    play(page)
    expect(page.locator("#notice")).to_contain_text(
        "Keep hen away from fox and corn, unless ranger"
    )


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
