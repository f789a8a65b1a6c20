"""Judging a route by following it. Nothing here searches, so a river may be of any size."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from .parties import AnyRiver, Faults, Party, breaches_in
from .rules import Group, Landing, Position

Verdict = Literal["par", "won", "unfinished", "illegal"]
Attempt = tuple[Group, Landing | None]  # A move whose landing may be left unsaid.


class Foul(NamedTuple):
    """Why a crossing may not be made."""

    reason: str
    load: Group = 0
    landing: Landing | None = None
    faults: Faults = ()


class Judgement(NamedTuple):
    """What a route comes to. Its cost and position are those after the last legal crossing."""

    verdict: Verdict
    cost: int
    position: Position
    foul: Foul | None = None

    @property
    def trip(self) -> int | None:
        """The illegal crossing, counted from 1."""
        if not self.foul:
            return None
        return self.position.crossings + 1

    @property
    def reason(self) -> str | None:
        """Why that crossing is illegal."""
        if not self.foul:
            return None
        return self.foul.reason


def misfit(river: AnyRiver, position: Position, load: Group) -> str | None:
    """Why this load cannot even board, if it cannot."""
    if load & ~river.at_ferry(position):
        return "wrong-bank"
    if load.bit_count() > river.capacity(position.crossings):
        return "full"
    return None


def misdirection(river: AnyRiver, position: Position, landing: Landing | None) -> str | None:
    """Why the ferry cannot make for this landing, or for an unnamed one, if it cannot."""
    destinations = river.destinations(position.ferry)
    if landing is None and len(destinations) > 1:
        return "needs-landing"
    if landing is not None and landing not in destinations:
        return "wrong-landing"
    return None


def _foul(river: AnyRiver, position: Position, attempt: Attempt, budget: int | None) -> Foul | None:
    load, landing = attempt
    if river.won(position):
        return Foul("after-goal", load, landing)
    if budget is not None and position.crossings >= budget:
        return Foul("over-budget", load, landing)
    if reason := misdirection(river, position, landing) or misfit(river, position, load):
        return Foul(reason, load, landing)
    if not load and not isinstance(river, Party) and not river.may_go_empty(position):
        return Foul("needs-load", load, landing)
    faults = river.faults(position, load, landing)
    if breaches := breaches_in(faults):
        return Foul(breaches[0].reason, load, landing, faults)
    if faults:
        return Foul("stranded", load, landing, faults)
    return None


def judge(
    river: AnyRiver,
    route: Iterable[Attempt | Group],
    par: int | None = None,
    budget: int | None = None,
) -> Judgement:
    """Follow a route of loads or moves from the start, as far as its first illegal crossing.

    A win is "par" only if it costs the `par` that is given. `budget` is the most crossings allowed.
    """
    position = river.start
    cost = 0
    for step in route:
        attempt = (step, None) if isinstance(step, int) else step
        if foul := _foul(river, position, attempt, budget):
            return Judgement("illegal", cost, position, foul)
        load, landing = attempt
        cost += river.cost(load)
        position = position.after(load, landing or river.destinations(position.ferry)[0])
    if not river.won(position):
        return Judgement("unfinished", cost, position)
    if cost == par:
        return Judgement("par", cost, position)
    return Judgement("won", cost, position)
