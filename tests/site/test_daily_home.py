"""What the home page says of the daily."""

from datetime import UTC, date, datetime

from game.puzzles import addresses, dailies
from game.puzzles.voyage import STAGES
from tests.support import CROSS, Page, Tab


def win_on(client, time_machine, day):
    time_machine.move_to(datetime(2026, 12, day, 12, tzinfo=UTC), tick=False)
    Tab(client, dailies.for_day(date(2026, 12, day), None)).win()


def test_it_knows_the_win_the_streak_and_the_next_stage(client, time_machine):
    assert "daily-news" not in Page(client.get("/"))
    win_on(client, time_machine, 14)
    win_on(client, time_machine, 15)
    Tab(client, addresses.resolve(STAGES[1])).win()
    page = Page(client.get("/"))
    assert page["daily-news"] == "Today’s puzzle is won. Streak: 2 days. Next daily in 12 h 0 min."
    assert page["next"] == "Next: The beachcomber"

    Tab(client, CROSS).press("item-C")
    page = Page(client.get("/"))
    assert "is won" in page["daily-news"]
    assert page.attrs["carry-on"]["href"] == CROSS.url


def test_a_streak_shows_until_it_is_broken(client, time_machine):
    win_on(client, time_machine, 14)
    time_machine.move_to(datetime(2026, 12, 15, 12, tzinfo=UTC))
    assert "keep your streak of 1 day." in Page(client.get("/"))["daily-news"]
    time_machine.move_to(datetime(2026, 12, 16, 12, tzinfo=UTC))
    assert "daily-news" not in Page(client.get("/"))
