"""How travellers take the load that is aboard. static/js/twin/moods.js is its twin.

Moods come only from the faults that the warning names, so they give away no hidden pair.
"""

from collections.abc import Iterator

from game.engine.parties import Breach, Faults, breaches_in, pairs_in
from game.engine.rules import Group, Pair, members
from game.puzzles.named import NamedPuzzle

MOODS = ("watchful", "cross", "menacing", "afraid")  # Of several, the latest here is shown.
# The mood of each field of a broken rule. Anyone else who breaks one is cross.
BY_FIELD = {
    "apart": {"who": "menacing", "from": "afraid"},
    "outnumbered": {"who": "afraid", "by": "menacing"},
    "matched": {"who": "afraid", "by": "menacing"},
    "lonely": {"who": "afraid"},
    "unwatched": {"who": "menacing"},
    "tempted": {"shares": "menacing"},
}
PREY = {
    "wolf": ("goat", "hen", "pig"),
    "fox": ("hen",),
    "goat": ("cabbage", "corn", "apple"),
    "pig": ("cabbage", "corn", "apple"),
    "hen": ("corn",),
    "mouse": ("cheese", "cake"),
    "octopus": ("crab",),
    "owl": ("frog",),
    "dragon": ("wizard", "crown"),
}


def _in_pair(named: NamedPuzzle, pair: Pair) -> Iterator[tuple[int, str]]:
    items = named.arts or named.puzzle.items
    for item, other in (pair, pair[::-1]):
        if items[other] in PREY.get(items[item], ()):
            yield item, "menacing"
        elif items[item] in PREY.get(items[other], ()):
            yield item, "afraid"
        else:
            yield item, "cross"


def _in_breach(named: NamedPuzzle, breach: Breach, load: Group) -> Iterator[tuple[int, str]]:
    for item in members(breach.who):
        yield item, "cross"
    if breach.rule is None:
        return
    assert named.puzzle.party
    rule = named.puzzle.party.rules[breach.rule]
    for field, mood in BY_FIELD.get(rule.kind, {}).items():
        for item in members(breach.who & rule.groups[field]):
            yield item, mood
    for keeper in members(rule.groups.get("unless", 0) & load):
        yield keeper, "watchful"


def moods(named: NamedPuzzle, faults: Faults, load: Group) -> dict[int, str]:
    """The mood of each item that has one."""
    felt: list[tuple[int, str]] = []
    for pair in pairs_in(faults):
        felt += _in_pair(named, pair)
    for breach in breaches_in(faults):
        felt += _in_breach(named, breach, load)
    return dict(sorted(felt, key=lambda each: MOODS.index(each[1])))
