"""Rounds and records lapse as days pass, and never because the clock has jumped."""

from datetime import UTC, datetime, timedelta
from importlib import import_module

import pytest
from axes.models import AccessLog
from django.apps import apps
from django.contrib.sessions.models import Session
from django.test import Client

from game.management import database
from game.models import Player, Result, Transfer
from game.players.running_days import note_today
from tests.support import HARD, LESSON, Tab

START = datetime(2028, 3, 1, 12, tzinfo=UTC)
STORED = (Session, Player, Result, Transfer, AccessLog)


class Calendar:
    """Moves the clock, by days from the start."""

    def __init__(self, time_machine):
        self.time_machine = time_machine

    def go_to(self, day):
        self.time_machine.move_to(START + timedelta(days=day))

    def run(self, first, last):
        """Let the site run on each of these days."""
        for day in range(first, last + 1):
            self.go_to(day)
            note_today()

    def tidy_on(self, *days):
        for day in days:
            self.go_to(day)
            database.delete_expired()


@pytest.fixture
def calendar(time_machine):
    """A site that has run for longer than anything is kept."""
    calendar = Calendar(time_machine)
    calendar.run(-380, 0)
    return calendar


def play(client):
    Tab(client, LESSON).win()
    Tab(client, HARD).press("item-fox")


def counts():
    return [model.objects.count() for model in STORED]


def test_a_clock_that_is_ahead_deletes_and_hides_nothing(client, calendar):
    play(client)
    client.get("/record/move/")
    AccessLog.objects.create()
    calendar.run(1, 29)
    for day in (40, 400, 4000, 42, 44, 46):
        calendar.go_to(day)
        Client().post(HARD.url, {"action": "item-fox", "revision": 0})
        before = counts()
        calendar.tidy_on(day, day)
        assert counts() == before
        assert Tab(client, HARD).page.place("fox") == "ferry"
    calendar.tidy_on(29)
    assert counts() == before


def test_a_clock_that_stays_ahead_counts_only_the_days_that_pass(client, calendar):
    play(client)
    calendar.tidy_on(*range(400, 430))
    assert Session.objects.count() == 1
    calendar.tidy_on(430)
    assert (Session.objects.count(), Result.objects.count()) == (0, 1)


@pytest.mark.parametrize("behind", [-40, -400, -20_000])
def test_what_was_played_while_the_clock_was_behind_lasts_its_time(client, calendar, behind):
    calendar.go_to(behind)
    play(client)
    calendar.tidy_on(*range(30))
    assert Tab(client, HARD).page.place("fox") == "ferry"
    assert Result.objects.count() == 1
    calendar.tidy_on(30, 31)
    assert not Session.objects.exists()


def test_rounds_last_30_days_and_the_record_a_year_from_the_last_action(client, calendar):
    play(client)
    client.get("/record/move/")
    AccessLog.objects.create()
    calendar.run(1, 10)
    Tab(client, HARD).press("item-hen")
    assert client.cookies["player"]["max-age"] == 366 * 24 * 3600
    calendar.tidy_on(*range(11, 41))
    assert counts() == [1, 1, 1, 0, 0]
    calendar.tidy_on(41)
    assert counts() == [0, 1, 1, 0, 0]
    calendar.run(42, 376)
    calendar.tidy_on(377)
    assert counts() == [0, 1, 1, 0, 0]
    calendar.tidy_on(378)
    assert counts() == [0, 0, 0, 0, 0]


def test_tidying_pauses_between_batches(client, calendar, monkeypatch):
    play(client)
    past = START - timedelta(days=400)
    Session.objects.bulk_create(Session(str(number), "", past) for number in range(2500))
    Player.objects.bulk_create(Player(str(number), past.date()) for number in range(30))
    pauses = []
    monkeypatch.setattr(database.time, "sleep", pauses.append)
    calendar.tidy_on(0)
    assert counts() == [1, 1, 1, 0, 0]
    assert len(pauses) == 3 + 2


def test_an_upgraded_site_counts_the_days_on_which_anyone_played(time_machine):
    time_machine.move_to(START)
    days = [START.date() - timedelta(days=ago) for ago in range(370)]
    Player.objects.bulk_create(Player(str(day), day) for day in days)
    import_module("game.migrations.0007_running_days").note_days_played(apps, None)
    database.delete_expired()
    assert Player.objects.count() == 368
