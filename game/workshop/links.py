"""A whole puzzle in a link. docs/workshop.md gives the format, which never changes."""

from base64 import b32decode, b32encode
from hashlib import sha256, shake_256
from itertools import combinations

from game.engine.puzzles import GENTLE, STRICT, Puzzle
from game.engine.rules import group_of, members
from game.engine.themes import LETTERS

from .checks import check_names, check_tide
from .verdicts import playable

VERSION = "1"
CHECK_BYTES, PAIR_BYTES = 6, 9
RULES = {"cross": STRICT, "reckoning": GENTLE}  # A link holds the position in this table.
EVERY_PAIR = list(combinations(range(len(LETTERS)), 2))


def _scrambled(check: bytes, payload: bytes) -> bytes:
    """Hides the payload from a reader of the link. Doing it twice undoes it."""
    stream = shake_256(check).digest(len(payload))
    return bytes(byte ^ mask for byte, mask in zip(payload, stream, strict=True))


def token(puzzle: Puzzle, names: tuple[str, ...]) -> str:
    """The part of the link that holds the puzzle."""
    hidden = EVERY_PAIR.index(puzzle.hidden) + 1 if puzzle.hidden else 0
    payload = (
        bytes([[*RULES.values()].index(puzzle.rules), hidden, len(puzzle.tide), *puzzle.tide])
        + group_of(map(EVERY_PAIR.index, puzzle.pairs)).to_bytes(PAIR_BYTES)
        + "\n".join(names).encode()
    )
    check = sha256(payload).digest()[:CHECK_BYTES]
    return VERSION + b32encode(check + _scrambled(check, payload)).decode().rstrip("=").lower()


def decoded(text: str) -> tuple[Puzzle, tuple[str, ...]]:
    """The puzzle and the names in a token. A bad token raises ValueError or IndexError."""
    raw = b32decode(text[1:].upper() + "=" * (-len(text[1:]) % 8))
    rules, hidden, tides, *rest = _scrambled(raw[:CHECK_BYTES], raw[CHECK_BYTES:])
    tide, body = tuple(rest[:tides]), bytes(rest[tides:])
    pairs = tuple(EVERY_PAIR[at] for at in members(int.from_bytes(body[:PAIR_BYTES])))
    names = body[PAIR_BYTES:].decode().split("\n")
    check_names(names)
    check_tide(tide)
    withheld = EVERY_PAIR[hidden - 1] if hidden else None
    puzzle = Puzzle(LETTERS[: len(names)], pairs, tide, [*RULES.values()][rules], withheld)
    # Encoding it again checks the checksum, the version and any spare bits.
    if token(puzzle, tuple(names)) != text or any(two >= len(names) for _, two in pairs):
        raise ValueError
    if not playable(puzzle) or (withheld and (withheld not in pairs or puzzle.rules is STRICT)):
        raise ValueError
    return puzzle, tuple(names)
