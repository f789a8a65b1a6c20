"""What one map shows: a puzzle's positions, all or some, and the routes that are marked on them."""

from collections import defaultdict
from itertools import groupby, pairwise

from game.engine.atlas import Atlas, depths_of
from game.engine.rounds import MAX_TRIPS, Round
from game.engine.rules import Position
from game.puzzles.named import NamedPuzzle

TRIPS_IN_PART = 50  # The most trips of a player's route that a part of a map draws.


def key_of(position: Position) -> str:
    """How a position is written in an address, and in `data-position`."""
    return f"{position.ferry}-{position.far}-{position.island}-{position.crossings}"


class PuzzleMap:
    """The map of a puzzle, with a best round on it and perhaps a player's and a rival's.

    A puzzle that has no best round is unsolvable.
    """

    def __init__(
        self,
        named: NamedPuzzle,
        best: Round | None,
        played: Round | None = None,
        rival: Round | None = None,
    ) -> None:
        self.named = named
        self.played = played
        self.atlas = Atlas(named.puzzle.river)
        self.solvable = best is not None
        whole = self.atlas.whole()
        self.is_whole = whole is not None
        self.most_trips = MAX_TRIPS if self.is_whole else TRIPS_IN_PART
        self.routes = {
            "best": self._route(best, MAX_TRIPS),
            "yours": self._route(played, self.most_trips),
            "rival": self._route(rival, self.most_trips),
        }
        # The best route or, if none wins, one that gets furthest.
        self.spine = self.routes["best"] or self.atlas.best_route()
        self.lost: Position | None = None  # Where a pair was stranded: no safe crossing's end.
        yours = self.routes["yours"]
        if played and played.stranded and len(played.trips) <= self.most_trips:
            *yours, self.lost = yours

        self.graph = whole or self.atlas.part([self.spine, yours, self.routes["rival"]])
        self.count = len(self.graph)
        self.numbers = {each: number for number, each in enumerate(depths_of(self.graph), 1)}
        self.to_go = {position: self.atlas.to_go(position) for position in self.graph}
        if self.lost:
            self.atlas.join(self.graph, yours[-1], self.lost)
            self.numbers[self.lost] = self.count + 1
            self.to_go[self.lost] = None
        self.visits = self._visits()

    def _route(self, played: Round | None, most_trips: int) -> list[Position]:
        """The positions of a round. A trip that was turned back adds none."""
        if not played:
            return []
        positions = (self.atlas.plain(state.position) for state in played.states[: most_trips + 1])
        return [position for position, _ in groupby(positions)]

    def _visits(self) -> dict[Position, list[int]]:
        """For each position, the player's trips that ended there."""
        visits = defaultdict(list)
        if self.played:
            for trip, state in enumerate(self.played.states[1:], 1):
                visits[self.atlas.plain(state.position)].append(trip)
        return visits

    def lines_on(self, route: str) -> set[frozenset[Position]]:
        """The lines that the "best" route takes, or "yours", or the "rival"."""
        return set(map(frozenset, pairwise(self.routes[route])))

    def find(self, key: str) -> Position | None:
        """The position with this key, if it is on the map."""
        return next((position for position in self.graph if key_of(position) == key), None)

    @property
    def sticking_point(self) -> Position:
        """Where the most have arrived with the ferry back for more."""
        ferry_back = [position for position in self.graph if position.outbound]
        river = self.atlas.river
        return max(ferry_back, key=lambda position: river.arrived(position).bit_count())

    def is_dead_end(self, position: Position) -> bool:
        """Whether no route wins from here, in a puzzle that can be won."""
        return self.solvable and self.to_go[position] is None
