"""A puzzle in pictures, for those who read little: its pieces and all of its rules."""

from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from game.puzzles.named import NamedPuzzle
from game.text import joined, say

from .art import item_arts
from .notice import grouped, rule_pictures, rule_sentence


class Piece(NamedTuple):
    """An item, with all that its card shows."""

    art: str
    name: str
    rows: bool
    weight: int | None
    minutes: int | None
    starts_far: bool


class Pictured(NamedTuple):
    """A rule as a row of pictures, each with whether it is a sign, and in words."""

    pictures: list[tuple[str, bool]]
    text: str


def _pieces(named: NamedPuzzle) -> list[Piece]:
    party = named.puzzle.party
    return [
        Piece(
            art,
            name,
            bool(party and party.rowers >> item & 1),
            party.weights[item] if party and party.weights else None,
            party.minutes[item] if party and party.minutes else None,
            bool(named.puzzle.river.starts_far >> item & 1),
        )
        for item, (art, name) in enumerate(zip(item_arts(named), named.names, strict=True))
    ]


def _rules(named: NamedPuzzle) -> list[Pictured]:
    puzzle, names = named.puzzle, named.names
    ids, rows = puzzle.items, []
    for hub, led in groupby(grouped(list(puzzle.pairs), len(ids)), itemgetter(0)):
        foes = [two for _, two in led]
        text = say("sketch-pair", name=names[hub], others=joined([names[at] for at in foes], "or"))
        row = [ids[hub], "rule-apart", *(ids[at] for at in foes), "rule-unless", "ferryman"]
        rows.append((row, text))
    for index, rule in enumerate(puzzle.party.rules if puzzle.party else ()):
        rows.append((rule_pictures(named, rule), rule_sentence(named, index)))
    arts = dict(zip(ids, item_arts(named), strict=True))
    return [
        Pictured([(arts.get(each, each), each.startswith("rule-")) for each in row], text)
        for row, text in rows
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
        "seats": range(min(max(puzzle.tide), len(puzzle.items))),
        "tide": puzzle.tide if puzzle.tidal else (),
    }
