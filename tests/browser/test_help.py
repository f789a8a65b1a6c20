"""Hints and taking back: in the twin, by key, without a script, and offline."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from game.display.board import describe
from game.display.help import describe_trail
from game.engine.actions import act, cast_off_buttons
from game.engine.rounds import Round
from game.offline.data import puzzle_data
from game.players.saves import Save
from game.puzzles.classics import classic, every_classic
from game.puzzles.made import made_puzzle
from tests.engine.test_hints import INTO_TRAP, PUZZLES, TRAP
from tests.support import presses, trip_presses

from .driving import PHONE, expect_outcome, keyed, settle
from .test_twin import twin  # noqa: F401

BRIDGE = classic("bridge-and-torch")
PLAY = """(given) => {
  const [fields, actions] = JSON.parse(given), named = twin.given(fields);
  let now = new twin.Round(named.puzzle), event;
  return JSON.stringify(actions.map((action) => {
    [now, event] = twin.act(twin.Round.restore(named.puzzle, now.asData()), action);
    return [twin.describe(named, now, event, ""), twin.describeTrail(named, now), now.asData()];
  }));
}"""


def helped_wandering(puzzle, chance, count):
    actions = []
    now = Round(puzzle)
    while len(actions) < count:
        safe = list(now.known.moves(now.position))
        step = chance.choice([["hint"], ["hint"] * 3, ["take-back"]])
        if now.outcome:
            step = ["hint", "take-back", "restart"]
        elif safe and chance.random() < 0.6:
            load, landing = chance.choice(safe)
            *loading, cast_off = trip_presses(puzzle, load, cast_off_buttons(now)[landing])
            step = ["clear", *loading, *["hint"] * chance.choice([0, 0, 3]), cast_off]
        for action in step:
            now = act(now, action)[0]
        actions += step
    return actions


def could_be_made(puzzle):
    """Whether its rules have no figure of 0, which the workshop refuses."""
    return all(all(figures) for rule in puzzle.party.rules for figures in rule.figures.values())


def test_the_twin_helps_alike(twin):  # noqa: F811
    chance = Random(26)
    puzzles = [*filter(could_be_made, PUZZLES), TRAP]
    heard = ""
    for named in (*every_classic(), *(made_puzzle(each, each.items) for each in puzzles)):
        actions = helped_wandering(named.puzzle, chance, 30)
        if named.puzzle.party == TRAP.party:
            actions = [*presses(named.puzzle, INTO_TRAP), "hint", "take-back", "hint"]
        theirs = json.loads(twin.evaluate(PLAY, json.dumps([puzzle_data(named), actions])))
        now = Round(named.puzzle)
        for action, (board, trail, stored) in zip(actions, theirs, strict=True):
            now, event = act(now, action)
            assert board == describe(named, now, event, "")
            assert trail == describe_trail(named, now)
            assert stored == Save(now).as_data()
            heard += board["said"] + board["share"]
    for words in ("think about", "Island:", "just", "is right", "Take back", "with help"):
        assert words in heard


def test_keys_give_a_spoken_hint_and_take_back(visit):
    page = visit(BRIDGE.url, viewport=PHONE)
    keyed(page, *presses(BRIDGE.puzzle)[:3])
    expect(page.locator("#trail li")).to_have_count(1)
    page.focus("#item-runner")
    page.keyboard.press("?")
    expect(page.locator("#spoken")).to_contain_text("Hint 1 of 3")
    expect(page.locator("#status")).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("z")
    expect(page.locator("#spoken")).to_contain_text("Took back the crossing with runner")
    expect(page.locator("#trail li")).to_have_count(0)
    expect(page.locator("#item-runner")).to_be_focused()


@pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])
def test_each_hint_is_in_view_on_a_full_phone(visit, script):
    named = max(every_classic(), key=lambda each: len(each.names))
    page = visit(named.url, viewport=PHONE, java_script_enabled=script)
    for step in (1, 2, 3):
        page.focus("#hint")
        page.keyboard.press("Enter")
        expect(page.locator("#status")).to_contain_text(f"Hint {step} of 3")
        expect(page.locator("#status")).to_be_in_viewport(ratio=0.99)
        expect(page.locator("#hint")).to_be_focused()


@pytest.mark.parametrize("viewport", [PHONE, {"width": 1280, "height": 720}], ids=["phone", "wide"])
def test_help_and_its_cost_are_on_the_first_screen(visit, viewport):
    page = visit(BRIDGE.url, viewport=viewport)
    for part in ("#notice", "#scene", "#hint", "#take-back", "#help-cost"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.9)


def test_help_offline_reaches_the_record(visit):
    page = settle(visit(BRIDGE.url, service_workers="allow"))
    keyed(page, *presses(BRIDGE.puzzle)[:3])
    page.route("**/upload/", lambda route: route.abort())
    page.goto(f"{BRIDGE.url}?offline")
    keyed(page, "take-back", "hint")
    expect(page.locator("#status")).to_contain_text("Hint 1 of 3")
    keyed(page, *presses(BRIDGE.puzzle))
    expect(page.locator("#trail li")).to_have_count(5)
    page.unroute("**/upload/")
    page.goto(BRIDGE.url)
    expect_outcome(page, "won")
    expect(page.locator("#result")).to_contain_text("17 minutes, with help")
    expect(page.locator("#share-text")).to_contain_text("on attempt 1")
