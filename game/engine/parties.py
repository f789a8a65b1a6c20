"""A river with no ferryman: who can row, and which crossings the travellers' rules allow."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from .kinds import Rule
from .placings import Placings, placings_of
from .rules import Group, Island, Landing, Pair, Position, River, Waters, members
from .spreads import Spread, by_count, item_masks, no_heavier, passing


class Breach(NamedTuple):
    """One reason why a party's load may not cross."""

    reason: str  # "no-rower", "too-heavy" or "broken-rule".
    rule: int | None  # The broken rule's index.
    who: Group
    place: str  # "left", "aboard" or "landing". Where the ferry has a choice, the landing's name.


# A ferryman's river gives only pairs, and a party only breaches.
Faults = tuple[Pair | Breach, ...]


class _PartyFields(NamedTuple):
    size: int
    tide: tuple[int, ...]
    rowers: Group
    rules: tuple[Rule, ...] = ()
    weights: tuple[int, ...] = ()  # One for each traveller, or none.
    limit: int = 0  # The most that the ferry bears, if there are weights.
    minutes: tuple[int, ...] = ()  # One for each traveller and at least 1, or none.
    starts_far: Group = 0  # Those who begin on the far bank, and must end on the near one.
    island: Island | None = None


class Party(_PartyFields, Waters):
    """Travellers who row themselves: all that search needs of a puzzle with no ferryman."""

    __slots__ = ()

    def cost(self, load: Group) -> int:
        """What a crossing adds to the score: the minutes of the slowest aboard, or else 1."""
        if not self.minutes:
            return 1
        return max((self.minutes[item] for item in members(load)), default=0)

    def weight(self, load: Group) -> int:
        """What a load weighs: nothing, if there are no weights."""
        if not self.weights:
            return 0
        return sum(self.weights[item] for item in members(load))

    def faults(
        self, position: Position, load: Group, landing: Landing | None = None
    ) -> tuple[Breach, ...]:
        """All that forbids this load: want of a rower, then its weight, then each rule in turn."""
        found = []
        if not load & self.rowers:
            found.append(Breach("no-rower", None, load, "aboard"))
        if self.weight(load) > self.limit:
            found.append(Breach("too-heavy", None, load, "aboard"))
        companies = self._companies(position, load, landing or self._only_way(position))
        for index, rule in enumerate(self.rules):
            for place, company in companies.items():
                applies = place == "aboard" or not rule.aboard_only
                if applies and (who := rule.broken_by(company)):
                    found.append(Breach("broken-rule", index, who, place))
        return tuple(found)

    def where(self, position: Position, breach: Breach) -> str:
        """Where a breach of a crossing from here would be: "aboard", or a landing."""
        if breach.place == "left":
            return position.ferry
        if breach.place == "landing":
            return self._only_way(position)
        return breach.place

    def broken_at_start(self) -> list[int]:
        """The indexes of the rules that either opening company breaks."""
        return [
            index
            for index, rule in enumerate(self.rules)
            if not rule.aboard_only
            and (rule.broken_by(self.ends_far) or rule.broken_by(self.starts_far))
        ]

    def safe_loads(self, position: Position, landing: Landing | None = None) -> Iterator[Group]:
        """Every load that may cross from here to a landing, which is needed only with a choice."""
        companies, loads = _choices(self, self.capacity(position.crossings))
        here = self.at_ferry(position)
        there = self.at(position, landing or self._only_way(position))
        return (
            load
            for load in loads
            if load & here == load and companies >> (here ^ load) & companies >> (there | load) & 1
        )

    def without(self, rule: Rule) -> "Party":
        """The same party, free of one of its rules."""
        return self._replace(rules=tuple(other for other in self.rules if other is not rule))

    def as_data(self) -> dict[str, Any]:
        """The party as the twin takes it."""
        return self._asdict() | {"rules": [rule.as_data() for rule in self.rules]}

    def _only_way(self, position: Position) -> Landing:
        landing, *others = self.destinations(position.ferry)
        if others:
            raise ValueError("The ferry has a choice of landings here, so name one.")
        return landing

    def _companies(self, position: Position, load: Group, landing: Landing) -> dict[str, Group]:
        """The three companies on which a crossing is tested, by a breach's names for them."""
        has_choice = len(self.destinations(position.ferry)) > 1
        return {
            "left": self.at_ferry(position) & ~load,
            "aboard": load,
            landing if has_choice else "landing": self.at(position, landing) | load,
        }


AnyRiver = River | Party


def breaches_in(faults: Faults) -> tuple[Breach, ...]:
    """These faults, if they are a party's."""
    return tuple(fault for fault in faults if isinstance(fault, Breach))


def pairs_in(faults: Faults) -> tuple[Pair, ...]:
    """These faults, if they are a ferryman's."""
    return tuple(fault for fault in faults if not isinstance(fault, Breach))


@lru_cache(maxsize=4096)
def _breaking(size: int, rule: Rule) -> Spread:
    """The companies that break a rule."""
    return passing(size, rule.broken_by, rule.alike())


@lru_cache(maxsize=4096)
def _breaking_ashore(placings: Placings, rule: Rule) -> Spread:
    """The placings in which the company at some landing breaks a rule."""
    return placings.anywhere(_breaking(placings.size, rule))


def legal(party: Party) -> tuple[Spread, Spread]:
    """The placings that leave every landing legal, and the loads that may cross, seats apart."""
    placings = placings_of(party.size, party.landings)
    ashore = placings.every
    loads = item_masks(party.size)[0] ^ by_count(party.size, party.rowers)[0]
    if party.weights:
        loads &= no_heavier(party.weights, party.limit)
    for rule in party.rules:
        loads &= ~_breaking(party.size, rule)
        if not rule.aboard_only:
            ashore &= ~_breaking_ashore(placings, rule)
    return ashore, loads


def seated(party: Party, seats: int) -> Spread:
    """The loads that fit this many seats."""
    return sum(by_count(party.size, party.everything)[: seats + 1])


@lru_cache(maxsize=64)
def _choices(party: Party, seats: int) -> tuple[Spread, list[Group]]:
    """The companies that may stand ashore, and a list of the loads that may take these seats."""
    companies = item_masks(party.size)[0]
    for rule in party.rules:
        if not rule.aboard_only:
            companies &= ~_breaking(party.size, rule)
    return companies, members(legal(party)[1] & seated(party, seats))
