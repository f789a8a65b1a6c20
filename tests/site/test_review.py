import re
from itertools import pairwise
from random import Random

import pytest

from game.display.maps import PuzzleMap
from game.engine import review as judging
from game.engine.levels import LEVELS
from game.engine.review import idea
from game.engine.rounds import Round
from game.engine.solver import distance
from game.models import Result
from game.puzzles.named import dealt
from tests.support import DEEP, HARD, LESSON, Page, Tab, presses, puzzles, surprise


def test_there_is_no_review_before_the_round_is_over(client):
    assert "review" not in Tab(client, HARD).press("item-bucket", "item-cabbage", "cast-off")
    response = client.get(f"/review{HARD.url}")
    assert (response.status_code, b"wolf" in response.content) == (403, False)


def test_the_review_marks_each_trip_and_names_the_idea(client):
    page = Tab(client, LESSON).press(*["item-goat", "cast-off"] * 2, "confirm-give-up")
    review = Page(client.get(page.attrs["review"]["href"]))
    assert "The trick is that it comes back" in review["idea"]
    assert review["marks"] == (
        "Over with goat. 1 seat Best On a shortest route. Still to go: 6 crossings. "
        "Back with goat. 1 seat Wasteful It cost 2 crossings. Better: go empty. "
        "Still to go: 7 crossings. Try again from here"
    )


def test_the_step_through_follows_plain_links_to_the_end(client):
    Tab(client, DEEP).press("cast-off")
    url, steps = f"/review{DEEP.url}", [""]
    for _ in range(17):
        steps.append(Page(client.get(url + steps[-1])).attrs["next"]["href"].partition("#")[0])
    page = Page(client.get(url + steps[-1]))
    assert page["step"] == "Side by side: crossing 17 of 17"
    assert "Near bank: nothing" in page["steps"]
    assert "The tide decides at crossing 15" in page["idea"]
    assert "Fatal" in page["marks"]
    assert client.get(f"{url}?step=-x").status_code == 200


def test_the_chart_falls_towards_the_goal(client):
    Tab(client, LESSON).press(*["item-goat", "cast-off"] * 2, "confirm-give-up")
    html = client.get(f"/review{LESSON.url}").content.decode()
    html = html.partition('class="chart"')[2].partition("</svg>")[0]
    points = [tuple(map(float, each)) for each in re.findall(r'cx="([\d.]+)" cy="([\d.]+)"', html)]
    levels = {
        int(to_go): float(y) for y, to_go in re.findall(r'y="([\d.]+)" dy="4"[^>]*>(\d+)<', html)
    }
    step = (levels[0] - levels[2]) / 2
    assert step > 0  # The top of an SVG is at 0.
    assert [round((levels[0] - y) / step) for _, y in points] == [7, 6, 7]
    assert points[0][0] < points[1][0] < points[2][0]


def test_the_idea_prices_the_tide_as_a_plain_search_does():
    costs = set()
    for puzzle in puzzles("reckoning/medium", 40):
        steady = puzzle.river._replace(tide=(max(puzzle.tide),))
        cost = puzzle.par - distance(steady)
        assert idea(puzzle.river).tide_cost == cost
        costs.add(cost)
    assert len(costs) > 1


def test_a_worksheets_rows_have_the_tides_seats(client):
    html = client.get(f"/print{HARD.url}").content.decode()
    rows = re.findall(r'scope="row">(\d+) (\w+)</th>\s*<td>(\d+)', html)
    assert HARD.puzzle.tide == (2, 1, 2, 1)
    assert rows[:3] == [("1", "over", "2"), ("2", "back", "1"), ("3", "over", "2")]
    assert len(rows) == HARD.puzzle.par + 4


TRAP = dealt(LEVELS["reckoning/medium"], "t0")
INTO_TRAP = [
    f"item-{word}" if word != "go" else "cast-off"
    for word in "corn bucket go go hen go hen go hen go hen go hen cabbage go hen go".split()
]


def reviewed(client, named, query=""):
    return Page(client.get(f"/review{named.url}{query}"))


def test_only_the_crossing_that_left_no_route_is_fatal(client):
    page = Tab(client, TRAP).press(*INTO_TRAP)
    assert ("dead-end" in page, "review" in page) == (True, True)
    review = reviewed(client, TRAP)
    assert re.findall(r'data-verdict="(\w+)', review.html)[-3:] == ["best", "fatal", "moot"]
    assert "Turned back on the way back with hen" in review["marks"]
    assert review["best-route"].startswith("Over with corn and bucket. 2 seats")
    assert "The key is crossing 4" in review["idea"]
    assert [name for name in review.attrs if name.startswith("practice-")] == [
        f"practice-{trip}" for trip in (4, 7)
    ]


