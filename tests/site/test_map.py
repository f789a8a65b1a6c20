import re
from html import unescape
from itertools import combinations, pairwise

import pytest
from django.test import Client

from game.display import lesson_plan, map_drawing, map_words
from game.display.map_ways import TALL, WIDE
from game.display.maps import PuzzleMap
from game.display.solution import best_round
from game.engine.classics import CLASSICS
from game.engine.kinds import Apart
from game.engine.levels import LEVELS
from game.engine.parties import Party
from game.engine.puzzles import STRICT, Puzzle
from game.engine.rounds import Round
from game.puzzles.classics import classic
from game.puzzles.made import made_puzzle
from game.puzzles.named import dealt
from tests.support import CROSS, DEEP, HARD, LESSON, Page, Tab

SHEEP = classic("missionaries-and-cannibals")


def opened(client, named, query=""):
    response = client.get(f"/map{named.url}{query.partition('#')[0]}")
    assert response.status_code == 200
    return Page(response)


def agreed(client, named, query=""):
    page = opened(client, named, query)
    return opened(client, named, page.attrs["confirm"]["href"]) if "ask" in page else page


def follow(client, page, name):
    return Page(client.get(page.attrs[name]["href"].partition("#")[0]))


def positions(page):
    return [attrs for attrs in page.attrs.values() if "data-position" in attrs]


def made(puzzle):
    return made_puzzle(puzzle, tuple(f"<i>{item}" for item in puzzle.items))


@pytest.mark.parametrize(("named", "count", "lines"), [(LESSON, 10, 10), (SHEEP, 15, 16)])
def test_the_textbook_maps_are_drawn_whole_with_every_load(client, named, count, lines):
    page = opened(client, named)
    loads = [attrs["title"] for name, attrs in page.attrs.items() if name.startswith("line-")]
    assert (len(positions(page)), len(loads), all(loads)) == (count, lines, True)
    assert page["map-words"].count("Near bank:") == count


def test_a_position_lists_every_load_and_what_forbids_it(client):
    page = follow(client, opened(client, LESSON), "position-1")
    assert "1 of 4 loads may cross" in page["choice"]
    assert "with goat Leads to position 2" in page["loads"]
    assert "with wolf Never leave together: goat and cabbage." in page["loads"]
    page = follow(client, opened(client, SHEEP), "position-1")
    assert "3 of 5 loads may cross" in page["choice"]
    assert page["loads"].count("Breaks rule 1 on the near bank.") == 2
    assert "Rule 1: Wherever there is a sheep" in page["choice"]


def test_the_list_of_rules_has_the_numbers_that_the_panel_quotes(client):
    rules = opened(client, SHEEP)["rules"]
    assert rules.startswith("Rule 1: Wherever there is a sheep")
    assert "Rule 2" not in rules
    assert "Rule 1" not in opened(client, LESSON)["rules"]


def test_thousands_of_loads_come_a_page_at_a_time(client):
    named = made(
        Puzzle.of_party(tuple("ABCDEFGHIJKL"), Party(12, (12,), 1, (), (*range(1, 13),), 40))
    )
    page = opened(client, named, "?at=near-0-0-0&page=999")
    assert "of 4095 loads" in page["choice"]
    assert ("earlier-loads" in page, "more-loads" in page) == (True, False)
    assert "<i>" not in page.html


@pytest.mark.parametrize(("search", "visited"), [("breadth", 10), ("depth", 8)])
def test_a_search_is_stepped_through_by_plain_links(client, search, visited):
    page = opened(client, LESSON, f"?search={search}")
    assert (page["frontier"], page["visited"]) == ("1", "")
    frontiers = []
    while "next" in page:
        page = opened(client, LESSON, page.attrs["next"]["href"])
        frontiers.append(page["frontier"])
    assert frontiers[3] == {"breadth": "5 6", "depth": "6 5"}[search]
    assert page["visited-heading"] == f"Visited ({visited})"
    assert "route of 7 crossings" in page["happened"]


@pytest.mark.parametrize(
    "query", ["?at=%00", "?search=depth&step=-1", "?search=x", "?blanks=1", "?attempt=9&practice"]
)
def test_a_mangled_query_still_gives_the_map(client, query):
    assert len(positions(opened(client, LESSON, query))) == 10


