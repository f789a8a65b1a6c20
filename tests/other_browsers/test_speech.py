"""A round of River Reckoning under Orca and Firefox, by real key presses."""

from pathlib import Path

from tests.support import CROSS, HARD

from .engines import firefox
from .orca import CUT, Orca

# Each line is a key, after ">", or one utterance that answers it.
TRANSCRIPT = Path(__file__).with_name("transcript.txt").read_text()


def arrive(orca, driver, url):
    """Open a puzzle, which must begin with its goal, and stand at the top of the page."""
    heard = orca.hear(lambda: driver.get(url), "Ferry all 6 items")
    assert heard[-2].startswith("Page has"), heard
    orca.press("ctrl+Home", "The ferry has 2 seats")


def follow_the_transcript(orca):
    start, expected = len(orca.said()), []
    for step in TRANSCRIPT.split("> ")[1:]:
        key, *answer = (line.strip() for line in step.splitlines())
        orca.press(key, answer[-1])
        expected += answer
        # All that has been said is compared, so an echo that comes late is still caught.
        assert [line for line in orca.said()[start:] if line != CUT] == expected


def move_without_a_script(orca):
    start = len(orca.said())
    orca.press("Tab", "Skip to the board")
    orca.press("Return", "A, circle")
    orca.press("Return", "Page has")
    for name in ("B, square", "C, tri", "D, dia", "E, hex", "F, star", "Cast off and lose"):
        orca.press("Tab", name)
    orca.press("Return", "Page has")
    orca.press("Tab", "A, circle")
    heard = " ".join(orca.said()[start:])
    news = ("Loaded A. Warning: 3 pairs", "Crossed to the far bank with A. Left together.")
    assert [heard.count(each) for each in news] == [1, 1]


def test_orca_says_each_thing_once_and_the_news_first(desktop, server):
    """One test, since parallel ones could not each have an Orca."""
    orca = Orca(desktop)
    with firefox(desktop, script=True) as driver:
        arrive(orca, driver, server.url + HARD.url)
        follow_the_transcript(orca)
    with firefox(desktop, script=False) as driver:
        arrive(orca, driver, server.url + CROSS.url)
        move_without_a_script(orca)