def test_the_last_finished_round_stays_reviewable_but_asks_before_it_spoils(client):
    tab = Tab(client, HARD)
    assert "last-review" not in tab.press(
        "item-bucket", "item-cabbage", "cast-off", "confirm-restart"
    )
    assert client.get(f"/review{HARD.url}").status_code == 403
    assert "last-review" in tab.press(
        "item-bucket", "item-cabbage", "cast-off", "confirm-give-up", "restart"
    )
    asking = reviewed(client, HARD)
    assert "wolf" not in asking.html
    review = reviewed(client, HARD, asking.attrs["confirm"]["href"])
    assert "Over with bucket and cabbage" in review["marks"]
    assert "steps" in reviewed(client, HARD, review.attrs["next"]["href"].partition("#")[0])


class Practice:
    url, puzzle = f"/practice{TRAP.url}", TRAP.puzzle


def test_practice_leaves_the_round_the_review_and_the_record_as_they_were(client):
    def everything():
        marks = reviewed(client, TRAP)["marks"]
        return marks, client.session["rounds"], list(Result.objects.values())

    Tab(client, TRAP).press(*INTO_TRAP, "confirm-give-up")
    before = everything()
    assert client.post(Practice.url, {"trip": 4})["Location"] == Practice.url
    tab = Tab(client, Practice)
    assert (tab.page["crossings"], "not recorded" in tab.page["practice"]) == ("3", True)
    assert tab.press("item-hen", "cast-off", "restart")["crossings"] == "3"
    rest = judging.best_after(Round(TRAP.puzzle).replay(before[1][TRAP.address]["trips"])).trips[3:]
    assert tab.press(*presses(TRAP.puzzle, rest)).outcome == "won"
    assert everything() == before


@pytest.mark.parametrize("form", [{"trip": 1}, {"trip": "x"}, {"action": "clear", "revision": 0}])
def test_a_round_in_play_has_no_practice(client, form):
    Tab(client, TRAP).press(*INTO_TRAP[:4])
    assert client.post(Practice.url, form)["Location"] == f"/review{TRAP.url}"
    assert client.get(Practice.url)["Location"] == f"/review{TRAP.url}"


@pytest.mark.parametrize("key", LEVELS)
def test_any_round_gets_a_true_map_and_at_most_one_fatal_mark(key):
    chance = Random(key)
    for seed in range(4):
        named = dealt(LEVELS[key], str(seed))
        now = Round(named.puzzle)
        while (
            not now.outcome and len(now.trips) < 12 and (safe := [*now.known.moves(now.position)])
        ):
            slip = named.puzzle.budget and chance.random() < 0.1
            now = now.trip(0) if slip else now.trip(*chance.choice(safe))
        fatal = [mark for mark in judging.marks(now) if mark.verdict == "fatal"]
        assert len(fatal) == (judging.to_go(now) is None or now.outcome == "short")
        best = judging.best_after(now)
        shown = PuzzleMap(named, best, now)
        assert best.at_par
        for route in shown.routes.values():
            assert all(after in shown.graph[position] for position, after in pairwise(route))
        assert sum(map(len, shown.visits.values())) == len(now.trips)


def test_a_win_at_par_that_met_the_hidden_pair_is_shared_as_one(client):
    tab = Tab(client, HARD)
    tab.press(*presses(HARD.puzzle, [surprise(HARD.puzzle)]), "clear")
    page = tab.win()
    assert page["result"].startswith("8 crossings")
    assert "at par, on attempt 1. 🟦🟩🟩🟩🟩🟩🟩🟩 http" in page["share-text"]


def test_the_review_leads_with_the_way_back_and_the_worst_mistakes(client):
    Tab(client, LESSON).press(*["item-goat", "cast-off"] * 10, "confirm-give-up")
    review = reviewed(client, LESSON)
    order = [name for name in review.attrs if name in ("back", "idea", "mistakes", "map", "marks")]
    assert order == ["back", "idea", "mistakes", "map", "marks"]
    assert (review["mistakes"].count("Wasteful"), review["marks"].count("Wasteful")) == (3, 5)
    assert "On a shortest route" not in review["mistakes"]
    assert not any("open" in attrs for attrs in review.attrs.values())
    assert "open" in reviewed(client, LESSON, "?step=0").attrs["steps-fold"]
