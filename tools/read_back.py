"""Whether a language's rules say what they mean.

`python -m tools.read_back de` prints 30 boards in words, for a reader who has seen nothing else.
`python -m tools.read_back de answers.json` compares what that reader wrote with the truth.
"""
# ruff: noqa: E402

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "riverreckoning.settings")
django.setup()

from django.test import override_settings
from django.utils import translation

from game.display.notice import in_words
from game.engine.kinds import KINDS, Rule
from game.engine.levels import LEVELS
from game.engine.parties import AnyRiver, Party
from game.engine.puzzles import Puzzle
from game.engine.rules import group_of
from game.puzzles.classics import classic
from game.puzzles.json_fields import river_of
from game.puzzles.named import NamedPuzzle, dealt
from game.text import item_name

DEALT = ("cross", "reckoning/medium", "deep/medium", "shores/hard")
# Those that word their own rules, or their own crossing.
CLASSICS = """three-couples missionaries-and-cannibals one-strong-monkey family-raft
merchants-and-robbers the-stranger three-smugglers bridge-and-torch""".split()
# By kind of rule, the sizes of its fields that call for each variant of its sentence.
SIZES: dict[str, list[tuple[int, ...]]] = {
    "apart": [(1, 1, 0), (2, 2, 0), (1, 2, 2)],
    "outnumbered": [(1, 3), (2, 3)],
    "matched": [(1, 2), (2, 1), (3, 1), (2, 2)],
    "lonely": [(1,), (3,)],
    "unwatched": [(1,), (2,), (3,)],
    "quarrel": [(2,)],
    "feud": [(2,)],
    "tempted": [(1, 3), (2, 3)],
}
SHAPES = [(KINDS[kind], sizes) for kind, each in SIZES.items() for sizes in each]
CAST = "cook grandma bear goat sheep-1 owl officer daughter-1 donkey cat wolf sailor".split()
SIZE = 6
INSTRUCTIONS = """\
Each board below is a river-crossing puzzle: a list of who must cross, and then its rules.
Write one JSON array with an object for each board, in order. Go by the words alone. Call each
item by its number, as a string: "1". Leave out any field that the words give no cause for.

"items": every item, in order.
"tide": the seats on each crossing in turn, such as [2] or [2, 1]. A ferryman takes none.
With a ferryman, "pairs": those never to be left together, such as [["1", "2"]].
Without one, "ferryman": false, and:
  "rowers": who can row, or carry the torch.
  "weights": {"1": 40, ...} and "limit": 100.   "minutes": {"1": 5, ...}.
  "starts_far": who starts on the far bank.
  "island": "beside" if the ferry may also go straight across, or "between" if it may not.
  "rules": a list of these, each of which says what is forbidden in any one place:
    {"kind": "apart", "who": [], "from": [], "unless": []}  one of who is with one of from, and
        none of unless is there
    {"kind": "outnumbered", "who": [], "by": []}  some of who are there, and more of by
    {"kind": "matched", "who": [], "by": []}  some of who are there, and as many of by, or more
    {"kind": "lonely", "who": []}  one of who is the only one there
    {"kind": "unwatched", "who": []}  some of who are there, and nobody from outside who
    {"kind": "quarrel", "who": [two]}  both are there, and nobody else
    {"kind": "feud", "who": [two]}  both are aboard. It does not hold on land.
    {"kind": "tempted", "shares": {"1": 5}, "worth": {"2": 3}}  exactly one of shares is there,
        with goods that add up to more than that share
"""


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Makes this the language in use."""
    with override_settings(LANGUAGE_CODE=code), translation.override(code):
        yield


def _rule(chance: Random, kind: type[Rule], sizes: tuple[int, ...]) -> Rule:
    unused = chance.sample(range(SIZE), SIZE)
    groups = {}
    figures = {}
    for field, size in zip(kind.required(), sizes, strict=True):
        groups[field] = group_of(unused.pop() for _ in range(size))
        figures[field] = tuple(chance.sample(range(3, 9), size))
    return kind.of(groups, figures)


def _made(number: int) -> NamedPuzzle:
    """A board for one of the shapes. Its start is legal, but it need not be solvable."""
    chance = Random(number)
    rule = _rule(chance, *SHAPES[number])
    rowers = group_of(chance.sample(range(SIZE), chance.randint(1, SIZE)))
    party = Party(SIZE, chance.choice([(2,), (3,), (2, 3)]), rowers, (rule,))
    figures = tuple(chance.sample(range(1, 13), SIZE))
    variations = [
        party._replace(weights=figures, limit=15),
        party._replace(minutes=figures),
        party._replace(starts_far=group_of(chance.sample(range(SIZE), number % 4 + 1))),
        party._replace(island="beside"),
        party._replace(island="between"),
    ]
    items = tuple(chance.sample(CAST, SIZE))
    party = variations[number % len(variations)]
    while party.broken_at_start():
        starters = chance.sample(range(SIZE), chance.randint(1, SIZE - 1))
        party = party._replace(starts_far=group_of(starters))
    puzzle = Puzzle.of_party(items, party)
    return NamedPuzzle("", puzzle, "workshop", "", tuple(map(item_name, items)))


def boards() -> list[NamedPuzzle]:
    """The same 30 boards every time, in the language in use."""
    found = [dealt(LEVELS[key], "read-back") for key in DEALT]
    found += map(classic, CLASSICS)
    found += map(_made, range(len(SHAPES)))
    Random(0).shuffle(found)
    return found


def printed(number: int, named: NamedPuzzle) -> str:
    """A board's cast and its sentences."""
    cast = "  ".join(f"[{at}] {name}" for at, name in enumerate(named.names, 1))
    return "\n".join([f"# {number}", cast, *in_words(named), ""])


def meaning(river: AnyRiver) -> dict[str, object]:
    """What a river allows. Rules that forbid the same companies mean the same."""
    if not isinstance(river, Party):
        return {"tide": river.tide, "pairs": {frozenset(pair) for pair in river.pairs}}
    ashore = [rule for rule in river.rules if not rule.aboard_only]
    forbidden = [
        [any(rule.broken_by(group) for rule in rules) for group in range(1 << river.size)]
        for rules in (ashore, river.rules)
    ]
    return river._asdict() | {"rules": forbidden}


def differences(named: NamedPuzzle, answer: Any) -> list[str]:
    """The fields in which an answer differs from its board."""
    try:
        theirs = meaning(river_of(answer))
    except ValueError as error:
        return [str(error)]
    truth = meaning(named.puzzle.river)
    return [field for field, value in truth.items() if theirs.get(field) != value]


def compare(answers: list[Any]) -> int:
    """Prints each board that was misread, and says how many there are."""
    misread = 0
    for number, (named, answer) in enumerate(zip(boards(), answers, strict=True), 1):
        if fields := differences(named, answer):
            misread += 1
            print(f"{printed(number, named)}Differs in: {', '.join(fields)}\n{answer}\n")
    print(f"{len(answers) - misread} of {len(answers)} match.")
    return misread


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    with speaking(sys.argv[1]):
        if sys.argv[2:]:
            sys.exit(bool(compare(json.loads(Path(sys.argv[2]).read_bytes()))))
        print(INSTRUCTIONS)
        print("\n".join(printed(number, named) for number, named in enumerate(boards(), 1)))
