"""Cookies are secure just when the site is."""

import pytest

from tests.support import CROSS, Tab


@pytest.mark.parametrize("https", [True, False])
def test_every_cookie_follows_the_sites_scheme(client, settings, https):
    settings.SESSION_COOKIE_SECURE = https
    client.get("/daily/?lang=es")
    Tab(client, CROSS).press("stay-aboard")
    assert {"guessed-day", "visit-language", "player", "stay-aboard"} <= set(client.cookies)
    assert {bool(cookie["secure"]) for cookie in client.cookies.values()} == {https}
