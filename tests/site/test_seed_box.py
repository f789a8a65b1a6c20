"""The seed box gives the sender's board, or asks."""

import re
from html import unescape
from urllib.parse import quote, unquote

import pytest

from tests.pasted import LABELLED, OTTER, UNCLEAR
from tests.support import Page


def offered(response):
    choices = response.content.decode().partition('id="readings"')[2].partition("</ul>")[0]
    return [unquote(unescape(link)).strip("/") for link in re.findall('href="(.*?)"', choices)]


@pytest.mark.parametrize(("text", "address"), LABELLED.items())
def test_labels_and_curled_quotes_come_off(client, text, address):
    response = client.get("/go/", {"seed": text, "level": "reckoning/medium"})
    assert response.get("Location") == f"/{quote(address)}/"


@pytest.mark.parametrize(("text", "address"), UNCLEAR.items())
def test_unclear_text_is_asked_about(client, text, address):
    response = client.get("/go/", {"seed": text, "level": "reckoning/medium"})
    assert Page(response).attrs["seed"]["value"] == text
    assert address in offered(response)


def test_a_difficulty_with_no_game_offers_each_game(client):
    response = client.get("/go/", {"seed": f"{OTTER} (hard)", "level": "cross"})
    assert offered(response) == [
        f"{game}/hard/{OTTER}" for game in ("reckoning", "deep", "company", "shores")
    ]


def test_a_level_that_does_not_exist_is_refused(client):
    page = Page(client.get("/go/", {"seed": "River Cross, hard, otter"}))
    assert "no such difficulty" in page["seed-error"]


@pytest.mark.parametrize("seed", ["dad’s-birthday", f"seed:-{OTTER}", f"{OTTER}-(hard"])
def test_a_link_still_gives_its_own_seed(client, seed):
    assert Page(client.get(f"/cross/{quote(seed)}/")).attrs["table"]["data-seed"] == seed


@pytest.mark.parametrize("level", ["shores/hard", "reckoning/easy"])
def test_a_board_offers_its_own_level_for_a_seed(client, level):
    page = client.get(f"/{level}/heron/").content.decode()
    assert re.findall(r'<option value="([^"]+)"\s+selected', page) == [level]
