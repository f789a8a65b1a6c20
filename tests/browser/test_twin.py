"""Holds the JavaScript engine to the Python one."""

import json
import re
from random import Random

import pytest

from game.display.board import describe
from game.engine.actions import CAST_OFFS, act, cast_off_buttons
from game.engine.dealing import deal
from game.engine.levels import LEVELS
from game.engine.rounds import Round
from game.engine.seeds import SeedError, canonical, tidy
from game.engine.solver import best_route
from game.engine.staying import stay_aboard
from game.players.saves import Save
from game.puzzles import pasting
from game.puzzles.classics import every_classic
from game.puzzles.named import NoPuzzleError, dealt
from game.text.sentences import say
from tests.pasted import LABELLED, UNCLEAR
from tests.support import PASTED, presses, trip_presses

AWKWARD = [
    *"İıẞßΣςǅǰﬁＡ½㍿川한글أبשׁ🦦𐐀𝐀ÅΩKé",
    *"\u0301\u030c\u0323\u200d\u200b\ufeff\u202e\u00ad\x00\x1c\x7f\x85\xa0\u3000\u2028\t\n",
    *" _-–—−〜﹘／\\/.,;:!?)]'\"。．…%#+&*(~",
    *"abcXYZ012",
]
BUTTONS = [*CAST_OFFS, "clear", "restart", "give-up", "position", "cancel-restart", "nonsense"]
DEAL = """async ([level, texts]) => {
  const answers = [];
  for (const text of JSON.parse(texts)) {
    try {
      const { url, puzzle } = await twin.dealt(level, twin.canonical(text));
      answers.push([url, puzzle.items, puzzle.pairs, puzzle.tide, puzzle.hidden, puzzle.par]);
    } catch (error) {
      answers.push(error.message);
    }
  }
  return JSON.stringify(answers);
}"""
PLAY = """async ([level, seed, actions, staying]) => {
  const named = level ? await twin.dealt(level, seed) : twin.given(twin.data.classics[seed]);
  let round = new twin.Round(named.puzzle), event;
  return JSON.stringify(actions.map((action) => {
    [round, event] = twin.act(twin.Round.restore(named.puzzle, round.asData()), action);
    if (staying) [round, event] = twin.stayAboard(round, event);
    return [twin.describe(named, round, event, "origin"), round.asData().trips];
  }));
}"""


@pytest.fixture
def twin(visit):
    page = visit("/offline/")
    modules = re.findall(r"/static/js/twin/[\w.-]+", page.request.get("/worker.js").text())
    for url in modules:
        page.evaluate("async (url) => { self.twin = { ...self.twin, ...await import(url) } }", url)
    return page


def wander(named, chance, count):
    """Actions that are mostly sound, so that rounds get somewhere, and sometimes anything."""
    actions, now = [], Round(named.puzzle)
    while len(actions) < count:
        luck, safe = chance.random(), list(now.known.moves(now.position))
        best = best_route(now.known, now.position)
        if now.outcome and luck < 0.7:
            step = ["restart"]
        elif luck < 0.8 and safe:
            load, landing = best[0] if best and luck < 0.55 else chance.choice(safe)
            step = trip_presses(named.puzzle, load, cast_off_buttons(now)[landing])
            if now.load:
                step.insert(0, "clear")
        elif luck > 0.98:
            step = [chance.choice(["confirm-restart", "confirm-give-up"])]
        else:
            step = [chance.choice([*BUTTONS, *(f"item-{name}" for name in named.puzzle.items)])]
        for action in step:
            now = act(now, action)[0]
        actions += step
    return actions


