"""Practice from a review, and which round a review is of."""

import re
from types import SimpleNamespace

import pytest

from game.engine.rounds import MAX_TRIPS, Round
from game.engine.solver import route
from game.players.practice import can_begin_at
from game.puzzles.classics import classic
from tests.site.test_review import INTO_TRAP, TRAP, reviewed
from tests.support import HARD, LESSON, Page, Tab, presses, surprise

GOAT_OVER = ["item-goat", "cast-off"]


def offers(review):
    return [int(name.removeprefix("practice-")) for name in review.attrs if "practice-" in name]


def try_again(client, review, trip):
    """Press a review's button, as it was when the page was drawn."""
    form = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', review.html))
    return client.post(review.attrs["trips"]["action"], form | {"trip": trip})


def practise(client, named, review, trip):
    url = try_again(client, review, trip)["Location"]
    assert url.startswith("/practice/")
    return Tab(client, SimpleNamespace(url=url, puzzle=named.puzzle))


def follow(client, named, page, control):
    link = page.attrs[control]["href"].partition("#")[0]
    return reviewed(client, named, link) if link.startswith("?") else Page(client.get(link))


def test_a_trip_made_too_late_offers_no_practice(client):
    Tab(client, TRAP).press(*INTO_TRAP, "confirm-give-up")
    review = reviewed(client, TRAP)
    assert offers(review) == [4, 7]
    for too_late in (8, 9):
        assert try_again(client, review, too_late)["Location"].startswith("/review/")


@pytest.mark.parametrize("named", [LESSON, classic("bridge-and-torch")], ids=["plain", "timed"])
def test_practice_is_offered_only_with_enough_trips_left(named):
    best = route(named.puzzle.river)
    room = (MAX_TRIPS - len(best)) // 2 * 2
    dawdling = Round(named.puzzle).replay([best[0]] * (room + 2))
    assert can_begin_at(dawdling.states[room])
    assert not can_begin_at(dawdling)


@pytest.mark.parametrize("made", [0, 1])
def test_giving_up_on_a_best_route_can_be_taken_up_again(client, made):
    Tab(client, LESSON).press(*GOAT_OVER * made, "confirm-give-up")
    review = reviewed(client, LESSON)
    assert offers(review) == [made + 1]
    tab = practise(client, LESSON, review, made + 1)
    rest = route(LESSON.puzzle.river)[made:]
    assert tab.press(*presses(LESSON.puzzle, rest)).outcome == "won"


def test_the_pair_that_a_review_named_stays_named(client):
    real = Tab(client, HARD)
    real.press("confirm-give-up", "restart")
    review = follow(client, HARD, reviewed(client, HARD), "confirm")
    tab = practise(client, HARD, review, 1)
    assert "bucket and wolf" in tab.page["notice"]
    assert "bucket and wolf" in tab.press("restart")["notice"]
    assert "idea" in reviewed(client, HARD)
    assert "bucket and wolf" not in real.reload()["notice"]


@pytest.mark.parametrize("trip", [1, 2])
def test_practice_knows_the_pair_before_and_after_being_turned_back(client, trip):
    Tab(client, HARD).press(*presses(HARD.puzzle, [surprise(HARD.puzzle)]), "confirm-give-up")
    tab = practise(client, HARD, reviewed(client, HARD), trip)
    assert "bucket and wolf" in tab.page["notice"]
    assert "The hidden pair was" not in tab.win()["result"]


def test_finished_practice_has_a_review_of_its_own(client):
    Tab(client, LESSON).press(*GOAT_OVER * 2, "confirm-give-up")
    tab = practise(client, LESSON, reviewed(client, LESSON), 2)
    won = tab.press(*presses(LESSON.puzzle, route(LESSON.puzzle.river)[1:]))
    own = follow(client, LESSON, won, "review")
    assert re.findall(r'data-verdict="(\w+)', own.html) == ["best"] * 6
    assert "This was practice, from before crossing 2" in own["which"]
    assert "This was practice" in follow(client, LESSON, own, "next")["which"]
    for recorded in (
        follow(client, LESSON, won, "next"),
        follow(client, LESSON, own, "recorded-review"),
    ):
        assert "Wasteful" in recorded["marks"]
        assert "not your practice" in recorded["which"]


def test_practice_can_be_taken_up_from_its_own_review(client):
    Tab(client, LESSON).press("confirm-give-up")
    tab = practise(client, LESSON, reviewed(client, LESSON), 1)
    ended = tab.press(*GOAT_OVER, "cast-off", "confirm-give-up")
    own = follow(client, LESSON, ended, "review")
    assert practise(client, LESSON, own, 3).page["crossings"] == "2"
    assert "stale" in follow(client, LESSON, own, "next")


def test_an_open_review_keeps_to_its_round_after_a_later_one_ends(client):
    tab = Tab(client, LESSON)
    tab.press(*GOAT_OVER * 2, "confirm-give-up")
    first = reviewed(client, LESSON)
    tab.press("restart")
    tab.win()
    stepped = follow(client, LESSON, first, "next")
    assert stepped["marks"] == first["marks"]
    assert "attempt 1" in stepped["which"]
    assert "attempt 2" in follow(client, LESSON, stepped, "latest-review")["which"]
    assert practise(client, LESSON, first, 3).page.place("goat") == "near"


def test_a_review_whose_round_is_gone_says_so_though_another_has_its_number(client):
    Tab(client, LESSON).press(*GOAT_OVER * 2, "confirm-give-up")
    erased = reviewed(client, LESSON)
    client.post("/record/erase/")
    Tab(client, LESSON).press(*GOAT_OVER, "confirm-give-up")
    assert "attempt 1" in reviewed(client, LESSON)["which"]
    assert "no longer kept" in follow(client, LESSON, erased, "next")["stale"]
    refused = try_again(client, erased, 2)
    assert "no longer kept" in Page(client.get(refused["Location"]))["stale"]


def test_a_classics_review_shows_the_route_that_its_idea_tells(client):
    named = classic("bridge-and-torch")
    Tab(client, named).press("confirm-give-up")
    assert "explorer. Back with runner." in reviewed(client, named)["best-route"]
