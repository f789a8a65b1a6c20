import pytest

from game.puzzles import addresses
from game.puzzles.named import NoPuzzleError
from tests.support import Page, Tab
from tests.workshop.filling import EXAMPLE


def check(client, **fields):
    return Page(client.post("/workshop/", EXAMPLE | fields))


def made(client, **fields):
    return addresses.resolve(check(client, **fields).attrs["play-link"]["href"][1:])


@pytest.mark.parametrize(
    ("field", "text", "message"),
    [
        ("items", "wolf, Wolf, goat", "listed twice"),
        ("items", ",".join("abcdefghijklm"), "12 at most"),
        ("items", "wolf, 13 hens", "12 at most"),
        ("items", "wolf, " + "x" * 31, "1 to 30 characters"),
        ("items", "Animals:", "No names were found"),
        ("items", "x" * 1001, "1000 at most"),
        ("pairs", "wolf-goaat", "Only “wolf” is named in it. Correct it in the box"),
        ("pairs", "wolf, goat, cabbage", "What should “wolf, goat, cabbage” tick?"),
        ("pairs", "wolf eats sheep", "Only “wolf” is named in it."),
        ("pairs", "wolf & wolf", "Only “wolf” is named in it."),
        ("pairs", "fox eats hen", "None of the items is named in it."),
        ("title", "x" * 61, "up to 60 characters"),
        ("tide", "0", "from 1 to 12"),
        ("tide", "-1", "from 1 to 12"),
        ("tide", "1.5", "from 1 to 12"),
        ("hidden", "wolf-goat", "Only River Reckoning"),
    ],
)
def test_a_problem_is_named_beside_its_field_and_the_typing_is_kept(client, field, text, message):
    page = check(client, **{field: text})
    assert message in page[f"{field}-error"]
    assert text in page[f"id_{field}"] or text == page.attrs[f"id_{field}"]["value"]
    assert "play-link" not in page


def test_the_fields_may_come_in_the_address(client):
    page = Page(client.get("/workshop/", EXAMPLE | {"rules": "reckoning", "hidden": "goat & wolf"}))
    puzzle = addresses.resolve(page.attrs["play-link"]["href"][1:]).puzzle
    assert (puzzle.pairs, puzzle.hidden) == (((0, 1), (1, 2)), (0, 1))
    assert "par 3" in Page(client.get("/workshop/?tide=2"))["verdict"]


def test_the_verdict_gives_par_or_the_reason_and_the_least_capacity(client):
    assert check(client)["verdict"].startswith("Solvable: par 7 The pairs add 2 crossings.")
    blocked = check(client, pairs="wolf-goat, goat-cabbage, wolf-cabbage")["verdict"]
    assert "every load leaves a pair behind. The least capacity that would do is 2 seats" in blocked
    stalled = check(client, items="a,b,c,d", pairs="a-b, a-c, a-d")["verdict"]
    assert "never get more than 2 of the 4 items across" in stalled


def test_a_made_puzzle_plays_from_its_link_alone(client, django_assert_num_queries):
    fields = {"items": "<i>wolf</i>, {goat}, 菜", "pairs": "<i>wolf</i> & {goat}\n{goat}-菜"}
    with django_assert_num_queries(0):
        named = made(client, **fields, rules="reckoning", hidden="菜 & {goat}")
    tab = Tab(client, named)
    assert tab.page.attrs["item-C"]["aria-label"] == "菜, on the near bank, key C"
    assert '<meta name="robots" content="noindex">' in tab.page.html
    assert "菜" not in tab.page["notice"]
    assert Page(client.get(tab.page.attrs["edit"]["href"])).attrs["play-link"]["href"] == named.url
    assert "The hidden pair was {goat} and 菜." in tab.win()["outcome"]
    for prefix in ("", "/review", "/print"):
        assert b"<i>wolf" not in client.get(prefix + named.url + "?answer=1").content


def test_links_that_hide_different_pairs_have_nothing_in_common(client):
    hidden = ("wolf-goat", "goat-cabbage")
    one, two = (made(client, rules="reckoning", hidden=pair).address[10:] for pair in hidden)
    assert sum(a == b for a, b in zip(one, two, strict=True)) < len(one) / 5


def test_no_cut_or_altered_link_gives_a_puzzle(client):
    token = made(client).address.removeprefix("workshop/")
    cut = [token[:at] for at in range(len(token))]
    altered = [token[:at] + new + token[at + 1 :] for at in range(len(token)) for new in "ab27é"]
    for text in {*cut, *altered, token + "a"} - {token}:
        with pytest.raises(NoPuzzleError, match="altered"):
            addresses.resolve(f"workshop/{text}")
    assert client.get(f"/workshop/{token.upper()}/.")["Location"] == f"/workshop/{token}/"
