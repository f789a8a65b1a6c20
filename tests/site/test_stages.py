"""The Voyage."""

import json
import re
from itertools import groupby
from types import SimpleNamespace

from game.engine.classics import CLASSICS
from game.engine.shapes import shape
from game.engine.themes import LETTERS
from game.puzzles import addresses, voyage
from game.puzzles.voyage import STAGES
from tests.servers import ROOT
from tests.support import CROSS, LESSON, Page, Tab, presses


def stages(client, url):
    """Each stage's mark and link."""
    html = client.get(url).content.decode().replace("&amp;", "&")
    return re.findall(
        r'<li data-address="[^"]*"\s*(?:data-result="(\w+)")?[^>]*>\s*<a href="([^"]+)', html
    )


def test_the_voyage_has_every_classic_and_released_stage_and_no_shape_twice():
    shapes = {shape(addresses.resolve(each).puzzle.river) for each in STAGES}
    assert len(shapes) == len(STAGES)
    assert {f"classic/{name}" for name in CLASSICS} <= set(STAGES)
    assert set(json.loads((ROOT / "tests/fixtures/voyage-stages.json").read_text())) <= set(STAGES)


def test_characters_come_first_and_crates_never_run_on():
    lettered = [address.startswith(("cross/", "deep/")) for address in STAGES]
    assert not any(lettered[:4])
    assert any(address.startswith("company/") for address in STAGES[:5])
    assert max(len(list(run)) for crates, run in groupby(lettered) if crates) <= 3


def test_each_stage_has_its_own_title_and_a_short_story():
    assert len({voyage.title(address) for address in STAGES}) == len(STAGES)
    assert len({voyage.tale(address) for address in STAGES}) == len(STAGES)
    assert max(len(voyage.tale(address).split()) for address in STAGES) <= 12
    for address in STAGES:
        if address.startswith(("cross/", "deep/")):
            words = re.findall(r"\w+", voyage.tale(address))
            assert len([word for word in words if word not in LETTERS]) <= 8, address


def test_a_story_names_only_its_own_cast_and_nobody_whom_only_the_hidden_pair_concerns():
    dealt = [addresses.resolve(address) for address in STAGES if "classic" not in address]
    every_name = {name for named in dealt for name in named.names} - {"A"}
    for named in dealt:
        words = set(re.findall(r"\w+", f"{named.subtitle} {voyage.tale(named.address)}"))
        told = every_name & (words | {word.lower() for word in words})
        if named.puzzle.hidden:
            listed = {named.names[item] for pair in named.puzzle.published.pairs for item in pair}
            assert told <= listed, named.address
        else:
            assert told <= set(named.names), named.address


def test_a_win_marks_its_stage_and_offers_the_next(client):
    second = addresses.resolve(STAGES[1])
    assert Tab(client, LESSON).win().attrs["next"]["href"] == second.url
    tab = Tab(client, second)
    first_load = presses(second.puzzle)[:3]
    tab.press(*first_load, *first_load)
    tab.win()
    assert [mark for mark, _ in stages(client, "/voyage/")[:3]] == ["par", "won", ""]
    assert "next" not in Tab(client, CROSS).win()


def test_a_stage_says_which_it_is_and_opens_with_its_story(client):
    named = addresses.resolve("cross/voyage-180")
    page = Tab(client, named).page
    assert page["stage"] == f"Voyage 5/{len(STAGES)}"
    assert 'data-if="calm">Crate C leaks' in page.html
    assert named.heading == "River Cross, First cargo"


def test_the_seed_box_knows_a_stage_by_its_heading(client):
    response = client.get("/go/", {"seed": "Strange Company\nThe lonely lamb"})
    assert response["Location"] == "/company/easy/voyage-5/"


def opened_at(client, url):
    named = addresses.resolve(url.partition("?")[0].strip("/"))
    return Tab(client, SimpleNamespace(url=url, puzzle=named.puzzle))


def test_a_classic_from_its_list_leads_on_to_another_classic(client):
    lesson = re.search(r'<h2>\s*<a href="([^"]+)', client.get("/classic/").text)[1]
    tab = opened_at(client, lesson)
    assert "stage" not in tab.page
    following = tab.win().attrs["next"]["href"]
    assert following == "/classic/heavy-family/"
    assert opened_at(client, following).win().attrs["next"]["href"] == "/classic/three-couples/"


def test_a_classic_on_the_voyage_stays_on_it(client):
    place = STAGES.index("classic/soldiers-and-boys")
    links = [link for _, link in stages(client, "/voyage/")]
    tab = opened_at(client, links[place])
    assert tab.page["stage"] == f"Voyage {place + 1}/{len(STAGES)}"
    tab.press("item-piper")
    assert Page(client.get("/")).attrs["carry-on"]["href"] == links[place]
    tab.press("clear")
    assert tab.win().attrs["next"]["href"] == links[place + 1]
