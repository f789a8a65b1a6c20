"""A list of stages with a player's marks, for the Voyage and for sets."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from game.engine.levels import LEVELS
from game.models import Result
from game.text import say

from .links import play_url


def stage_name(address: str) -> str:
    """A classic's title or a game's name, found without dealing."""
    front, _, last = address.rpartition("/")
    return say(f"game-{LEVELS[front].game}") if front in LEVELS else say(f"classic-{last}")


def describe(
    names: Mapping[str, str], results: Mapping[str, Result], url: Callable[[str], str] = play_url
) -> dict[str, Any]:
    """The stages, given as names by address, and the first that is yet to be won."""
    rows: Sequence[dict[str, Any]] = [
        {
            "number": number,
            "address": address,
            "name": name,
            "url": url(address),
            "mark": results[address].mark if address in results else "",
        }
        for number, (address, name) in enumerate(names.items(), 1)
    ]
    return {
        "stages": rows,
        "won": sum(bool(row["mark"]) for row in rows),
        "onward": next((row for row in rows if not row["mark"]), None),
    }
