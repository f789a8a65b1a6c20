from datetime import UTC, date, datetime, timedelta

import pytest
from django.test import Client

from game.models import Player, Result
from game.puzzles import dailies
from tests.support import CROSS, HARD, Page, Tab

MONDAY = date(2026, 12, 14)


@pytest.fixture
def at(time_machine):
    return lambda when: time_machine.move_to(datetime.fromisoformat(when).astimezone(UTC))


def daily(client, day):
    return Tab(client, dailies.for_day(day, None))


def living_in(zone):
    client = Client()
    client.cookies["zone"] = zone
    return client


def record(client):
    page = Page(client.get("/record/"))
    return [int(page[name]) for name in ("played", "won", "at-par", "streak", "best-streak")]


@pytest.mark.parametrize(
    ("zone", "when", "day"),
    [
        ("Pacific/Auckland", "2026-12-14T12:00Z", "2026-12-15"),
        ("America/Los_Angeles", "2026-12-15T07:59Z", "2026-12-14"),
        ("America/Los_Angeles", "2027-03-14T07:59Z", "2027-03-13"),
        ("America/Los_Angeles", "2027-03-15T06:59Z", "2027-03-14"),  # The day of 23 hours.
        ("America/Los_Angeles", "2027-03-15T07:00Z", "2027-03-15"),
        ("Pacific/Kiritimati", "2026-12-14T10:00Z", "2026-12-15"),
        ("../nonsense", "2026-12-14T23:00Z", "2026-12-14"),
        ("", "2026-12-14T23:00Z", "2026-12-14"),
    ],
)
def test_today_is_the_players_own_date(at, zone, when, day):
    at(when)
    response = living_in(zone).get("/daily/", follow=True)
    assert (response.status_code, response.redirect_chain) == (200, [(f"/daily/{day}/", 302)])


def test_auckland_and_los_angeles_share_one_link(at):
    at("2026-12-14T20:00Z")
    auckland, angeles = living_in("Pacific/Auckland"), living_in("America/Los_Angeles")
    tabs = [daily(client, MONDAY + timedelta(1)) for client in (auckland, angeles)]
    assert tabs[0].win()["notice"] == tabs[1].win()["notice"]
    assert (record(auckland)[3], record(angeles)[3]) == (1, 0)
    at("2026-12-15T20:00Z")
    assert "Start again to make it count" in tabs[1].reload()["off-day"]
    assert "off-day" not in tabs[1].press("restart")
    tabs[1].win()
    assert record(angeles)[3] == 1


@pytest.mark.parametrize("day", ["2026-12-15", "2026-11-30", "2026-02-30", "20261214", "soon"])
def test_only_days_that_have_begun_can_be_opened(client, at, day):
    at("2026-12-14T09:59Z")
    for prefix in ("", "/print", "/review"):
        assert client.get(f"{prefix}/daily/{day}/").status_code == 404


def test_a_round_begun_before_midnight_counts_for_its_own_date(client, at):
    at("2026-12-14T23:59Z")
    monday = daily(client, MONDAY)
    monday.press(f"item-{monday.named.names[0]}")
    at("2026-12-15T00:01Z")
    assert "off-day" not in monday.reload()
    monday.press("clear")
    monday.win()
    assert record(client)[3] == 1
    daily(client, MONDAY + timedelta(1)).win()
    assert record(client) == [2, 2, 2, 2, 2]


def test_a_skipped_day_breaks_the_streak_and_the_archive_does_not_mend_it(client, at):
    for day in (MONDAY, MONDAY + timedelta(2)):
        at(f"{day}T12:00Z")
        daily(client, day).win()
    daily(client, MONDAY + timedelta(1)).win()
    assert record(client) == [3, 3, 3, 1, 1]
    at("2026-12-17T12:00Z")
    assert record(client)[3:] == [1, 1]
    at("2026-12-18T12:00Z")
    assert record(client)[3:] == [0, 1]
    archive = client.get("/daily/archive/").content.decode()
    assert (archive.count('href="/daily/2026-'), archive.count("At par")) == (18, 3)
    assert (archive.count(", on the day"), archive.count(", on another day")) == (2, 1)


