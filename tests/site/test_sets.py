"""Making a set, playing it and printing it."""

import json
import random
import re
from types import SimpleNamespace

import pytest
from django.test import Client

from game.display import worksheet
from game.engine.levels import DIFFICULTIES
from game.engine.shapes import shape
from game.puzzles import ladders, sets
from tests.servers import ROOT
from tests.support import CROSS, HARD, LESSON, Page, Tab

from .test_stages import stages

LINKS = json.loads((ROOT / "tests/fixtures/set-links.json").read_text("utf-8"))
BOTH = sets.token("Tuesday", [LESSON.address, CROSS.address])


def made(client, **form):
    return Page(client.post("/set/", form, follow=True))


def held(page):
    """The set whose link a page shows."""
    return sets.opened(page.attrs["set-link"]["href"].split("/")[-2])


def too_long_for_a_code():
    letters = random.Random(1)
    seeds = ("".join(chr(letters.randrange(0x4E00, 0x9FA0)) for _ in range(40)) for _ in range(18))
    return sets.token("", [f"cross/{seed}" for seed in seeds])


@pytest.fixture
def codes(monkeypatch):
    """The links that are drawn as QR codes."""
    drawn = []
    monkeypatch.setattr(worksheet, "qr_code", drawn.append)
    return drawn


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
    assert "&lt;b&gt;Class 4" in client.get(link).text


def test_a_ladder_has_its_own_address_which_gives_it_again(client):
    response = client.post("/set/", {"ladder": 1, "count": 3, "title": "Friday"})
    assert response.status_code == 303
    first = held(Page(client.get(response["Location"])))
    assert first == held(Page(Client().get(response["Location"])))
    assert (first.title, len(first.addresses)) == ("Friday", 3)


def test_no_page_shows_a_link_beside_a_list_that_can_be_changed(client):
    page = made(client, puzzles=f"{LESSON.url}?guide=off\n{CROSS.url}", title="Ours")
    form = Page(client.get(page.attrs["edit"]["href"]))
    assert "id_puzzles" not in page
    assert "set-link" not in form
    title = form.attrs["id_title"]["value"]
    assert held(made(client, puzzles=form.texts["id_puzzles"], title=title)) == held(page)


@pytest.mark.parametrize("game", ladders.LADDERS)
def test_a_ladder_never_steps_down_and_has_no_shape_twice(client, game):
    puzzles = held(made(client, ladder=1, game=game, count=8)).puzzles()
    labels = [named.level.difficulty for named in puzzles if named.level.difficulty]
    assert len({shape(named.puzzle.river) for named in puzzles}) == 8
    assert labels == sorted(labels, key=DIFFICULTIES.index)
    for label in (*DIFFICULTIES, None):
        bits = [ladders.hardness(named) for named in puzzles if named.level.difficulty == label]
        assert bits == sorted(bits)


def test_a_game_with_few_shapes_still_fills_the_longest_ladder():
    labels = [named.level.difficulty for named in ladders.ladder("reckoning", sets.MAX_PUZZLES)]
    assert labels == sorted(labels, key=DIFFICULTIES.index)
    assert (len(labels), set(labels)) == (sets.MAX_PUZZLES, set(DIFFICULTIES))


def test_a_ladder_follows_the_pasted_links_if_there_is_room(client):
    its = held(made(client, ladder=1, game="cross", count=2, puzzles=f"Week 1\n{HARD.url}"))
    assert (its.title, its.addresses[0], len(its.addresses)) == ("Week 1", HARD.address, 3)
    page = made(client, ladder=1, count=20, puzzles=HARD.url)
    assert "room for 19 more" in page["id_puzzles_error"]
    assert page["id_puzzles"] == HARD.url


def test_enter_makes_the_pasted_set_or_else_a_ladder(client):
    assert held(made(client, either=1, count=2, puzzles=HARD.url)).addresses == (HARD.address,)
    assert len(held(made(client, either=1, game="cross", count=2)).addresses) == 2


