"""A whole puzzle in a link. docs/workshop.md gives the formats, which never change."""

from functools import lru_cache
from hashlib import sha256, shake_256
from itertools import combinations, islice
from typing import NamedTuple

from game.engine.puzzles import GENTLE, STRICT, Puzzle
from game.engine.rules import group_of, members
from game.engine.themes import LETTERS

from .base32 import from_letters, to_letters
from .checks import best_crossings, check_names, check_party, check_tide, check_title, playable
from .numbers import packed, party_numbers, party_version, read_number, read_party

LATEST = 3
CHECK_BYTES = 6
PAIR_BYTES = 9
# A link holds positions in these tables, so they may only grow at their ends.
RULES = {"cross": STRICT, "reckoning": GENTLE}
NO_FERRYMAN = 2
EVERY_PAIR = list(combinations(range(len(LETTERS)), 2))


class Made(NamedTuple):
    """All that a link holds."""

    puzzle: Puzzle
    names: tuple[str, ...]
    title: str


def _scrambled(check: bytes, payload: bytes) -> bytes:
    """Hides the payload from a reader of the link. Doing it twice undoes it."""
    stream = shake_256(check).digest(len(payload))
    return bytes(byte ^ mask for byte, mask in zip(payload, stream, strict=True))


def _payload(puzzle: Puzzle, names: tuple[str, ...], title: str) -> tuple[int, bytes]:
    """The first version that can hold a puzzle, so that its link never changes, and its bytes."""
    tide = bytes([len(puzzle.tide), *puzzle.tide])
    text = "\n".join((title, *names)).encode()
    if party := puzzle.party:
        head = bytes([NO_FERRYMAN, 0]) + tide
        return party_version(party), head + packed(party_numbers(party)) + text
    hidden = EVERY_PAIR.index(puzzle.hidden) + 1 if puzzle.hidden else 0
    head = bytes([list(RULES.values()).index(puzzle.rules), hidden]) + tide
    pairs = group_of(map(EVERY_PAIR.index, puzzle.pairs))
    if title:
        return 2, head + packed([pairs]) + text
    return 1, head + pairs.to_bytes(PAIR_BYTES) + "\n".join(names).encode()


def token(puzzle: Puzzle, names: tuple[str, ...], title: str = "") -> str:
    """The part of the link that holds the puzzle."""
    version, payload = _payload(puzzle, names, title)
    prefix = str(version).encode() if version > 1 else b""
    check = sha256(prefix + payload).digest()[:CHECK_BYTES]
    return str(version) + to_letters(check + _scrambled(check, payload))


def _read_text(text: bytes, version: int) -> tuple[tuple[str, ...], str]:
    """The names and the title."""
    names = text.decode().split("\n")
    title = names.pop(0) if version > 1 else ""
    check_title(title)
    check_names(names)
    return tuple(names), title


def _with_ferryman(size: int, rules: int, hidden: int, mask: int, tide: tuple[int, ...]) -> Puzzle:
    pairs = tuple(EVERY_PAIR[at] for at in members(mask))
    withheld = EVERY_PAIR[hidden - 1] if hidden else None
    puzzle = Puzzle(LETTERS[:size], pairs, tide, list(RULES.values())[rules], withheld)
    if any(two >= size for _, two in pairs):
        raise ValueError
    if withheld and (withheld not in pairs or puzzle.rules is STRICT):
        raise ValueError
    return puzzle


def _unpacked(version: int, payload: bytes) -> Made:
    stream = iter(payload)
    rules, hidden, tides = islice(stream, 3)
    tide = tuple(islice(stream, tides))
    check_tide(tide)
    if rules == NO_FERRYMAN:
        party = read_party(stream, version, tide)
        names, title = _read_text(bytes(stream), version)
        party = party._replace(size=len(names))
        check_party(party)
        return Made(Puzzle.of_party(LETTERS[: party.size], party), names, title)
    mask = read_number(stream) if version > 1 else int.from_bytes(islice(stream, PAIR_BYTES))
    names, title = _read_text(bytes(stream), version)
    return Made(_with_ferryman(len(names), rules, hidden, mask, tide), names, title)


@lru_cache(maxsize=256)
def decoded(text: str, *, unsolvable: bool = False) -> Made:
    """The puzzle, names and title in a token. A bad token raises ValueError or LookupError.

    The puzzle must be playable or else, if `unsolvable` allows it, have no route at all.
    """
    raw = from_letters(text[1:])
    made = _unpacked(int(text[0]), _scrambled(raw[:CHECK_BYTES], raw[CHECK_BYTES:]))
    # Encoding it again checks the checksum, the version and any spare bits.
    if token(*made) != text:
        raise ValueError
    if not (playable(made.puzzle) or (unsolvable and best_crossings(made.puzzle) is None)):
        raise ValueError
    return made
