from game.puzzles.named import LESSON
from tests.support import DEEP, HARD, Page, Tab


def test_there_is_no_review_before_the_round_is_over(client):
    assert "review" not in Tab(client, HARD).press("item-bucket", "item-cabbage", "cast-off")
    response = client.get(f"/review{HARD.url}")
    assert (response.status_code, b"wolf" in response.content) == (403, False)


def test_the_review_marks_each_trip_and_names_the_idea(client):
    page = Tab(client, LESSON).press(*["item-goat", "cast-off"] * 2, "confirm-give-up")
    review = Page(client.get(page.attrs["review"]["href"]))
    assert (
        review["idea"] == "Every best route starts with goat aboard, and goat must later come back."
    )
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
