"""The fullest board of every game, at every size: nothing overlaps, is clipped or hides."""

from functools import cache, reduce
from itertools import combinations, pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.display.narration import Narration
from game.display.notice import in_words
from game.engine.levels import LEVELS
from game.engine.parties import Party
from game.engine.puzzles import STRICT, Puzzle
from game.engine.rounds import Round
from game.engine.themes import LETTERS
from game.puzzles.classics import classic, every_classic
from game.puzzles.made import made_puzzle
from game.puzzles.named import dealt
from game.text.folders import translations
from tests.support import CROSS, HARD

from .driving import PHONE, keyed

MISFITS = (Path(__file__).parent / "misfits.js").read_text()
# Each window, and the last thing that it must show without scrolling.
WINDOWS = {
    (320, 568): "#notice",
    (360, 640): "#notice",
    (390, 664): "#scene",
    (430, 740): ".lookout",
    (600, 900): ".lookout",
    (667, 375): ".heading",
    (768, 1024): "#controls > .buttons:not(#help)",
    (844, 340): ".heading",
    (1024, 768): ".lookout",
    (1280, 720): "#controls > .buttons:not(#help)",
    (1920, 1080): "#controls > .buttons:not(#help)",
}
FEW_WINDOWS = [(320, 568), (390, 664), (768, 1024), (1280, 720)]
# The words on the first screen that are neither rules nor names.
WORDS = """() => {
  const skipped = "h1, .brand, #stage, #notice, .items, .sign, #guide, .unseen";
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const words = [];
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    const { top, width } = parent.getBoundingClientRect();
    const shown = parent.checkVisibility({ visibilityProperty: true });
    if (shown && width > 1 && top < innerHeight && !parent.closest(skipped)) {
      words.push(...(walker.currentNode.data.match(/[a-z]+/gi) ?? []));
    }
  }
  return words;
}"""


def fullest(key):
    """A puzzle with the level's longest notice, under a long seed."""
    puzzles = [dealt(LEVELS[key], f"a-seed-long-enough-to-wrap-over-a-line-{n}") for n in range(40)]
    return max(puzzles, key=fullness)


def fullness(named):
    puzzle = named.puzzle
    rules = sum(map(len, in_words(named))) if puzzle.party else len(puzzle.pairs)
    return len(puzzle.items), len(puzzle.tide), rules, len("".join(named.names))


def bottom(page, selector):
    return page.locator(selector).evaluate("each => each.getBoundingClientRect().bottom + scrollY")


def below_the_fold(page, selector):
    end = bottom(page, selector)
    return [f"{selector} ends at {end:.0f}"] if end > page.viewport_size["height"] + 1 else []


def misfits(page, windows=WINDOWS):
    found = []
    for width, height in windows:
        last_in_view = WINDOWS[width, height]
        page.set_viewport_size({"width": width, "height": height})
        faults = page.evaluate(MISFITS) + below_the_fold(page, last_in_view)
        found += [f"{width}x{height}: {fault}" for fault in faults]
    return found


@pytest.mark.parametrize("key", LEVELS)
def test_the_fullest_board_of_each_level_fits(visit, key):
    named = fullest(key)
    page = visit(named.url, reduced_motion="reduce", viewport=PHONE)
    assert bottom(page, ".lookout") <= PHONE["height"]
    assert misfits(page) == []
    keyed(page, *(f"item-{item}" for item in named.puzzle.items[-4:]))  # A warning, and a refusal.
    assert [fault for fault in misfits(page, FEW_WINDOWS) if "ends at" not in fault] == []


@pytest.mark.parametrize("named", every_classic(), ids=lambda named: named.seed)
def test_each_classic_fits(visit, named):
    assert misfits(visit(named.url, reduced_motion="reduce"), FEW_WINDOWS) == []


@cache
def fullest_boards():
    """The boards that have least room to spare for longer words."""
    crowded = "bridge-and-torch five-couples five-and-five family-raft four-couples-and-an-island"
    hardest = [fullest(key) for key in LEVELS if key.endswith("hard")]
    return [*hardest, *map(classic, crowded.split())]


