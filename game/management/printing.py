"""Puzzles for the terminal."""

import json

from game.puzzles.puzzle_json import Data
from game.text import joined, say


def as_json(data: Data) -> str:
    """One line of ASCII, which survives any pipe."""
    return json.dumps(data)


def readable(data: Data, heading: str) -> str:
    """A solved puzzle, for people."""
    pairs = [
        joined(pair) + (" (hidden)" if set(pair) == set(data.get("hidden") or ()) else "")
        for pair in data["pairs"]
    ]
    lines = [
        heading,
        f"  Items: {', '.join(data['items'])}",
        f"  Pairs: {'; '.join(pairs) or 'none'}",
        f"  Tide:  {', '.join(map(str, data['tide']))}",
        f"  Par:   {data['par'] or 'none: this puzzle is unsolvable'}",
    ]
    if data["par"] and data.get("budget"):
        lines[-1] += f" (budget {data['budget']})"
    for step, load in enumerate(data["route"] or ()):
        lines.append(
            f"  {step + 1:3}. {say('way-far' if step % 2 else 'way-near')}: {joined(load)}"
        )
    return "\n".join(map(_printable, lines))


def _printable(line: str) -> str:
    """A line whose names cannot steer the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
