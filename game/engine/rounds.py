"""One attempt at a puzzle. A round never changes: each move returns the next one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from .parties import AnyRiver, Faults, pairs_in
from .puzzles import Puzzle
from .rules import START, Group, Pair, Position, Route, group_of, members
from .solver import distance

Seats = tuple[int | None, ...]  # Who sits where. Unloading leaves a gap, so nobody else moves.

MAX_TRIPS = 200
_distance = lru_cache(maxsize=8192)(distance)  # Every action replays its round.


class Outcome(StrEnum):
    """How a round ended."""

    WON = "won"
    STRANDED = "stranded"
    SHORT = "short"
    STUCK = "stuck"
    GAVE_UP = "gave-up"


class IllegalMoveError(Exception):
    """A well-formed move that the rules refuse, at no cost to the player."""

    def __init__(self, reason: str, pairs: Faults = ()) -> None:
        super().__init__(reason)
        self.reason, self.pairs = reason, pairs


@dataclass(frozen=True)
class Round:
    """The state of play."""

    puzzle: Puzzle
    attempt: int = 1
    knew: bool = False  # Whether an earlier round revealed the hidden pair.
    trips: Route = ()
    seats: Seats = ()
    position: Position = START
    outcome: Outcome | None = None
    stranded: tuple[Pair, ...] = ()  # The pairs that lost the round.

    @property
    def turned_back(self) -> bool:
        """Whether a trip of this round met the hidden pair."""
        return len(self.trips) > self.position.crossings

    @property
    def found(self) -> bool:
        """Whether the hidden pair has been revealed."""
        revealed = self.knew or self.turned_back or self.outcome is Outcome.WON
        return revealed and self.puzzle.hidden is not None

    @property
    def known(self) -> AnyRiver:
        """The river as the player knows it."""
        return self.puzzle.river if self.found else self.puzzle.published

    @property
    def load(self) -> Group:
        """The items aboard."""
        return group_of(item for item in self.seats if item is not None)

    @property
    def untouched(self) -> bool:
        """Whether the round is yet to begin."""
        return not (self.trips or self.load or self.outcome)

    @property
    def capacity(self) -> int:
        """The seats for the next crossing."""
        return self.puzzle.river.capacity(self.position.crossings)

    @property
    def spent(self) -> int:
        """The cost so far, to set against par: minutes in a timed puzzle, or else crossings."""
        if self.puzzle.timed:
            return sum(map(self.puzzle.river.cost, self.trips))
        return self.position.crossings

    @property
    def warning(self) -> Faults:
        """What casting off now would do wrong: the known pairs stranded, or a party's breaches."""
        return () if self.outcome else self.known.faults(self.position, self.load)

    @property
    def shortest(self) -> int | None:
        """The least cost of a win from here under the known rules, if there is one."""
        return _distance(self.known, self.position)

    @property
    def dead_end(self) -> bool:
        """Whether play may go on though no route is left."""
        return not self.outcome and self.shortest is None

    @property
    def short_by(self) -> int:
        """How far the shortest way home overruns the budget."""
        if self.puzzle.budget is None or self.shortest is None:
            return 0
        return max(0, self.position.crossings + self.shortest - self.puzzle.budget)

    @property
    def at_par(self) -> bool:
        """Whether the round is won at the least cost."""
        return self.outcome is Outcome.WON and self.spent == self.puzzle.par

    def looks_best(self, load: Group) -> bool:
        """Whether this load is on a shortest route from here, under the known rules."""
        if self.known.faults(self.position, load):
            return False
        onward = _distance(self.known, self.position.after(load))
        return onward is not None and onward + self.known.cost(load) == self.shortest

    def toggle(self, item: int) -> "Round":
        """Unload an item that is aboard, or load it into the first free seat."""
        self._must_be_open()
        seats = [*self.seats, *[None] * (self.capacity - len(self.seats))]
        if item in seats:
            seats[seats.index(item)] = None
        elif not self.puzzle.river.at_ferry(self.position) >> item & 1:
            raise IllegalMoveError("wrong-bank")
        elif None not in seats:
            raise IllegalMoveError("full")
        else:
            seats[seats.index(None)] = item
        return replace(self, seats=tuple(seats))

    def clear(self) -> "Round":
        """Empty the ferry."""
        self._must_be_open()
        return replace(self, seats=())

    def cast_off(self) -> "Round":
        """Cross with whatever is aboard."""
        return self.trip(self.load)

    def trip(self, load: Group) -> "Round":
        """Cast off with this load."""
        self._must_be_open()
        river, position = self.puzzle.river, self.position
        if load & ~river.at_ferry(position):
            raise IllegalMoveError("wrong-bank")
        if load.bit_count() > self.capacity:
            raise IllegalMoveError("full")
        if len(self.trips) >= MAX_TRIPS:
            raise IllegalMoveError("too-many-trips")
        faults = self.known.faults(position, load)
        if refusal := self.puzzle.refusal(position, load, faults):
            raise IllegalMoveError(*refusal)
        trips = (*self.trips, load)
        if not faults and self.puzzle.hidden and river.faults(position, load):
            seats = self.seats if load == self.load else tuple(members(load))
            return replace(self, trips=trips, seats=seats)
        after = replace(
            self, trips=trips, seats=(), position=position.after(load), stranded=pairs_in(faults)
        )
        ending = after._ending()
        return replace(after, outcome=ending) if ending else after

    def give_up(self) -> "Round":
        """End the round unfinished."""
        return replace(self.clear(), outcome=Outcome.GAVE_UP)

    def restart(self) -> "Round":
        """Begin again, keeping what was found. An untouched round costs no attempt."""
        used = bool(self.trips or self.outcome)
        return Round(self.puzzle, self.attempt + used, self.found)

    def replay(self, trips: Sequence[Group], seats: Seats = (), gave_up: bool = False) -> "Round":
        """The round after these further trips, with these seats taken."""
        played = self
        for load in trips:
            played = played.trip(load)
        aboard = [item for item in seats if item is not None]
        if aboard:
            played._must_be_open()
            if len(seats) > played.capacity or len(set(aboard)) < len(aboard):
                raise IllegalMoveError("full")
            if not set(aboard) <= set(members(self.puzzle.river.at_ferry(played.position))):
                raise IllegalMoveError("wrong-bank")
        played = replace(played, seats=seats if aboard else ())
        return played.give_up() if gave_up else played

    def _must_be_open(self) -> None:
        if self.outcome:
            raise IllegalMoveError("over")

    def _ending(self) -> Outcome | None:
        """The outcome that the crossing just made brings about."""
        if self.stranded:
            return Outcome.STRANDED
        if self.position.far == self.puzzle.river.everything:
            return Outcome.WON
        if self.puzzle.budget is None:
            return None
        if self.shortest is None:
            return Outcome.STUCK
        return Outcome.SHORT if self.short_by else None
