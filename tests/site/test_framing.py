"""Which cookies a frame is given. tests/browser/test_in_a_school.py plays in real frames."""

import pytest

from tests.support import CROSS

NESTED = {"Sec-Fetch-Dest": "iframe", "Sec-Fetch-Site": "same-site"}


@pytest.fixture(autouse=True)
def _frameable(settings):
    settings.FRAME_ANCESTORS = ["https://school.example"]


def test_a_frame_that_returns_an_ordinary_cookie_keeps_ordinary_cookies(client):
    response = client.get(f"{CROSS.url}?guide=off", headers=NESTED, follow=True)
    assert response.redirect_chain == [("?guide=off&frame-test=1", 302)]
    assert response.cookies["player"]["samesite"] == "Lax"
    assert client.get(CROSS.url, headers=NESTED).status_code == 200


def test_a_frame_that_drops_it_gets_partitioned_cookies_and_no_second_redirect(client):
    response = client.get(f"{CROSS.url}?frame-test=1", headers=NESTED)
    assert response.status_code == 200
    assert response.cookies["player"]["samesite"] == "None; Partitioned"


def test_the_tests_address_changes_nothing_outside_a_frame(client):
    assert client.get(f"{CROSS.url}?frame-test=1").cookies["player"]["samesite"] == "Lax"
