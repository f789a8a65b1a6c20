"""A pasted answer as lines, whether it came as a list, as Markdown or as JSON."""

import json
import re
import unicodedata
from collections.abc import Mapping
from itertools import zip_longest
from typing import NamedTuple

from .vocabulary import listed
from .words import key, plain

FENCE = re.compile(r"^[ \t]*(?:```|~~~)\w*[ \t]*$", re.MULTILINE)
BETWEEN_LISTS = re.compile(r"(?<=\])\s?,?\s?(?=\[)")
BEFORE_INLINE_NUMBER = re.compile(r"(?<=\D) (?=\d{1,3}[.)] \S)")
# A line that is only layout. A plain "---" is not, since it may stand for an empty ferry.
RULING = re.compile(r"(?![-_]+$)[-=_*|:+ ]{3,}|[\[\]{},]")
MARKUP = r"[\s*_#|>•(\[-]*"
ORDINAL = re.compile(rf"{MARKUP}(?:([①-⑳])|第([一二三四五六七八九十]{{1,3}})[步次趟回])")
MIRROR = str.maketrans("<←⇐⟵⬅>→⇒⟶➡➔➜", ">→⇒⟶➡<←⇐⟵⬅⬅⬅")
FEWEST_BARE = 3  # Numbers with no stop after them are labels only if this many count up from 1.


class Line(NamedTuple):
    """One line of an answer."""

    text: str  # As it was typed.
    body: str  # Without its number.
    numbered: bool = False
    number: int | None = None


def lines_of(text: str, names: Mapping[str, str]) -> list[Line]:
    """An answer's lines. `names` gives the name for each id, since JSON may use either."""
    text = FENCE.sub("", plain(text)).strip()
    if (rows := _json_rows(text, names)) is not None:
        return [Line(row, row) for row in rows]
    if "\n" not in text and re.match(r"1[.)] ", text):
        text = BEFORE_INLINE_NUMBER.sub("\n", text)
    if "[[" in text or re.search(r"\],\s?\[", text):
        text = BETWEEN_LISTS.sub("\n", text)
    rows = [row.strip() for row in text.splitlines()]
    return _joined(_numbered([row for row in rows if row and not RULING.fullmatch(row)]))


def mirrored(lines: list[Line]) -> list[Line]:
    """The lines with their arrows turned round. Each keeps its text as it was typed."""
    return [line._replace(body=line.body.translate(MIRROR)) for line in lines]


def _json_rows(text: str, names: Mapping[str, str]) -> list[str] | None:
    """A line for each crossing of a JSON list, or of an object's `route` and `landings`."""
    try:
        data = json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
    except (ValueError, RecursionError):
        return None
    if not isinstance(data, dict):
        data = {"route": data}
    route = data.get("route")
    landings = data.get("landings") or []
    if not isinstance(route, list) or not isinstance(landings, list):
        return None
    loads = [_load_text(load, names) for load in route]
    rows = []
    for load, landing in zip_longest(loads, landings):
        row = load or "?"  # A landing with no load must be asked about.
        if landing:
            row = f"{row} → {_landing_text(landing)}"
        rows.append(row.encode(errors="replace").decode())  # JSON can spell half a character.
    return rows


def _load_text(load: object, names: Mapping[str, str]) -> str:
    if not load:
        return "[]"
    if isinstance(load, str):
        return names.get(load, load)
    if isinstance(load, list) and all(isinstance(name, str) for name in load):
        return f"[{', '.join(names.get(name, name) for name in load)}]"
    return json.dumps(load, ensure_ascii=False)


def _landing_text(landing: object) -> str:
    if landing in ("near", "island", "far"):
        return listed(str(landing))[0]
    return str(landing)


def _value(numeral: str) -> int:
    """The value of a circled number, or of a Chinese one under 100.

    >>> [_value(numeral) for numeral in ("③", "十", "十二", "二十一")]
    [3, 10, 12, 21]
    """
    value = 0
    for sign in numeral:
        if sign == "十":
            value = max(value, 1) * 10
        else:
            value += int(unicodedata.numeric(sign))
    return value


def _numbered(rows: list[str]) -> list[Line]:
    """The rows, each parted from any number that labels it."""
    steps = "|".join(map(re.escape, listed("step")))
    verbs = set(map(key, listed("motion")))  # The number in "Move 2 sheep" may be a count.
    label = re.compile(
        rf"{MARKUP}(?P<step>(?:{steps}) ?#?)?(?P<number>\d{{1,3}})(?!\d)[*_]*"
        r"(?P<stop> ?[.):|\t、](?!\d))?",
        re.IGNORECASE,
    )
    matches = [label.match(row) for row in rows]
    numbers = [int(match["number"]) for match in matches if match]
    counts_up = len(numbers) >= FEWEST_BARE and numbers == list(range(1, len(numbers) + 1))
    lines = []
    for row, match in zip(rows, matches, strict=True):
        is_step = match and match["step"] and key(match["step"]) not in verbs
        if match and (is_step or match["stop"] or counts_up):
            lines.append(Line(row, row[match.end() :], numbered=True, number=int(match["number"])))
        elif ordinal := ORDINAL.match(row):
            number = _value(ordinal[1] or ordinal[2])
            lines.append(Line(row, row[ordinal.end() :], numbered=True, number=number))
        else:
            lines.append(Line(row, row))
    return lines


def _joined(lines: list[Line]) -> list[Line]:
    """The lines, with each number that stands alone joined to the line below it."""
    joined: list[Line] = []
    for line in lines:
        above = joined[-1] if joined else line
        if above.numbered and not line.numbered and not above.body.strip(" *_:#"):
            joined[-1] = above._replace(text=f"{above.text} {line.text}", body=line.body)
        else:
            joined.append(line)
    return joined
