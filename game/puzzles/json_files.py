"""Splitting a file into JSON values, each with its place."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from math import isfinite
from typing import Any

from game.text import say

Data = dict[str, Any]
MAX_BYTES = 64 * 2**20
_BLANK = re.compile(r"[\s\ufeff]*")  # Joined files have byte-order marks in the middle.


class PuzzleFileError(ValueError):
    """Input that is refused, with its line."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(say("json-line", line=line, cause=cause))


def quoted(value: object) -> str:
    """A value as JSON, cut short if it is long."""
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 60 else f"{text[:57]}..."


def as_text(raw: bytes) -> str:
    """A file's text, with plain line ends."""
    if len(raw) > MAX_BYTES:
        raise PuzzleFileError(raw.count(b"\n") + 1, say("json-too-large", size=MAX_BYTES >> 20))
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        raise PuzzleFileError(raw.count(b"\n", 0, error.start) + 1, say("json-encoding")) from None
    return re.sub(r"\r\n?", "\n", text)


def line_of(text: str, index: int) -> int:
    """The number of the line that holds this character."""
    return text.count("\n", 0, index) + 1


def _skip(text: str, index: int) -> int:
    blank = _BLANK.match(text, index)
    return blank.end() if blank else index


def _no_repeats(fields: list[tuple[str, Any]]) -> Data:
    data = dict(fields)
    if len(data) < len(fields):
        [(name, _)] = Counter(name for name, _ in fields).most_common(1)
        raise ValueError(say("json-field-twice", field=quoted(name)))
    return data


def _finite(text: str) -> float:
    if not isfinite(number := float(text)):
        raise ValueError(say("json-number", text=text[:60]))
    return number


_DECODER = json.JSONDecoder(
    object_pairs_hook=_no_repeats, parse_float=_finite, parse_constant=_finite
)


def _decoded(text: str, index: int, decoder: json.JSONDecoder = _DECODER) -> tuple[Any, int]:
    """The value that starts here, and where what follows it starts."""
    try:
        value, end = decoder.raw_decode(text, index)
    except json.JSONDecodeError as error:
        cause = say("json-syntax", column=error.colno, fault=error.msg.removesuffix(" at"))
        raise PuzzleFileError(error.lineno, cause) from None
    except RecursionError:
        raise PuzzleFileError(line_of(text, index), say("json-deep")) from None
    except ValueError as error:
        raise PuzzleFileError(line_of(text, index), f"{error}.") from None
    return value, _skip(text, end)


def values(text: str) -> Iterator[tuple[int, Any]]:
    """Each top-level value, or each element of a top-level array, with where it starts."""
    index = _skip(text, 0)
    while index < len(text):
        whole, following = _decoded(text, index, json.JSONDecoder())
        if isinstance(whole, list):
            for _ in whole:
                start = _skip(text, index + 1)  # Past the opening bracket, or a comma.
                value, index = _decoded(text, start)
                yield start, value
        else:
            yield index, _decoded(text, index)[0]
        index = following
