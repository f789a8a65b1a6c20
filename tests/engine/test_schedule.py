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
        assert {level.game for level in week} == set(GAMES)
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


def test_pinned_days_keep_their_puzzles():
    pinned = json.loads((ROOT / "tests/fixtures/schedule.json").read_text())
    for day, (key, seed, layout) in pinned.items():
        assert daily(int(day)) == (LEVELS[key], seed)
        assert deal(LEVELS[key], seed).layout == layout
    assert len(pinned) >= 70