def test_blanks_give_nothing_away_in_words_either(client):
    page = opened(client, LESSON, "?blanks=all")
    assert page["map-words"].count("Left blank.") == 9
    assert page["map-words"].count("goat") == 1
    assert page.html.count('href="#map-1"') == 1


def test_an_open_round_is_asked_first_and_another_players_yes_does_not_count(client):
    assert "ask" not in opened(client, CROSS)
    friend = Client()
    for each in (client, friend):
        Tab(each, CROSS).press("item-C")
    question = opened(client, CROSS, "?search=depth&step=3&reveal=1")
    assert not positions(question)
    yes = question.attrs["confirm"]["href"]
    step = opened(client, CROSS, yes)
    assert "step 3" in step["step"]
    assert positions(follow(client, step, "position-2"))
    assert "ask" in opened(friend, CROSS, yes)
    assert not client.session["rounds"][CROSS.address]["over"]


def test_a_hidden_pair_and_a_daily_are_asked_about_before_any_press(client):
    question = opened(client, HARD)
    assert ("hidden pair" in question["ask"], "wolf" in question.html) == (True, False)
    assert "ask" in Page(client.get("/map/daily/2026-12-02/"))
    assert client.get("/map/daily/2999-01-01/").status_code == 404
    Tab(client, HARD).win()
    assert "ask" not in opened(client, HARD)


def test_a_map_is_neither_indexed_nor_kept_and_admits_only_its_own_style(client):
    response = client.get(f"/map{LESSON.url}")
    assert b'content="noindex' in response.content
    assert "no-store" in response["Cache-Control"]
    nonce = re.search(r'<style nonce="([^"]+)', response.content.decode())[1]
    assert response["Content-Security-Policy"].endswith(f"style-src 'self' 'nonce-{nonce}'")
    assert "style-src" not in client.get("/rules/")["Content-Security-Policy"]
    assert "Disallow: /map/" in client.get("/robots.txt").text
    assert "data-position" not in client.get("/offline/pack/").text


def test_each_page_with_the_map_marks_return_visits_until_a_new_round_is_open(client):
    tab = Tab(client, LESSON)
    tab.press(*["item-goat", "cast-off"] * 3, "confirm-give-up")
    urls = [f"/review{LESSON.url}", f"{LESSON.url}solution/"]
    for url in (*urls, f"/map{LESSON.url}"):
        page = Page(client.get(url))
        assert "after these crossings: 1 and 3" in page.attrs["position-2"]["aria-label"]
    tab.press("restart")
    for url in urls:
        page = Page(client.get(url))
        assert not positions(page)
        assert "ask" in follow(client, page, "map-link")


def test_a_stranded_round_ends_at_a_position_of_its_own(client):
    Tab(client, CROSS).press("cast-off")
    page = opened(client, CROSS)
    lost = page.attrs[f"position-{len(positions(page))}"]
    assert "None of them is a dead end" in page["map-text"]
    assert page["map-text"].count("dead end") == 1
    assert "left a pair together at crossing 1" in page["map-text"]
    assert "Your round was lost here" in lost["aria-label"]
    assert "No load leaves it" in follow(client, page, lost["id"])["choice"]


def test_a_large_puzzle_says_that_it_is_drawn_in_part(client):
    assert "too large to draw whole" in opened(client, DEEP)["map-text"]
    assert "route of 17" in opened(client, DEEP, "?search=breadth&step=999")["happened"]


def test_a_part_draws_the_start_of_a_very_long_route_and_says_so():
    named = classic("five-couples")
    over, *_ = best_round(named).trips
    shown = PuzzleMap(named, best_round(named), Round(named.puzzle).replay([over] * 60))
    assert len(shown.routes["yours"]) == 51
    assert "first 50 crossings" in map_words.summary(shown)


