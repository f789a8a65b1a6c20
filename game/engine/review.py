"""Looking back at a round: what each trip cost, and the idea behind the puzzle."""

from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from .parties import AnyRiver, Party
from .rounds import MAX_TRIPS, Outcome, Round
from .rules import Group, Landing, Move, Position, members
from .solver import distance
from .spreads import Spread
from .steps import Layer, Stage, steps_of
from .tables import Table, table_of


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
    better: Group | None  # A best load, if this trip was not best and some trip was.

    @property
    def move(self) -> Move:
        """The trip's own load and landing."""
        return Move(self.after.trips[-1], self.after.landings[-1])

    @property
    def better_move(self) -> Move | None:
        """The better load, with its landing."""
        if self.better is None:
            return None
        return _first_best(self.before)

    @property
    def misled(self) -> bool:
        """Whether the trip was not best, and only the hidden pair made it so."""
        return self.better is not None and _looked_best(self.before, self.after)


class Idea(NamedTuple):
    """What the best routes have in common."""

    first: Group  # Aboard the first crossing of them all.
    returning: Group  # Carried away from where they must end, on them all.
    any_returns: bool  # Whether they all carry something that way.
    tide_cost: int  # The crossings or minutes saved if the tide stayed at its highest.
    # The first crossing at which the highest tide alone would lower par. With minutes, it is the
    # first such crossing of a best route.
    pinch: int | None


class Crux(NamedTuple):
    """The turning point of a best route."""

    crossing: int  # Counted from 1.
    surprising: bool
    good: int  # How many moves are best there.
    safe: int


def to_go(now: Round) -> int | None:
    """The true distance to the goal."""
    if now.stranded:
        return None
    return table_of(now.puzzle.river).distance(now.position)


def states(played: Round) -> list[Round]:
    """A round before its first trip, and after each."""
    return list(played.states)


def marks(played: Round) -> Iterator[Mark]:
    """Each trip of a round, judged. Any shortest route counts as best."""
    for before, after in pairwise(played.states):
        verdict, cost = judged(before, after)
        if verdict in (Verdict.BEST, Verdict.MOOT):
            yield Mark(before, after, verdict, cost, None)
        else:
            yield Mark(before, after, verdict, cost, _first_best(before).load)


def _first_best(now: Round) -> Move:
    return _best_from(now.puzzle.river, now.position)


@lru_cache(maxsize=MAX_TRIPS)
def _best_from(river: AnyRiver, position: Position) -> Move:
    """Remembered, since a mark needs it for its better load and again for that load's landing."""
    return next(table_of(river).best_moves(position))


def judged(before: Round, after: Round) -> tuple[Verdict, int | None]:
    """The verdict on the trip between these two states, and what it added to the best win."""
    had = to_go(before)
    has = to_go(after)
    if had is None:
        return Verdict.MOOT, None
    if has is None:
        return Verdict.FATAL, None
    cost = has + before.puzzle.river.cost(after.trips[-1]) - had
    if cost == 0:
        return Verdict.BEST, cost
    if after.outcome is Outcome.SHORT:
        return Verdict.FATAL, cost
    if _looked_best(before, after):
        return Verdict.UNLUCKY, cost
    return Verdict.WASTEFUL, cost


def _looked_best(before: Round, after: Round) -> bool:
    """Whether a trip that was not best seemed so, to a player who had not met the hidden pair."""
    if before.found or not before.puzzle.hidden:
        return False
    return before.looks_best(after.trips[-1], after.landings[-1])


def best_after(played: Round) -> Round:
    """A best route that follows this round's own crossings for as long as they were best.

    Where the round first crossed badly, it takes the better move that `marks` names.
    """
    best = Round(played.puzzle, knew=True)
    for mark in marks(played):
        if mark.verdict is Verdict.BEST:
            best = best.trip(*mark.move)
        elif mark.after.position != mark.before.position:
            best = best.trip(*_first_best(mark.before))
            break
    return best.follow(table_of(played.puzzle.river).route(best.position) or ())


