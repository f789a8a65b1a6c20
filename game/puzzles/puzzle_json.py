"""Puzzles as JSON: what `deal` writes and `solve` reads."""

import json
import re
from collections.abc import Iterator
from difflib import get_close_matches
from math import isfinite
from typing import Any

from game.engine.rules import River, members
from game.engine.solver import MAX_ITEMS, route

from .named import NamedPuzzle

Data = dict[str, Any]
MAX_TIDE = 64
_BLANK = re.compile(r"[\s\ufeff]*")  # Joined files have byte-order marks in the middle.


class PuzzleFileError(ValueError):
    """Input that is refused, with its line."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")


def dealt_data(named: NamedPuzzle) -> Data:
    """A dealt puzzle, hidden pair and route included."""
    puzzle, items = named.puzzle, list(named.puzzle.items)
    data = {
        "game": named.game,
        "difficulty": named.level and named.level.difficulty,
        "seed": named.seed,
        "url": named.url,
        "items": items,
        "pairs": [[items[one], items[two]] for one, two in puzzle.pairs],
        "hidden": puzzle.hidden and [items[item] for item in puzzle.hidden],
        "tide": list(puzzle.tide),
        "empty_outbound": puzzle.rules.empty_outbound,
        "par": puzzle.par,
        "budget": puzzle.budget,
    }
    return solved(data, puzzle.river)


def solved(data: Data, river: River) -> Data:
    """The same object with `par` and `route` filled in."""
    loads = route(river)
    if loads is None:
        return data | {"par": None, "route": None}
    named = [[data["items"][item] for item in members(load)] for load in loads]
    return data | {"par": len(loads), "route": named}


def read(raw: bytes) -> list[tuple[Data, River]]:
    """The puzzles in a file: objects and arrays of objects, in any layout."""
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise PuzzleFileError(line, "this is not UTF-8 text. Save the file as UTF-8.") from None
    text = re.sub(r"\r\n?", "\n", text)
    puzzles = []
    for start, data in _values(text):
        try:
            puzzles.append((data, _river(data)))
        except ValueError as error:
            raise PuzzleFileError(_line(text, start), str(error)) from None
    if not puzzles:
        raise PuzzleFileError(1, "there is no puzzle in the input.")
    return puzzles


def _line(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1


def _skip(text: str, index: int) -> int:
    blank = _BLANK.match(text, index)
    return blank.end() if blank else index


def _no_repeats(fields: list[tuple[str, Any]]) -> Data:
    data = dict(fields)
    if len(data) < len(fields):
        names = [name for name, _ in fields]
        raise ValueError(f"the field {_quoted(max(names, key=names.count))} is given twice")
    return data


def _finite(text: str) -> float:
    if not isfinite(number := float(text)):
        raise ValueError(f"{text} is not a number that JSON can hold")
    return number


_DECODER = json.JSONDecoder(
    object_pairs_hook=_no_repeats, parse_float=_finite, parse_constant=_finite
)


def _decoded(text: str, index: int, decoder: json.JSONDecoder = _DECODER) -> tuple[Any, int]:
    """The value that starts here, and where what follows it starts."""
    try:
        value, end = decoder.raw_decode(text, index)
    except json.JSONDecodeError as error:
        cause = f"not valid JSON at column {error.colno}: {error.msg.removesuffix(' at')}."
        raise PuzzleFileError(error.lineno, cause) from None
    except RecursionError:
        raise PuzzleFileError(_line(text, index), "the JSON is nested too deeply.") from None
    except ValueError as error:
        raise PuzzleFileError(_line(text, index), f"{error}.") from None
    return value, _skip(text, end)


def _values(text: str) -> Iterator[tuple[int, Any]]:
    """Each top-level value, or each element of a top-level array, with where it starts."""
    index = _skip(text, 0)
    while index < len(text):
        whole, following = _decoded(text, index, json.JSONDecoder())
        for _ in whole if isinstance(whole, list) else [whole]:
            start = _skip(text, index + isinstance(whole, list))  # Past a bracket or a comma.
            value, index = _decoded(text, start)
            yield start, value
        index = following


def _quoted(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 60 else f"{text[:57]}..."


def _river(data: object) -> River:
    if not isinstance(data, dict):
        raise ValueError(f"expected an object with items, pairs and tide, not {_quoted(data)}.")
    if typo := get_close_matches("empty_outbound", data.keys() - {"empty_outbound"}, 1, 0.8):
        raise ValueError(f'{_quoted(typo[0])} is not a field. Did you mean "empty_outbound"?')
    for field in ("items", "pairs", "tide"):
        if field not in data:
            raise ValueError(f'"{field}" is missing.')
        if not isinstance(data[field], list):
            raise ValueError(f'"{field}" must be a list, not {_quoted(data[field])}.')
    items, tide, empty_outbound = data["items"], data["tide"], data.get("empty_outbound", True)
    if not 1 <= len(items) <= MAX_ITEMS:
        raise ValueError(f'"items" must name 1 to {MAX_ITEMS} items, not {len(items)}.')
    for item in items:
        if not isinstance(item, str) or not item:
            raise ValueError(f"an item must be a name in quotes, not {_quoted(item)}.")
        if items.count(item) > 1:
            raise ValueError(f'{_quoted(item)} is in "items" twice.')
    if not 1 <= len(tide) <= MAX_TIDE or any(type(seats) is not int or seats < 1 for seats in tide):
        raise ValueError(
            f'"tide" must be 1 to {MAX_TIDE} whole numbers above 0, not {_quoted(tide)}.'
        )
    if not isinstance(empty_outbound, bool):
        raise ValueError(f'"empty_outbound" must be true or false, not {_quoted(empty_outbound)}.')
    pairs = {_pair(items, pair) for pair in data["pairs"]}
    if data.get("hidden") is not None and _pair(items, data["hidden"]) not in pairs:
        raise ValueError(f'the hidden pair {_quoted(data["hidden"])} must also be in "pairs".')
    return River(len(items), tuple(sorted(pairs)), tuple(tide), empty_outbound)


def _pair(items: list[str], pair: object) -> tuple[int, int]:
    if not isinstance(pair, list) or len(pair) != 2 or pair[0] == pair[1]:
        raise ValueError(f"a pair must be a list of two different items, not {_quoted(pair)}.")
    for item in pair:
        if item not in items:
            raise ValueError(f'the pair {_quoted(pair)} names {_quoted(item)}, not in "items".')
    one, two = sorted(map(items.index, pair))
    return one, two