@pytest.mark.parametrize(
    ("puzzle", "why"),
    [
        (Puzzle(tuple("ABC"), ((0, 1), (0, 2), (1, 2)), (1,), STRICT), "No first crossing"),
        (Puzzle.of_party(tuple("AB"), Party(2, (2,), 3, (Apart(1, 2),))), "Rule 1 is broken"),
        (
            Puzzle.of_party(tuple("ABCDEFGH"), Party(8, (3,), 3, (), (*range(1, 8), 99), 30)),
            "At most 7 of the 8",
        ),
    ],
)
def test_an_unsolvable_puzzle_has_a_map_that_says_why_but_no_board(client, puzzle, why):
    named = made(puzzle)
    page = opened(client, named)
    assert (why in page["map-text"], "choice" in page, "play-link" in page) == (True, True, False)
    assert "never found" in opened(client, named, "?search=depth&step=999")["happened"]
    assert client.get(named.url).status_code == 400


@pytest.mark.parametrize(("tide", "says"), [("1", "cannot be solved"), ("2", "shows them all")])
def test_the_workshop_links_to_the_map_of_whatever_it_has_made(client, tide, says):
    form = {"items": "hen, fox, corn", "pairs": "hen & fox\nhen & corn\nfox & corn", "tide": tide}
    page = Page(client.post("/workshop/", form))
    assert says in follow(client, page, "map-link")["map-text"]


EVERY_SORT = [*map(classic, CLASSICS), *(dealt(level, "map") for level in LEVELS.values())]


@pytest.mark.parametrize("named", EVERY_SORT, ids=lambda named: named.address)
def test_no_two_boxes_overlap_and_none_is_off_the_sheet(named):
    shown = PuzzleMap(named, best_round(named))
    ways = (WIDE, TALL)
    drawn = map_drawing.describe(shown, map_drawing.View(str), ways)
    width = int(drawn["card"]["width"])
    height = int(drawn["card"]["height"])
    for way in drawn["ways"]:
        boxes = [(int(x), int(y)) for name, x, y in way["spots"] if name.startswith("position")]
        for (x1, y1), (x2, y2) in combinations(boxes, 2):
            assert abs(x1 - x2) > width or abs(y1 - y2) > height
        for x, y in boxes:
            assert width / 2 < x < int(way["size"][0]) - width / 2
            assert height / 2 < y < int(way["size"][1]) - height / 2


def drawing_of(named, blanks=""):
    shown = PuzzleMap(named, best_round(named))
    return map_drawing.describe(shown, map_drawing.View(str, blanks=blanks), (WIDE, TALL))


@pytest.mark.parametrize("name", ["bridge-and-torch", "three-couples", "family-raft"])
def test_a_broad_map_is_folded_for_a_phone(name):
    breadths = {way["name"]: int(way["size"][0]) for way in drawing_of(classic(name))["ways"]}
    assert breadths["narrow"] < 550 < breadths["tall"]


@pytest.mark.parametrize(
    ("name", "blanks", "count"),
    [
        ("missionaries-and-cannibals", "all", 1),
        ("bridge-and-torch", "", 1),
        ("bridge-and-torch", "all", 2),
        ("four-couples-and-an-island", "", 3),
    ],
)
def test_a_map_too_small_on_one_sheet_is_printed_in_strips_that_join(name, blanks, count):
    drawn = drawing_of(classic(name), blanks)
    strips = drawn["strips"]
    assert len(strips) == count
    assert [box for strip in strips for box in strip["boxes"]] == drawn["boxes"]
    for strip, following in pairwise(strips):
        assert strip["ending"][0] == following["boxes"][0]


def test_a_search_of_a_part_says_that_it_is_not_the_whole_search(client):
    assert "may differ" in opened(client, DEEP, "?search=depth")["of-part"]
    assert "of-part" not in opened(client, SHEEP, "?search=depth")


def test_the_lesson_takes_fifty_minutes_and_every_link_opens(client):
    page = Page(client.get("/teachers/"))
    assert sum(map(int, re.findall(r"(\d+) minutes", page["lesson"]))) == 50
    links = re.findall(r'class="button" href="([^"]+)', page.html)
    assert {client.get(unescape(link)).status_code for link in links} == {200}
    assert lesson_plan.describe()["unsolvable"]["positions"] == 11
    assert "lesson-link" in Page(client.get("/rules/"))


def test_the_lesson_words_four_and_four_as_it_does_three_and_three(client):
    page = client.get(f"/map/{lesson_plan.describe()['unsolvable']['named'].address}/")
    assert "Rule 1: Wherever there is a sheep, wolves must not outnumber sheep." in page.text
