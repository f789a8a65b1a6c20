"""Puzzles for the terminal."""

import json
from collections.abc import Iterable
from itertools import cycle

from game.display.notice import rule_rows
from game.engine.parties import AnyRiver, Party
from game.engine.puzzles import Puzzle
from game.puzzles.json_fields import river_of
from game.puzzles.json_files import Data
from game.puzzles.named import NamedPuzzle
from game.text import joined, say
from game.workshop.verdicts import why_no_route


def as_json(data: Data) -> str:
    """One line of ASCII, which survives any pipe."""
    return json.dumps(data)


def heading_of(number: int, data: Data) -> str:
    """What a file's puzzle is called."""
    if data.get("seed"):
        return say("solve-heading-seed", number=number, seed=data["seed"])
    return say("solve-heading", number=number)


def _pair_line(data: Data) -> str:
    hidden = set(data.get("hidden") or ())
    pairs = []
    for pair in data["pairs"]:
        if set(pair) == hidden:
            pairs.append(say("print-hidden", pair=joined(pair)))
        else:
            pairs.append(joined(pair))
    if not pairs:
        return say("print-no-pairs")
    return say("print-pairs", pairs="; ".join(pairs))


def _party_lines(data: Data, party: Party) -> list[str]:
    items = tuple(data["items"])
    named = NamedPuzzle("", Puzzle.of_party(items, party), "", "", items)
    lines = [say("print-rowers", items=named.phrase(party.rowers))]
    if party.starts_far:
        lines.append(say("print-starts-far", items=named.phrase(party.starts_far)))
    if party.island:
        lines.append(say("print-island", island=party.island))
    lines += [say("print-rule", rule=row["text"]) for row in rule_rows(named)]
    for field in ("weights", "minutes"):
        if data.get(field):
            figures = ", ".join(f"{item} {data[field][item]}" for item in items)
            lines.append(say(f"print-{field}", figures=figures, limit=party.limit))
    return lines


def _par_line(data: Data, river: AnyRiver) -> str:
    if not data["par"]:
        return say("print-unsolvable")
    if isinstance(river, Party) and river.minutes:
        return say("print-par-minutes", par=data["par"])
    if data.get("budget"):
        return say("print-par-budget", par=data["par"], budget=data["budget"])
    return say("print-par", par=data["par"])


def _route_lines(data: Data, river: AnyRiver) -> list[str]:
    ways: Iterable[str] = cycle([say("print-over"), say("print-back")])
    if river.island:
        ways = [say("print-to", landing=landing) for landing in data["landings"] or ()]
    crossings = enumerate(zip(ways, data["route"] or (), strict=False), 1)
    return [f"{number:3}. {way}: {joined(load)}" for number, (way, load) in crossings]


def readable(data: Data, heading: str) -> str:
    """A solved puzzle, for people."""
    river = river_of(data)
    lines = [heading, say("print-items", items=", ".join(data["items"]))]
    if isinstance(river, Party):
        lines += _party_lines(data, river)
    else:
        lines.append(_pair_line(data))
    lines.append(say("print-tide", tide=", ".join(map(str, data["tide"]))))
    lines.append(_par_line(data, river))
    if isinstance(river, Party) and not data["par"]:
        lines.append(why_no_route(river))
    lines += _route_lines(data, river)
    return "\n  ".join(map(printable, lines))


def printable(line: str) -> str:
    """A line whose names cannot steer the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
