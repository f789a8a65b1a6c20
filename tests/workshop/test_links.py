"""Links of every version open as what was made, and a copy is the same puzzle."""

import json
from base64 import b32encode
from hashlib import sha256, shake_256
from operator import xor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.codec import links
from game.engine.kinds import KINDS
from game.engine.parties import Party
from game.engine.puzzles import Puzzle
from game.engine.themes import LETTERS
from game.puzzles import made
from game.puzzles.classics import every_classic
from game.puzzles.named import NoPuzzleError
from game.puzzles.pictures import arts
from tests.servers import ROOT
from tests.support import Page

from .filling import Form

FIXTURES = sorted((ROOT / "tests/fixtures").glob("workshop-links*.json"), key=lambda it: it.stem)
PINNED = [pin for path in FIXTURES for pin in json.loads(path.read_text("utf-8"))]


@pytest.mark.parametrize("pin", PINNED, ids=lambda pin: pin["subtitle"])
def test_a_pinned_link_opens_as_it_did_and_a_copy_has_the_same_link(client, pin):
    named = made.opened(pin["token"])
    assert (named.subtitle, [*named.names]) == (pin["subtitle"], pin["names"])
    puzzle = pin["puzzle"]
    if party := puzzle["party"]:
        puzzle = puzzle | {"party": {"starts_far": 0, "island": None} | party}
    assert json.loads(json.dumps(named.puzzle.as_data())) == puzzle
    assert Form(client, pin["token"]).post().made.seed == pin["token"]


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_link_holds_every_kind_of_rule(kind):
    groups = dict(zip(kind.required(), (0b0011, 0b0100, 0b1000), strict=False))
    figures = {field: (900, 800)[: groups[field].bit_count()] for field in kind.figured}
    puzzle = Puzzle.of_party(LETTERS[:5], Party(5, (5,), 31, (kind.of(groups, figures),)))
    assert links.decoded(links.token(puzzle, tuple("vwxyz"))).puzzle == puzzle


def test_a_puzzle_with_no_route_opens_only_if_asked_for():
    stuck = made.made_puzzle(Puzzle.of_party(LETTERS[:2], Party(2, (1,), 0b11)), ("x", "y"))
    assert made.opened(stuck.seed, unsolvable=True) == stuck
    with pytest.raises(NoPuzzleError, match="altered"):
        made.opened(stuck.seed)


def test_a_kind_from_a_later_release_is_called_that(monkeypatch):
    pin = next(pin for pin in PINNED if "tempted" in str(pin["puzzle"]))
    monkeypatch.delitem(KINDS, "tempted")
    links.decoded.cache_clear()
    with pytest.raises(NoPuzzleError, match="newer version"):
        made.opened(pin["token"])


def test_no_cut_or_altered_link_gives_a_puzzle():
    for token in {pin["token"][0]: pin["token"] for pin in reversed(PINNED)}.values():
        cut = [token[:at] for at in range(len(token))]
        altered = [token[:at] + new + token[at + 1 :] for at in range(len(token)) for new in "a123"]
        for text in {*cut, *altered, token + "a"} - {token}:
            with pytest.raises(NoPuzzleError, match="altered"):
                made.opened(text)


SOUND = {
    "2": bytes([2, 0, 1, 2, 7, 9, 3, 1, 1, 1, 3, 1, 2, 5, 1, 0, 1, 2, 4]),
    "3": bytes([2, 0, 1, 2, 7, 0, 0, 0, 1, 7, *b"tempted", 3, 4, 5, 9, 8, 4, 1]),
}


@pytest.mark.django_db
@pytest.mark.parametrize("version", SOUND)
@settings(max_examples=100, derandomize=True)
@given(st.dictionaries(st.integers(0, 30), st.integers(0, 9) | st.integers(0, 255), max_size=2))
def test_any_party_under_a_sound_checksum_plays_or_is_refused(client, version, changes):
    sound = SOUND[version] + b"t\na\nb\nc"
    payload = bytes(changes.get(at, byte) for at, byte in enumerate(sound))
    check = sha256(version.encode() + payload).digest()[:6]
    hidden = bytes(map(xor, payload, shake_256(check).digest(len(payload))))
    token = b32encode(check + hidden).decode().rstrip("=").lower()
    status = client.get(f"/workshop/{version}{token}/").status_code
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
    "names", [("farmer", "Items", "boat"), ("a, b", "1. c", '6" nail'), ("a", "a-b", "3 hens")]
)
def test_a_copy_keeps_names_that_a_pasted_list_would_not(client, names):
    named = Form(client).post({f"name-{row}": name for row, name in enumerate(names)}).made
    assert named.names == names
    assert Form(client, named.seed).post().made == named


@pytest.mark.django_db
def test_a_title_is_text_on_every_page(client):
    named = Form(client).post(title=" <i>Ours</i>\t{x} ", items="<, >, '").made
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
        ("goat 1,goat 2,A. Jones", "goat#1,goat#2,=A"),
        ("Sam 1,Sam 2,Sue,🦖 1,🦖 2", "=Sa#1,=Sa#2,=Su,=🦖#1,=🦖#2"),
        ("hen,hen 1,hen 2", "hen,hen#1,hen#2"),
    ],
)
def test_a_name_is_drawn_as_our_art_its_emoji_or_its_initial(names, drawn):
    assert ",".join(arts(tuple(names.split(",")))) == drawn