def most_warned_of(named):
    """The presses that make the first load with the longest warning."""
    start = Round(named.puzzle)
    loads = combinations(range(len(named.names)), 2)
    worst = max(loads, key=lambda load: len(warning(named, reduce(Round.toggle, load, start))))
    return [f"item-{named.puzzle.items[item]}" for item in worst]


def warning(named, now):
    return Narration(named, now).present_warning


@pytest.mark.parametrize("code", ["en", *translations()])
def test_the_fullest_boards_fit_a_phone_in_each_language(visit, code):
    page = visit(f"/about/?lang={code}", reduced_motion="reduce", viewport=PHONE)
    found = {}
    for named in fullest_boards():
        page.goto(named.url)
        assert page.get_attribute("body", "data-language") == code
        faults = misfits(page, [(390, 664)])
        if named.puzzle.party:
            faults += below_the_fold(page, "#help")
            keyed(page, *most_warned_of(named))
        if faults := faults + below_the_fold(page, ".lookout"):
            found[named.address] = faults
    assert found == {}


def made(size, seats, name, **geography):
    """A workshop puzzle whose names are all as wide as this one."""
    items = LETTERS[:size]
    puzzle = Puzzle(items, ((0, 1), (0, 2)), (seats,), STRICT)
    if geography:
        puzzle = Puzzle.of_party(items, Party(size, (seats,), rowers=3, **geography))
    return made_puzzle(puzzle, tuple(f"{name}{letter.lower()}" for letter in items))


MADE = {
    "many seats": (12, 11, "Norma"),
    "words": (8, 4, "Shannon"),
    "phrases": (6, 3, "Aunt Susan"),
    "many phrases": (12, 3, "Aunt Susan"),
    "long names": (12, 5, "Great-uncle Barnaby"),
    "wide letters": (7, 2, "山田太郎"),
}


@pytest.mark.parametrize("case", MADE)
@pytest.mark.parametrize("island", [False, True], ids=["banks", "island"])
def test_a_workshop_puzzle_may_need_scrolling_but_is_whole(visit, case, island):
    size, seats, name = MADE[case]
    named = made(size, seats, name)
    if island:
        named = made(min(size, 8), min(seats, 7), name, island="beside")
    faults = misfits(visit(named.url, reduced_motion="reduce"), FEW_WINDOWS)
    assert [fault for fault in faults if "ends at" not in fault] == []


@pytest.mark.parametrize("viewport", [PHONE, {"width": 1280, "height": 720}], ids=["phone", "wide"])
def test_the_first_screen_has_under_25_words_besides_rules_and_names(visit, viewport):
    page = visit("/health/", viewport=viewport)
    for level in LEVELS.values():
        page.goto(dealt(level, "heron").url)
        words = page.evaluate(WORDS)
        assert 5 < len(words) < 25, (level.key, words)


def test_a_phone_held_sideways_shows_the_notice_the_river_and_the_warning(visit):
    page = visit("/", viewport={"width": 844, "height": 340})
    for named in (CROSS, HARD, dealt(LEVELS["deep/hard"], "heron"), fullest("company/hard")):
        page.goto(f"{named.url}#item-{named.puzzle.items[0]}")
        for part in ("#notice", "#scene", ".lookout"):
            expect(page.locator(part), named.address).to_be_in_viewport(ratio=0.95, timeout=1000)


@pytest.mark.parametrize("name", ["three-smugglers", "merchants-and-robbers", "the-stranger"])
def test_a_small_phone_held_sideways_shows_both_banks(visit, name):
    page = visit(f"/classic/{name}/", viewport={"width": 664, "height": 340})
    expect(page.locator("#scene")).to_be_in_viewport(ratio=0.98, timeout=1000)


def test_the_board_fills_a_projector(visit):
    page = visit(CROSS.url, viewport={"width": 1920, "height": 1080})
    assert page.locator("#scene").bounding_box()["width"] > 0.75 * 1920


@pytest.mark.parametrize("width", [320, 390, 768, 900])
def test_no_group_of_a_crowded_notice_is_broken_over_lines(visit, width):
    page = visit(fullest("deep/hard").url, viewport={"width": width, "height": 700})
    rows = page.locator(".pair").evaluate_all(
        "all => all.map((pair) => [pair.dataset.lead, pair.lastElementChild.offsetTop])"
    )
    for (_, top), (lead, next_top) in pairwise(rows):
        assert lead or next_top == top
