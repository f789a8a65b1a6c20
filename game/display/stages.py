"""A list of stages with a player's marks, for the Voyage and for sets."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from game.engine.levels import LEVELS
from game.models import Result
from game.puzzles import sets, voyage
from game.puzzles.named import NamedPuzzle, NoPuzzleError
from game.text import say

from .links import play_url, set_url, url


def stage_name(address: str) -> str:
    """A classic's title or a game's name, found without dealing."""
    front, _, last = address.rpartition("/")
    return say(f"game-{LEVELS[front].game}") if front in LEVELS else say(f"classic-{last}")


def describe(
    names: Mapping[str, str], results: Mapping[str, Result], link: Callable[[str], str] = play_url
) -> dict[str, Any]:
    """The stages, given as names by address, and the first that is yet to be won."""
    rows: Sequence[dict[str, Any]] = [
        {
            "number": number,
            "address": address,
            "name": name,
            "url": link(address),
            "mark": results[address].mark if address in results else "",
        }
        for number, (address, name) in enumerate(names.items(), 1)
    ]
    return {
        "stages": rows,
        "won": sum(bool(row["mark"]) for row in rows),
        "onward": next((row for row in rows if not row["mark"]), None),
    }


def place(named: NamedPuzzle, token: str = "") -> dict[str, str]:
    """Which stage a puzzle is, of this set or else of the Voyage. Empty if it is none."""
    with suppress(NoPuzzleError, ValueError):
        listed = sets.opened(token).addresses
        label = say("stage-of-set", number=listed.index(named.address) + 1, count=len(listed))
        return {"label": label, "url": set_url(token), "idea": ""}
    for chapter, listed_there in voyage.CHAPTERS.items():
        if named.address in listed_there:
            number = voyage.STAGES.index(named.address) + 1
            label = say("stage-of-voyage", number=number, count=len(voyage.STAGES))
            idea = "" if named.game == "classic" else say(f"chapter-{chapter}-idea")
            return {"label": label, "url": f"{url('voyage')}#{chapter}", "idea": idea}
    return {}
