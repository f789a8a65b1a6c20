"""Searching the list, deleting from it, and planning dailies from it."""

from datetime import UTC, date, datetime
from urllib.parse import urlencode

import pytest
from django.contrib.auth.models import Permission, User

from game.engine.seeds import tidy
from game.models import Daily, Puzzle
from game.puzzles import dailies
from game.puzzles.named import dealt
from tests.support import CROSS, HARD

from .admin_support import EASY, LIST, Sheet, listed

DAILIES = "/admin/game/daily/"
pytestmark = pytest.mark.time_machine(datetime(2026, 12, 14, 9, tzinfo=UTC))


def search(client, text, **filters):
    return Sheet(client, f"{LIST}?{urlencode({'q': text} | filters)}")


def twin(named):
    puzzles = (dealt(named.level, f"twin-{number}") for number in range(9999))
    return next(each for each in puzzles if each.layout == named.layout)


def test_search_finds_a_puzzle_from_whatever_a_player_sends(admin_client):
    daily = dailies.for_day(date(2026, 12, 1), None)
    cross, easy, other = listed(CROSS), listed(twin(daily)), dealt(EASY, "0")
    same = listed(twin(other))
    for text, row in {
        "cross/misty-otter-42": cross,
        "Try “https://river.example/review/cross/Misty-Otter-42/?step=2”!": cross,
        "ty-ott": cross,
        "https://river.example/daily/2026-12-01/": easy,
        "River Reckoning, daily for Tuesday 1 December 2026": easy,
        other.url: same,
    }.items():
        assert row in search(admin_client, text).context["cl"].result_list, text
    hidden = search(admin_client, CROSS.url, status__exact="approved")
    assert f"Pending, as {cross}" in hidden.page["found"]


def test_search_says_why_it_found_nothing(admin_client):
    for text, reason in {
        "https://river.example/classic/wolf-goat-cabbage/": "never listed",
        "https://river.example/daily/": "Add the date",
        "https://river.example/deep/easy/": "a new puzzle each time",
        "https://example.org/": "link",
        "x" * 5000: "long",
    }.items():
        assert reason in search(admin_client, text).page["found"], text


@pytest.mark.parametrize("address", [HARD.address, "daily/2026-12-05"])
def test_an_unlisted_puzzle_can_be_listed_and_rejected(admin_client, address):
    for _ in range(2):
        sheet = search(admin_client, address)
        sheet.post(f"{LIST}list/", address=address)
    sheet.press("reject")
    row = Puzzle.objects.get(status="rejected")
    for text in (address, str(row)):
        assert list(search(admin_client, text).context["cl"].result_list) == [row]
    assert "never listed" in sheet.post(f"{LIST}list/", address="classic/wolf-goat-cabbage").text


def test_any_number_are_deleted_and_those_that_stay_say_why(admin_client):
    rejected, daily = listed(CROSS, "rejected"), listed(HARD, "approved")
    Daily.objects.create(day=date(2026, 12, 2), puzzle=daily)
    facts = {"game": "cross", "seed": "s", "par": 7, "pairs": 4, "hardness": 1}
    Puzzle.objects.bulk_create(Puzzle(layout=str(number), **facts) for number in range(1100))
    sheet = Sheet(admin_client, LIST).act("delete_selected", [rejected], select_across=1)
    assert sheet.page["delete"] == "Delete 1100 puzzles"
    for row, reason in ((rejected, "while it is rejected"), (daily, "daily for 2026-12-02")):
        assert reason in sheet.text
        assert reason in Sheet(admin_client, f"{LIST}{row.pk}/delete/").page["reason"]
    unseen = Puzzle.objects.create(layout="new", **facts)
    assert "Deleted 1100 puzzles" in sheet.press("delete").text
    assert list(Puzzle.objects.all()) == [rejected, daily, unseen]


@pytest.fixture
def planner(client):
    user = User.objects.create(username="planner", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__endswith="_daily"))
    client.force_login(user)
    return client


def plan(client, text, day="2026-12-22", level=""):
    return Sheet(client, f"{DAILIES}add/").post(day=day, puzzle=text, level=level)