def test_a_bad_list_says_why_and_keeps_the_typing(client):
    assert "at least one" in made(client, puzzles="")["id_puzzles_error"]
    assert "20000 characters" in made(client, puzzles="a" * 20_001)["id_puzzles_error"]
    page = made(client, puzzles=f"{CROSS.url}\nhello", title="Ours")
    assert "Line 2: That is not the link" in page["id_puzzles_error"]
    assert page["id_puzzles"] == f"{CROSS.url} hello"
    assert page.attrs["id_title"]["value"] == "Ours"


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link["token"][0])
def test_each_version_of_link_opens_and_a_cut_one_says_so(client, link):
    token = link["token"]
    expected = (link["title"], tuple(link["addresses"]), set(link["unguided"]))
    assert sets.opened(token) == expected
    assert client.get(f"/set/{token.upper()}.")["Location"] == f"/set/{token}/"
    for cut in range(1, len(token), 3):
        assert "cut off" in Page(client.get(f"/set/{token[:cut]}/"))["message"]


def test_a_puzzle_plays_on_with_a_damaged_set(client):
    stray = Tab(client, SimpleNamespace(url=f"{HARD.url}?set=junk", puzzle=HARD.puzzle))
    assert "new-puzzle" in stray.win()


def test_the_seed_box_opens_a_sets_link(client):
    response = client.get("/go/", {"seed": f"https://river.example/set/{BOTH}/"})
    assert response["Location"] == f"/set/{BOTH}/"


def test_a_set_too_long_for_a_code_says_so(client, codes):
    token = too_long_for_a_code()
    for query in ("", "?made"):
        page = Page(client.get(f"/set/{token}/{query}"))
        assert "too long for a QR code" in page["how-to-share"]
        assert "scan" not in page.html.lower()
    assert codes == []
    assert "outside the set" in Page(client.get(f"/print/set/{token}/"))["codes-note"]


def test_a_pupil_stays_in_the_set(client):
    url = f"{LESSON.url}?set={BOTH}"
    tab = Tab(client, SimpleNamespace(url=url))
    assert tab.page["stage"] == "Set 1/2"
    off = tab.page.attrs["guide-off"]["href"]
    assert off == f"?set={BOTH}&guide=off"
    assert Page(client.get(LESSON.url + off)).attrs["guide-on"]["href"] == url
    tab.press("item-goat")
    assert Page(client.get("/")).attrs["carry-on"]["href"] == url
    review = client.get(tab.press("confirm-give-up").attrs["review"]["href"])
    assert f'href="{url}"' in review.text


def test_the_guide_stays_off_by_every_way_into_the_stage(client):
    page = made(client, puzzles=f"{CROSS.url}\nhttps://river.example{LESSON.url}?guide=off")
    link = page.attrs["set-link"]["href"]
    (_, first), (_, second) = stages(client, link)
    assert second.endswith("&guide=off")
    won = Tab(client, SimpleNamespace(url=first, puzzle=CROSS.puzzle)).win()
    assert won.attrs["next"]["href"] == second
    assert client.get(link, {"stage": 2})["Location"] == second
    tab = Tab(client, SimpleNamespace(url=second))
    assert "guide" not in tab.press("item-goat")
    assert Page(client.get("/")).attrs["carry-on"]["href"] == second
    review = client.get(tab.press("confirm-give-up").attrs["review"]["href"])
    assert f'href="{second}"' in review.text.replace("&amp;", "&")


def test_guide_off_on_a_sets_link_holds_for_its_stages(client):
    page = Page(client.get(f"/set/{BOTH}/?guide=off", follow=True))
    assert held(page).unguided == {LESSON.address}


def test_a_set_prints_with_its_answers_last_and_only_if_asked(client):
    def kinds(query):
        return re.findall(r'class="sheet( answer)?', client.get(f"/print/set/{BOTH}/{query}").text)

    assert kinds("") == ["", ""]
    assert kinds("?answer=1") == ["", "", " answer", " answer"]


def test_a_printed_code_opens_its_stage_within_the_set(client, codes):
    client.get(f"/print/set/{BOTH}/")
    reached = [Page(client.get(link, follow=True))["stage"] for link in list(codes)]
    assert reached == ["Set 1/2", "Set 2/2"]
