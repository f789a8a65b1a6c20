"""A winning route in a link, for a friend to beat. static/js/twin/challenges.js is its twin.

docs/challenges.md gives the format, which never changes.
"""

import re
from math import ceil
from typing import NamedTuple
from zlib import crc32

from game.engine.rounds import MAX_TRIPS, IllegalMoveError, Outcome, Round
from game.engine.rules import LANDINGS, Move

from .named import NamedPuzzle

OPTION = "beat"  # The token's name in a query.
VERSION = "1"
DIGITS = "0123456789abcdefghijklmnopqrstuv"
BASE = len(DIGITS)
DIGIT_BITS = 5
LANDING_BITS = 2
CHECK_DIGITS = 6
KNEW = 1
HELPED = 2
MAX_TOKEN = 4 * MAX_TRIPS
# A chat may leave its own punctuation after a link.
TOKEN = re.compile(rf"({VERSION}([0-9a-v]{{{CHECK_DIGITS}}})([0-9a-v]{{2,{MAX_TOKEN}}}))\W{{0,9}}")
IN_TEXT = re.compile(rf"[?&]{OPTION}=([0-9a-z]+)")


class Challenge(NamedTuple):
    """A win that the rules have replayed."""

    round: Round
    token: str


def token(named: NamedPuzzle, won: Round) -> str:
    """The part of the link that holds a win."""
    flags = 0
    if won.knew:
        flags |= KNEW
    if won.helped:
        flags |= HELPED
    plain = DIGITS[flags]
    for load, landing in won.moves:
        plain += _spelled(load << LANDING_BITS | LANDINGS.index(landing), _trip_digits(named))
    check = _spelled(crc32(f"{named.address}/{plain}".encode()), CHECK_DIGITS)
    return VERSION + check + _masked(plain, check)


def opened(named: NamedPuzzle, text: str) -> Challenge | None:
    """The win of this puzzle that a token holds, unless the token is cut or altered."""
    found = TOKEN.fullmatch(text)
    if not found:
        return None
    given, check, masked = found.groups()
    plain = _masked(masked, check)
    flags = int(plain[0], BASE)
    begun = Round(named.puzzle, knew=bool(flags & KNEW), helped=bool(flags & HELPED))
    try:
        played = begun.follow(_moves(plain[1:], _trip_digits(named)))
    except (IllegalMoveError, IndexError):
        return None
    if played.outcome is not Outcome.WON or token(named, played) != given:
        return None
    return Challenge(played, given)


def pasted(named: NamedPuzzle, text: str) -> Challenge | None:
    """The challenge in some text that links to this puzzle."""
    found = IN_TEXT.search(text)
    if not found:
        return None
    return opened(named, found[1])


def _trip_digits(named: NamedPuzzle) -> int:
    return ceil((len(named.puzzle.items) + LANDING_BITS) / DIGIT_BITS)


def _spelled(number: int, width: int) -> str:
    """A number's last digits in base 32."""
    places = reversed(range(width))
    return "".join(DIGITS[number // BASE**place % BASE] for place in places)


def _masked(digits: str, check: str) -> str:
    """Hides the digits from a reader of the link. Doing it twice undoes it."""
    masks = (crc32(f"{check}/{place}".encode()) % BASE for place in range(len(digits)))
    pairs = zip(digits, masks, strict=True)
    return "".join(DIGITS[int(digit, BASE) ^ mask] for digit, mask in pairs)


def _moves(digits: str, width: int) -> list[Move]:
    moves = []
    for start in range(0, len(digits), width):
        load, landing = divmod(int(digits[start : start + width], BASE), 1 << LANDING_BITS)
        moves.append(Move(load, LANDINGS[landing]))
    return moves