def test_a_daily_is_chosen_by_link_or_seed_with_only_the_dailies_permissions(planner):
    cross, easy = listed(CROSS, "approved"), listed(dealt(EASY, "1"), "approved")
    assert f'<option value="{cross}">' in Sheet(planner, f"{DAILIES}add/").text
    alike = twin(dealt(EASY, "1")).seed
    ways = [(f"https://river.example{CROSS.url}", ""), ("Misty Otter 42", ""), ("1", "")]
    for day, (text, level) in enumerate([*ways, (alike, EASY.key)], 20):
        sheet = plan(planner, text, f"2026-12-{day}", level)
        assert LIST not in sheet.text
    assert [daily.puzzle for daily in Daily.objects.all()] == [cross, cross, easy, easy]
    assert f"Replaced by {cross}" in sheet.page["day-2026-12-20"]
    form = Sheet(planner, f"{DAILIES}{Daily.objects.first().pk}/change/")
    assert form.page.attrs["id_puzzle"]["value"] == str(cross)
    form.post(day="2026-12-20", puzzle=str(easy), level="")
    assert Daily.objects.first().puzzle == easy


def test_a_daily_that_cannot_be_chosen_says_why(planner):
    listed(HARD)
    for level in (EASY, CROSS.level):
        listed(dealt(level, "both"), "approved")
    for text, reason in {HARD.url: "is pending", "nope": "No listed", "both": "Choose a"}.items():
        assert reason in plan(planner, text).text
    for _ in range(2):
        assert plan(planner, "cross/both").url == DAILIES
    assert "already replaced" in plan(planner, "reckoning/easy/both").text
    assert "Choose a date" in plan(planner, "cross/both", "9999-12-31").text
    assert Daily.objects.count() == 1


def test_a_repeated_shape_is_pointed_out(planner):
    listed(dailies.for_day(date(2026, 12, 19), None), "approved")
    row = Puzzle.objects.get()
    sheet = plan(planner, str(row), "2026-12-17")
    assert "same shape as the daily for" in sheet.text
    assert "Same shape as Thu 17 Dec" in sheet.page["day-2026-12-19"]


def test_the_calendar_pages_by_weeks(planner):
    for asked, first in {
        "2026-12-24": "2026-12-21",
        "0001-01-01": "2026-12-01",
        "x": "2026-12-14",
    }.items():
        days = Sheet(planner, f"{DAILIES}?from={asked}").context["days"]
        assert (str(days[0]["day"]), days[-1]["day"].weekday()) == (first, 6)


def test_a_day_that_has_begun_is_refused_for_that_reason(admin_client):
    daily = Daily.objects.create(day=date(2026, 12, 14), puzzle=listed(CROSS, "approved"))
    for verb in ("change", "delete"):
        sheet = Sheet(admin_client, f"{DAILIES}{daily.pk}/{verb}/")
        assert ("has begun" in sheet.page["reason"], LIST in sheet.text) == (True, False)
        assert "has begun" in sheet.post(post="yes").page["reason"]
    assert Daily.objects.count() == 1


def test_a_stale_daily_form_asks_before_it_overwrites(admin_client):
    first, second = listed(CROSS), listed(HARD)
    Puzzle.objects.update(status="approved")
    daily = Daily.objects.create(day=date(2026, 12, 20), puzzle=first)
    stale, fresh = (Sheet(admin_client, f"{DAILIES}{daily.pk}/change/") for _ in range(2))
    fresh.post(day="2026-12-20", puzzle=HARD.address)
    moved = {"day": "2026-12-21", "puzzle": CROSS.address}
    assert f"has become {second}" in stale.post(**moved).text
    assert Daily.objects.get().puzzle == second
    stale.post(**moved)
    assert Daily.objects.get().puzzle == first


def test_a_stale_page_does_not_delete_a_changed_daily(admin_client):
    daily = Daily.objects.create(day=date(2026, 12, 20), puzzle=listed(CROSS, "approved"))
    sheet = Sheet(admin_client, f"{DAILIES}{daily.pk}/delete/")
    Daily.objects.update(puzzle=listed(HARD, "approved"))
    assert f"has become {HARD.address}" in sheet.press("delete").text
    assert Daily.objects.exists()
    sheet.press("delete")
    assert not Daily.objects.exists()


@pytest.mark.parametrize("text", ["calm-mag", "Calm Mag", "magpie", "pie-1", "“calm-magpie-12”"])
def test_a_search_lists_no_row_that_its_text_gives_only_by_chance(admin_client, text):
    row = listed(dealt(CROSS.level, "calm-magpie-12"))
    lookalike = listed(twin(dealt(EASY, tidy(text).strip("“”"))))
    sheet = search(admin_client, text)
    assert list(sheet.context["cl"].queryset) == [row]
    assert f"Pending, as {lookalike}" in sheet.page["found"]
    sheet.act("reject", [row], select_across=1)
    assert Puzzle.objects.get(status="rejected") == row
