import re
from urllib.parse import quote

import pytest

from tests.support import CROSS, HARD, PASTED, Page, Tab


@pytest.mark.parametrize(
    ("path", "level"),
    [
        ("/cross/", "cross"),
        ("/cross", "cross"),
        ("/reckoning/", "reckoning/easy"),
        ("/reckoning/hard/", "reckoning/hard"),
        ("/deep/medium", "deep/medium"),
    ],
)
def test_no_seed_deals_a_readable_one(client, path, level):
    assert re.fullmatch(rf"/{level}/[a-z]+-[a-z]+-\d\d/", client.get(path)["Location"])


@pytest.mark.parametrize(
    "rest", ["misty-otter-42", "Misty Otter_42/", "misty-otter-42.", "misty/otter/42/)."]
)
def test_other_spellings_redirect(client, rest):
    assert client.get(f"/cross/{quote(rest)}?utm_source=x")["Location"] == CROSS.url


@pytest.mark.parametrize("seed", ["川", "a?b#c%d", "rules", "<script>alert(1)<", "{x}", "a;b&c"])
def test_any_seed_plays_and_stays_text(client, seed):
    url = client.get("/go/", {"seed": seed})["Location"]
    client.post(url, {"action": "item-A", "revision": 0})
    page = Page(client.get(url))
    assert (page.place("A"), seed in page["board"]) == ("ferry", True)
    assert "<script>alert" not in page.html


@pytest.mark.parametrize(
    ("path", "status", "message"),
    [
        ("/reckoning/brutal/", 404, "no such difficulty"),
        ("/reckoning/brutal/seed/", 404, "no such difficulty"),
        (f"/cross/{'x' * 65}/", 400, "too long"),
        ("/cross/a%00b/", 400, "control characters"),
        ("/cross/---/", 400, "at least one"),
        ("/classic/other/", 404, "no puzzle"),
        ("/nowhere/", 404, "no page"),
    ],
)
def test_a_bad_address_says_why(client, path, status, message):
    response = client.get(path)
    assert (response.status_code, message in Page(response)["message"]) == (status, True)


@pytest.mark.parametrize(
    "pasted",
    [
        "https://river.example/reckoning/hard/misty-otter/?fbclid=1#top",
        "river.example/reckoning/hard/Misty%20Otter",
        "localhost:8000/reckoning/hard/misty-otter/.",
        "/reckoning/hard/misty-otter/",
        "I won! <http://river.example/reckoning/hard/misty-otter/> Try it",
    ],
)
def test_the_seed_box_takes_links(client, pasted):
    assert client.get("/go/", {"seed": pasted, "level": "cross"})["Location"] == HARD.url


def test_the_seed_box_gives_the_senders_board(client):
    for text, address in PASTED.items():
        response = client.get("/go/", {"seed": text, "level": "reckoning/medium"})
        assert response.get("Location") == f"/{quote(address)}/", text


@pytest.mark.parametrize(
    "typed",
    ["https://river.example/else/", "medium, otter", "\u200b", "x" * 65, "...", "a" + "." * 5000],
)
def test_the_seed_box_keeps_what_it_refuses(client, typed):
    page = Page(client.get("/go/", {"seed": typed}))
    assert page.attrs["seed"]["value"] == typed
    assert page["seed-error"]


def test_a_link_unfolds_with_its_games_picture(client):
    tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', Tab(client, HARD).page.html))
    assert tags["title"] == "River Reckoning, hard, misty-otter"
    assert tags["url"] == f"http://testserver{HARD.url}"
    assert not any(item in tags["description"] for item in HARD.names)
    assert tags["image"].endswith("card-reckoning.png")
    assert client.get(tags["image"])["Content-Type"] == "image/png"


def test_the_shared_result_spoils_nothing(client):
    text, _, token = Tab(client, HARD).win()["share-text"].partition("?beat=")
    assert text == (
        "River Reckoning, hard, misty-otter: across at par, on attempt 1. "
        f"🟩🟩🟩🟩🟩🟩🟩 http://testserver{HARD.url}"
    )
    assert token.isalnum()
