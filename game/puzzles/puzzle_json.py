"""Puzzles as JSON: what `deal` writes and `solve` reads."""

from collections.abc import Callable

from game.engine.kinds import Rule
from game.engine.parties import AnyRiver, Party
from game.engine.puzzles import Puzzle
from game.engine.rules import members
from game.engine.solver import best_route
from game.text import say

from .json_fields import river_of
from .json_files import Data, PuzzleFileError, as_text, line_of, values
from .named import NamedPuzzle


def dealt_data(named: NamedPuzzle) -> Data:
    """A puzzle, hidden pair and route included."""
    puzzle = named.puzzle
    data: Data = {
        "game": named.game,
        "difficulty": named.level and named.level.difficulty,
        "seed": named.seed,
        "url": named.url,
    }
    if named.day:
        data["date"] = str(named.day)
    data["items"] = list(puzzle.items)
    if puzzle.party:
        data |= _party_data(puzzle, puzzle.party)
    else:
        data |= _ferried_data(puzzle)
    data |= {"par": puzzle.par, "budget": puzzle.budget}
    return solved(data, puzzle.river)


def _ferried_data(puzzle: Puzzle) -> Data:
    items = puzzle.items
    return {
        "pairs": [[items[one], items[two]] for one, two in puzzle.pairs],
        "hidden": puzzle.hidden and [items[item] for item in puzzle.hidden],
        "tide": list(puzzle.tide),
        "empty_outbound": puzzle.rules.empty_outbound,
    }


def _rule_data(puzzle: Puzzle, rule: Rule) -> Data:
    data: Data = {"kind": rule.kind}
    for field, group in rule.groups.items():
        data[field] = puzzle.named(group)
        if field in rule.figured:
            data[field] = dict(zip(data[field], rule.figures[field], strict=True))
    return data


def _party_data(puzzle: Puzzle, party: Party) -> Data:
    data: Data = {
        "ferryman": False,
        "tide": list(party.tide),
        "rowers": puzzle.named(party.rowers),
        "rules": [_rule_data(puzzle, rule) for rule in party.rules],
    }
    if party.weights:
        data["weights"] = dict(zip(puzzle.items, party.weights, strict=True))
        data["limit"] = party.limit
    if party.minutes:
        data["minutes"] = dict(zip(puzzle.items, party.minutes, strict=True))
    if party.starts_far:
        data["starts_far"] = puzzle.named(party.starts_far)
    if party.island:
        data["island"] = party.island
    return data


def solved(data: Data, river: AnyRiver) -> Data:
    """The same object with `par` and `route` filled in and, with an island, `landings`."""
    answer: Data = {"par": None, "route": None, "landings": None}
    moves = best_route(river)
    if moves is not None:
        answer = {
            "par": sum(river.cost(load) for load, _ in moves),
            "route": [[data["items"][item] for item in members(load)] for load, _ in moves],
            "landings": [landing for _, landing in moves],
        }
    if not river.island:
        del answer["landings"]
    return data | answer


def read(
    raw: bytes, river_from: Callable[[Data], AnyRiver] = river_of
) -> list[tuple[Data, AnyRiver]]:
    """The puzzles in a file: objects and arrays of objects, in any layout."""
    text = as_text(raw)
    puzzles = []
    for start, data in values(text):
        try:
            puzzles.append((data, river_from(data)))
        except ValueError as error:
            raise PuzzleFileError(line_of(text, start), str(error)) from None
    if not puzzles:
        raise PuzzleFileError(1, say("json-no-puzzle"))
    return puzzles
