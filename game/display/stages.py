"""A list of stages with a player's marks, for the Voyage and for sets."""

from collections.abc import Callable, Mapping
from typing import Any

from game.puzzles import sets, voyage
from game.puzzles.named import NamedPuzzle, NoPuzzleError
from game.text import say

from .links import play_url, set_url, url, via_url


def name_in_set(named: NamedPuzzle) -> str:
    """What a set's tile calls a puzzle. A made one is known by its maker's title."""
    if named.game == "workshop":
        return named.subtitle
    return named.title


def describe(
    names: Mapping[str, str], marks: Mapping[str, str], link: Callable[[str], str] = play_url
) -> dict[str, Any]:
    """The stages, given as names by address, and the first that is yet to be won."""
    rows = [
        {
            "number": number,
            "address": address,
            "name": name,
            "url": link(address),
            "mark": marks.get(address, ""),
        }
        for number, (address, name) in enumerate(names.items(), 1)
    ]
    unwon = [row for row in rows if not row["mark"]]
    return {"stages": rows, "won": len(rows) - len(unwon), "onward": next(iter(unwon), None)}


def of_voyage(marks: Mapping[str, str]) -> dict[str, Any]:
    """The same for the Voyage, whose stages have stories and are in chapters."""
    titles = {address: voyage.title(address) for address in voyage.STAGES}
    described = describe(titles, marks, via_url)
    rows = {row["address"]: row for row in described["stages"]}
    for address, row in rows.items():
        row["tale"] = voyage.tale(address)
    chapters = {
        chapter: [rows[address] for address in listed]
        for chapter, listed in voyage.CHAPTERS.items()
    }
    return described | {"chapters": chapters}


def place(named: NamedPuzzle, token: str = "") -> dict[str, str]:
    """Which stage a puzzle is, of this set or else of the Voyage. Empty if it is none."""
    return _place_in_set(named, token) or _place_in_voyage(named)


def _place_in_set(named: NamedPuzzle, token: str) -> dict[str, str]:
    try:
        listed = sets.opened(token).addresses
    except NoPuzzleError:
        return {}
    if named.address not in listed:
        return {}
    label = say("stage-of-set", number=listed.index(named.address) + 1, count=len(listed))
    return {"label": label, "url": set_url(token), "tale": ""}


def _place_in_voyage(named: NamedPuzzle) -> dict[str, str]:
    if not voyage.is_sailing(named.address, named.via):
        return {}
    chapter = next(name for name, listed in voyage.CHAPTERS.items() if named.address in listed)
    number = voyage.STAGES.index(named.address) + 1
    label = say("stage-of-voyage", number=number, count=len(voyage.STAGES))
    tale = "" if named.guided else voyage.tale(named.address)
    return {"label": label, "url": f"{url('voyage')}#{chapter}", "tale": tale}
