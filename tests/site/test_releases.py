"""A page of one release meets the server of another."""

import json
import re

import pytest

from game.offline.release import release
from tests.support import CROSS, HTMX, Page, Tab

BROWSER = HTMX | {"HX-Current-URL": f"http://testserver{CROSS.url}"}
OTHER_RELEASES = pytest.mark.parametrize(
    "named", [{}, {"River-Release": "0123456789abcdef"}], ids=["unnamed", "named"]
)


@pytest.mark.parametrize("path", ["/", "/health/", "/nowhere/", "/admin/", "/worker.js"])
def test_every_answer_names_the_release(client, path):
    assert client.get(path)["River-Release"] == release()


def test_a_page_of_this_release_gets_its_partial(client):
    sends = json.loads(re.search("hx-headers='(.*?)'", client.get(CROSS.url).text)[1])
    press = {"action": "item-A", "revision": 0}
    assert Page(client.post(CROSS.url, press, headers=BROWSER | sends)).place("A") == "ferry"


@OTHER_RELEASES
def test_another_releases_page_reloads_with_its_press_made_and_told(client, named):
    tab = Tab(client, CROSS)
    tab.press("item-A", "item-C", "cast-off")
    press = {"action": "give-up", "revision": tab.page.revision}
    response = client.post(CROSS.url, press, headers=BROWSER | named)
    assert (response["HX-Refresh"], response.content) == ("true", b"")
    assert "confirm" in tab.reload()


@OTHER_RELEASES
def test_another_releases_page_does_not_get_a_board_by_asking(client, named):
    response = client.get(CROSS.url, {"event": "failed"}, headers=BROWSER | named)
    assert (response["HX-Refresh"], response.content) == ("true", b"")


@OTHER_RELEASES
def test_another_releases_page_keeps_its_rounds_until_it_has_reloaded(client, named):
    script = {"Sec-Fetch-Dest": "empty"}
    assert (
        client.post("/upload/", {}, "application/json", headers=script | named).status_code == 409
    )
