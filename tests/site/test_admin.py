from datetime import UTC, date, datetime
from urllib.parse import urlencode

import pytest
from django.contrib.auth.models import Permission, User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from game.admin.facts import with_figures
from game.engine.levels import LEVELS
from game.models import Daily, Puzzle
from game.puzzles import addresses, catalogue
from game.puzzles.named import dealt
from tests.support import CROSS, HARD, Tab

from .admin_support import EASY, LIST, listed

FORM = "application/x-www-form-urlencoded"


def bulk(client, action, rows, note=""):
    form = {"action": action, "_selected_action": [row.pk for row in rows], "note": note}
    return client.post(LIST, form, follow=True).content.decode()


def new_layout(client, level):
    return addresses.resolve(client.get(f"/{level.key}/")["Location"].strip("/")).layout


def test_generating_lists_each_layout_once_and_says_when_none_is_left(admin_client):
    form = {"game": "reckoning", "difficulty": "easy", "count": 100}
    admin_client.post(f"{LIST}add/", form)
    text = admin_client.post(f"{LIST}add/", form, follow=True).content.decode()
    assert "Listed 14 new puzzles" in text
    assert "exhausted" in text
    assert len({catalogue.puzzle_of(row).layout for row in Puzzle.objects.all()}) == 114
    assert b"equal to 200" in admin_client.post(f"{LIST}add/", form | {"count": 201}).content


def test_the_list_sorts_and_searches_in_a_fixed_number_of_queries(admin_client):
    counts = set()
    for batch in (2, 40):
        list(catalogue.generate(LEVELS["deep/easy"], batch))
        with CaptureQueriesContext(connection) as queries:
            assert admin_client.get(LIST, {"o": "-10.8"}).status_code == 200
        counts.add(len(queries))
    assert len(counts) == 1
    assert b"Deep Water (42)" in admin_client.get(LIST, {"_facets": "1"}).content
    listed(CROSS)
    found = admin_client.get(LIST, {"q": "Misty Otter 42", "game__exact": "cross"})
    assert [row.seed for row in found.context["cl"].result_list] == ["misty-otter-42"]


def test_figures_come_from_each_players_first_round_on_the_layout():
    first = dealt(EASY, "0")
    twin = next(v for n in range(1, 999) if (v := dealt(EASY, str(n))).layout == first.layout)
    listed(first)
    quitter = Client()
    Tab(quitter, first).press("confirm-give-up", "restart")
    for client, named in ((quitter, first), (quitter, twin), (Client(), twin)):
        Tab(client, named).win()
    row = with_figures(Puzzle.objects.all()).get()
    assert (row.plays, row.win_rate, row.par_rate) == (2, 0.5, 0.5)


def test_a_puzzles_page_has_the_facts_and_only_the_verdict_changes(admin_client):
    row, following = listed(HARD), listed(CROSS)
    url = f"{LIST}{row.pk}/change/"
    text = admin_client.get(url).content.decode()
    for fact in ("Hidden (dashed): bucket and wolf", "Over with bucket and cabbage", HARD.url):
        assert fact in text
    response = admin_client.post(url, {"status_and_next": "approved", "note": "<b>", "par": 1})
    assert response["Location"].startswith(f"{LIST}{following.pk}/change/")
    row.refresh_from_db()
    assert (row.status, row.note, row.reviewed_by, row.par) == ("approved", "<b>", "admin", 7)
    assert row.reviewed_at
    assert "<q>&lt;b&gt;</q>" in admin_client.get(url).content.decode()


def test_a_whole_shape_is_judged_at_once(admin_client):
    list(catalogue.generate(EASY, 40))
    row = Puzzle.objects.first()
    bulk(admin_client, "reject_shapes", [row], "dull")
    rejected = Puzzle.objects.filter(status="rejected", note="dull")
    assert set(rejected) == set(Puzzle.objects.filter(shape=row.shape))
    assert admin_client.post(f"{LIST}{row.pk}/delete/", {"post": "yes"}).status_code == 403
    bulk(admin_client, "approve", [row])
    assert Puzzle.objects.get(status="approved").note == "dull"


