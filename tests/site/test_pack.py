"""What the service worker is given to cache."""

import re

from game.offline import pack
from tests.support import CROSS, Tab


def test_it_holds_the_pages_and_all_that_they_load(client):
    entries = client.get("/offline/pack/").json()
    pages = {url for url in entries if not url.startswith(("/static/", "/rules/"))}
    assert pages == {"/", "/voyage/", "/classic/", "/offline/", "/manifest.webmanifest"}
    for loaded in ("css/site.css", "art/icon.svg", "js/twin/rules.js", "js/sound.js"):
        assert f"/static/{loaded}" in entries
    assert not [url for url in entries if re.search("admin|online|htmx", url)]


def test_it_holds_nothing_of_whoever_asks_first(client, admin_user):
    strangers = client.get("/offline/pack/").content
    pack.contents.cache_clear()
    pack.as_json.cache_clear()
    client.force_login(admin_user)
    Tab(client, CROSS).press("item-A")
    response = client.get("/offline/pack/")
    assert (response.content, dict(response.cookies)) == (strangers, {})
