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
        if cost == 0:
            verdict = Verdict.BEST
        elif before.looks_best(load):
            verdict = Verdict.UNLUCKY
        elif cost is None or after.outcome is Outcome.SHORT:
            verdict = Verdict.FATAL
        else:
            verdict = Verdict.WASTEFUL
        best = route(played.puzzle.river, before.position) if cost != 0 else None
        yield Mark(before, after, verdict, cost, best[0] if best else None)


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
