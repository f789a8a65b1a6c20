"""A puzzle in pictures, for those who read little: its pieces and all of its rules."""

from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from game.engine.rules import members
from game.puzzles.named import NamedPuzzle
from game.text import joined, say

from .art import item_arts
from .notice import grouped, rule_pictures, rule_sentence
from .places import craft, has_oar

SIGN = "rule-"  # How the id of each sign's drawing begins.


class Piece(NamedTuple):
    """An item, with all that its card shows."""

    art: str
    name: str
    rows: bool = False
    weight: int | None = None
    minutes: int | None = None
    starts_far: bool = False


class Pictured(NamedTuple):
    """A rule as a row of pictures, each with whether it is a sign, and in words."""

    pictures: list[tuple[str, bool]]
    text: str


def _pieces(named: NamedPuzzle) -> list[Piece]:
    return [_piece(named, item, art) for item, art in enumerate(item_arts(named))]


def _piece(named: NamedPuzzle, item: int, art: str) -> Piece:
    name = named.names[item]
    party = named.puzzle.party
    if not party:
        return Piece(art, name)
    return Piece(
        art,
        name,
        rows=has_oar(named, item),
        weight=party.weights[item] if party.weights else None,
        minutes=party.minutes[item] if party.minutes else None,
        starts_far=item in members(party.starts_far),
    )


def _pictured(named: NamedPuzzle, ids: list[str], text: str) -> Pictured:
    """A rule, from the ids of its items and signs."""
    arts = dict(zip(named.puzzle.items, item_arts(named), strict=True))
    return Pictured([(arts.get(each, each), each.startswith(SIGN)) for each in ids], text)


def _pair_rules(named: NamedPuzzle) -> list[Pictured]:
    """A ferryman's pairs, with all the foes of one item in one rule."""
    ids = named.puzzle.items
    rules = []
    for hub, pairs in groupby(grouped(list(named.puzzle.pairs), len(ids)), itemgetter(0)):
        foes = [foe for _, foe in pairs]
        others = joined([named.names[foe] for foe in foes], "or")
        text = say("sketch-pair", name=named.names[hub], others=others)
        row = [ids[hub], "rule-apart", *(ids[foe] for foe in foes), "rule-unless", "ferryman"]
        rules.append(_pictured(named, row, text))
    return rules


def _rules(named: NamedPuzzle) -> list[Pictured]:
    party = named.puzzle.party
    if not party:
        return _pair_rules(named)
    return [
        _pictured(named, rule_pictures(named, rule), rule_sentence(named, index))
        for index, rule in enumerate(party.rules)
    ]


def _geography(named: NamedPuzzle) -> list[str]:
    """Who starts on the far bank, and what an island allows. Most puzzles have neither."""
    river = named.puzzle.river
    sentences = []
    if river.starts_far:
        items = named.phrase(river.starts_far)
        sentences.append(say("sketch-starts-far", items=items, count=river.starts_far.bit_count()))
    if river.island:
        sentences.append(say(f"sketch-island-{river.island}"))
    return sentences


def sketch(named: NamedPuzzle) -> dict[str, Any]:
    """The opening board and every rule, a hidden pair too. The puzzle need not be solvable."""
    puzzle = named.puzzle
    pieces = _pieces(named)
    return {
        "pieces": pieces,
        "near": [piece for piece in pieces if not piece.starts_far],
        "far": [piece for piece in pieces if piece.starts_far],
        "island": puzzle.river.island,
        "geography": _geography(named),
        "rules": _rules(named),
        "party": puzzle.party,
        "craft": craft(named),
        "seats": range(min(max(puzzle.tide), len(puzzle.items))),
        "tide": puzzle.tide if puzzle.tidal else (),
    }
