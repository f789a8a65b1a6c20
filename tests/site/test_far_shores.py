"""Two shores and an island get all that the other games have."""

import re
from datetime import date
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client

from game.engine.levels import LEVELS
from game.engine.rounds import Round
from game.engine.rules import Move
from game.models import Puzzle
from game.puzzles import addresses, dailies, sets
from game.puzzles.named import dealt
from tests.shores import COUPLES, ISLAND, MERCHANTS, TWO_SHORES, best_moves, buttons
from tests.site.admin_support import desk, reviewer
from tests.site.test_practice import offers, practise
from tests.support import Page, Tab

both = pytest.mark.parametrize("named", [TWO_SHORES, ISLAND], ids=["two shores", "island"])


def drawn_at(html, label):
    """The names on one landing of a page's first snapshot."""
    landing = html.partition(f'class="land {label}"')[2].partition("</p>")[0]
    return re.findall("<bdi>(.*?)</bdi>", landing)


@both
def test_a_win_is_recorded_and_its_shared_text_leads_back(client, named):
    page = Tab(client, named).win()
    assert "Across at par!" in page["outcome"]
    assert named.url in client.get("/record/").text
    shared = page["share-text"]
    assert shared.startswith(f"{named.heading}: across at par")
    friends = Client().get("/go/", {"seed": shared, "level": "cross"}, follow=True)
    assert (friends.status_code, friends.request["PATH_INFO"]) == (200, named.url)


@both
def test_a_wasted_trip_is_marked_and_can_be_practised(client, named):
    first, *rest = best_moves(named)
    Tab(client, named).press(*buttons(named, [first, Move(first.load, "near")]), "confirm-give-up")
    review = Page(client.get(f"/review{named.url}"))
    assert re.findall(r'data-verdict="(\w+)"', review.html) == ["best", "wasteful"]
    assert 2 in offers(review)
    practice = practise(client, named, review, 2)
    assert practice.press(*buttons(named, rest, made=[first])).outcome == "won"


def test_the_review_names_each_landing_and_draws_the_island(client):
    Tab(client, COUPLES).press("item-tadpole", "item-cub", "cast-off-island", "confirm-give-up")
    review = Page(client.get(f"/review{COUPLES.url}?step=1"))
    assert review["marks"].startswith("To the island with tadpole and cub.")
    assert drawn_at(review.html, "bank-island") == ["tadpole", "cub"]
    assert drawn_at(review.html, "bank-far") == []
    assert "The ferry is at the island." in review["steps"]


def test_a_snapshot_of_two_shores_says_who_is_bound_where(client):
    html = client.get(f"{MERCHANTS.url}solution/").text
    assert drawn_at(html, "bank-far") == ["merchant", "hat merchant", "specs merchant"]
    assert re.findall(r'aria-label="bound for the (\w+)', html)[:6] == ["far"] * 3 + ["near"] * 3


@pytest.mark.parametrize("seed", range(6))
def test_the_idea_of_an_island_is_true_of_the_answer_sheets_route(client, seed):
    named = dealt(LEVELS["shores/medium"], str(seed))
    sheet = " ".join(client.get(f"/print{named.url}?answer=1").text.split())
    played = Round(named.puzzle)
    for landing, load in re.findall(r"To the (near|island|far)(?: bank)? with ([^.]+)\.", sheet):
        aboard = [named.names.index(name) for name in load.split(" and ")]
        played = played.trip(sum(1 << item for item in aboard), landing)
    assert played.at_par
    at, waiting = re.search(r"crossing (\d+) leaves (.*?) waiting on the island", sheet).groups()
    then = played.states[int(at)].position
    assert named.phrase(then.island) == waiting
    assert then.ferry != "island"


@pytest.mark.parametrize(
    "text",
    ["Far Shores, hard, misty-otter", "far shores hard misty-otter", "shores/hard/misty-otter"],
)
def test_the_seed_box_knows_the_game(client, text):
    assert client.get("/go/", {"seed": text, "level": "cross"})["Location"] == ISLAND.url


def test_a_set_leads_from_one_geography_to_the_other(client):
    token = sets.token("Islands", [TWO_SHORES.address, ISLAND.address])
    listing = client.get(f"/set/{token}/").text
    assert TWO_SHORES.url in listing
    assert ISLAND.url in listing
    assert client.get(f"/print/set/{token}/").text.count('<p class="isle">') == 1


@pytest.mark.parametrize("difficulty", ["easy", "medium"])
def test_generated_puzzles_are_reviewed_and_then_dealt_first(client, difficulty):
    call_command(
        "generate", "shores", difficulty=difficulty, count=2, verbosity=0, stdout=StringIO()
    )
    row = Puzzle.objects.first()
    sheet = desk(reviewer("ann"), row)
    geography = "Everyone must change banks." if difficulty == "easy" else "wait on the island."
    assert geography in sheet.text.partition('class="facts"')[2]
    sheet.press("approve")
    assert client.get(f"/shores/{difficulty}/")["Location"] == f"/shores/{difficulty}/{row.seed}/"


def test_the_first_daily_is_played_on_the_first_of_march(client, monkeypatch):
    monkeypatch.setattr(dailies, "latest_day", lambda: date(2027, 3, 1))
    named = addresses.resolve("daily/2027-03-01")
    assert named.title == "Far Shores"
    assert "Across at par!" in Tab(client, named).win()["outcome"]


def test_the_rules_are_linked_from_the_board_the_index_and_the_sitemap(client):
    for path in (ISLAND.url, MERCHANTS.url, "/rules/", "/sitemap.xml"):
        assert "/rules/shores/" in client.get(path).text, path
    assert "The island is a third landing" in client.get("/rules/shores/").text
