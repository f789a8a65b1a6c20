"""Signing in to the admin, and out of it, never touches a player's rounds."""

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from game.engine.rounds import Round
from game.models import Player, Result
from game.players.saves import Save
from tests.support import CROSS, HARD, Tab


@pytest.fixture
def sign_in(client, admin_user, django_user_model):
    django_user_model.objects.create_superuser("other", password="password")

    def post(name="admin"):
        form = {"username": name, "password": "password", "next": "/admin/"}
        assert client.post("/admin/login/", form).status_code == 302

    return post


def stored_rounds():
    return [
        address for row in Session.objects.all() for address in row.get_decoded().get("rounds", ())
    ]


def test_rounds_outlive_every_change_of_login(client, sign_in, admin_user):
    def change_password():
        admin_user.set_password("changed elsewhere")
        admin_user.save()
        assert client.get("/admin/").status_code == 302

    def sign_out():
        client.post("/admin/logout/")

    Tab(client, CROSS).press("item-A")
    changes = (sign_in, lambda: sign_in("other"), sign_out, sign_in, change_password)
    for revision, change in enumerate(changes, 2):
        change()
        assert Tab(client, CROSS).press("item-B").revision == revision
    assert stored_rounds() == [CROSS.address]


def test_playing_does_not_sign_an_admin_out(client, sign_in):
    sign_in()
    Tab(client, CROSS).win()
    assert client.get("/admin/").status_code == 200


def test_a_players_session_key_never_gains_a_login(client, sign_in):
    Tab(client, CROSS).press("item-A")
    before = Client()
    before.cookies["sessionid"] = client.cookies["sessionid"].value
    sign_in()
    assert before.get("/admin/").status_code == 302


def beside_a_login(client):
    session = client.session
    session["rounds"] = {HARD.address: Save(Round(HARD.puzzle).toggle(2), 5).as_data()}
    session.save()


def test_rounds_stored_beside_a_login_join_the_players_own(client, sign_in):
    Tab(client, CROSS).press("item-A")
    sign_in()
    beside_a_login(client)
    client.post("/admin/logout/")
    assert Tab(client, HARD).page.place("fox") == Tab(client, CROSS).page.place("A") == "ferry"


def test_erasing_while_signed_in_leaves_no_round_and_keeps_the_login(client, sign_in):
    Tab(client, CROSS).win()
    sign_in()
    beside_a_login(client)
    client.post("/record/erase/")
    assert (stored_rounds(), Result.objects.count(), Player.objects.count()) == ([], 0, 0)
    assert client.get("/admin/").status_code == 200
