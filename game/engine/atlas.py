"""A river's map: its positions, with each kind of traveller counted rather than named.

Of all the positions that differ only within kinds, the *plain* one stands for the rest. In it the
first members of each kind are the furthest from the near bank.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from math import inf, lcm

from .likeness import kinds_of
from .parties import AnyRiver, Party
from .rules import FAR, Group, Landing, Move, Position, group_of, leads_away, members
from .search import sweep
from .steps import steps_of
from .tables import table_of

Graph = dict[Position, dict[Position, Move]]  # From each position, the crossing to each next one.

MOST_POSITIONS = 64  # A map with more positions than this, or more lines, is drawn in part.
MOST_LINES = 80
PART_POSITIONS = 48  # A part is filled up to this many.
BESIDE = 2  # The most that a part adds beside each position of a route.
LOOKED_AT = 40  # How many of a position's crossings are considered for a part.


def lines_of(graph: Graph) -> list[tuple[Position, Position]]:
    """The pairs of positions that a crossing joins. A crossing and its reverse are one line."""
    lines: dict[frozenset[Position], tuple[Position, Position]] = {}
    for position, exits in graph.items():
        for after in exits:
            lines.setdefault(frozenset((position, after)), (position, after))
    return list(lines.values())


def depths_of(graph: Graph) -> dict[Position, int]:
    """The fewest crossings that reach each position from the first, nearest first."""
    queue = [next(iter(graph))]
    depths = {queue[0]: 0}
    for position in queue:
        for after in graph[position]:
            if after not in depths:
                depths[after] = depths[position] + 1
                queue.append(after)
    return depths


class Atlas:
    """The plain positions of a river, which need not be solvable, and the crossings between."""

    def __init__(self, river: AnyRiver) -> None:
        turns = len(river.tide_turn)
        self.period = lcm(2, turns)
        if river.island:  # Its table knows only the turns at which the ferry can be at a landing.
            river = river._replace(tide=river.tide_turn)
            self.period = turns
        self.river = river
        self.start = river.start
        self.kinds = kinds_of(river)
        # The indexes of the rules that are broken before anyone crosses. Then nobody may.
        self.broken = river.broken_at_start() if isinstance(river, Party) else []
        self._firsts = {
            kind: [group_of(members(kind)[:count]) for count in range(kind.bit_count() + 1)]
            for kind in self.kinds
            if kind.bit_count() > 1
        }
        self._known_nearby: dict[Position, list[tuple[Position, Move]]] = {}

    def plain(self, position: Position) -> Position:
        """The position that stands for this one. The tide no longer matters at the goal."""
        far, crossings, island, ferry = position
        for kind, firsts in self._firsts.items():
            across = firsts[(far & kind).bit_count()]
            on_their_way = firsts[((far | island) & kind).bit_count()]
            far = far & ~kind | across
            island = island & ~kind | on_their_way & ~across
        if self.river.won(position):
            crossings = 1 if ferry == FAR else 0
        return Position(far, crossings % self.period, island, ferry)

    def to_go(self, position: Position) -> int | None:
        """The least cost of a win from here, or None if there is none."""
        if self.broken:
            return None
        if self.river.won(position):
            return 0
        return table_of(self.river).distance(position)

    def loads(self, position: Position) -> list[Move]:
        """Every load that fits the seats, whether or not it may cross, the smallest first."""
        if self.river.won(position) or self.broken:
            return []
        seats = self.river.capacity(position.crossings)
        moves = []
        for landing in self.river.destinations(position.ferry):
            loads = [0]
            for kind in self.kinds:
                shares = self._shares(position, landing, kind)
                loads = [load | share for share in shares for load in loads]
                loads = [load for load in loads if load.bit_count() <= seats]
            if isinstance(self.river, Party):
                loads.remove(0)
            moves += [Move(load, landing) for load in sorted(loads, key=int.bit_count)]
        return moves

    def exits(self, position: Position) -> Iterator[tuple[Position, Move]]:
        """Each plain position that a safe crossing leads to, with that crossing."""
        if self.river.won(position) or self.broken:
            return
        for landing in self.river.destinations(position.ferry):
            loads = self.river.safe_loads(position, landing)
            for kind in self._firsts:
                loads = _taking(loads, kind, self._shares(position, landing, kind))
            for load in loads:
                yield self.plain(position.after(load, landing)), Move(load, landing)

    def crossing(self, position: Position, after: Position) -> Move:
        """The crossing from one plain position to the next."""
        before = self.river.at(position, after.ferry)
        landed = self.river.at(after, after.ferry)
        load = landed & ~before
        for kind in self._firsts:
            count = (landed & kind).bit_count() - (before & kind).bit_count()
            load = load & ~kind | self._shares(position, after.ferry, kind)[count]
        return Move(load, after.ferry)

    def can_undo(self, before: Position, after: Position) -> bool:
        """Whether the next crossing can lead straight back, given one between these positions."""
        river = self.river
        back = self.crossing(after, before)
        if river.won(after) or self.plain(after.after(*back)) != before:
            return False
        if back.load.bit_count() > river.capacity(after.crossings) or river.faults(after, *back):
            return False
        return isinstance(river, Party) or bool(back.load) or river.may_go_empty(after)

    def whole(self, most: int = MOST_POSITIONS, most_lines: int = MOST_LINES) -> Graph | None:
        """All that safe play can reach, nearest first, or None if that is too much to draw."""
        graph: Graph = {self.start: {}}
        queue = [self.start]
        for position in queue:
            for after, move in self.exits(position):
                graph[position][after] = move
                if after not in graph:
                    graph[after] = {}
                    queue.append(after)
                if len(graph) > most:
                    return None
        if len(lines_of(graph)) > most_lines:
            return None
        return graph

    def part(self, routes: Iterable[Sequence[Position]]) -> Graph:
        """These routes of plain positions and, as room allows, the best positions beside them."""
        graph: Graph = {self.start: {}}
        for route in routes:
            for position, after in pairwise(route):
                self.join(graph, position, after)
        if len(graph) < PART_POSITIONS:
            self._add_beside(graph)
            self._add_shortcuts(graph)
        return graph

    def join(self, graph: Graph, position: Position, after: Position) -> None:
        """Add a crossing from a position of the graph."""
        graph[position][after] = self.crossing(position, after)
        graph.setdefault(after, {})

    def best_route(self) -> list[Position]:
        """The positions of a best route or, if none wins, of a route that gets furthest."""
        if self.broken:
            return [self.start]
        moves = table_of(self.river).route()
        if moves is None:
            return [self.plain(position) for position in self._furthest_route()]
        route = [self.start]
        position = self.start
        for move in moves:
            position = position.after(*move)
            route.append(self.plain(position))
        return route

    def _shares(self, position: Position, landing: Landing, kind: Group) -> list[Group]:
        """Who of a kind goes if none does, if one does, and so on. The order keeps things plain."""
        waiting = members(self.river.at_ferry(position) & kind)
        if not leads_away(position.ferry, landing):
            waiting.reverse()
        return [group_of(waiting[:count]) for count in range(len(waiting) + 1)]

    def _nearby(self, position: Position) -> list[tuple[Position, Move]]:
        if position not in self._known_nearby:
            self._known_nearby[position] = list(islice(self.exits(position), LOOKED_AT))
        return self._known_nearby[position]

    def _add_beside(self, graph: Graph) -> None:
        def cost_by(way: tuple[Position, Move]) -> float:
            after, move = way
            to_go = self.to_go(after)
            if to_go is None:
                return inf
            return to_go + self.river.cost(move.load)

        choices = {position: sorted(self._nearby(position), key=cost_by) for position in graph}
        for _ in range(BESIDE):
            for position, ways in choices.items():
                fresh = next((after for after, _ in ways if after not in graph), None)
                if fresh and len(graph) < PART_POSITIONS:
                    self.join(graph, position, fresh)

    def _add_shortcuts(self, graph: Graph) -> None:
        """Add the other crossings that lead one layer on, and those that undo any crossing."""
        depths = depths_of(graph)
        for position, exits in graph.items():
            for after, move in self._nearby(position):
                if depths.get(after) == depths[position] + 1:
                    exits[after] = move
        for position, after in lines_of(graph):
            if self.can_undo(position, after):
                self.join(graph, after, position)

    def _furthest_route(self) -> list[Position]:
        """A route with the fewest crossings to a position at which the most have arrived."""
        river = self.river
        if isinstance(river, Party):
            river = river._replace(minutes=())
        steps = steps_of(river)
        stage, spread = steps.locate(self.start)
        layers = {}
        furthest = self.start
        furthest_depth = 0
        seen = 0
        for depth, stage_there, reached in sweep({stage: spread}, steps.onward):
            layers[depth, stage_there] = reached
            for position in steps.positions(stage_there, reached & ~seen):
                if river.arrived(position).bit_count() > river.arrived(furthest).bit_count():
                    furthest = position
                    furthest_depth = depth
            seen |= reached
        route = [furthest]
        for depth in reversed(range(furthest_depth)):
            for _, stage, sources in steps.backward(*steps.locate(route[-1])):
                if reached := sources & layers.get((depth, stage), 0):
                    route.append(next(steps.positions(stage, reached)))
                    break
        return route[::-1]


def _taking(loads: Iterable[Group], kind: Group, shares: list[Group]) -> Iterator[Group]:
    """The loads that take one of these shares of a kind."""
    return (load for load in loads if load & kind in shares)
