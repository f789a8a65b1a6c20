"""Puzzles for the terminal."""

import json

from game.display.notice import rule_rows
from game.engine.parties import Party
from game.engine.puzzles import Puzzle
from game.puzzles.json_fields import river_of
from game.puzzles.json_files import Data
from game.puzzles.named import NamedPuzzle
from game.text import joined, say


def as_json(data: Data) -> str:
    """One line of ASCII, which survives any pipe."""
    return json.dumps(data)


def _pair_lines(data: Data) -> list[str]:
    hidden = set(data.get("hidden") or ())
    pairs = [
        say("print-hidden", pair=joined(p)) if set(p) == hidden else joined(p)
        for p in data["pairs"]
    ]
    return [say("print-pairs" if pairs else "print-no-pairs", pairs="; ".join(pairs))]


def _party_lines(data: Data) -> list[str]:
    party, items = river_of(data), tuple(data["items"])
    assert isinstance(party, Party)
    named = NamedPuzzle("", Puzzle.of_party(items, party), "", "", items)
    lines = [say("print-rowers", items=named.phrase(party.rowers))]
    lines += [say("print-rule", rule=row["text"]) for row in rule_rows(named)]
    for field in ("weights", "minutes"):
        if data.get(field):
            figures = ", ".join(f"{item} {data[field][item]}" for item in items)
            lines.append(say(f"print-{field}", figures=figures, limit=party.limit))
    return lines


def readable(data: Data, heading: str) -> str:
    """A solved puzzle, for people."""
    rowed = data.get("ferryman") is False
    par = (
        "par-minutes"
        if rowed and data.get("minutes")
        else "par-budget"
        if data.get("budget")
        else "par"
    )
    lines = [
        say("print-items", items=", ".join(data["items"])),
        *(_party_lines(data) if rowed else _pair_lines(data)),
        say("print-tide", tide=", ".join(map(str, data["tide"]))),
        say(
            f"print-{par if data['par'] else 'unsolvable'}",
            par=data["par"],
            budget=data.get("budget"),
        ),
    ]
    for step, load in enumerate(data["route"] or ()):
        lines.append(f"{step + 1:3}. {say('way-far' if step % 2 else 'way-near')}: {joined(load)}")
    return "\n  ".join(map(_printable, (heading, *lines)))


def _printable(line: str) -> str:
    """A line whose names cannot steer the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
