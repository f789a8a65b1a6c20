import json
from datetime import date, timedelta

import pytest

from game.engine.analysis import padded
from game.engine.dealing import deal
from game.engine.levels import GAMES, LEVELS
from game.engine.schedule import daily, daily_level
from game.engine.seeds import tidy
from game.engine.shapes import shape
from tests.servers import ROOT

DAY_ZERO = date(2027, 1, 11)
SHORES_FROM = (date(2027, 3, 1) - DAY_ZERO).days
TEN_YEARS = 7 * 522


def released_shapes():
    """The shapes of the dailies before day 0, each with the last day that had it."""
    pinned = json.loads((ROOT / "tests/fixtures/dailies.json").read_text())
    last = {}
    for day in range(-41, 0):
        text = str(DAY_ZERO + timedelta(day))
        level = LEVELS[pinned[text][0].partition("|")[0]]
        last[shape(deal(level, f"daily/{text}").river)] = day
    return last


def test_every_week_mixes_all_games_and_is_easy_on_monday_and_hard_at_the_weekend():
    assert DAY_ZERO.weekday() == 0
    for monday in range(0, TEN_YEARS, 7):
        week = [daily_level(day) for day in range(monday, monday + 7)]
        not_yet = {"shores"} if monday < SHORES_FROM else set()
        assert {level.game for level in week} == set(GAMES) - not_yet
        assert [week[day].difficulty for day in (0, 5, 6)] == ["easy", "hard", "hard"]


@pytest.mark.slow
def test_ten_years_are_never_short_padded_or_repeated_within_100_days():
    last = released_shapes()
    for day in range(TEN_YEARS):
        level, seed = daily(day)
        puzzle = deal(level, seed)
        assert (level, tidy(seed) != seed) == (daily_level(day), True)
        assert puzzle.par >= 7
        assert not padded(puzzle)
        found = shape(puzzle.river)
        assert day - last.get(found, -1000) > 100, day
        last[found] = day


def pinned_days(name):
    pinned = json.loads((ROOT / "tests/fixtures" / name).read_text())
    return {int(day): tuple(puzzle) for day, puzzle in pinned.items()}


def as_pinned(day):
    level, seed = daily(day)
    return level.key, seed, deal(level, seed).layout


def test_every_day_before_far_shores_keeps_its_puzzle():
    released = pinned_days("schedule.json")
    for day in range(SHORES_FROM):
        assert as_pinned(day) == released[day]


def test_later_days_keep_their_puzzles():
    pinned = pinned_days("schedule-with-shores.json")
    assert {day: as_pinned(day) for day in pinned} == pinned
    assert pinned[SHORES_FROM][0] == "shores/easy"
    assert {key for key, _, _ in pinned.values()} >= {"shores/medium", "shores/hard"}
