"""A river with no ferryman: who can row, and which crossings the travellers' rules allow."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from .kinds import Rule
from .rules import Group, Pair, Position, River, Waters, members
from .spreads import Spread, by_count, complements, item_masks, no_heavier, passing


class Breach(NamedTuple):
    """One reason why a party's load may not cross."""

    reason: str  # "no-rower", "too-heavy" or "broken-rule".
    rule: int | None  # The broken rule's index.
    who: Group
    place: str  # "left", "aboard" or "landing".


Faults = tuple[
    Pair | Breach, ...
]  # A ferryman's river gives only pairs, and a party only breaches.


class _PartyFields(NamedTuple):
    size: int
    tide: tuple[int, ...]
    rowers: Group
    rules: tuple[Rule, ...] = ()
    weights: tuple[int, ...] = ()  # One for each traveller, or none.
    limit: int = 0  # The most that the ferry bears, if there are weights.
    minutes: tuple[int, ...] = ()  # One for each traveller and at least 1, or none.


class Party(_PartyFields, Waters):
    """Travellers who row themselves: all that search needs of a puzzle with no ferryman."""

    __slots__ = ()

    def cost(self, load: Group) -> int:
        """What a crossing adds to the score: the minutes of the slowest aboard, or else 1."""
        return max((self.minutes[item] for item in members(load)), default=0) if self.minutes else 1

    def weight(self, load: Group) -> int:
        """What a load weighs: nothing, if there are no weights."""
        return sum(self.weights[item] for item in members(load)) if self.weights else 0

    def faults(self, position: Position, load: Group) -> tuple[Breach, ...]:
        """All that forbids this load: want of a rower, then its weight, then each rule in turn."""
        found = []
        if not load & self.rowers:
            found.append(Breach("no-rower", None, load, "aboard"))
        if self.weight(load) > self.limit:
            found.append(Breach("too-heavy", None, load, "aboard"))
        left = self.at_ferry(position) & ~load
        companies = {"left": left, "aboard": load, "landing": self.everything ^ left}
        for index, rule in enumerate(self.rules):
            for place in ("aboard",) if rule.aboard_only else companies:
                if who := rule.broken_by(companies[place]):
                    found.append(Breach("broken-rule", index, who, place))
        return tuple(found)

    def broken_at_start(self) -> list[int]:
        """The indexes of the rules that the opening company breaks."""
        ashore = ((index, rule) for index, rule in enumerate(self.rules) if not rule.aboard_only)
        return [index for index, rule in ashore if rule.broken_by(self.everything)]

    def safe_loads(self, position: Position) -> Iterator[Group]:
        """Every load that may cross from here."""
        banks, loads = _choices(self, self.capacity(position.crossings))
        far, away = position.far, ~self.at_ferry(position)
        return (load for load in loads if not load & away and banks >> (far ^ load) & 1)

    def as_data(self) -> dict[str, Any]:
        """The party as the twin takes it."""
        return self._asdict() | {"rules": [rule.as_data() for rule in self.rules]}


AnyRiver = River | Party


def breaches_in(faults: Faults) -> tuple[Breach, ...]:
    """These faults, if they are a party's."""
    return tuple(fault for fault in faults if isinstance(fault, Breach))


def pairs_in(faults: Faults) -> tuple[Pair, ...]:
    """These faults, if they are a ferryman's."""
    return tuple(fault for fault in faults if not isinstance(fault, Breach))


@lru_cache(maxsize=4096)
def _breaking(size: int, rule: Rule) -> tuple[Spread, Spread]:
    """The companies that break a rule, and the far banks at which either bank does."""
    companies = passing(size, rule.broken_by, rule.groups.values())
    return companies, 0 if rule.aboard_only else companies | complements(size, companies)


def legal(party: Party) -> tuple[Spread, Spread]:
    """The far banks that leave both banks legal, and the loads that may cross, seats apart."""
    banks = item_masks(party.size)[0]
    loads = banks ^ by_count(party.size, party.rowers)[0]
    if party.weights:
        loads &= no_heavier(party.weights, party.limit)
    for rule in party.rules:
        aboard, ashore = _breaking(party.size, rule)
        loads &= ~aboard
        banks &= ~ashore
    return banks, loads


def seated(party: Party, seats: int) -> Spread:
    """The loads that fit this many seats."""
    return sum(by_count(party.size, party.everything)[: seats + 1])


@lru_cache(maxsize=64)
def _choices(party: Party, seats: int) -> tuple[Spread, list[Group]]:
    banks, loads = legal(party)
    return banks, members(loads & seated(party, seats))
