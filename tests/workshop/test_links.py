"""Links of both versions open as what was made, and a copy is the same puzzle."""

import json
from base64 import b32encode
from hashlib import sha256, shake_256
from operator import xor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.codec import links
from game.engine.kinds import KINDS
from game.puzzles import made
from game.puzzles.classics import every_classic
from game.puzzles.named import NoPuzzleError
from game.puzzles.pictures import arts
from game.workshop.copies import typed
from game.workshop.forms import EXAMPLE, WorkshopForm
from game.workshop.verdicts import verdict
from tests.servers import ROOT
from tests.support import Page

PINNED = json.loads((ROOT / "tests/fixtures/workshop-links.json").read_text("utf-8"))


def from_form(fields):
    form = WorkshopForm(EXAMPLE | fields)
    assert form.is_valid(), form.errors
    return made.made_puzzle(*(form.cleaned_data[key] for key in ("puzzle", "names", "title")))


@pytest.mark.parametrize("pin", PINNED, ids=lambda pin: pin["subtitle"])
def test_a_pinned_link_opens_as_it_did_and_a_copy_has_the_same_link(pin):
    named = made.opened(pin["token"])
    assert (named.subtitle, [*named.names]) == (pin["subtitle"], pin["names"])
    assert json.loads(json.dumps(named.puzzle.as_data())) == pin["puzzle"]
    assert from_form(typed(named)).seed == pin["token"]


def test_a_link_can_hold_every_kind_of_rule():
    assert {*links.RULE_KINDS} == {*KINDS}


def test_no_cut_or_altered_second_version_gives_a_puzzle():
    for token in (pin["token"] for pin in PINNED[:3]):
        cut = [token[:at] for at in range(len(token))]
        altered = [token[:at] + new + token[at + 1 :] for at in range(len(token)) for new in "a12"]
        for text in {*cut, *altered, token + "a"} - {token}:
            with pytest.raises(NoPuzzleError, match="altered"):
                made.opened(text)


@pytest.mark.django_db
@settings(max_examples=200, derandomize=True)
@given(st.dictionaries(st.integers(0, 25), st.integers(0, 9) | st.integers(0, 255), max_size=2))
def test_any_party_under_a_sound_checksum_plays_or_is_refused(client, changes):
    sound = bytes([2, 0, 1, 2, 7, 9, 3, 1, 1, 1, 3, 1, 2, 5, 1, 0, 1, 2, 4]) + b"t\na\nb\nc"
    payload = bytes(changes.get(at, byte) for at, byte in enumerate(sound))
    check = sha256(b"2" + payload).digest()[:6]
    hidden = bytes(map(xor, payload, shake_256(check).digest(len(payload))))
    token = b32encode(check + hidden).decode().rstrip("=").lower()
    status = client.get(f"/workshop/2{token}/").status_code
    assert status == 200 or (status == 400 and payload != sound)


@pytest.mark.django_db
@pytest.mark.parametrize("classic", every_classic(), ids=lambda named: named.seed)
def test_a_copy_of_a_classic_is_the_same_puzzle_with_the_same_pictures(client, classic):
    workshop = Page(client.get(Page(client.get(classic.url)).attrs["edit"]["href"]))
    copy = made.opened(workshop.attrs["play-link"]["href"].split("/")[2])
    assert (copy.puzzle.river, copy.names) == (classic.puzzle.river, classic.names)
    assert (copy.subtitle, copy.arts) == (classic.title, classic.puzzle.items)
    assert len(copy.seed) < 300


@pytest.mark.parametrize(
    "items", ['"farmer"\n"Items"\n"boat"', '"a, b"\n"1. c"\n6" nail', '"a"\n"a-b"\n"b-c"\n"c"']
)
def test_a_copy_keeps_names_that_would_be_read_otherwise(items):
    first, *_, last = items.split("\n")
    named = from_form({"items": items, "pairs": f"{first} & {last}", "tide": "2"})
    assert from_form(typed(named)) == named


