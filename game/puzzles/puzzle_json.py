"""Puzzles as JSON: what `deal` writes and `solve` reads."""

from game.engine.parties import AnyRiver
from game.engine.puzzles import Puzzle
from game.engine.rules import members
from game.engine.solver import route
from game.text import say

from .json_fields import river_of
from .json_files import Data, PuzzleFileError, as_text, line_of, values
from .named import NamedPuzzle


def dealt_data(named: NamedPuzzle) -> Data:
    """A puzzle, hidden pair and route included."""
    puzzle = named.puzzle
    data = {
        "game": named.game,
        "difficulty": named.level and named.level.difficulty,
        "seed": named.seed,
        "url": named.url,
        **({"date": str(named.day)} if named.day else {}),
        "items": list(puzzle.items),
        **(_party_data(puzzle) if puzzle.party else _ferried_data(puzzle)),
        "par": puzzle.par,
        "budget": puzzle.budget,
    }
    return solved(data, puzzle.river)


def _ferried_data(puzzle: Puzzle) -> Data:
    items = puzzle.items
    return {
        "pairs": [[items[one], items[two]] for one, two in puzzle.pairs],
        "hidden": puzzle.hidden and [items[item] for item in puzzle.hidden],
        "tide": list(puzzle.tide),
        "empty_outbound": puzzle.rules.empty_outbound,
    }


def _party_data(puzzle: Puzzle) -> Data:
    party = puzzle.party
    assert party
    data = {
        "ferryman": False,
        "tide": list(party.tide),
        "rowers": puzzle.named(party.rowers),
        "rules": [
            {"kind": rule.kind} | {name: puzzle.named(who) for name, who in rule.groups.items()}
            for rule in party.rules
        ],
    }
    if party.weights:
        data |= {
            "weights": dict(zip(puzzle.items, party.weights, strict=True)),
            "limit": party.limit,
        }
    if party.minutes:
        data["minutes"] = dict(zip(puzzle.items, party.minutes, strict=True))
    return data


def solved(data: Data, river: AnyRiver) -> Data:
    """The same object with `par` and `route` filled in."""
    loads = route(river)
    if loads is None:
        return data | {"par": None, "route": None}
    names = [[data["items"][item] for item in members(load)] for load in loads]
    return data | {"par": sum(map(river.cost, loads)), "route": names}


def read(raw: bytes) -> list[tuple[Data, AnyRiver]]:
    """The puzzles in a file: objects and arrays of objects, in any layout."""
    text, puzzles = as_text(raw), []
    for start, data in values(text):
        try:
            puzzles.append((data, river_of(data)))
        except ValueError as error:
            raise PuzzleFileError(line_of(text, start), str(error)) from None
    if not puzzles:
        raise PuzzleFileError(1, say("json-no-puzzle"))
    return puzzles
