"""The twin words each language as Python does."""

import json
from datetime import date
from random import Random

import pytest

from game.display.board import describe
from game.engine.actions import act
from game.engine.levels import LEVELS
from game.engine.rounds import Round
from game.offline.data import twin_data
from game.puzzles.classics import every_classic
from game.puzzles.named import dealt
from game.text import folders, joined, say
from game.text.dates import spelled
from tools.read_back import speaking

from .test_twin import PLAY, twin, wander  # noqa: F401

LISTS = [["padre", "hijo"], ["a", "b", "oveja"], ["ذئب", "Anna", "狼"], []]
WORD = """async (lists) => [
  lists.flatMap((names) => ["and", "or"].map((style) => String(twin.joined(names, style)))),
  (await twin.daily("2026-12-01", "cross", "x")).subtitle,
]"""


@pytest.mark.parametrize("code", [folders.ENGLISH, *folders.translations()])
def test_a_language_is_worded_alike(twin, code):  # noqa: F811
    chance = Random(code)
    with speaking(code):
        twin.evaluate("(data) => twin.useData(JSON.parse(data))", json.dumps(twin_data()))
        lists, subtitle = twin.evaluate(WORD, LISTS)
        assert lists == [joined(names, style) for names in LISTS for style in ("and", "or")]
        assert subtitle == say("subtitle-daily", day=spelled(date(2026, 12, 1)))
        shared = say("share-daily", site=say("site"), number=1)
        for text in (subtitle, shared):
            assert twin.evaluate("(text) => twin.meant(text, 'cross')", text) == "daily/2026-12-01"
        for named in (*every_classic(), *(dealt(level, code) for level in LEVELS.values())):
            actions = wander(named, chance, 20)
            now = Round(named.puzzle)
            theirs = twin.evaluate(PLAY, [named.level and named.level.key, named.seed, actions])
            for action, (board, _) in zip(actions, json.loads(theirs), strict=True):
                now, event = act(now, action)
                assert board == describe(named, now, event, "origin")