@pytest.mark.django_db
def test_a_title_is_text_on_every_page(client):
    named = from_form({"title": " <i>Ours</i>\t{x} ", "items": "<, &, '", "pairs": ""})
    for url in (named.url, f"/print{named.url}?answer=1", f"/workshop/?edit={named.seed}"):
        html = client.get(url).content.decode()
        assert "&lt;i&gt;Ours&lt;/i&gt; {x}" in html
        assert "<i>Ours" not in html
        assert "><</text>" not in html


@pytest.mark.parametrize(
    ("names", "drawn"),
    [
        ("B,A,D,C", "B,A,D,C"),
        ("fox,The Hens,corn,chèvre", "fox,hen,corn,goat"),
        ("🐺,Mia 👩🏽‍🚀,🇳🇿,1️⃣", "=🐺,=👩🏽‍🚀,=🇳🇿,=1️⃣"),
        ("zebra,Émile,小明,किताब,12,Z", "=Ze,=É,=小,=कि,=12,=Z"),
        ("Sam B.,Sam K.,小明,小红", "=SB,=SK,=明,=红"),
        ("sheep 1,sheep 2,wolf 1,wolf 2", "sheep-1,sheep-2,wolf-1,wolf-2"),
        ("goat 1,goat 2,A. Jones", "=G1,=G2,=A"),
    ],
)
def test_a_name_is_drawn_as_our_art_its_emoji_or_its_initial(names, drawn):
    assert ",".join(arts(tuple(names.split(",")))) == drawn


CAST = {"rules": "travellers", "items": "a, b, c", "cast": "a\tb\tc", "tide": "2"}
ROWERS = {"rows-0": "on", "rows-1": "on", "rows-2": "on"}


def ticks(kind, **groups):
    boxes = {f"rule-0-{field}-{at}": "on" for field, group in groups.items() for at in group}
    return {"rule-0": kind, **boxes}


def column(figure, *values):
    return {f"{figure}-{at}": value for at, value in enumerate(values)}


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({}, "par 3 There are no rules yet."),
        (column("minutes", "1", "2 min", "５"), "par 8 minutes"),
        (column("weight", "1", "1", "2kg") | {"limit": "2"}, "par 5 A best route has 5"),
        (column("weight", "1", "1", "3") | {"limit": "2"}, "weighs more than the ferry bears"),
        (column("weight", "2", "2", "2") | {"limit": "3"}, "if the ferry bore more"),
        (dict.fromkeys(ROWERS, ""), "Nobody can row"),
        ({"tide": "1"}, "would do is 2 seats"),
        (ticks("apart", who=[0], **{"from": [1]}), "Rule 1 is broken before anyone moves"),
        (ticks("feud", who=[0, 1]), "The rules add nothing"),
        (ticks("lonely"), "In rule 1, tick somebody under “Never leave these alone”"),
        (ticks("quarrel", who=[0]), "In rule 1, tick exactly two"),
        (ticks("outnumbered", who=[0], by=[0]), "“Never let these” and “Be outnumbered by these”"),
        (column("minutes", "1", "", "3"), "“b” has no minutes"),
        (column("minutes", "1", "2.5", "3"), "“2.5” is not a whole number"),
        (column("minutes", "1", "100", "3"), "from 1 to 99"),
        (column("weight", "1", "1", "1"), "Say the most that the ferry bears"),
        ({"limit": "5"}, "Give everyone a weight"),
        ({"limit": "0"}, "“0” is not a whole number above 0"),
    ],
)
def test_travellers_get_a_verdict_or_what_to_put_right(client, fields, said):
    assert said in Page(client.post("/workshop/", CAST | ROWERS | fields))["verdict"]


@pytest.mark.parametrize(
    ("items", "rowers", "who"),
    [("c, a, b", 0b010, 0b101), ("a, x, c", 0b001, 0b110), ("x, a, b, c", 0b0011, 0b1100)],
)
def test_ticks_follow_a_name_that_is_moved_or_respelled(items, rowers, who):
    named = from_form(CAST | {"items": items, "rows-0": "on"} | ticks("feud", who=[1, 2]))
    assert (named.puzzle.party.rowers, named.puzzle.party.rules[0].who) == (rowers, who)
    assert verdict(named.puzzle)[0].startswith("Solvable")