def _gain(river: AnyRiver, position: Position, move: Move) -> int:
    """How many a move takes towards where they must end, less how many it takes away."""
    set_back = move.load & river.set_back(position.ferry, move.landing)
    return move.load.bit_count() - 2 * set_back.bit_count()


def _choice(table: Table, position: Position) -> Crux:
    """How the best moves from a position stand among the safe ones."""
    safe = [position.move_to(after) for after in table.onward(position)]
    good = list(table.best_moves(position))
    gains: dict[Landing, list[int]] = defaultdict(list)
    for move in safe:
        gains[move.landing].append(_gain(table.river, position, move))
    obvious = {landing: max(each) for landing, each in gains.items()}
    surprising = all(_gain(table.river, position, move) < obvious[move.landing] for move in good)
    return Crux(position.crossings + 1, surprising, len(good), len(safe))


def crux(best: Round) -> Crux | None:
    """The crossing of a best route that is easiest to get wrong, if any offers a choice.

    The obvious loads gain the most: the fullest going over and the emptiest coming back. A crossing
    at which none of those is best comes first, and then one at which few safe moves are.
    """
    table = table_of(best.known)
    before_each = best.states[:-3]  # The last two crossings suggest themselves.
    found = [_choice(table, before.position) for before in before_each]
    # Undoing the last crossing is always safe, and is no real choice.
    choices = [each for each in found if each.surprising or each.safe - each.good > 1]
    return min(choices, key=lambda each: (not each.surprising, each.good / each.safe), default=None)


def idea(river: AnyRiver) -> Idea:
    """The idea of a solvable river."""
    table = table_of(river)
    par = table.distance(river.start)
    if par is None:
        raise ValueError("No route solves this river.")
    first = river.everything
    for move in table.best_moves(river.start):
        first &= move.load
    returning = _returning(table)
    any_returns = bool(returning) or table.must_return(river.everything)
    tide_cost = _tide_cost(river, par)
    pinch = _pinch(table, par) if tide_cost else None
    return Idea(first, returning, any_returns, tide_cost, pinch)


def _returning(table: Table) -> Group:
    """Those whom every best route sets back. Only those whom one such route does need asking."""
    river = table.river
    position = river.start
    suspects = 0
    for move in table.route() or ():
        suspects |= move.load & river.set_back(position.ferry, move.landing)
        position = position.after(*move)
    return sum(1 << item for item in members(suspects) if table.must_return(1 << item))


def _tide_cost(river: AnyRiver, par: int) -> int:
    high = max(river.tide)
    if high == min(river.tide):
        return 0
    return par - (distance(river._replace(tide=(high,))) or par)


def _pinch(table: Table, par: int) -> int | None:
    """The first crossing from which the highest tide leads to a win for less than par."""
    river = table.river
    high = max(river.tide)
    flooded = steps_of(river._replace(tide=(high,) * len(river.tide)))
    for crossings, (spent, stage, spread) in _by_crossings(table, par):
        if river.capacity(crossings) == high:
            continue
        for cost, following, reached in flooded.onward(stage, spread):
            left = table.least(following, reached)
            if left is not None and spent + cost + left < par:
                return crossings + 1
    return None


def _by_crossings(table: Table, par: int) -> Iterator[tuple[int, Layer]]:
    """The layers that play can reach for less than par, in order of the crossings made.

    Minutes would split each layer into hundreds, so with minutes only the best routes are followed.
    """
    river = table.river
    timed = isinstance(river, Party) and bool(river.minutes)
    steps = steps_of(river)
    stage, spread = steps.locate(river.start)
    layers = {(0, stage): spread}
    seen: dict[Stage, Spread] = defaultdict(int)
    for crossings in range(par):  # No crossing costs less than 1.
        following: dict[tuple[int, Stage], Spread] = defaultdict(int)
        for (spent, stage), spread in layers.items():
            if timed:
                spread &= table.at(par - spent, stage)
            if fresh := spread & ~seen[stage]:
                seen[stage] |= fresh
                yield crossings, (spent, stage, fresh)
                for cost, next_stage, reached in steps.onward(stage, fresh):
                    following[spent + cost, next_stage] |= reached
        if not following:
            return
        layers = following
