import re

from game.engine.review import idea
from game.engine.solver import distance
from game.puzzles.classics import LESSON
from tests.support import DEEP, HARD, Page, Tab, puzzles


def test_there_is_no_review_before_the_round_is_over(client):
    assert "review" not in Tab(client, HARD).press("item-bucket", "item-cabbage", "cast-off")
    response = client.get(f"/review{HARD.url}")
    assert (response.status_code, b"wolf" in response.content) == (403, False)


def test_the_review_marks_each_trip_and_names_the_idea(client):
    page = Tab(client, LESSON).press(*["item-goat", "cast-off"] * 2, "confirm-give-up")
    review = Page(client.get(page.attrs["review"]["href"]))
    assert review["idea"] == "Every best route starts with goat aboard. Later, goat must come back."
    assert review["marks"] == (
        "Over with goat. Best On a shortest route. Still to go: 6. "
        "Back with goat. Wasteful It cost 2 crossings. Better: go empty. Still to go: 7."
    )


def test_the_step_through_follows_plain_links_to_the_end(client):
    Tab(client, DEEP).press("cast-off")
    url, steps = f"/review{DEEP.url}", [""]
    for _ in range(17):
        steps.append(Page(client.get(url + steps[-1])).attrs["next"]["href"].partition("#")[0])
    page = Page(client.get(url + steps[-1]))
    assert page["step"] == "Side by side: trip 17 of 17"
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
    rows = re.findall(r'scope="row">(\d+) (\w+)</th><td>(\d+)', html)
    assert HARD.puzzle.tide == (2, 1, 2, 1)
    assert rows[:3] == [("1", "over", "2"), ("2", "back", "1"), ("3", "over", "2")]
    assert len(rows) == HARD.puzzle.par + 4
