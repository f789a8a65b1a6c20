"""Judging routes, whose time should grow in proportion to their length."""

import json
from functools import partial

from game.display.checker import MAX_CHARACTERS, describe
from game.management.verifying import verified
from game.puzzles import addresses
from game.puzzles.json_fields import MAX_JUDGED, river_of
from game.puzzles.json_files import Data
from game.puzzles.json_parties import MAX_RULES

from .timing import Report, interleaved

ITEMS = [f"item {number}" for number in range(MAX_JUDGED)]
SHORT = 500  # Crossings. The long route has eight times as many.
FERRIED = {"items": ITEMS, "tide": [2, 3], "pairs": [[ITEMS[0], other] for other in ITEMS[1:]]}
RULE = {"kind": "apart", "who": ITEMS[1:50], "from": ITEMS[50:-1], "unless": [ITEMS[-1]]}
PARTY = {
    "ferryman": False,
    "items": ITEMS,
    "tide": [2, 3],
    "island": "beside",
    "rules": [RULE] * MAX_RULES,
    "weights": dict.fromkeys(ITEMS, 1),
    "limit": 3,
    "minutes": dict.fromkeys(ITEMS, 2),
}
PASTES = {
    "sentences": "The farmer takes the goat across, leaving the wolf and the cabbage.\n",
    "brackets": "goat " + "(" * 495 + "\n",
    "unknown words": " ".join(f"w{number}" for number in range(120)) + "\n",
}


def _shuttling(puzzle: Data, crossings: int) -> str:
    """A puzzle as JSON, with a legal route on which one item goes to and fro."""
    route = {"route": [ITEMS[:1]] * crossings, "landings": ["far", "near"] * (crossings // 2)}
    return json.dumps(puzzle | route)


def _verify(text: str) -> None:
    data = json.loads(text)
    judged = verified(data, river_of(data, to_search=False), par=None)
    assert judged["verdict"] == "unfinished", judged["explanation"]


def judging() -> Report:
    """Eight times the crossings should take at most about eight times as long."""
    for name, puzzle in {"a ferryman": FERRIED, f"{MAX_RULES} rules": PARTY}.items():
        works = [partial(_verify, _shuttling(puzzle, length)) for length in (SHORT, 8 * SHORT)]
        short, full = interleaved(3, *works)
        figures = f"{full:.0f} ms for {8 * SHORT} crossings, {full / short:.1f} times an eighth"
        yield full < 12 * short, f"{MAX_JUDGED} items and {name}: {figures}"
    check = partial(describe, addresses.resolve("classic/wolf-goat-cabbage"), replies={})
    for name, line in PASTES.items():
        count = MAX_CHARACTERS // len(line) // 4
        works = [partial(check, line * lines) for lines in (count, 4 * count)]
        short, full = interleaved(3, *works)
        figures = f"{full:.0f} ms, {full / short:.1f} times a quarter of it"
        yield full < 8 * short, f"a box full of {name}: {figures}"
