"""Facts about a river that play never needs: best routes, hardness, dead ends."""

from collections import defaultdict
from collections.abc import Iterator
from math import log2
from operator import and_

from .kinds import Rule
from .parties import AnyRiver, Party, legal
from .party_solver import best_positions
from .puzzles import Puzzle
from .rules import Group, Move, Position, members
from .search import sweep
from .solver import best_layers, must_wait
from .spreads import Spread
from .steps import PartySteps, Stage, steps_of
from .tables import table_of

PADDING = 4  # Over and back, twice.

Moves = Iterator[tuple[Position, list[Group], int]]
Graph = dict[Position, dict[Group, Position]]


def _best_positions(river: AnyRiver) -> list[Position]:
    """The positions from which the best routes cross, in order."""
    if isinstance(river, Party):
        return [position for position in best_positions(river) if not river.won(position)]
    return [
        Position(far, crossings)
        for crossings, spread in enumerate(best_layers(river)[:-1])
        for far in members(spread)
    ]


def _count_safe(river: AnyRiver, position: Position) -> int:
    steps = steps_of(river)
    return sum(reached.bit_count() for _, _, reached in steps.onward(*steps.locate(position)))


def best_moves(river: AnyRiver) -> Moves:
    """Each position on a best route, in order, with its best loads and its count of safe moves."""
    table = table_of(river)
    for position in _best_positions(river):
        loads = sorted({move.load for move in table.best_moves(position)})
        yield position, loads, _count_safe(river, position)


def best_routes(river: AnyRiver) -> tuple[int, float]:
    """How many shortest routes a solvable river has, and its hardness.

    Hardness is in bits: -log2 of the chance that picking evenly among safe crossings makes par.
    """
    table = table_of(river)
    routes = defaultdict(int, {river.start: 1})
    chance = defaultdict(float, {river.start: 1.0})
    for position in map(river.wrapped, _best_positions(river)):
        choices = _count_safe(river, position)
        for move in table.best_moves(position):
            after = river.wrapped(position.after(*move))
            routes[after] += routes[position]
            chance[after] += chance[position] / choices
    ends = [position for position in routes if river.won(position)]
    return sum(routes[end] for end in ends), log2(1 / sum(chance[end] for end in ends))


def graph(river: AnyRiver) -> dict[Position, dict[Move, Position]]:
    """Each position that safe play can reach, nearest first, and where each safe move leads."""
    found: dict[Position, dict[Move, Position]] = {river.start: {}}
    queue = [river.start]
    for position in queue:
        if river.won(position):
            continue
        for move in river.moves(position):
            after = river.wrapped(position.after(*move))
            found[position][move] = after
            if after not in found:
                found[after] = {}
                queue.append(after)
    return found


def reachable(river: AnyRiver) -> Graph:
    """The same graph by loads alone, for a river with no island."""
    if river.island:
        raise ValueError("With an island a load may have two landings, so use `graph`.")
    return {
        position: {move.load: after for move, after in moves.items()}
        for position, moves in graph(river).items()
    }


def _open_placings(river: AnyRiver) -> dict[Stage, Spread]:
    """For each stage, the placings that safe play can reach and that are not won."""
    steps = steps_of(river)
    not_won = steps.placings.every ^ steps.goal
    start, opening = steps.locate(river.start)
    found: dict[Stage, Spread] = defaultdict(int)
    for _, stage, spread in sweep({start: opening}, steps.onward, lambda *_: not_won):
        found[stage] |= spread
    return found


def idle_rule(party: Party) -> Rule | None:
    """The first rule without which no reachable position would gain a crossing."""
    playing = _open_placings(party)
    return next((rule for rule in party.rules if not _forbids(party, rule, playing)), None)


def _forbids(party: Party, rule: Rule, playing: dict[Stage, Spread]) -> bool:
    """Whether this rule alone stops some crossing from these placings, ashore or aboard."""
    ashore, loads = legal(party)
    eased = steps_of(party.without(rule))
    freed_loads = PartySteps(party.without(rule), left_out=loads)
    for stage, spread in playing.items():
        if any(reached & ~ashore for _, _, reached in eased.onward(stage, spread)):
            return True
        if any(freed_loads.onward(stage, spread)):
            return True
    return False


def dead_ends(river: AnyRiver) -> tuple[int, int]:
    """How many positions that safe play can reach have no route left, and how many it can reach."""
    table = table_of(river)
    distances = [table.distance(position) for position in graph(river)]
    return distances.count(None), len(distances)


def padded(puzzle: Puzzle) -> bool:
    """Whether a ferryman's puzzle is long only because it waits for the tide.

    Every best route waits, and there is time to row one load over and back twice: the same position
    lies on best routes four crossings apart. Other routes spread those crossings out.
    """
    river = puzzle.river
    if isinstance(river, Party) or not puzzle.tidal:
        return False
    best = best_layers(river)
    return any(map(and_, best, best[PADDING:])) and must_wait(river)
