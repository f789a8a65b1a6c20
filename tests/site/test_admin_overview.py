"""The front page's figures."""

from datetime import UTC, datetime
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.test import Client

from game.admin import overview
from game.engine.levels import LEVELS
from game.models import Puzzle, Result, Tally
from game.puzzles import addresses, catalogue
from tests.support import CROSS, HARD, Page, Tab

pytestmark = pytest.mark.time_machine(datetime(2026, 12, 14, 9, tzinfo=UTC))


def tallies():
    return list(Tally.objects.order_by("day").values_list("day__day", "rounds", "players"))


def test_each_round_counts_on_the_day_that_it_ended(client, time_machine):
    tab = Tab(client, CROSS)
    tab.press("confirm-give-up", "restart")
    tab.win()
    Tab(Client(), HARD).win()
    time_machine.shift(24 * 3600)
    tab.press("restart", "confirm-give-up")
    assert tallies() == [(14, 3, 2), (15, 1, 1)]


def test_days_before_the_tally_are_estimated_from_the_results(client):
    Tab(client, CROSS).press("confirm-give-up", "restart", "confirm-give-up")
    Tab(client, HARD).win()
    Tally.objects.all().delete()
    import_module("game.migrations.0006_review_desk").estimate_tallies(apps, None)
    assert tallies() == [(14, 3, 1)]


def test_wins_are_shown_by_level_and_by_daily(admin_client):
    daily = addresses.resolve("daily/2026-12-13")
    Tab(Client(), daily).win()
    Tab(Client(), daily).press("confirm-give-up")
    Tab(Client(), CROSS).press("confirm-give-up")
    page = Page(admin_client.get("/admin/"))
    assert "River Cross 3 33% 0% 33%" in page["levels"]
    assert "Sun 13 Dec River Cross 2 50% 0% 50%" in page["dailies"]
    assert "Mon 14 Dec 3 3" in page["days"]


def test_staffs_plays_do_not_count(admin_client, client):
    Tab(admin_client, CROSS).win()
    assert (tallies(), Result.objects.get().counted) == ([], False)
    Tab(client, HARD).win()
    client.post("/admin/login/", {"username": "admin", "password": "password"})
    assert [row["plays"] for row in overview.levels()] == [0] * len(LEVELS)


def test_the_greatest_disagreement_comes_first(admin_client):
    list(catalogue.generate(LEVELS["deep/easy"], 5))
    *rows, rare = Puzzle.objects.all()
    facts = {
        "attempts": 1,
        "found": False,
        "first_trips": 7,
        "first_at_par": False,
        "counted": True,
    }
    for hardness, (row, wins) in enumerate(zip([*rows, rare], (1, 9, 6, 3, 0), strict=True)):
        Puzzle.objects.filter(pk=row.pk).update(hardness=hardness)
        Result.objects.bulk_create(
            Result(
                player=str(number),
                address=str(row),
                layout=row.layout,
                first_outcome="won" if number < wins else "stranded",
                **facts,
            )
            for number in range(9 if row == rare else 10)
        )
    found = [(row["puzzle"], row["gap"] > 0) for row in overview.surprises()]
    assert (found[0], len(found)) == ((rows[0], True), 4)
    assert f"{rows[0]} Harder than measured" in Page(admin_client.get("/admin/"))["surprises"]


def test_figures_take_a_permission(client):
    client.force_login(User.objects.create(username="nobody", is_staff=True))
    assert not {"days", "levels", "dailies", "surprises"} & Page(client.get("/admin/")).texts.keys()
