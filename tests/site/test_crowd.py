"""How everyone did on a daily."""

import re
from datetime import date

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from game.engine.solver import route
from game.models import Result
from game.players.crowd import SAMPLE, crowd
from game.puzzles import dailies
from tests.site.test_moving import join, winner_of
from tests.site.test_uploads import played, upload
from tests.support import CROSS, Tab, presses, surprise

DAILY = dailies.for_day(date(2026, 12, 4), None)  # It has a hidden pair.
PAR = DAILY.puzzle.par


def others(*scores, named=DAILY):
    """A stranger's result for each number of trips, or None for one who never won."""
    Result.objects.bulk_create(
        Result(
            player=f"{number:032x}",
            address=named.address,
            attempts=1,
            found=False,
            first_outcome="won" if trips else "gave-up",
            first_trips=trips or 0,
            first_at_par=trips == named.puzzle.par,
            win_trips=trips,
            counted=True,
        )
        for number, trips in enumerate(scores)
    )


def bars(page):
    """Each row of the chart, in words."""
    chart = page.html.partition('id="crowd"')[2].partition("</section>")[0]
    rows = re.findall(r"(?s)<tr.*?</tr>", chart)
    return [" ".join(re.sub(r"<[^>]*>", " ", row).split()) for row in rows]


def test_it_appears_from_ten_players_and_only_after_the_round(client):
    others(*[PAR] * 3, *[PAR + 2] * 3, None, None)
    assert "crowd" not in Tab(Client(), DAILY).win()
    tab = Tab(client, DAILY)
    page = tab.win()
    assert "Of 10 players, 80% won, and 50% made par" in page["crowd"]
    assert f"You took {PAR} crossings, and nobody took fewer." in page["crowd"]
    assert bars(page) == [f"{PAR} 50% you", f"{PAR + 2} 30%", "No win 20%"]
    assert tab.reload()["crowd"] == page["crowd"]
    assert "crowd" not in tab.press("restart")
    newcomer = Tab(Client(), DAILY)
    assert "crowd" not in newcomer.page
    assert "crowd" not in newcomer.press(*presses(DAILY.puzzle)[:-1])


def test_a_lost_round_is_marked_among_those_with_no_win(client):
    others(*[PAR] * 9)
    page = Tab(client, DAILY).press("confirm-give-up")
    assert bars(page) == [f"{PAR} 90%", "No win 10% you"]


def test_a_trip_turned_back_is_no_crossing(client):
    others(*[PAR] * 9)
    tab = Tab(client, DAILY)
    tab.press(*presses(DAILY.puzzle, [surprise(DAILY.puzzle)]), "clear")
    assert bars(tab.win()) == [f"{PAR} 100% you", "No win 0%"]


def test_high_scores_share_a_bar(client):
    others(*range(PAR, PAR + 18, 2))
    assert bars(Tab(client, DAILY).win())[-2:] == [f"{PAR + 8} or more 50%", "No win 0%"]


def test_other_puzzles_have_no_crowd(client):
    others(*[7] * 10, named=CROSS)
    assert "crowd" not in Tab(client, CROSS).win()


def test_it_follows_joins_erasures_and_uploads():
    others(*[None] * 10)
    phone = winner_of(DAILY)
    laptop = winner_of(DAILY)
    assert crowd(DAILY) == (12, 2, {PAR: 2}, 0)
    join(phone, laptop)
    assert crowd(DAILY) == (11, 1, {PAR: 1}, 0)
    upload(laptop, played(route(DAILY.puzzle.river), named=DAILY), named=DAILY)
    upload(Client(), played(route(DAILY.puzzle.river), named=DAILY), named=DAILY)
    assert crowd(DAILY) == (11, 1, {PAR: 1}, 0)
    laptop.post("/record/erase/")
    assert crowd(DAILY) == (10, 0, {}, 0)


def test_a_large_crowd_is_sampled_and_says_so(client):
    others(*[PAR] * (SAMPLE + 50))
    assert f"Of {SAMPLE} players picked at random" in Tab(client, DAILY).win()["crowd"]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="The plan is SQLite's.")
def test_the_sample_is_read_from_an_index_with_no_sorting():
    with CaptureQueriesContext(connection) as queries:
        crowd(DAILY)
    (query,) = queries
    with connection.cursor() as cursor:
        (step,) = cursor.execute(f"EXPLAIN QUERY PLAN {query['sql']}").fetchall()
    assert "COVERING INDEX crowd_sample" in step[-1]
