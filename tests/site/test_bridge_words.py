"""A puzzle on a bridge never speaks of a boat."""

import re

import pytest

from game.display.board import describe
from game.display.places import BRIDGES
from game.engine.actions import act
from game.engine.rounds import Round
from game.puzzles.classics import classic

BOAT_WORDS = re.compile(r"ferry|cast off|\bseats?\b|\boar\b|\bload\b", re.IGNORECASE)


def sentences(value):
    """Every string of several words in a description, but for the tide, which no bridge shows."""
    if isinstance(value, dict):
        return sentences([part for name, part in value.items() if name != "tide"])
    if isinstance(value, list):
        return [sentence for part in value for sentence in sentences(part)]
    return [value] if " " in value else []


@pytest.mark.parametrize("address", BRIDGES)
def test_a_bridge_is_never_called_a_ferry(address):
    named = classic(address.strip("/").split("/")[-1])
    one, two, three = (f"item-{item}" for item in named.puzzle.items[:3])
    presses = ["clear", one, one, one, "clear", one, two, three, "cast-off", three, "position"]
    now = Round(named.puzzle)
    said = sentences(describe(named, now, None, ""))
    for press in presses:
        now, event = act(now, press)
        said += sentences(describe(named, now, event, ""))
    assert "The bridge bears only 2 at a time. Take someone off first." in said
    assert [sentence for sentence in said if BOAT_WORDS.search(sentence)] == []