def test_rejected_layouts_are_never_dealt_and_the_last_cannot_be_rejected(admin_client, client):
    list(catalogue.generate(EASY, 114))
    last, *others = Puzzle.objects.all()
    assert "last cannot be rejected" in bulk(admin_client, "reject", [last, *others])
    assert not Puzzle.objects.filter(status="rejected").exists()
    bulk(admin_client, "reject", others)
    assert "last cannot be rejected" in bulk(admin_client, "reject", [last])
    assert {new_layout(client, EASY) for _ in range(10)} == {last.layout}
    assert Tab(client, catalogue.puzzle_of(others[0])).win().outcome == "won"


def test_a_new_puzzle_is_an_approved_one_until_the_player_has_played_it(client):
    level = LEVELS["deep/easy"]
    won, begun = (listed(dealt(level, seed), "approved") for seed in ("one", "two"))
    Tab(client, catalogue.puzzle_of(won)).win()
    assert new_layout(client, level) == begun.layout
    del client.cookies["offered"]
    Tab(client, catalogue.puzzle_of(begun)).press("item-A")
    assert new_layout(client, level) not in (won.layout, begun.layout)


def test_a_viewer_may_look_but_not_judge_or_generate(client):
    row, user = listed(CROSS), User.objects.create(username="viewer", is_staff=True)
    client.force_login(user)
    url = f"{LIST}{row.pk}/change/"
    for page in (url, "/admin/game/daily/", "/admin/game/daily/preview/2030-01-01/"):
        assert client.get(page).status_code == 403
    user.user_permissions.add(Permission.objects.get(codename="view_puzzle"))
    assert b"status_and_next" not in client.get(url).content
    assert client.post(url, {"status": "approved"}).status_code == 403
    assert client.post(f"{LIST}add/", {"game": "cross", "count": 1}).status_code == 403
    bulk(client, "approve", [row])
    assert Puzzle.objects.get().status == "pending"


@pytest.mark.time_machine(datetime(2026, 12, 14, 9, tzinfo=UTC))
def test_a_daily_can_be_replaced_only_until_its_date_begins_anywhere(admin_client, time_machine):
    approved, pending = listed(CROSS, "approved"), listed(HARD)
    assert b"Tue 15 Dec 2026" in admin_client.get("/admin/game/daily/").content
    for day, row in (("2026-12-14", approved), ("2026-12-16", pending), ("2026-12-15", approved)):
        admin_client.post("/admin/game/daily/add/", {"day": day, "puzzle": row.pk})
    daily = Daily.objects.get()
    assert daily.day == date(2026, 12, 15)
    assert b"B and C" in admin_client.get("/admin/game/daily/preview/2026-12-15/").content
    assert "still the daily for 2026-12-15" in bulk(admin_client, "reject", [approved])
    bulk(admin_client, "approve", [approved])
    time_machine.shift(3600)
    form = {"day": "2026-12-20", "puzzle": approved.pk, "post": "yes"}
    for verb in ("change", "delete"):
        assert admin_client.post(f"/admin/game/daily/{daily.pk}/{verb}/", form).status_code == 403
    admin_client.post(f"{LIST}{approved.pk}/delete/", form)
    assert addresses.resolve("daily/2026-12-15").puzzle == CROSS.puzzle


def test_the_sign_in_lock_lifts_however_often_it_is_tried(client, admin_user, time_machine):
    def sign_in(password):
        return client.post("/admin/login/", {"username": "admin", "password": password}).status_code

    time_machine.move_to(datetime(2026, 12, 14, 9, tzinfo=UTC))
    for _ in range(5):
        sign_in("wrong")
    for password in ("password", "wrong"):
        time_machine.shift(7 * 60)
        assert sign_in(password) == 429
    time_machine.shift(2 * 60)
    assert sign_in("password") == 302


def test_a_form_with_too_many_fields_is_told_so(admin_client):
    response = admin_client.post(LIST, urlencode({"a": range(1100)}, True), FORM)
    assert response.status_code == 400
    assert b"more than the 1000 fields" in response.content


def test_logins_are_throttled_by_name_and_address(client, admin_user, settings):
    settings.PROXY_COUNT = 1

    def sign_in(password, address):
        form = {"username": "admin", "password": password}
        headers = {"X-Forwarded-For": address}
        return client.post("/admin/login/", form, headers=headers).status_code

    for forged in range(5):
        sign_in("wrong", f"198.51.100.{forged}, 192.0.2.1")
    assert (sign_in("password", "192.0.2.1"), sign_in("password", "192.0.2.2")) == (429, 302)
