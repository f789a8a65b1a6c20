"""The Voyage, and sets."""

import re
from types import SimpleNamespace

import pytest
from django.test import Client

from game.engine.classics import CLASSICS
from game.engine.shapes import shape
from game.puzzles import addresses, sets
from game.puzzles.classics import LESSON
from game.puzzles.ladders import hardness
from game.puzzles.voyage import CHAPTERS, STAGES
from tests.support import CROSS, HARD, Page, Tab, presses


def stages(client, url):
    """Each stage's mark and link."""
    html = client.get(url).content.decode()
    return re.findall(
        r'<li data-address="[^"]*"(?: data-result="(\w+)")?[^>]*><a href="([^"]+)', html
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


def made(client, **form):
    return Page(client.post("/set/", form))


def test_a_set_leads_a_pupil_through_its_stages(client):
    pasted = f"1. https://river.example{HARD.url}\r\n\n“river.example/print{LESSON.url}”\n"
    link = made(client, puzzles=pasted, title="<b>Class 4</b>").attrs["set-link"]["href"]
    pupil = Client()
    url = stages(pupil, link)[0][1]
    for named in (HARD, LESSON):
        assert url.startswith(named.url)
        url = Tab(pupil, SimpleNamespace(url=url, puzzle=named.puzzle)).win().attrs["next"]["href"]
    assert link.endswith(url)
    assert [mark for mark, _ in stages(pupil, link)] == ["par", "par"]
    assert [mark for mark, _ in stages(client, link)] == ["", ""]
    assert "&lt;b&gt;Class 4" in client.get(link).content.decode()


@pytest.mark.parametrize(
    ("pasted", "message"),
    [
        ("", "at least one"),
        (f"{CROSS.url}\nhello", "Line 2: That is not the link"),
        ("/cross/\n/daily/", "Line 2: That is not the link"),
        (
            f"{CROSS.url}\n{CROSS.url.upper().replace('CROSS', 'cross')}",
            "Line 2: That puzzle is in the list",
        ),
        ("/daily/2999-01-01/", "Line 1: That day has not begun"),
        ("https://elsewhere.example/", "Line 1: That link does not lead"),
        ("\n".join(f"/cross/{number}/" for number in range(21)), "20 puzzles at most"),
    ],
)
def test_a_bad_list_says_why_and_keeps_the_typing(client, pasted, message):
    page = made(client, puzzles=pasted)
    assert message in page["id_puzzles_error"]
    assert (page["id_puzzles"], "set-link" in page) == (" ".join(pasted.split()), False)


@pytest.mark.parametrize("game", sets.LADDERS)
def test_a_ladder_rises_with_no_shape_twice(client, game):
    link = made(client, ladder=1, game=game, count=12).attrs["set-link"]["href"]
    puzzles = [addresses.resolve(each) for each in sets.opened(link.split("/")[-2]).addresses]
    assert len({shape(named.puzzle.river) for named in puzzles}) == 12
    assert puzzles == sorted(puzzles, key=hardness)


def test_a_released_set_link_opens_and_a_cut_one_says_so(client):
    token = (
        "1pdnawkknfvhetlhejixmulzo23h42lbovhkm2lzjjew5enjr4jfm4sjmf3h"
        "ezvrpz7hutu2nz5hszuknjzgeussmj4cqakjlcp2a"
    )
    assert sets.opened(token) == ("Tuesday", (CROSS.address, LESSON.address))
    assert client.get(f"/set/{token.upper()}.")["Location"] == f"/set/{token}/"
    for cut in range(1, len(token)):
        assert "cut off" in Page(client.get(f"/set/{token[:cut]}/"))["message"]
    stray = Tab(client, SimpleNamespace(url=f"{HARD.url}?set=junk", puzzle=HARD.puzzle))
    assert "new-puzzle" in stray.win()


def test_a_set_prints_with_its_answers_last_and_only_if_asked(client):
    url = f"/print/set/{sets.token('', [CROSS.address, LESSON.address])}/"
    kinds = [
        re.findall(r'class="sheet( answer)?', client.get(each).content.decode())
        for each in (url, f"{url}?answer=1")
    ]
    assert kinds == [["", ""], ["", "", " answer", " answer"]]


def test_a_stage_says_which_it_is_and_a_pupil_stays_in_the_set(client):
    page = Tab(client, addresses.resolve(STAGES[5])).page
    assert (page["stage"], "four crossings to spare" in page["status"]) == ("Voyage 6/61", True)
    url = f"{LESSON.url}?set={sets.token('', [CROSS.address, LESSON.address])}"
    tab = Tab(client, SimpleNamespace(url=url))
    assert tab.page["stage"] == "Set 2/2"
    tab.press("item-goat")
    assert Page(client.get("/")).attrs["carry-on"]["href"] == url
    review = client.get(tab.press("confirm-give-up").attrs["review"]["href"])
    assert f'href="{url}"' in review.content.decode()


def test_switching_the_guide_keeps_a_pupil_in_the_set(client):
    token = sets.token("", [LESSON.address, CROSS.address])
    off = Page(client.get(LESSON.url, {"set": token})).attrs["guide-off"]["href"]
    assert off == f"?set={token}&guide=off"
    on = Page(client.get(LESSON.url + off)).attrs["guide-on"]["href"]
    assert on == f"{LESSON.url}?set={token}"


@pytest.mark.parametrize("joiner", [",", ";", "|", ", ", ""])
def test_links_that_run_together_are_each_a_stage(client, joiner):
    pasted = joiner.join(f"https://river.example{named.url}" for named in (CROSS, HARD))
    assert client.post("/set/", {"puzzles": pasted}).context["puzzles"] == [CROSS, HARD]


def test_a_sets_sheets_and_answers_carry_their_stage_numbers(client):
    html = client.get(f"/print/set/{sets.token('', [CROSS.address, HARD.address])}/?answer=1").text
    assert re.findall(r"<h[12]>(\d)\. ", html) == ["1", "2", "1", "2"]
