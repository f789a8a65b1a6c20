"""The desk's queue, and that no verdict is lost on the way."""

import re
from html import unescape

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.test import Client

from game.engine.levels import LEVELS
from game.models import Puzzle, Verdict
from game.puzzles import catalogue, verdicts
from tests.support import CROSS, HARD, Page

from .test_admin import EASY, LIST, listed


class Sheet:
    """An admin page, open in a browser without scripts."""

    def __init__(self, client, url):
        self.client, self.url = client, url
        self.show(client.get(url, follow=True))

    def show(self, response):
        self.url = ([(self.url,), *response.redirect_chain])[-1][0]
        self.page, self.context = Page(response), response.context
        self.text = unescape(self.page.html)
        hidden = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', self.page.html)
        self.hidden = {name: [unescape(v) for n, v in hidden if n == name] for name, _ in hidden}
        return self

    def follow(self, name):
        self.url = self.page.attrs[name]["href"]
        return self.show(self.client.get(self.url, follow=True))

    def post(self, **fields):
        return self.show(self.client.post(self.url, self.hidden | fields, follow=True))

    def judge(self, status, note="", **fields):
        return self.post(status_and_next=status, note=note, **fields)

    def act(self, action, rows, **fields):
        return self.post(
            action=action, _selected_action=[row.pk for row in rows], index=0, **fields
        )

    def undo(self):
        self.url = unescape(
            re.search('class="last" method="post" action="([^"]*)', self.page.html)[1]
        )
        return self.post()

    @property
    def puzzle(self):
        return self.context["puzzle"]


@pytest.fixture
def other():
    client = Client()
    client.force_login(User.objects.create_superuser("other"))
    return client


def desk(client, row):
    return Sheet(client, f"{LIST}{row.pk}/change/")


def batch(count, level=EASY):
    list(catalogue.generate(level, count))
    return list(catalogue.listings(level))


def states():
    return list(Puzzle.objects.values_list("status", "note", "reviewed_by", "reviewed_at"))


def test_the_queue_follows_the_lists_filter_and_order(admin_client):
    batch(2)
    rows = sorted(batch(4, LEVELS["deep/easy"]), key=lambda row: (-row.hardness, row.pk))
    query = "game__exact=deep&o=-8&status__exact=pending"
    sheet = Sheet(admin_client, f"{LIST}?{query}").follow("review")
    assert (sheet.puzzle, sheet.page["left"]) == (rows[0], "4 left")
    assert sheet.judge("approved").page["last"] == f"You approved {rows[0]}."
    assert (sheet.follow("skip").puzzle, sheet.page["left"]) == (rows[2], "3 left")
    assert [sheet.follow("back").puzzle for _ in range(2)] == [rows[1], rows[0]]
    sheet.follow("skip").follow("skip")
    assert [sheet.judge("rejected").puzzle for _ in range(2)] == [rows[3], rows[1]]
    assert (sheet.judge("approved").url, "review" in sheet.page) == (f"{LIST}?{query}", False)
    assert sheet.page["last"] == f"You approved {rows[1]}."


def test_judged_puzzles_are_gone_through_once(admin_client):
    first, second = listed(CROSS, "approved"), listed(HARD, "approved")
    sheet = Sheet(admin_client, f"{LIST}?status__exact=approved").follow("review")
    assert (sheet.puzzle, sheet.judge("approved").puzzle) == (first, second)
    assert "No more puzzles wait" in sheet.judge("approved").text


@pytest.mark.parametrize("query", ["nope%3D1", "daily__puzzle__note%3D1", "par%3Dx&back=1.x.²"])
def test_a_mangled_queue_is_the_whole_list(admin_client, query):
    row = listed(CROSS)
    assert Sheet(admin_client, f"{LIST}desk/?_changelist_filters={query}").puzzle == row


def test_a_form_sent_twice_generates_once_and_the_queue_is_its_batch(admin_client):
    old = batch(3)
    tabs = [Sheet(admin_client, f"{LIST}add/") for _ in range(2)]
    tabs[1].hidden = tabs[0].hidden
    for tab in tabs:
        assert "Listed 4 new" in tab.post(game="reckoning", difficulty="easy", count=4).text
    assert Puzzle.objects.count() == 7
    assert (tab.follow("review").page["left"], tab.puzzle in old) == ("4 left", False)


def test_undo_restores_each_verdict_in_turn_and_goes_back_to_its_puzzle(admin_client, other):
    rows = batch(3)
    desk(other, rows[0]).judge("rejected", "dull")
    before = states()
    sheet = desk(admin_client, rows[0]).judge("approved", "fine").judge("rejected")
    assert [sheet.undo().puzzle for _ in range(2)] == [rows[1], rows[0]]
    assert (states(), "undo" in sheet.page) == (before, False)
    assert LogEntry.objects.filter(change_message="Undid a verdict.").count() == 2


def test_undo_spares_a_later_verdict_and_works_once(admin_client, other):
    rows = batch(3)
    sheet = Sheet(admin_client, LIST).act("approve", rows)
    again = Sheet(admin_client, LIST)
    desk(other, rows[1]).judge("rejected")
    assert "1 puzzle was judged again" in sheet.undo().text
    assert "already undone" in again.undo().text
    assert [state[0] for state in states()] == ["pending", "rejected", "pending"]