def test_a_later_attempt_counts_for_the_streak_but_not_for_par(client, at):
    at("2026-12-14T12:00Z")
    tab = daily(client, MONDAY)
    tab.press("confirm-give-up", "restart")
    tab.win()
    tab.press("restart")
    tab.win()
    assert record(client) == [1, 1, 0, 1, 1]
    result = Result.objects.get()
    assert (result.first_outcome, result.win_attempt, result.attempts) == ("gave-up", 2, 3)


def test_deep_water_takes_the_weekends_only_from_its_own_date():
    def games(saturday):
        return {dailies.scheduled_level(saturday + timedelta(day)).game for day in (0, 1)}

    assert (games(date(2027, 1, 2)), games(date(2027, 1, 9))) == ({"cross"}, {"deep"})


def test_the_record_and_the_rounds_outlive_an_admins_logout(admin_client):
    Tab(admin_client, CROSS).win()
    Tab(admin_client, HARD).press("item-fox")
    admin_client.post("/admin/logout/")
    assert Tab(admin_client, HARD).press("item-hen").place("fox") == "ferry"
    assert admin_client.get("/admin/").status_code == 302
    assert record(admin_client)[:3] == [1, 1, 1]


def test_a_player_erases_their_own_record_only(client):
    other = Client()
    for each in (client, other):
        Tab(each, CROSS).win()
    client.get("/record/erase/")
    assert record(client)[0] == 1
    client.post("/record/erase/")
    assert (record(client)[0], record(other)[0], Player.objects.count()) == (0, 1, 1)
    assert Tab(client, CROSS).page.outcome is None


@pytest.mark.parametrize(
    ("opened", "pressed", "streak"),
    [
        (["14T23:58"], "15T00:01", 1),
        (["14T23:58", "15T00:20"], "15T00:50", 1),
        (["14T22:00", "14T23:30"], "15T00:29", 1),
        (["14T23:00"], "15T00:01", 0),
        (["15T00:00"], "15T00:01", 0),
        (["13T23:58"], "14T00:01", 1),
    ],
)
def test_a_board_shown_on_its_day_counts_for_an_hour(client, at, opened, pressed, streak):
    for when in opened:
        at(f"2026-12-{when}Z")
        tab = daily(client, MONDAY)
    at(f"2026-12-{pressed}Z")
    assert ("off-day" not in tab.win()) == record(client)[3] == streak


def test_the_hour_covers_only_the_round_that_was_shown(client, at):
    at("2026-12-14T23:58Z")
    tab = daily(client, MONDAY)
    at("2026-12-15T00:01Z")
    assert "off-day" in tab.press("confirm-give-up", "restart")
    tab.win()
    assert record(client)[3] == 0


@pytest.mark.parametrize(("offset", "day"), [("660", 15), ("-720", 14), ("9999", 14), ("x", 14)])
def test_an_unknown_zone_falls_back_on_the_offset(at, offset, day):
    at("2026-12-14T20:00Z")
    client = living_in("Etc/Unknown")
    client.cookies["offset"] = offset
    assert client.get("/daily/")["Location"] == f"/daily/2026-12-{day}/"


def test_a_device_is_given_only_dailies_that_have_begun(client, at):
    at("2026-12-14T09:59Z")
    given = client.get("/offline/dailies/").json()
    assert sorted(given) == ["2026-12-12", "2026-12-13", "2026-12-14"]
    assert given["2026-12-14"] == ["reckoning/easy", "daily/2026-12-14"]


def test_a_won_daily_gives_its_number_the_streak_and_the_wait(at):
    at("2027-03-14T09:30Z")  # 01:30, on a day of 23 hours.
    client = living_in("America/Los_Angeles")
    page = daily(client, date(2027, 3, 14)).win()
    assert page["daily-news"] == "Streak: 1 day. Next daily in 21 h 30 min."
    assert page["share-text"].startswith("River Reckoning daily #104: across at par")
    record = Page(client.get("/record/"))
    assert "14 At par, on the day" in record["calendar"]
    assert (record.html.count("<caption>"), record["by-game"][-13:]) == (2, "Dailies 1 1 1")
