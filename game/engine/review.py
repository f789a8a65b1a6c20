"""Looking back at a round: what each trip cost, and the idea behind the puzzle."""

from collections.abc import Iterator
from enum import StrEnum
from functools import reduce
from operator import and_
from typing import NamedTuple

from .analysis import best_moves
from .parties import AnyRiver
from .rounds import Outcome, Round
from .rules import Group, group_of
from .solver import distance, must_return, route


class Verdict(StrEnum):
    """What a trip was worth."""

    BEST = "best"
    WASTEFUL = "wasteful"
    FATAL = "fatal"
    UNLUCKY = "unlucky"  # Best by the pairs then known, but not by all of them.
    MOOT = "moot"  # No route was left before it.


class Mark(NamedTuple):
    """One trip, judged under all pairs."""

    before: Round
    after: Round
    verdict: Verdict
    cost: int | None  # The trips or minutes that it added to the best win. None: no win was left.
    better: Group | None


class Idea(NamedTuple):
    """What the best routes have in common."""

    first: Group  # Aboard the first crossing of them all.
    returning: Group  # Carried back on them all.
    any_returns: bool  # Whether they all carry something back.
    tide_cost: int  # The crossings or minutes saved if the tide stayed at its highest.
    pinch: int | None  # The first crossing at which the highest tide alone would shorten par.


class Crux(NamedTuple):
    """The turning point of a best route."""

    crossing: int  # Counted from 1.
    surprising: bool
    good: int  # How many loads are best there.
    safe: int


def to_go(now: Round) -> int | None:
    """The true distance to the goal."""
    return None if now.stranded else distance(now.puzzle.river, now.position)


def states(played: Round) -> list[Round]:
    """A round before its first trip, and after each."""
    found = [Round(played.puzzle, played.attempt, played.knew)]
    for load in played.trips:
        found.append(found[-1].trip(load))
    return found


def marks(played: Round) -> Iterator[Mark]:
    """Each trip of a round, judged. Any shortest route counts as best."""
    steps = states(played)
    for before, load, after in zip(steps, played.trips, steps[1:], strict=False):
        had, has = to_go(before), to_go(after)
        cost = None if had is None or has is None else has + played.puzzle.river.cost(load) - had
        if had is None:
            verdict = Verdict.MOOT
        elif cost == 0:
            verdict = Verdict.BEST
        elif cost is None or after.outcome is Outcome.SHORT:
            verdict = Verdict.FATAL
        elif before.looks_best(load):
            verdict = Verdict.UNLUCKY
        else:
            verdict = Verdict.WASTEFUL
        best = route(played.puzzle.river, before.position) if cost != 0 else None
        yield Mark(before, after, verdict, cost, best[0] if best else None)


def best_after(played: Round) -> Round:
    """A best route that follows this round's own crossings for as long as they were best."""
    best = Round(played.puzzle, knew=True)
    for mark in marks(played):
        if mark.verdict is Verdict.BEST:
            best = best.trip(mark.after.trips[-1])
        elif mark.after.position != mark.before.position:
            break
    return best.replay(route(played.puzzle.river, best.position) or ())


def crux(best: Round) -> Crux | None:
    """The crossing of a best route that is easiest to get wrong, if any offers a choice.

    The obvious loads are the fullest going over and the emptiest coming back. A crossing at which
    none of those is best comes first, and then one at which few safe loads are.
    """
    found = []
    for number, before in enumerate(states(best)[:-3], 1):  # The last two suggest themselves.
        safe = list(before.known.safe_loads(before.position))
        good = [load for load in safe if before.looks_best(load)]
        obvious = (max if before.position.outbound else min)(map(int.bit_count, safe))
        surprising = all(load.bit_count() != obvious for load in good)
        found.append(Crux(number, surprising, len(good), len(safe)))
    # Undoing the last crossing is always safe, and is no real choice.
    choices = [each for each in found if each.surprising or each.safe - each.good > 1]
    return min(choices, key=lambda each: (not each.surprising, each.good / each.safe), default=None)


def idea(river: AnyRiver) -> Idea:
    """The idea of a solvable river."""
    par, high = distance(river) or 0, max(river.tide)
    seats = [river.capacity(crossings) for crossings in range(par)]  # No crossing costs under 1.
    narrow = (at for at in range(par) if seats[at] < high)
    eased = ((at, river._replace(tide=(*seats[:at], high, *seats[at + 1 :]))) for at in narrow)
    _, first_loads, _ = next(best_moves(river))
    return Idea(
        first=reduce(and_, first_loads),
        returning=group_of(item for item in range(river.size) if must_return(river, 1 << item)),
        any_returns=must_return(river, river.everything),
        tide_cost=par - (distance(river._replace(tide=(high,))) or par),
        pinch=next((at + 1 for at, each in eased if distance(each) != par), None),
    )
