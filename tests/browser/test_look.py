import pytest
from axe_playwright_python.sync_playwright import Axe

from game.engine.levels import LEVELS
from game.engine.rounds import Round
from game.puzzles import sets
from game.puzzles.named import dealt
from tests.support import CROSS, DEEP, HARD, LESSON, presses, surprise

from .driving import PHONE, click, delay_requests, expect_outcome, keyed

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
PAGES = [
    *("/", "/go/?seed=.", "/nowhere/", "/offline/", "/daily/", "/daily/archive/", "/workshop/"),
    *(
        "/rules/",
        "/rules/cross/",
        "/rules/reckoning/",
        "/rules/deep/",
        "/record/",
        "/record/erase/",
    ),
    *("/voyage/", "/classic/", "/classic/family-raft/", "/classic/lantern-family/solution/"),
    *("/company/hard/a/", "/rules/company/", "/set/", "/record/move/"),
    f"/set/{sets.token('A set', [CROSS.address, HARD.address])}/",
    *("/shores/easy/a/", "/shores/hard/a/", "/classic/bridge-and-torch/"),
    *(LESSON.url, DEEP.url, f"/print{HARD.url}?answer=1", f"/review{DEEP.url}"),
]
TOO_SMALL = """(controls) => controls.filter((control) => {
  const { width, height } = control.getBoundingClientRect();
  return Math.min(width, height) < 44;
}).map((control) => control.innerText)"""
SHIFTS = """() => new Promise((done) => {
  const watcher = new PerformanceObserver(() => {});
  watcher.observe({ type: "layout-shift", buffered: true });
  done(watcher.takeRecords().reduce((sum, shift) => sum + shift.value, 0));
})"""


def trap(key):
    """A puzzle in which safe crossings can leave no route, and those crossings' buttons."""
    for seed in range(500):
        named = dealt(LEVELS[key], str(seed))
        rounds = [Round(named.puzzle)]
        for _ in range(6):
            open_ = (
                now for now in {now.position: now for now in rounds}.values() if not now.outcome
            )
            rounds = [
                now.trip(load)
                for now in open_
                for load in now.puzzle.river.safe_loads(now.position)
            ]
            if lost := next((now for now in rounds if now.shortest is None), None):
                return named.url, presses(named.puzzle, lost.trips)
    raise AssertionError(f"{key} has no such puzzle")


def states(page):
    """Takes the page through every kind of page and every state of a round."""
    for path in PAGES:
        page.goto(path)
        yield path
    for url, controls in (
        (CROSS.url, ["item-C", "item-D"]),
        (CROSS.url, ["cast-off", "restart"]),
        (CROSS.url, ["cast-off", *presses(CROSS.puzzle, [0])]),
        (CROSS.url, ["restart", *["item-C", "item-D", "cast-off"] * 6]),
        (HARD.url, presses(HARD.puzzle, [surprise(HARD.puzzle)])),
        (HARD.url, ["clear", *presses(HARD.puzzle)]),
        (f"/review{HARD.url}?step=2", []),
        (LESSON.url, ["give-up", "confirm"]),
        trap("reckoning/hard"),
        trap("deep/easy"),
        ("/record/", []),
    ):
        page.goto(url)
        keyed(page, *controls)
        yield url, controls


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 320)])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(visit, scheme, width):
    viewport = {"width": width, "height": 900}
    page, axe = visit("/", color_scheme=scheme, viewport=viewport, reduced_motion="reduce"), Axe()
    for state in states(page):
        found = axe.run(page, options={"runOnly": TAGS})
        assert not found.violations_count, (state, found.generate_report())
        assert page.evaluate("document.documentElement.scrollWidth") <= width, state
        controls = page.locator("button:not(.unseen):visible, .button:visible, nav a:visible")
        assert controls.evaluate_all(TOO_SMALL) == [], state


@pytest.mark.parametrize("viewport", [PHONE, {"width": 1280, "height": 720}], ids=["phone", "wide"])
@pytest.mark.parametrize("named", [CROSS, HARD], ids=["cross", "reckoning"])
def test_nothing_shifts_on_loading_or_in_play(visit, named, viewport):
    page = visit("/health/", viewport=viewport)
    delay_requests(page, 50)
    page.goto(named.url)
    assert page.evaluate(SHIFTS) == 0
    still = ("#scene", "#clear")
    before = [page.locator(part).bounding_box() for part in still]
    hidden = surprise(named.puzzle)
    detour = [*presses(named.puzzle, [hidden]), "clear"] if hidden else []
    for control in (*detour, *presses(named.puzzle)[:-1]):
        click(page, control)
        page.evaluate("scrollTo(0, 0)")
        assert [page.locator(part).bounding_box() for part in still] == before, control


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_the_ferry_glides_unless_motion_is_reduced(visit, motion, glides):
    page = visit(CROSS.url, reduced_motion=motion)
    click(page, "item-C", "item-D")
    hull, item = (page.locator(part).bounding_box() for part in ("#cast-off", "#item-C"))
    assert hull["y"] - item["y"] - item["height"] >= 12
    click(page, "cast-off")
    name = page.locator(".ferry").evaluate("ferry => getComputedStyle(ferry).animationName")
    assert (name != "none") == glides


def test_the_game_is_won_without_css_and_in_forced_colours(visit):
    bare, forced = visit("/health/"), visit(HARD.url, forced_colors="active")
    bare.route("**/*.css", lambda route: route.abort())
    bare.goto(HARD.url)
    assert bare.inner_text("#item-fox").split() == "fox on the near bank".split()
    for page in (bare, forced):
        keyed(page, *presses(HARD.puzzle))
        expect_outcome(page, "won")


@pytest.mark.parametrize("url", [DEEP.url, HARD.url, "/company/hard/a/"])
def test_the_first_load_is_at_most_50_kb(visit, url):
    page, requests = visit("/health/"), []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(url, wait_until="networkidle")
    assert 20_000 < sum(request.sizes()["responseBodySize"] for request in requests) <= 50_000


def test_chromium_reads_every_drawing_without_complaint(visit):
    page, complaints = visit("/health/"), []
    page.on("console", lambda line: "attribute" in line.text and complaints.append(line.text))
    page.goto("/offline/")
    assert page.locator("#drawing-apple").count() == 1
    assert complaints == []
