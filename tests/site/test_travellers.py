"""The classics and Strange Company, as the site offers them."""

import re
from datetime import date, timedelta
from importlib import import_module
from xml.etree import ElementTree

import pytest
from django.apps import apps

from game.display import art
from game.engine.levels import GAMES, LEVELS
from game.engine.stories import TROUPES
from game.models import Result
from game.puzzles import dailies
from game.puzzles.classics import classic, every_classic
from game.puzzles.named import dealt
from game.text import has_sentence
from tests.support import LESSON, Page, Tab, presses

RAFT, BRIDGE, DOG = map(classic, ("family-raft", "bridge-and-torch", "family-and-dog"))


@pytest.mark.parametrize(
    "named", [*every_classic(), dealt(LEVELS["company/hard"], "a")], ids=lambda each: each.seed
)
def test_each_is_won_at_par_and_has_all_its_pages(client, named):
    tab = Tab(client, named)
    party = named.puzzle.party
    assert tab.page.html.count("data-number=") == len(party.rules if party else ())
    assert set(re.findall(r'href="#(art-[^"]+)', tab.page.html)) <= tab.page.attrs.keys()
    assert client.get(re.search(r'og:image" content="([^"]+)', tab.page.html)[1]).status_code == 200
    assert "Across at par!" in tab.win()["outcome"]
    assert "Wasteful" not in Page(client.get(f"/review{named.url}"))["marks"]
    assert client.get(f"/print{named.url}?answer=1").status_code == 200
    assert named.url in client.get("/record/").content.decode()


def test_everyone_in_a_troupe_has_a_name_and_a_drawing():
    cast = {item for troupe in TROUPES for role in troupe.values() for item in role}
    assert cast <= art.drawings().keys()
    assert [item for item in cast if not has_sentence(f"name-{item}")] == []


@pytest.mark.parametrize(
    ("named", "load", "why"),
    [
        (RAFT, ["father", "son-1"], "with mother and cap boy on the near bank, rule 2 would be"),
        (RAFT, ["mother", "son-1"], "rule 1 would be broken. Keep father away from the girls"),
        (RAFT, ["son-1"], "nobody aboard can row."),
        (DOG, ["father", "dog"], "the load weighs 180, and the ferry bears 150."),
    ],
)
def test_the_warning_and_the_refusal_say_the_same_and_cost_nothing(client, named, load, why):
    page = Tab(client, named).press(*(f"item-{item}" for item in load))
    assert why.partition(". ")[0] in page["warning"]  # The rule's own words are just above it.
    assert why in page["status"]
    client.post(named.url, {"action": "cast-off", "revision": page.revision})
    after = Page(client.get(named.url))
    assert (why in after["status"], after["crossings"]) == (True, "0")


def test_travellers_say_who_rows_and_what_they_weigh_or_take(client):
    def label(named, item):
        return Tab(client, named).page.attrs[f"item-{item}"]["aria-label"]

    assert label(DOG, "dog") == "dog, cannot row, weighs 30, on the near bank, key 5"
    assert label(BRIDGE, "runner").startswith("runner, takes 1 minute, on")


def test_the_list_shows_the_best_of_a_players_wins(client):
    tab, escorted = Tab(client, BRIDGE), [0b0011, 1, 0b0101, 1, 0b1001]
    page = tab.press(*presses(BRIDGE.puzzle, escorted))
    assert (page["minutes"], page["crossings"], page["par"]) == ("19", "5", "17")
    assert "19 minutes: par 17, plus 2 extra" in page["outcome"]
    assert "Your best: 19 minutes." in Page(client.get("/classic/"))["classics"]
    tab.press("restart", *presses(BRIDGE.puzzle), "restart", *presses(BRIDGE.puzzle, escorted))
    assert "Your best: 17 minutes, at par" in Page(client.get("/classic/"))["classics"]


def test_the_guide_stays_off_from_move_to_move(client):
    page = Page(client.get(f"{LESSON.url}?guide=off"))
    form = {"action": "item-goat", "revision": 0}
    after = Page(client.post(page.attrs["play"]["action"], form, follow=True))
    assert ("guide" in page, "guide" in after, "right load" in after["status"]) == (False,) * 3


@pytest.mark.slow
def test_every_page_in_the_sitemap_is_its_own_canonical_address(client):
    urls = [each[0].text for each in ElementTree.fromstring(client.get("/sitemap.xml").content)]
    assert sum(url.endswith("/solution/") for url in urls) == 16
    barred = re.findall("Disallow: (.*)", robots := client.get("/robots.txt").content.decode())
    assert "Sitemap: http://testserver/sitemap.xml" in robots
    for url in urls:
        assert client.get(url).status_code == 200
        assert not url.removeprefix("http://testserver").startswith(tuple(barred))


def test_a_solution_draws_every_step(client):
    page = Page(client.get("/classic/bridge-and-torch/solution/"))
    assert page.html.count('class="snapshot"') == 6
    assert "17 minutes so far" in page["best-route"]


def test_the_week_mixes_every_game_from_its_monday():
    week = [dailies.for_day(date(2027, 3, 1) + timedelta(day), None) for day in range(7)]
    assert {named.game for named in week} == set(GAMES)
    assert [week[day].level.difficulty for day in (0, 5, 6)] == ["easy", "hard", "hard"]
    assert [dailies.scheduled_level(named.day) for named in week] == [each.level for each in week]


def test_a_result_from_before_best_wins_gets_its_first_win_as_its_best(client):
    Tab(client, LESSON).win()
    Tab(client, RAFT).press("confirm-give-up")
    Result.objects.update(best=None, won_at_par=False)
    import_module("game.migrations.0004_best_win").from_first_wins(apps, None)
    assert [(each.best, each.mark) for each in Result.objects.order_by("pk")] == [
        (7, "par"),
        (None, ""),
    ]
