"""A whole puzzle in a link. docs/workshop.md gives the formats, which never change."""

from base64 import b32decode, b32encode
from collections.abc import Iterable, Iterator
from functools import lru_cache
from hashlib import sha256, shake_256
from itertools import combinations, islice
from typing import NamedTuple

from game.engine.kinds import KINDS
from game.engine.parties import Party
from game.engine.puzzles import GENTLE, STRICT, Puzzle
from game.engine.rules import group_of, members
from game.engine.themes import LETTERS

from .checks import check_names, check_party, check_tide, check_title, playable

VERSION, LATEST = "1", "2"  # A puzzle that the first can hold keeps the link it always had.
CHECK_BYTES, PAIR_BYTES = 6, 9
# A link holds positions in these tables, so they may only grow at their ends.
RULES = {"cross": STRICT, "reckoning": GENTLE}
RULE_KINDS = ("apart", "outnumbered", "lonely", "quarrel", "feud")
EVERY_PAIR = list(combinations(range(len(LETTERS)), 2))
NO_FERRYMAN = 2


class Made(NamedTuple):
    """All that a link holds."""

    puzzle: Puzzle
    names: tuple[str, ...]
    title: str


def _scrambled(check: bytes, payload: bytes) -> bytes:
    """Hides the payload from a reader of the link. Doing it twice undoes it."""
    stream = shake_256(check).digest(len(payload))
    return bytes(byte ^ mask for byte, mask in zip(payload, stream, strict=True))


def _packed(numbers: Iterable[int]) -> bytes:
    """Numbers in LEB128: seven bits to a byte, the lowest first."""
    packed = bytearray()
    for number in numbers:
        while number > 127:
            number, low = divmod(number, 128)
            packed.append(128 + low)
        packed.append(number)
    return bytes(packed)


def _number(stream: Iterator[int]) -> int:
    number = 0
    for at, byte in enumerate(islice(stream, 10)):
        number |= byte % 128 << 7 * at
        if byte < 128:
            return number
    raise ValueError


def _party_numbers(party: Party) -> list[int]:
    numbers = [party.rowers, party.limit]
    for figures in (party.weights, party.minutes):
        numbers += [len(figures), *figures]
    numbers.append(len(party.rules))
    for rule in party.rules:
        numbers += [RULE_KINDS.index(rule.kind), *rule.groups.values()]
    return numbers


def _read_party(stream: Iterator[int], tide: tuple[int, ...]) -> Party:
    """A party, whose size the names will give."""
    rowers, limit = _number(stream), _number(stream)
    weights, minutes = (tuple(_number(stream) for _ in range(_number(stream))) for _ in range(2))
    kinds = (KINDS[RULE_KINDS[_number(stream)]] for _ in range(_number(stream)))
    rules = tuple(kind.of({field: _number(stream) for field in kind.required()}) for kind in kinds)
    return Party(0, tide, rowers, rules, weights, limit, minutes)


def token(puzzle: Puzzle, names: tuple[str, ...], title: str = "") -> str:
    """The part of the link that holds the puzzle."""
    rules = NO_FERRYMAN if puzzle.party else [*RULES.values()].index(puzzle.rules)
    hidden = EVERY_PAIR.index(puzzle.hidden) + 1 if puzzle.hidden else 0
    pairs = group_of(map(EVERY_PAIR.index, puzzle.pairs))
    payload = bytes([rules, hidden, len(puzzle.tide), *puzzle.tide])
    if title or puzzle.party:
        payload += _packed(_party_numbers(puzzle.party) if puzzle.party else [pairs])
        payload += "\n".join((title, *names)).encode()
        version, check = LATEST, sha256(LATEST.encode() + payload).digest()[:CHECK_BYTES]
    else:
        payload += pairs.to_bytes(PAIR_BYTES) + "\n".join(names).encode()
        version, check = VERSION, sha256(payload).digest()[:CHECK_BYTES]
    return version + b32encode(check + _scrambled(check, payload)).decode().rstrip("=").lower()


def _unpacked(version: str, payload: bytes) -> Made:
    stream = iter(payload)
    rules, hidden, tides = islice(stream, 3)
    tide, party, mask = tuple(islice(stream, tides)), None, 0
    if version == VERSION:
        mask = int.from_bytes(bytes(islice(stream, PAIR_BYTES)))
    elif rules == NO_FERRYMAN:
        party = _read_party(stream, tide)
    else:
        mask = _number(stream)
    title, *names = ("\n" * (version == VERSION) + bytes(stream).decode()).split("\n")
    check_title(title)
    check_names(names)
    check_tide(tide)
    items = LETTERS[: len(names)]
    if party:
        check_party(party := party._replace(size=len(names)))
        return Made(Puzzle.of_party(items, party), tuple(names), title)
    pairs = tuple(EVERY_PAIR[at] for at in members(mask))
    withheld = EVERY_PAIR[hidden - 1] if hidden else None
    puzzle = Puzzle(items, pairs, tide, [*RULES.values()][rules], withheld)
    if any(two >= len(names) for _, two in pairs):
        raise ValueError
    if withheld and (withheld not in pairs or puzzle.rules is STRICT):
        raise ValueError
    return Made(puzzle, tuple(names), title)


@lru_cache(maxsize=256)
def decoded(text: str) -> Made:
    """The puzzle, names and title in a token. A bad token raises ValueError or IndexError."""
    raw = b32decode(text[1:].upper() + "=" * (-len(text[1:]) % 8))
    made = _unpacked(text[0], _scrambled(raw[:CHECK_BYTES], raw[CHECK_BYTES:]))
    # Encoding it again checks the checksum, the version and any spare bits.
    if token(*made) != text or not playable(made[0]):
        raise ValueError
    return made