def test_undo_cannot_reject_a_levels_last_puzzle(admin_client):
    first, second, *_ = batch(114)
    Puzzle.objects.exclude(pk=second.pk).update(status="rejected")
    sheet = desk(admin_client, first).judge("approved")
    verdicts.judge(Puzzle.objects.filter(pk=second.pk), "rejected", None, "other")
    assert "last cannot be rejected" in sheet.undo().text
    assert "keep me" in desk(admin_client, first).judge("rejected", "keep me").page["id_note"]


def test_a_verdict_sent_twice_is_one_verdict(admin_client):
    rows = batch(3)
    tabs = [desk(admin_client, rows[0]) for _ in range(2)]
    assert [tab.judge("approved", "fine").puzzle for tab in tabs] == [rows[1], rows[1]]
    assert Verdict.objects.count() == 1


@pytest.mark.parametrize(
    ("answer", "kept"), [({}, ("rejected", "<i>")), ({"overrule": "yes"}, ("approved", "mine"))]
)
def test_an_outdated_page_asks_before_it_replaces_a_verdict(admin_client, other, answer, kept):
    row, following = batch(2)
    sheet = desk(admin_client, row)
    desk(other, row).judge("approved", "first")
    assert "Approved, by other" in sheet.judge("approved", "mine").page["clashes"]
    desk(other, row).judge("rejected", "<i>")
    assert "<i>" in sheet.post(**answer).page["clashes"]  # It changed again, so it asks again.
    assert (sheet.post(**answer).puzzle, states()[0][:2]) == (following, kept)


def test_an_outdated_list_asks_about_a_row_that_left_its_filter(admin_client, other):
    rows = batch(3)
    sheet = Sheet(admin_client, f"{LIST}?status__exact=pending")
    desk(other, rows[0]).judge("rejected")
    assert sheet.act("approve", rows).page["keep"].endswith("judge the other 2")
    assert f"no change to {rows[0]}" in sheet.post().text
    assert [state[0] for state in states()] == ["rejected", "approved", "approved"]


@pytest.mark.parametrize("from_the_list", [False, True])
def test_a_whole_shape_asks_before_reversing_or_overwriting(admin_client, from_the_list):
    shapes = [row.shape for row in batch(40)]
    alike = Puzzle.objects.filter(shape=max(shapes, key=shapes.count))
    own, rejected, noted, *_ = alike
    alike.filter(pk=rejected.pk).update(status="rejected")
    alike.filter(pk=noted.pk).update(note="theirs")
    before = states()
    if from_the_list:
        sheet = Sheet(admin_client, LIST).act("approve_shapes", [own], note="mine")
    else:
        sheet = desk(admin_client, own).judge("approved", "mine", whole_shape="on")
    assert (sheet.context["clashes"], states()) == ([rejected, noted], before)
    sheet.post()
    assert set(alike.exclude(status="approved", note="mine")) == {rejected, noted}


def test_a_refused_form_says_why_and_keeps_the_note(admin_client):
    row, note = listed(CROSS), "n" * 2001
    assert "at most 2000" in Sheet(admin_client, LIST).act("approve", [row], note=note).text
    assert (
        "not a list" in Sheet(admin_client, LIST).post(action="approve", _selected_action="x").text
    )
    sheet = desk(admin_client, row).judge("approved", note)
    assert (sheet.page["id_note"], states()[0][0]) == (note, "pending")
    row.delete()
    assert "Your note: late" in sheet.judge("approved", "late").text


@pytest.mark.parametrize("key", LEVELS)
def test_the_desk_draws_the_players_board_and_compares_it(admin_client, key, monkeypatch):
    monkeypatch.setattr("game.display.facts.SAMPLE", 2)
    row, _ = batch(2, LEVELS[key])
    text = desk(admin_client, row).text
    for item in catalogue.puzzle_of(row).puzzle.items:
        assert f'id="item-{item}"' in text
    assert re.search(r"Harder than \d+% of its level", text)


def test_a_note_alone_keeps_the_reviewer_and_is_told_as_a_note(admin_client, other):
    row = listed(CROSS)
    desk(other, row).judge("rejected")
    sheet = desk(admin_client, row).post(status="rejected", note="Too dull.")
    row.refresh_from_db()
    assert (row.note, row.reviewed_by) == ("Too dull.", "other")
    assert sheet.page["last"] == f"You changed the note on {row}."


def test_a_repeated_verdict_takes_one_undo(admin_client):
    row = listed(CROSS)
    desk(admin_client, row).judge("approved")
    desk(admin_client, row).judge("approved").undo()
    assert Puzzle.objects.get().status == "pending"


def test_undo_passes_over_a_deleted_puzzle(admin_client):
    kept, deleted = listed(CROSS), listed(HARD)
    for row in (kept, deleted):
        desk(admin_client, row).judge("approved")
    deleted.delete()
    Sheet(admin_client, LIST).undo()
    assert Puzzle.objects.get().status == "pending"


def test_deleting_from_the_desk_returns_to_the_same_list(admin_client):
    listed(CROSS)
    sheet = Sheet(admin_client, f"{LIST}?status__exact=pending").follow("review").follow("delete")
    assert sheet.post().url == f"{LIST}?status__exact=pending"
