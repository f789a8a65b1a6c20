"""The numbers in a link that describe a party, each in LEB128."""

from collections.abc import Iterable, Iterator
from itertools import islice

from game.engine.kinds import KINDS, Rule
from game.engine.parties import Party
from game.engine.rules import Island

# A link holds positions in these tables, so they never change. Version 3 spells a kind out.
NUMBERED_KINDS = ("apart", "outnumbered", "lonely", "quarrel", "feud")
ISLANDS: tuple[Island | None, ...] = (None, "beside", "between")


def packed(numbers: Iterable[int]) -> bytes:
    """Numbers in LEB128: seven bits to a byte, the lowest first."""
    result = bytearray()
    for number in numbers:
        while number > 127:
            number, low = divmod(number, 128)
            result.append(128 + low)
        result.append(number)
    return bytes(result)


def read_number(stream: Iterator[int]) -> int:
    """The next number in a stream of bytes."""
    number = 0
    for at, byte in enumerate(islice(stream, 10)):
        number |= byte % 128 << 7 * at
        if byte < 128:
            return number
    raise ValueError


def _read_numbers(stream: Iterator[int], count: int) -> tuple[int, ...]:
    return tuple(read_number(stream) for _ in range(count))


def _read_list(stream: Iterator[int]) -> tuple[int, ...]:
    return _read_numbers(stream, read_number(stream))


def _listed(numbers: bytes | tuple[int, ...]) -> list[int]:
    return [len(numbers), *numbers]


def party_version(party: Party) -> int:
    """The first version that can hold a party."""
    old_kinds = all(rule.kind in NUMBERED_KINDS for rule in party.rules)
    if old_kinds and not party.starts_far and not party.island:
        return 2
    return 3


def _rule_numbers(rule: Rule, version: int) -> list[int]:
    if version == 2:
        return [NUMBERED_KINDS.index(rule.kind), *rule.groups.values()]
    figures = [figure for field in rule.figured for figure in rule.figures[field]]
    return [*_listed(rule.kind.encode()), *rule.groups.values(), *figures]


def _read_rule(stream: Iterator[int], version: int) -> Rule:
    if version == 2:
        kind = KINDS[NUMBERED_KINDS[read_number(stream)]]
    else:
        kind = KINDS[bytes(_read_list(stream)).decode()]
    groups = {field: read_number(stream) for field in kind.required()}
    figures = {field: _read_numbers(stream, groups[field].bit_count()) for field in kind.figured}
    return kind.of(groups, figures)


def party_numbers(party: Party) -> list[int]:
    """All of a party but its size and its tide."""
    version = party_version(party)
    numbers = [party.rowers, party.limit, *_listed(party.weights), *_listed(party.minutes)]
    numbers.append(len(party.rules))
    for rule in party.rules:
        numbers += _rule_numbers(rule, version)
    if version >= 3:
        numbers += [party.starts_far, ISLANDS.index(party.island)]
    return numbers


def read_party(stream: Iterator[int], version: int, tide: tuple[int, ...]) -> Party:
    """A party, whose size the names will give."""
    rowers = read_number(stream)
    limit = read_number(stream)
    weights = _read_list(stream)
    minutes = _read_list(stream)
    rules = tuple(_read_rule(stream, version) for _ in range(read_number(stream)))
    party = Party(0, tide, rowers, rules, weights, limit, minutes)
    if version >= 3:
        party = party._replace(starts_far=read_number(stream))
        party = party._replace(island=ISLANDS[read_number(stream)])
    return party
