"""What "New puzzle" deals, and what it holds back."""

from datetime import UTC, date, datetime

import pytest
from django.test import Client

from game.engine.analysis import padded
from game.engine.levels import LEVELS
from game.models import Daily, Puzzle
from game.puzzles import addresses, catalogue, dailies
from game.puzzles.named import dealt
from tests.support import CROSS, Tab

from .admin_support import EASY, listed


def deals(client, level, times=6, showing=""):
    answers = (client.get(f"/{level.key}/", headers={"Referer": showing}) for _ in range(times))
    return [addresses.resolve(answer["Location"].strip("/")) for answer in answers]


def layouts(*arguments, **options):
    return {named.layout for named in deals(*arguments, **options)}


def first_deals(client, level, times=6, showing=""):
    """The layouts that a player's first press gives, over several tries."""
    found = set()
    for _ in range(times):
        client.cookies.pop("offered", None)
        found |= layouts(client, level, 1, showing)
    return found


def test_the_board_on_screen_is_not_dealt(client):
    listed(CROSS, "approved")
    for elsewhere in ("", "https://example.org/", "http://testserver/cross/./", "x" * 5000):
        assert first_deals(client, CROSS.level, 1, elsewhere) == {CROSS.layout}
    for page in (CROSS.url, f"/review{CROSS.url}?step=2"):
        assert CROSS.layout not in first_deals(
            client, CROSS.level, showing=f"http://testserver{page}"
        )


def test_a_replacement_is_held_back_until_its_day_is_over_everywhere(client, time_machine):
    Daily.objects.create(day=date(2026, 12, 20), puzzle=listed(CROSS, "approved"))
    for when in ((14, 9, 0), (21, 11, 59)):
        time_machine.move_to(datetime(2026, 12, *when, tzinfo=UTC))
        assert CROSS.layout not in first_deals(client, CROSS.level)
    time_machine.shift(60)
    assert first_deals(client, CROSS.level) == {CROSS.layout}


@pytest.mark.time_machine(datetime(2026, 12, 14, 9, tzinfo=UTC))
def test_a_level_with_next_to_nothing_left_still_deals(client):
    last, *_ = catalogue.generate(EASY, 114)
    Puzzle.objects.exclude(layout=last.layout).update(status="rejected")
    on_screen = f"http://testserver{catalogue.puzzle_of(last).url}"
    (again,) = deals(client, EASY, 1, on_screen)
    assert (again.layout, again.seed == last.seed) == (last.layout, False)
    Daily.objects.create(day=date(2026, 12, 20), puzzle=Puzzle.objects.get(layout=last.layout))
    assert last.layout not in layouts(client, EASY, 2)
    Puzzle.objects.update(status="rejected")
    assert last.layout not in layouts(client, EASY, 2)


def test_a_listed_daily_has_no_address_to_be_dealt_at(client):
    daily = dailies.for_day(date(2026, 12, 5), None)
    listed(daily, "approved")
    assert not any("daily" in named.seed for named in deals(client, daily.level))


@pytest.mark.parametrize("key", ["cross", "company/easy"])
def test_a_shape_that_is_new_to_the_player_comes_first(client, key):
    shapes = set()
    for _ in range(10):
        (named,) = deals(client, LEVELS[key], 1)
        Tab(client, named).press("confirm-give-up")
        shapes.add(catalogue.shape_of(named))
    assert len(shapes) == 10


def test_an_approved_puzzle_of_a_new_shape_comes_before_one_of_a_played_shape(client):
    others = [dealt(CROSS.level, str(seed)) for seed in range(200)]
    alike = next(each for each in others if catalogue.shape_of(each) == catalogue.shape_of(CROSS))
    unlike = next(each for each in others if catalogue.shape_of(each) != catalogue.shape_of(CROSS))
    Tab(client, CROSS).press("confirm-give-up")
    listed(alike, "approved")
    assert first_deals(client, CROSS.level) == {alike.layout}
    listed(unlike, "approved")
    assert first_deals(client, CROSS.level) == {unlike.layout}


@pytest.mark.parametrize("count", [1, 2, 5])
def test_each_approved_puzzle_is_dealt_once_and_then_fresh_ones(client, count):
    approved = {listed(dealt(CROSS.level, str(seed)), "approved").layout for seed in range(count)}
    met = []
    showing = ""
    for _ in range(count + 6):
        (named,) = deals(client, CROSS.level, 1, showing)
        met.append(named.layout)
        showing = f"http://testserver{named.url}"
    assert set(met[:count]) == approved
    assert approved.isdisjoint(met[count:])
    assert layouts(Client(), CROSS.level, 1) <= approved


def test_an_approved_puzzle_that_was_left_unplayed_is_not_dealt_next_but_one(client):
    listed(CROSS, "approved")
    deals(client, CROSS.level, 1, f"http://testserver{CROSS.url}")
    assert CROSS.layout not in layouts(client, CROSS.level)


@pytest.mark.parametrize("cookie", ["", "x..-0", "9" * 4000])
def test_a_mangled_cookie_hides_no_approved_puzzle(client, cookie):
    listed(CROSS, "approved")
    client.cookies["offered"] = cookie
    assert layouts(client, CROSS.level, 1) == {CROSS.layout}


def test_a_padded_puzzle_is_dealt_last_even_if_approved(client, monkeypatch):
    level = LEVELS["deep/hard"]
    listed(dealt(level, "fancy-pelican-52"), "approved")
    fresh = deals(client, level)
    assert not any(padded(named.puzzle) for named in fresh)
    Tab(client, fresh[0]).press("confirm-give-up")
    # The level now has nothing else to give.
    monkeypatch.setattr("game.puzzles.choosing.fresh_seed", lambda: fresh[0].seed)
    assert deals(client, level, 1)[0].seed == "fancy-pelican-52"
