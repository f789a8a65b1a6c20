"""A win shared as a link, for a friend to beat."""

import json
import re
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from game.engine.rounds import Round
from game.engine.solver import route
from game.puzzles import addresses, challenges
from tests.servers import ROOT
from tests.support import CROSS, HARD, Page, Tab, presses

PINNED = json.loads((ROOT / "tests/fixtures/challenge-links.json").read_text())
BEST = route(CROSS.puzzle.river)
SLOW = (BEST[0], BEST[0], *BEST)


def token_for(loads, helped=False):
    return challenges.token(CROSS, Round(CROSS.puzzle, helped=helped).replay(loads))


def challenged(client, token, named=CROSS):
    """A tab opened from a friend's link."""
    return Tab(client, SimpleNamespace(url=f"{named.url}?beat={token}", puzzle=named.puzzle))


def preview(page):
    return dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', page.html))


@pytest.mark.parametrize("link", PINNED, ids=lambda link: link["address"])
def test_a_pinned_link_holds_its_route(client, link):
    named = addresses.resolve(link["address"])
    opened = challenges.opened(named, link["token"])
    assert [list(move) for move in opened.round.moves] == link["moves"]
    assert opened.round.helped == link["helped"]
    tab = challenged(client, link["token"], named)
    assert link["score"] in tab.page["challenge"]
    review = tab.press("confirm-give-up").attrs["review"]["href"]
    assert link["score"] in Page(client.get(review))["both-routes"]


def test_a_friend_sees_the_score_and_then_both_routes(client):
    shared = Tab(Client(), CROSS).press(*presses(CROSS.puzzle, SLOW))["share-text"]
    token = shared.partition(f"{CROSS.url}?beat=")[2]
    tab = challenged(client, token)
    assert tab.page["challenge"] == "To beat: 9 crossings"
    assert preview(tab.page)["description"].startswith("A friend got across in 9 crossings.")
    assert preview(tab.page)["url"].endswith(token)
    assert client.get(f"/review{CROSS.url}?beat={token}").status_code == 403
    page = tab.win()
    assert page["challenge-news"] == "You beat your friend, who took 9 crossings."
    assert token not in page["share-text"]
    review = Page(client.get(page.attrs["review"]["href"]))
    assert "Your routes part at step 2." in review["both-routes"]
    assert f'href="{CROSS.url}?beat={token}"' in review.html


def test_the_friend_s_route_follows_from_the_review_to_the_map(client):
    token = token_for(SLOW)
    tab = challenged(client, token)
    assert "rival-route" not in client.get(f"/map{CROSS.url}?beat={token}").text
    review = Page(client.get(tab.win().attrs["review"]["href"]))
    assert "rival-route" in review.html
    for link in ("map-link", "position-2"):
        page = Page(client.get(review.attrs[link]["href"].partition("#")[0]))
        assert "rival-route" in page.html
        assert "On your friend’s route." in page["map-words"]
        assert token in page.attrs["view-explore"]["href"]


def test_the_page_tells_nothing_of_the_route_but_its_score(client):
    def page_for(loads):
        token = token_for(loads)
        html = challenged(client, token).page.html.replace(token, "")
        return re.sub(r'csrfmiddlewaretoken" value="\w+"|"began[^,]*,', "", html)

    other = (*BEST[:2], BEST[2], BEST[2], *BEST[2:])
    assert page_for(SLOW) == page_for(other)


def test_par_can_only_be_matched_and_help_is_never_passed_off(client):
    tab = challenged(client, token_for(BEST))
    assert tab.page["challenge"] == "To match: 7 crossings"
    assert "You matched your friend" in tab.win()["challenge-news"]
    helped = challenged(client, token_for(BEST, helped=True)).page
    assert helped["challenge"] == "To beat: 7 crossings, with help"
    assert "par" not in preview(helped)["description"]
    assert "had help" in helped["challenge-news"]


def test_any_cut_or_altered_token_is_no_challenge():
    token = token_for(SLOW)
    damaged = {token + "0", token + token}
    for place in range(len(token)):
        damaged |= {token[:place], token[:place] + token[place + 1 :]}
        damaged |= {token[:place] + other + token[place + 1 :] for other in challenges.DIGITS}
    assert [each for each in damaged if challenges.opened(CROSS, each)] == [token]
    assert challenges.opened(CROSS, f"{token}).").token == token


@pytest.mark.parametrize(
    "token",
    [
        token_for(SLOW)[:-1],
        token_for(BEST[:-1]),  # Whole, but no win.
        challenges.token(HARD, Round(HARD.puzzle).replay(route(HARD.puzzle.river))),
        "",
        "%00<b>🦦",
        "1" * 2000,
    ],
    ids=range(6),
)
def test_a_bad_link_opens_the_plain_puzzle(client, token):
    tab = challenged(client, token)
    assert "challenge" not in tab.page
    page = tab.win()
    assert "challenge-news" not in page
    assert "both-routes" not in Page(client.get(page.attrs["review"]["href"]))


def test_without_a_script_it_lasts_and_the_server_stores_none_of_it(client):
    token = token_for(SLOW)
    url = f"{CROSS.url}?beat={token}"
    response = client.post(url, {"action": "item-C", "revision": 0})
    assert response["Location"] == url
    assert token not in str([session.get_decoded() for session in Session.objects.all()])


def test_an_action_in_mid_round_replays_no_challenge(client):
    tab = challenged(client, token_for(SLOW))
    with patch.object(challenges, "opened", side_effect=AssertionError):
        assert tab.press(*presses(CROSS.puzzle)[:-1]).outcome is None


def test_the_seed_box_keeps_a_challenge_and_a_set_takes_its_puzzle(client):
    shared = Tab(Client(), CROSS).win()["share-text"]
    link = shared.split()[-1]
    assert client.get("/go/", {"seed": f"“{shared}”"})["Location"] in link
    assert "?beat=" in client.get("/go/", {"seed": f"{link}."})["Location"]
    assert client.get("/go/", {"seed": link[:-3]})["Location"] == CROSS.url
    made = client.post("/set/", {"puzzles": link}, follow=True)
    assert CROSS.url in made.text
    assert made.status_code == 200


def test_carry_on_keeps_each_challenge_until_its_round_is_over(client):
    def carry_on():
        return Page(client.get("/")).attrs["carry-on"]["href"]

    token = token_for(SLOW)
    hard = Tab(Client(), HARD).win()["share-text"].partition("?beat=")[2]
    challenged(client, token).press("item-C")
    challenged(client, hard, HARD).press("item-fox")
    assert carry_on() == f"{HARD.url}?beat={hard}"
    Tab(client, HARD).press("confirm-give-up")
    assert carry_on() == f"{CROSS.url}?beat={token}"
    assert not [row for row in Session.objects.all() if token in str(row.get_decoded())]

    Tab(client, HARD).press("restart", "item-fox")
    assert carry_on() == HARD.url
    challenged(client, hard[:-1], HARD).press("item-fox", "item-fox")
    assert carry_on() == HARD.url
