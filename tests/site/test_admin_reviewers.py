"""Two reviewers at once: they get different puzzles, and neither loses a verdict."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission, User
from django.utils import timezone

from game.models import Puzzle
from tests.support import CROSS, HARD

from .admin_support import (
    LIST,
    Sheet,
    batch,
    desk,
    listed,
    of_one_shape,
    record,
    reviewer,
    states,
    statuses,
)


@pytest.fixture
def ann():
    return reviewer("ann")


@pytest.fixture
def bob():
    return reviewer("bob")


def review(client):
    return Sheet(client, f"{LIST}desk/")


@pytest.mark.parametrize("name", ["bob", "ann"], ids=["two accounts", "one account"])
def test_reviewers_at_work_at_once_get_different_puzzles(ann, name):
    rows = batch(5)
    sheets = [review(ann), review(reviewer(name))]
    met = []
    for turn in (0, 1, 1, 0):
        met.append(sheets[turn].puzzle)
        sheets[turn].press("approve")
    assert met == [rows[0], rows[1], rows[3], rows[2]]
    assert sheets[1].puzzle == rows[4]
    assert "another reviewer has it open" in sheets[0].text


def test_a_puzzle_comes_free_when_its_reviewer_moves_on_or_stays_away(ann, bob, time_machine):
    first, second = batch(2)
    sheet = review(ann)
    assert "at the desk of ann" in desk(bob, first).page["also-open"]
    sheet.press("skip")
    assert review(bob).puzzle == first
    Sheet(bob, LIST).post("/admin/logout/")
    assert sheet.press("skip").puzzle == first
    assert review(reviewer("bob")).press("back").url == LIST
    assert sheet.press("skip").puzzle == second
    sheet.press("skip")
    time_machine.move_to(timezone.now() + timedelta(minutes=15))
    assert review(reviewer("bob")).puzzle == first


def test_someone_who_only_looks_holds_no_puzzle(ann, client):
    first, second = batch(2)
    user = User.objects.create(username="viewer", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="view_puzzle"))
    client.force_login(user)
    sheet = review(client)
    assert [sheet.puzzle, review(ann).puzzle, sheet.press("skip").puzzle] == [first, first, second]


def test_skip_passes_over_a_puzzle_that_was_judged_since(ann, bob):
    rows = batch(3)
    sheet = review(ann)
    Sheet(bob, LIST).act("reject", [rows[1]])
    assert sheet.press("skip").puzzle == rows[2]


def test_the_desk_asks_before_it_reverses_anothers_verdict_even_one_in_view(ann, bob):
    first, _ = batch(2)
    sheet = review(ann).press("skip")
    desk(bob, first).press("reject")
    assert "Rejected, by bob" in sheet.press("back").press("approve").page["clashes"]
    assert statuses()[0] == "rejected"
    Sheet(ann, f"{LIST}?status__exact=rejected").follow("review").press("approve")
    assert statuses()[0] == "approved"


@pytest.mark.parametrize("from_the_list", [False, True])
@pytest.mark.parametrize("first_to_undo", ["ann", "bob"])
def test_two_who_agree_each_keep_their_verdict(ann, bob, from_the_list, first_to_undo):
    row = listed(CROSS)
    url = f"{LIST}?status__exact=pending" if from_the_list else f"{LIST}{row.pk}/change/"
    sheets = {"ann": Sheet(ann, url), "bob": Sheet(bob, url)}
    for name, sheet in sheets.items():
        if from_the_list:
            sheet.act("reject", [row], note=f"{name}'s")
        else:
            sheet.press("reject", note=f"{name}'s")
    assert "stored beside theirs" in sheets["bob"].text
    assert record(row) == [("ann", "rejected", "ann's"), ("bob", "rejected", "bob's")]
    undone = sheets.pop(first_to_undo).press("undo")
    assert f"{CROSS.address} keeps its status" in undone.text
    name, sheet = sheets.popitem()
    assert states()[0][:3] == ("rejected", f"{name}'s", name)
    sheet.press("undo")
    assert states() == [("pending", "", "", None)]


def test_an_undone_verdict_does_not_come_back_when_a_later_one_is_undone(ann, bob):
    rows = batch(2)
    anns = Sheet(ann, LIST).act("approve", rows)
    bobs = desk(bob, rows[1]).press("reject").press("overrule")
    anns.press("undo")
    assert statuses() == ["pending", "rejected"]
    bobs.press("undo")
    assert statuses() == ["pending", "pending"]


def test_undo_cannot_reject_a_levels_last_puzzle(ann, bob):
    first, second, *others = batch(114)
    Puzzle.objects.filter(pk__in=[row.pk for row in others]).update(status="rejected")
    desk(ann, first).press("reject")
    sheet = desk(ann, first).press("approve")
    desk(bob, second).press("reject")
    assert "last cannot be rejected" in sheet.press("undo").text
    assert desk(ann, first).press("reject", note="keep me").note == "keep me"
    assert statuses()[0] == "approved"


@pytest.mark.parametrize(("answer", "status"), [("keep", "rejected"), ("overrule", "approved")])
def test_an_outdated_page_asks_and_either_answer_stores_both(ann, bob, answer, status):
    row, following = batch(2)
    sheet = desk(ann, row)
    Sheet(bob, LIST).act("reject", [row], note="first")
    assert "Rejected, by bob" in sheet.press("approve", note="mine").page["clashes"]
    desk(bob, row).press("save-note", note="<i>")
    assert "<i>" in sheet.press(answer).page["clashes"]  # It changed again, so it asks again.
    question = sheet.url, sheet.fields | {"overrule": answer == "overrule"}
    assert sheet.press(answer).puzzle == following
    sheet.post(question[0], **question[1])  # The second press of a double click.
    assert record(row) == [
        ("bob", "rejected", "first"),
        ("bob", "", "<i>"),
        ("ann", "approved", "mine"),
    ]
    assert statuses()[0] == status


def test_an_outdated_list_asks_about_a_row_that_left_its_filter(ann, bob):
    rows = batch(3)
    sheet = Sheet(ann, f"{LIST}?status__exact=pending")
    desk(bob, rows[0]).press("reject")
    assert sheet.act("approve", rows).page["keep"].endswith("judge the other 2")
    assert f"no change to the status of {rows[0]}" in sheet.press("keep").text
    assert sheet.page["last"] == f"You approved {rows[1]} and {rows[2]}."
    assert statuses() == ["rejected", "approved", "approved"]
    assert "ann would have approved it" in desk(bob, rows[0]).page["verdicts"]


@pytest.mark.parametrize("from_the_list", [False, True])
def test_a_whole_shape_asks_before_it_reverses_a_verdict(ann, bob, from_the_list):
    own, rejected, noted = of_one_shape(3)
    desk(bob, rejected).press("reject")
    desk(bob, noted).press("save-note", note="theirs")
    if from_the_list:
        sheet = Sheet(ann, LIST).act("approve_shapes", [own], note="mine")
    else:
        sheet = desk(ann, own).press("approve", note="mine", whole_shape="on")
    assert str(rejected) in sheet.page["clashes"]
    assert statuses() == ["pending", "rejected", "pending"]
    sheet.press("keep")
    assert statuses() == ["approved", "rejected", "approved"]
    assert record(noted) == [("bob", "", "theirs"), ("ann", "approved", "mine")]


@pytest.mark.parametrize("from_the_list", [False, True])
@pytest.mark.parametrize("button", ["approve", "save-note"])
def test_delete_asks_again_about_a_verdict_given_since(ann, bob, from_the_list, button):
    row = listed(CROSS)
    if from_the_list:
        sheet = Sheet(ann, LIST).act("delete_selected", [row])
    else:
        sheet = desk(ann, row).press("delete")
    desk(bob, row).press(button, note="a gem")
    assert "Nothing was deleted" in sheet.press("delete").text
    assert "a gem" in sheet.page["judged"]
    assert len(record(row)) == 1
    sheet.press("delete")
    assert statuses() == []


def test_a_bare_confirmation_deletes_only_what_nobody_has_judged(admin_client, bob):
    rows = [listed(CROSS), listed(HARD)]
    desk(bob, rows[0]).press("approve")
    for row in rows:
        admin_client.post(f"{LIST}{row.pk}/delete/", {"post": "yes"})
    assert statuses() == ["approved"]
