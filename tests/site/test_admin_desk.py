"""One reviewer at the desk: the queue, verdicts and Undo."""

import re

import pytest
from django.contrib.admin.models import LogEntry

from game.engine.levels import LEVELS
from game.models import Puzzle, Verdict
from game.puzzles import catalogue
from tests.support import CROSS, HARD

from .admin_support import LIST, Sheet, batch, desk, listed, of_one_shape, record, states, statuses


def test_the_queue_follows_the_lists_filter_and_order(admin_client):
    batch(2)
    rows = sorted(batch(4, LEVELS["deep/easy"]), key=lambda row: (-row.hardness, row.pk))
    query = "game__exact=deep&o=-8&status__exact=pending"
    sheet = Sheet(admin_client, f"{LIST}?{query}").follow("review")
    assert (sheet.puzzle, sheet.page["left"]) == (rows[0], "4 left")
    assert sheet.press("approve").page["last"] == f"You approved {rows[0]}."
    assert (sheet.press("skip").puzzle, sheet.page["left"]) == (rows[2], "3 left")
    assert [sheet.press("back").puzzle for _ in range(2)] == [rows[1], rows[0]]
    sheet.press("skip").press("skip")
    assert [sheet.press("reject").puzzle for _ in range(2)] == [rows[3], rows[1]]
    assert (sheet.press("approve").url, "review" in sheet.page) == (f"{LIST}?{query}", False)
    assert sheet.page["last"] == f"You approved {rows[1]}."


def test_the_desk_links_to_its_puzzle_s_map(admin_client):
    listed(CROSS)
    sheet = Sheet(admin_client, LIST).follow("review")
    assert sheet.page.attrs["map-link"]["href"] == f"/map{CROSS.url}"
    assert "data-position" in admin_client.get(f"/map{CROSS.url}").text


def test_judged_puzzles_are_gone_through_once(admin_client):
    rows = [listed(CROSS, "approved"), listed(HARD, "approved")]
    sheet = Sheet(admin_client, f"{LIST}?status__exact=approved").follow("review")
    assert [sheet.puzzle, sheet.press("approve").puzzle] == rows
    assert "No more puzzles wait" in sheet.press("approve").text


@pytest.mark.parametrize(
    "query", ["nope%3D1", "daily__puzzle__note%3D1", "par%3Dx&back=1.x.²", "status%3D%2500"]
)
def test_a_mangled_queue_is_the_whole_list(admin_client, query):
    row = listed(CROSS)
    assert Sheet(admin_client, f"{LIST}desk/?_changelist_filters={query}").puzzle == row


def test_a_form_sent_twice_generates_once_and_the_queue_is_its_batch(admin_client):
    old = batch(3)
    tabs = [Sheet(admin_client, f"{LIST}add/") for _ in range(2)]
    tabs[1].fields = tabs[0].fields
    for tab in tabs:
        assert "Listed 4 new" in tab.post(game="reckoning", difficulty="easy", count=4).text
    assert Puzzle.objects.count() == 7
    assert (tab.follow("review").page["left"], tab.puzzle in old) == ("4 left", False)


def test_undo_withdraws_each_verdict_in_turn_and_goes_back_to_its_puzzle(admin_client):
    rows = batch(3)
    before = states()
    sheet = desk(admin_client, rows[0]).press("approve", note="fine").press("reject")
    assert [sheet.press("undo").puzzle for _ in range(2)] == [rows[1], rows[0]]
    assert (states(), "undo" in sheet.page, sheet.note) == (before, False, "fine")
    assert "Undone by admin" in sheet.page["verdicts"]
    assert LogEntry.objects.filter(change_message="Undid a verdict by admin.").count() == 2


def test_a_verdict_sent_twice_is_one_verdict_and_so_is_its_undoing(admin_client):
    rows = batch(3)
    tabs = [desk(admin_client, rows[0]) for _ in range(2)]
    assert [tab.press("approve", note="fine").puzzle for tab in tabs] == [rows[1], rows[1]]
    assert Verdict.objects.count() == 1
    assert "Undid the verdict" in tabs[0].press("undo").text
    assert "already undone" in tabs[1].press("undo").text
    assert statuses() == ["pending"] * 3


def test_a_reviewer_changes_their_own_mind_unasked(admin_client):
    row = listed(CROSS)
    for button in ("approve", "reject", "approve", "mark-pending"):
        desk(admin_client, row).press(button)
    assert [status for _, status, _ in record(row)] == [
        "approved",
        "rejected",
        "approved",
        "pending",
    ]
    assert statuses() == ["pending"]


def test_undo_passes_over_a_deleted_puzzle(admin_client):
    rows = [listed(CROSS), listed(HARD)]
    for row in rows:
        desk(admin_client, row).press("approve")
    rows[1].delete()
    Sheet(admin_client, LIST).press("undo")
    assert statuses() == ["pending"]


def test_a_whole_shape_is_judged_and_undone_from_any_of_its_desks(admin_client):
    first, second, _ = of_one_shape(3)
    following = listed(CROSS)
    assert desk(admin_client, first).press("reject", whole_shape="on").puzzle == following
    assert statuses() == ["rejected", "rejected", "rejected", "pending"]
    sheet = desk(admin_client, second)
    button = f"undo-{Verdict.objects.get().pk}"
    assert sheet.page[button] == "Undo on all 3"
    assert (sheet.press(button).puzzle, statuses()) == (second, ["pending"] * 4)


def test_all_in_a_list_means_those_that_its_page_counted(admin_client):
    row = listed(CROSS)
    sheet = Sheet(admin_client, LIST)
    listed(HARD)
    sheet.act("reject", [row], select_across=1)
    assert statuses() == ["rejected", "pending"]


@pytest.mark.parametrize("key", ["cross", "reckoning/hard", "deep/easy", "company/easy"])
def test_the_desk_draws_the_players_board_and_compares_it(admin_client, key):
    (row,) = batch(1, LEVELS[key])
    text = desk(admin_client, row).text
    for item in catalogue.puzzle_of(row).puzzle.items:
        assert f'id="item-{item}"' in text
    assert re.search(r"Harder than \d+% of its level", text)


def test_deleting_from_the_desk_returns_to_the_same_list(admin_client):
    listed(CROSS)
    sheet = Sheet(admin_client, f"{LIST}?status__exact=pending").follow("review").press("delete")
    assert (sheet.press("delete").url, statuses()) == (f"{LIST}?status__exact=pending", [])
