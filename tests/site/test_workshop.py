import pytest

from game.codec.checks import ListError
from game.puzzles import addresses
from game.puzzles.named import NoPuzzleError
from game.workshop.forms import EXAMPLE
from game.workshop.lists import read_items, read_pairs, read_tide
from tests.support import Page, Tab

NAMES = ("wolf", "goat", "cabbage")


def check(client, **fields):
    return Page(client.post("/workshop/", EXAMPLE | fields))


def made(client, **fields):
    return addresses.resolve(check(client, **fields).attrs["play-link"]["href"][1:])


@pytest.mark.parametrize(
    "text",
    [
        "wolf,goat , cabbage,",
        "wolf; goat;cabbage",
        "wolf\tgoat\tcabbage",
        "\ufeffwolf\r\n\r\n goat \r\ncabbage\r\n",
        "- wolf\n• goat\n3. cabbage",
        '"wolf","goat",“cabbage”',
        "wolf, goat, and cabbage",
        "wolf、goat，cabbage",
        "Items: wolf, goat, and cabbage.",
        "1. wolf, 2.goat, c) cabbage",
        "1\twolf\n2\tgoat\n3\tcabbage",
        "\uf0b7\twolf\no\tgoat\n-\u200ecabbage",
    ],
)
def test_items_are_read_however_they_are_listed(text):
    assert read_items(text) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "wolf-goat, goat-cabbage",
        "Wolf & Goat; GOAT&cabbage",
        "wolf and goat\r\n\r\ncabbage and goat.\r\ngoat and wolf",
        "wolf,goat\ngoat,cabbage",
        "wolf\tgoat\t\ngoat\tcabbage\t",
        "wolf, goat; goat, cabbage",
        "wolf;goat\ngoat;cabbage",
        "1. wolf – goat\n2. goat / cabbage",
        "(wolf, goat), (goat, cabbage)",
        "goat: wolf, cabbage",
        "wolf → goat, and goat x cabbage",
        '"wolf","goat"\ngoat cabbage',
    ],
)
def test_pairs_are_read_however_they_are_joined(text):
    assert read_pairs(text, NAMES) == ((0, 1), (1, 2))


def test_names_may_hold_spaces_hyphens_accents_and_joiners():
    names = read_items('Jean-Luc\nsalt and pepper\nZoe\u0308\n狼\n"Smith, J"')
    assert names == ("Jean-Luc", "salt and pepper", "Zoë", "狼", "Smith, J")
    text = "jean-luc-ZOË\nsalt and pepper and 狼\nSmith, J & 狼"
    assert read_pairs(text, names) == ((0, 2), (1, 3), (3, 4))


def test_inch_marks_are_no_quotes_and_numbered_items_are_no_row_numbers():
    assert read_items('6" nail, 4" nail, hammer') == ('6" nail', '4" nail', "hammer")
    assert read_pairs("1\t2\n2\t3", ("1", "2", "3")) == ((0, 1), (1, 2))


def test_two_readings_are_an_error_that_quotes_settle():
    names = ("a", "a-b", "b-c", "c")
    with pytest.raises(ListError, match="more than one way"):
        read_pairs("a-b-c", names)
    assert read_pairs('"a-b"-c', names) == ((1, 3),)


@pytest.mark.parametrize("text", ["2,1", "2 1", "[2, 1]", "2-1", "２；１"])
def test_a_tide_is_read_however_it_is_listed(text):
    assert read_tide(text) == (2, 1)


@pytest.mark.parametrize(
    ("field", "text", "message"),
    [
        ("items", "wolf", "at least two"),
        ("items", "wolf, Wolf, goat", "listed twice"),
        ("items", "wolf, goat, cabbage, salt and pepper", "one item or two"),
        ("items", ",".join("abcdefghijklm"), "12 at most"),
        ("items", "wolf, " + "x" * 31, "1 to 30 characters"),
        ("pairs", "wolf-goaat", "“goaat” is not one of the items. Did you mean “goat”?"),
        ("pairs", "wolf, goat, cabbage", "is not one pair"),
        ("pairs", "wolf-goat-cabbage", "is not one pair"),
        ("pairs", "wolf eats", "is not one pair"),
        ("pairs", "wolf or (", "is not one pair"),
        ("pairs", "wolf eats goat and sheep", "“sheep” is not one of the items. Add it"),
        ("pairs", "wolf-goat, goat-sheep", "“sheep” is not one of the items. Add it"),
        ("pairs", "wolf & wolf", "with itself"),
        ("tide", "0", "from 1 to 12"),
        ("tide", "-1", "from 1 to 12"),
        ("tide", "1.5", "from 1 to 12"),
        ("hidden", "wolf-goat", "Only River Reckoning"),
    ],
)
def test_a_problem_is_named_beside_its_field_and_the_typing_is_kept(client, field, text, message):
    page = check(client, **{field: text})
    assert message in page[f"{field}-error"]
    assert text in (page[f"id_{field}"], page.attrs[f"id_{field}"].get("value"))
    assert "play-link" not in page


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
