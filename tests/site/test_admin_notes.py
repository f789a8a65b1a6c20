"""A typed note is never lost, and saving one changes no status."""

import pytest
from django.contrib.auth.models import User
from django.test import Client

from game.models import Draft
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

NOTE = 'Too "dull" <b>\n退屈'


@pytest.fixture
def ann():
    return reviewer("ann")


def test_a_note_on_a_whole_shape_changes_no_status(ann):
    first, *_ = rows = of_one_shape(3)
    desk(ann, first).press("reject")
    sheet = desk(ann, first).press("save-note", note=NOTE, whole_shape="on")
    assert statuses() == ["rejected", "pending", "pending"]
    assert [record(row)[-1] for row in rows] == [("ann", "", NOTE)] * 3
    assert (sheet.page["last"].startswith("You saved a note"), sheet.note) == (True, "")


def test_a_note_from_an_outdated_page_leaves_the_verdict_given_since(ann):
    row = listed(CROSS)
    sheet = desk(ann, row)
    desk(reviewer("bob"), row).press("reject", note="theirs")
    sheet.press("save-note", note="mine")
    assert states()[0][:3] == ("rejected", "mine", "bob")
    assert "theirs" in sheet.page["verdicts"]
    assert "Type a note first" in sheet.press("save-note").text


def test_cancel_gives_the_note_back(ann):
    row = listed(CROSS)
    at_desk = desk(ann, row)
    in_list = Sheet(ann, LIST)
    desk(reviewer("bob"), row).press("approve")
    assert at_desk.press("reject", note=NOTE).follow("cancel").note == NOTE
    assert at_desk.press("delete", note="second").follow("cancel").note == "second"
    assert in_list.act("reject", [row], note="third").follow("cancel").note == "third"
    assert in_list.act("delete_selected", [row], note="last").follow("cancel").note == "last"
    assert len(record(row)) == 1


def test_a_note_waits_at_its_puzzle_for_its_own_reviewer(ann):
    first, _, third = batch(3)
    sheet = desk(ann, third).press("approve")
    assert sheet.press("skip", note="one").note == ""
    assert sheet.press("back", note="two").note == "one"
    assert sheet.press("undo", note="three").puzzle == third
    assert desk(reviewer("bob"), first).note == ""
    assert desk(ann, first).press("approve").note == "two"
    assert record(first) == [("ann", "approved", "three")]
    assert desk(ann, first).note == ""


def sign_in(sheet):
    return sheet.post(username="ann", password="pw")


@pytest.fixture
def with_password(ann):
    user = User.objects.get()
    user.set_password("pw")
    user.save()
    ann.force_login(user)
    return ann


@pytest.mark.parametrize("from_the_list", [False, True])
@pytest.mark.parametrize("how", ["signed out", "no cookies", "signed in elsewhere"])
def test_a_note_outlives_signing_in_again(with_password, how, from_the_list):
    row = listed(CROSS)
    url = f"{LIST}?o=5" if from_the_list else f"{LIST}{row.pk}/change/?back=7"
    sheet = Sheet(with_password, url)
    Sheet(with_password, LIST).post("/admin/logout/")
    if how == "no cookies":
        with_password.cookies.clear()
    if how == "signed in elsewhere":
        sign_in(Sheet(with_password, LIST))

    def reject(**fields):
        return (
            sheet.act("reject", [row], **fields)
            if from_the_list
            else sheet.press("reject", **fields)
        )

    assert "Any note that you typed is kept" in reject(note="dull").text
    if how != "signed in elsewhere":
        sign_in(sheet)
    assert (sheet.url, sheet.note, record(row)) == (url, "dull", [])
    reject()
    assert record(row) == [("ann", "rejected", "dull")]


def test_a_ticket_stands_for_neither_a_sign_in_nor_a_csrf_token(ann):
    row = listed(CROSS)
    sheet = desk(ann, row)
    verdict = {"status": "rejected", "note": "x"}
    assert ann.post(sheet.url, verdict).status_code == 403
    Client().post(sheet.url, verdict | {"ticket": "mangled"})
    assert not Draft.objects.exists()
    for client in (ann, Client()):
        client.post(sheet.url, verdict | {"ticket": sheet.fields["ticket"]})
    assert record(row) == []


def test_a_refused_form_says_why_and_keeps_the_note(ann):
    row = listed(CROSS)
    too_long = "n" * 2001
    sheet = Sheet(ann, LIST).act("approve", [row], note=too_long)
    assert ("at most 2000" in sheet.text, sheet.note) == (True, too_long)
    assert sheet.act("approve", [], note="none ticked").note == "none ticked"
    assert "not a list" in sheet.post(action="approve", _selected_action="x").text
    sheet = desk(ann, row).press("approve", note=too_long)
    assert ("at most 2000" in sheet.text, sheet.note) == (True, too_long)
    assert "Null characters" in sheet.press("approve", note="a\0").text
    assert statuses() == ["pending"]


def test_a_note_on_a_deleted_puzzle_is_shown_back(ann):
    row = listed(HARD)
    sheet = desk(ann, row)
    row.delete()
    assert "Your note: late" in sheet.press("approve", note="late").text
