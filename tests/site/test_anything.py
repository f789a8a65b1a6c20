"""Random play against the engine, and random input to every parser."""

import json
from base64 import b32encode
from contextlib import suppress
from hashlib import sha256, shake_256
from operator import xor
from urllib.parse import quote

import pytest
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.actions import act, cast_off_buttons
from game.engine.levels import LEVELS
from game.engine.rounds import Round
from game.management.printing import readable
from game.players.saves import Save
from game.puzzles import puzzle_json
from game.puzzles.named import dealt
from tests.engine.plain_search import plain_distance
from tests.support import CROSS, HTMX, Page, Tab, trip_presses
from tests.workshop.filling import EXAMPLE

JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 70) | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)
BUTTONS = ["cast-off", "clear", "restart", "give-up", "confirm-restart", "confirm-give-up", "x"]
LISTS = st.lists(
    st.sampled_from([*"wolf goat cabbage and a 1 2".split(), *' ,;\t\n-&"()']) | st.text(max_size=2)
).map("".join)


def spoiled(sound):
    """The object with some of its fields replaced by anything."""
    return st.dictionaries(st.sampled_from(list(sound)), JSON, max_size=2).map(sound.__or__)


@pytest.mark.slow
@settings(max_examples=30)
@given(st.sampled_from(list(LEVELS)), st.integers(0, 50), st.randoms(use_true_random=True))
def test_http_follows_the_engine_move_for_move(key, seed, chance):
    named = dealt(LEVELS[key], str(seed))
    tab, now = Tab(Client(), named), Round(named.puzzle)
    for _ in range(10):
        actions = [chance.choice([*BUTTONS, *(f"item-{item}" for item in named.names)])]
        if (safe := list(now.known.moves(now.position))) and chance.random() < 0.7:
            load, landing = chance.choice(safe)
            actions = ["clear", *trip_presses(named.puzzle, load, cast_off_buttons(now)[landing])]
        for action in actions:
            now, page = act(now, action)[0], tab.press(action)
            assert (page.outcome, page["crossings"]) == (now.outcome, str(len(now.trips)))
            assert (bool(page["warning"]), "dead-end" in page) == (
                bool(now.warning and (now.load or not now.puzzle.party)),
                now.dead_end,
            )
            for at, item in enumerate(named.names):
                bank = now.position.landing_of(at)
                assert page.place(item) == ("ferry" if at in now.seats else bank)


@pytest.mark.slow
@settings(max_examples=200)
@given(
    st.sampled_from(["cross", "deep/easy", "reckoning", "daily", "workshop", "print/workshop"]),
    st.text(min_size=1) | st.from_regex(r"1[a-z2-7]{0,60}", fullmatch=True),
)
def test_any_address_or_seed_gets_an_answer(client, section, text):
    assert client.get(f"/{section}/{quote(text)}/").status_code in (200, 301, 302, 400, 404)
    assert client.get("/go/", {"seed": text}, follow=True).status_code in (200, 400)


@settings(max_examples=300)
@given(st.dictionaries(st.integers(0, 17), st.integers(0, 255), max_size=2))
def test_any_payload_under_a_sound_checksum_gets_an_answer(client, changes):
    sound = bytes([1, 1, 1, 1, *[0] * 8, 1]) + b"a\nb\nc"
    payload = bytes(changes.get(at, byte) for at, byte in enumerate(sound))
    check = sha256(payload).digest()[:6]
    hidden = bytes(map(xor, payload, shake_256(check).digest(len(payload))))
    token = b32encode(check + hidden).decode().rstrip("=").lower()
    status = client.get(f"/workshop/1{token}/").status_code
    assert status == 200 or (status == 400 and payload != sound)


@given(st.text(), st.text() | st.integers())
def test_any_action_gets_the_board(action, revision):
    response = Client().post(CROSS.url, {"action": action, "revision": revision}, headers=HTMX)
    assert Page(response)["status"]


@pytest.mark.slow
@given(spoiled(Save(Round(CROSS.puzzle)).as_data()) | JSON, st.booleans())
def test_any_stored_or_uploaded_round_gets_an_answer(data, whole):
    client = Client()
    Tab(client, CROSS).press("item-A")
    session = client.session
    session["rounds"] = data if whole else {CROSS.address: data}
    session.save()
    assert Tab(client, CROSS).press("confirm-restart").place("A") == "near"
    body = json.dumps(data if whole else {"address": CROSS.address, "rounds": [data]})
    assert client.post("/upload/", body, "application/json").status_code in (200, 400)


@pytest.mark.slow
@settings(max_examples=300)
@given(st.dictionaries(st.sampled_from(["items", "pairs", "tide", "hidden"]), LISTS, max_size=2))
def test_any_workshop_text_gets_a_verdict_and_any_link_it_makes_opens(client, fields):
    page = Page(client.post("/workshop/", EXAMPLE | {"rules": "reckoning"} | fields))
    assert page["verdict"]
    if "play-link" in page:
        assert client.get(page.attrs["play-link"]["href"]).status_code == 200


@settings(max_examples=500)
@given(
    st.binary() | (spoiled(puzzle_json.dealt_data(CROSS)) | JSON).map(json.dumps).map(str.encode)
)
def test_solve_refuses_anything_that_it_cannot_solve(raw):
    with suppress(puzzle_json.PuzzleFileError):
        for data, river in puzzle_json.read(raw):
            solved = puzzle_json.solved(data, river)
            assert f"Par:   {plain_distance(*river) or 'none'}" in readable(solved, "Puzzle")
            assert json.dumps(solved, allow_nan=False)
