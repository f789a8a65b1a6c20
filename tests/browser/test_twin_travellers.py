"""Holds the JavaScript engine to the Python one, in puzzles with no ferryman."""

import json
import re
from dataclasses import asdict
from random import Random

import pytest

from game.engine.actions import CAST_OFFS, act, cast_off_buttons
from game.engine.classics import CLASSICS
from game.engine.levels import LEVELS
from game.engine.puzzles import Puzzle
from game.engine.rounds import Round
from game.engine.shore_stories import shore_stories_data
from game.engine.solver import distance
from game.engine.stories import stories_data
from game.engine.tables import table_of
from game.engine.themes import LETTERS
from game.players.saves import stored_landings
from tests.engine.random_parties import random_parties
from tests.support import puzzles

KEYS = [key for key, level in LEVELS.items() if level.rower_counts]
DEAL = """async ([level, count]) => {
  const answers = [];
  for (let number = 0; number < count; number++) {
    const { items, party, par } = await twin.deal(level, `seed-${number}`);
    answers.push([items, party, par]);
  }
  return JSON.stringify(answers);
}"""
PLAY = """(given) => {
  const [plain, actions] = JSON.parse(given), puzzle = twin.makePuzzle(plain);
  let now = new twin.Round(puzzle), event;
  return JSON.stringify(actions.map((action) => {
    [now, event] = twin.act(twin.Round.restore(puzzle, now.asData()), action);
    return [
      event.kind, event.pairs ?? [], now.moves, now.warning, now.shortest, now.spent,
      now.outcome, now.atPar, now.deadEnd, now.looksBest(now.load),
      now.warnings, now.cameFrom, twin.castOffButtons(now), now.asData().landings,
    ];
  }));
}"""


@pytest.fixture
def twin(visit):
    page = visit("/offline/")
    worker = page.request.get("/worker.js").text()
    for url in re.findall(r"/static/js/twin/(?:actions|data|dealing|rounds)\.[\w.]+", worker):
        page.evaluate("async (url) => { self.twin = { ...self.twin, ...await import(url) } }", url)
    data = {"levels": {key: asdict(LEVELS[key]) for key in KEYS}, "stories": stories_data()}
    data["shore_stories"] = shore_stories_data()
    page.evaluate("(text) => twin.useData(JSON.parse(text))", json.dumps(data))
    return page


def plain(value):
    return json.loads(json.dumps(value))


def wander(puzzle, chance, count):
    """Actions that are mostly sound, so that rounds get somewhere, and sometimes any load."""
    actions, now = [], Round(puzzle)
    while len(actions) < count:
        luck, safe = chance.random(), list(now.known.moves(now.position))
        best = next(table_of(now.known).best_moves(now.position), None)
        if now.outcome or (now.dead_end and luck < 0.3):
            step = ["restart"]
        elif luck < 0.7 and safe:
            load, landing = best if best and luck < 0.55 else chance.choice(safe)
            items = [f"item-{name}" for name in puzzle.named(load)]
            step = ["clear", *items, cast_off_buttons(now)[landing]]
        else:
            step = ["clear", *(f"item-{name}" for name in chance.sample(puzzle.items, 2))]
            buttons = [*cast_off_buttons(now).values(), *CAST_OFFS]
            step = [*step[: chance.randint(1, 3)], chance.choice(buttons)]
        for action in step:
            now = act(now, action)[0]
        actions += step
    return actions


@pytest.mark.parametrize("key", KEYS)
def test_three_hundred_seeds_deal_alike(twin, key):
    expected = [(each.items, each.party.as_data(), each.par) for each in puzzles(key, 300)]
    assert json.loads(twin.evaluate(DEAL, [key, 300])) == plain(expected)


def test_random_play_goes_alike_move_for_move(twin):
    chance, met = Random(1), set()
    made_up = filter(distance, random_parties(200, largest=6))
    for puzzle in (
        *CLASSICS.values(),
        *(puzzle for key in KEYS for puzzle in puzzles(key, 5)),
        *(Puzzle.of_party(LETTERS[: party.size], party) for party in made_up),
    ):
        actions, now = wander(puzzle, chance, 100), Round(puzzle)
        theirs = json.loads(twin.evaluate(PLAY, json.dumps([puzzle.as_data(), actions])))
        for action, its in zip(actions, theirs, strict=True):
            now, event = act(now, action)
            state = now.moves, now.warning, now.shortest, now.spent, now.outcome
            verdicts = now.at_par, now.dead_end, now.looks_best(now.load)
            ways = now.warnings, now.came_from, cast_off_buttons(now), stored_landings(now)
            assert its == plain([event.kind, event.pairs, *state, *verdicts, *ways])
            met |= {event.kind, now.outcome, now.dead_end and "dead-end", now.at_par and "par"}
            met |= {fault[-1] for fault in event.pairs}
    assert met >= {"no-rower", "too-heavy", "broken-rule", "left", "aboard", "landing"}
    assert met >= {"won", "par", "dead-end", "full"}
    assert met >= {"needs-landing", "wrong-landing", "near", "island"}
