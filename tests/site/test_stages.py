"""The Voyage."""

import re

from game.engine.classics import CLASSICS
from game.engine.shapes import shape
from game.puzzles import addresses
from game.puzzles.classics import LESSON
from game.puzzles.ladders import hardness
from game.puzzles.voyage import CHAPTERS, STAGES
from tests.support import CROSS, Tab, presses


def stages(client, url):
    """Each stage's mark and link."""
    html = client.get(url).content.decode().replace("&amp;", "&")
    return re.findall(
        r'<li data-address="[^"]*"\s*(?:data-result="(\w+)")?[^>]*>\s*<a href="([^"]+)', html
    )


def test_the_voyage_has_every_classic_no_shape_twice_and_chapters_that_rise():
    assert (
        len({shape(addresses.resolve(each).puzzle.river) for each in STAGES}) == len(STAGES) >= 55
    )
    assert {f"classic/{name}" for name in CLASSICS} <= set(STAGES)
    for chapter in CHAPTERS.values():
        bits = [hardness(addresses.resolve(each)) for each in chapter]
        assert bits == sorted(bits)


def test_a_win_marks_its_stage_and_offers_the_next(client):
    second = addresses.resolve(STAGES[1])
    assert Tab(client, LESSON).win().attrs["next"]["href"] == second.url
    tab = Tab(client, second)
    first_load = presses(second.puzzle)[:3]
    tab.press(*first_load, *first_load)
    tab.win()
    assert [mark for mark, _ in stages(client, "/voyage/")[:3]] == ["par", "won", ""]
    assert "next" not in Tab(client, CROSS).win()


def test_a_stage_says_which_it_is(client):
    page = Tab(client, addresses.resolve(STAGES[5])).page
    assert (page["stage"], "four crossings to spare" in page["status"]) == ("Voyage 6/61", True)
