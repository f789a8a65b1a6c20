"""The main journeys in Firefox and WebKit, with JavaScript on and off."""

import re
import zlib
from base64 import b64decode

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.print_page_options import PrintOptions

from game.puzzles.classics import classic
from tests.browser.driving import arrow_keys
from tests.support import CROSS, DEEP, HARD, presses, surprise

from .engines import firefox, webkit
from .window import Window

FIREFOX, FIREFOX_PLAIN, WEBKIT, WEBKIT_PLAIN = (
    pytest.param((engine, script), id=engine.__name__ + "-no-script" * (not script))
    for engine in (firefox, webkit)
    for script in (True, False)
)
PAPERS = {"A4": (21.0, 29.7), "Letter": (21.59, 27.94)}


def page_count(pdf):
    """Firefox may pack a PDF's pages into compressed object streams."""
    packed = re.findall(rb"/ObjStm.*?stream\r?\n(.*?)endstream", pdf, re.DOTALL)
    return len(re.findall(rb"/Type ?/Page\b", b"".join([pdf, *map(zlib.decompress, packed)])))


def only(*browsers):
    return pytest.mark.parametrize("browser", browsers, indirect=True)


@pytest.fixture(scope="module", params=[FIREFOX, FIREFOX_PLAIN, WEBKIT, WEBKIT_PLAIN])
def browser(request, desktop):
    engine, script = request.param
    with engine(desktop, script) as driver:
        yield driver, script


@pytest.fixture
def window(browser, server):
    browser[0].set_window_size(1100, 900)
    return Window(*browser, server)


def test_a_pointer_wins_and_the_review_leads_to_practice(window):
    window.open(HARD.url)
    assert bool(window.all("#sound")) == window.script
    window.by_pointer(*presses(HARD.puzzle, [surprise(HARD.puzzle)]))
    window.expect("#status", "Turned back!")
    window.by_pointer("clear", *presses(HARD.puzzle))
    window.expect("#outcome", "Across at par!")
    window.click("#review")
    window.expect("#mistakes", "Turned back")
    window.click("#steps-fold summary")
    window.click("#next")
    window.wait(lambda: "crossing 1 of 8" in window.driver.title and window.focused() == "next")
    window.click("#practice-1")
    window.expect("#practice", "not recorded")


def test_keys_win_and_play_again_leads_to_the_board(window):
    window.open(CROSS.url)
    window.keys(Keys.TAB, Keys.ENTER)
    window.wait(lambda: window.focused() == "item-A")
    if window.script:
        keys, _ = arrow_keys(CROSS.puzzle)
        window.keys(*(getattr(Keys, key.removeprefix("Arrow").upper()) for key in keys))
    else:
        window.by_keys("item-C", "item-D", "cast-off")
        window.keys(Keys.ENTER, Keys.ENTER)  # As a held key would.
        window.by_keys(*presses(CROSS.puzzle)[3:])
    window.expect("#outcome", "Across at par!")
    window.answered(lambda: window.find("#restart").send_keys(Keys.ENTER))
    window.wait(lambda: window.focused() == "item-A")


def test_a_short_window_stays_on_the_board(window):
    window.driver.set_window_size(500, 640)
    window.open(DEEP.url)
    places = set()
    for control in presses(DEEP.puzzle)[:5]:
        window.by_pointer(control)
        places.add(window.measure("Math.round(scrollY)"))
    assert window.script or (min(places) > 0 and max(places) - min(places) <= 1)


def test_the_menu_is_no_taller_than_its_links(window):
    window.driver.set_window_size(500, 900)
    window.open("/")
    window.click(".menu")
    menu, last = (window.find(part).rect for part in ("#menu", "#menu p:last-child"))
    assert 0 < menu["y"] + menu["height"] - last["y"] - last["height"] < 20


def test_the_workshop_makes_a_puzzle_that_plays(window):
    window.open("/workshop/")
    window.find("#name-3").send_keys("fox")
    window.find("#id_tide").clear()
    window.find("#id_tide").send_keys("2")
    if not window.script:
        window.click("#check")
    window.expect("#verdict", "par 3")
    offers = "#play-link, #play-edited"  # One "Play it" is on show at a time.
    shown = window.wait(lambda: [each for each in window.all(offers) if each.is_displayed()])
    window.click(f"#{shown[0].get_dom_attribute('id')}")
    window.expect("#item-D", "fox")
    window.wait(lambda: window.measure("document.readyState") == "complete")
    window.by_pointer("item-B", "cast-off")
    assert window.text("#crossings") == "1"


@only(FIREFOX, FIREFOX_PLAIN)  # WebKit's driver cannot print.
def test_a_worksheet_is_one_page_and_its_answer_a_second(window):
    def pages(path, paper):
        options = PrintOptions()
        options.page_width, options.page_height = PAPERS[paper]
        options.margin_top = options.margin_bottom = 1.27  # As in Firefox's own print dialog.
        window.open(path)
        return page_count(b64decode(window.driver.print_page(options)))

    assert pages(f"/print{HARD.url}", "A4") == 1
    for named in (DEEP, classic("five-couples")):
        assert [pages(f"/print{named.url}?answer=1", paper) for paper in PAPERS] == [2, 2]


@only(FIREFOX, WEBKIT)
def test_a_round_is_won_offline_and_then_recorded(window, own_server):
    window.server = own_server
    window.open("/")
    window.wait(lambda: window.measure("Boolean(navigator.serviceWorker.controller)"))
    own_server.kill()
    window.open(CROSS.url)
    window.click("#item-C")
    window.expect("#status", "Loaded C.")
    window.by_keys(*presses(CROSS.puzzle)[1:])
    window.expect("#outcome", "Across at par!")
    own_server.start()
    window.open("/record/")
    window.expect("#won", "1")