@pytest.mark.parametrize("key", [key for key in LEVELS if not LEVELS[key].rower_counts])
def test_two_thousand_seeds_deal_alike(twin, key):
    chance = Random(key)
    texts = ["".join(chance.choices(AWKWARD, k=chance.randint(1, 6))) for _ in range(1000)]
    texts += ["🦦" * 64, "🦦" * 65, "ΟΔΟΣ Σ", *(f"Seed {number}" for number in range(1300))]
    expected = []
    for text in texts:
        try:
            seed = canonical(text)
        except SeedError as error:
            expected.append(say(error.reason))
            continue
        puzzle, url = deal(LEVELS[key], seed), dealt(LEVELS[key], seed).url
        expected.append([url, puzzle.items, puzzle.pairs, puzzle.tide, puzzle.hidden, puzzle.par])
    assert sum(isinstance(each, list) for each in expected) >= 2000
    assert json.loads(twin.evaluate(DEAL, [key, json.dumps(texts)])) == json.loads(
        json.dumps(expected)
    )


def test_the_seed_box_reads_alike(twin):
    chance, expected = Random(3), []
    parts = [*AWKWARD, *PASTED, *LABELLED, *"“”`*<>[]", "/cross/", "hard,", "://"]
    texts = [*PASTED, *LABELLED, *UNCLEAR]
    texts += ["".join(chance.choices(parts, k=3)) for _ in range(3000)]
    for text in texts:
        try:
            expected.append(pasting.meant(text, "cross"))
        except NoPuzzleError as error:
            expected.append(str(error))
    read = """(texts) => JSON.parse(texts).map((text) => {
      try { return twin.meant(text, "cross") } catch (error) { return error.message }
    })"""
    for text, ours, theirs in zip(
        texts, expected, twin.evaluate(read, json.dumps(texts)), strict=True
    ):
        assert ours == theirs or "%" in text, text  # They mend broken escapes differently.


def test_the_device_spells_a_seed_as_the_server_does_or_needs_the_server(twin):
    # Each has a case or a normal form in some versions of Unicode and not in others.
    newer = "\U0001e030\ua7f2\ua7cb\u1c89\U00010d50\u32ff\U0001ccd6\u0897\u0295\u02e4"
    changed = [char for char in map(chr, range(0xD800)) if tidy(char) != char]
    texts = [form.format(char) for char in (*newer, *changed) for form in ("x{}", "aΣ{}a")]
    spell = """(texts) => JSON.parse(texts).map((text) => {
      try { return twin.tidy(text) } catch (error) {
        if (!(error instanceof twin.NeedsServerError)) throw error;
        return null;
      }
    })"""
    everyday = ["Crème brûlée", "Привет", "川", "नदी", "نهر", "강", "🫨", "🇳🇿", "₹5"]
    texts += everyday
    spelled = dict(zip(texts, twin.evaluate(spell, json.dumps(texts)), strict=True))
    assert [text for text in texts if spelled[text] not in (None, tidy(text))] == []
    assert spelled["x\U0001e030"] is None
    assert all(spelled[text] for text in everyday)


def test_staying_aboard_is_described_alike(twin):
    met = set()
    for level in LEVELS.values():
        named = dealt(level, "1")
        actions = []
        for action in presses(named.puzzle):
            actions.append(action)
            if action in CAST_OFFS:
                actions.append("clear")
        theirs = twin.evaluate(PLAY, [level.key, named.seed, actions, True])
        now = Round(named.puzzle)
        for action, (board, _) in zip(actions, json.loads(theirs), strict=True):
            now, event = stay_aboard(*act(now, action))
            assert board == describe(named, now, event, "origin")
            met.add(event.kind)
    assert met >= {"crossed", "crossed-staying", "crossed-too-many"}


def test_random_play_is_described_alike_move_for_move(twin):
    chance, met = Random(1), set()
    for named in (
        *every_classic(),
        *(dealt(level, str(n)) for level in LEVELS.values() for n in range(6)),
    ):
        actions, now = wander(named, chance, 150), Round(named.puzzle)
        theirs = twin.evaluate(PLAY, [named.level and named.level.key, named.seed, actions])
        for action, (board, trips) in zip(actions, json.loads(theirs), strict=True):
            now, event = act(now, action)
            assert board == describe(named, now, event, "origin")
            assert trips == Save(now).as_data()["trips"]
            met |= {event.kind, now.outcome, now.dead_end and "dead-end"}
    assert met >= {
        "won",
        "stranded",
        "short",
        "stuck",
        "gave-up",
        "turned-back",
        "dead-end",
        "full",
    }
