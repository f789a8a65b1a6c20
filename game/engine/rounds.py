"""One attempt at a puzzle. A round never changes: each move returns the next one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import zip_longest

from .judging import misdirection, misfit
from .parties import AnyRiver, Faults, pairs_in
from .puzzles import Puzzle
from .rules import NEAR, START, Group, Landing, Move, Pair, Position, Route, group_of, members
from .tables import table_of

Seats = tuple[int | None, ...]  # Who sits where. Unloading leaves a gap, so nobody else moves.

MAX_TRIPS = 200
HINT_STEPS = 3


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
        self.reason = reason
        self.pairs = pairs


@dataclass(frozen=True)
class Round:
    """The state of play."""

    puzzle: Puzzle
    attempt: int = 1
    knew: bool = False  # Whether an earlier round revealed the hidden pair.
    trips: Route = ()  # The load of each trip.
    seats: Seats = ()
    position: Position = START  # Left out, it is the puzzle's own start.
    outcome: Outcome | None = None
    stranded: tuple[Pair, ...] = ()  # The pairs that lost the round.
    landings: tuple[Landing, ...] = ()  # Where each trip was bound.
    helped: bool = False  # Whether it has had a hint, or a crossing taken back.
    hints: int = 0  # The steps of a hint given in this position.
    taken_back: int = 0  # How many crossings have been taken back, in all.

    def __post_init__(self) -> None:
        if self.position is START:
            object.__setattr__(self, "position", self.puzzle.river.start)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Each trip's load and landing."""
        return tuple(map(Move, self.trips, self.landings))

    @cached_property
    def states(self) -> tuple["Round", ...]:
        """The round before its first trip, and after each."""
        found = [Round(self.puzzle, self.attempt, self.knew, helped=self.helped)]
        for load, landing in zip_longest(self.trips, self.landings):
            found.append(found[-1].trip(load, landing))
        return tuple(found)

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
        return not (self.is_attempt or self.load)

    @property
    def is_attempt(self) -> bool:
        """Whether it has gone far enough to count in the record, even if it is started again."""
        return bool(self.trips or self.helped or self.outcome)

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
    def came_from(self) -> Landing | None:
        """Where the latest crossing began, if there has been one."""
        if not self.position.crossings:
            return None
        visited = reversed((NEAR, *self.landings))
        return next(landing for landing in visited if landing != self.position.ferry)

    @property
    def destinations(self) -> tuple[Landing, ...]:
        """Where the ferry may go next, from near to far."""
        return self.puzzle.river.destinations(self.position.ferry)

    @property
    def warnings(self) -> dict[Landing, Faults]:
        """For each destination, the known pairs that casting off would strand, or its breaches."""
        if self.outcome:
            return dict.fromkeys(self.destinations, ())
        faults = self.known.faults
        return {landing: faults(self.position, self.load, landing) for landing in self.destinations}

    @property
    def warning(self) -> Faults:
        """All of those faults, each once."""
        return tuple(dict.fromkeys(fault for each in self.warnings.values() for fault in each))

    @property
    def shortest(self) -> int | None:
        """The least cost of a win from here under the known rules, if there is one."""
        return table_of(self.known).distance(self.position)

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
        """Whether the round is won at the least cost, with no help."""
        return self.outcome is Outcome.WON and not self.helped and self.spent == self.puzzle.par

    def looks_best(self, load: Group, landing: Landing | None = None) -> bool:
        """Whether this load is on a shortest route from here, under the known rules.

        With no landing named, any destination will do.
        """
        if landing is None:
            return any(self.looks_best(load, each) for each in self.destinations)
        if landing not in self.destinations or self.known.faults(self.position, load, landing):
            return False
        onward = table_of(self.known).distance(self.position.after(load, landing))
        return onward is not None and onward + self.known.cost(load) == self.shortest

    def toggle(self, item: int) -> "Round":
        """Unload an item that is aboard, or load it into the first free seat."""
        self._must_be_open()
        seats = list(self.seats)
        seats += [None] * (self.capacity - len(seats))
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

    def cast_off(self, landing: Landing | None = None) -> "Round":
        """Cross with whatever is aboard. The landing is needed only where there is a choice."""
        return self.trip(self.load, landing)

    def trip(self, load: Group, landing: Landing | None = None) -> "Round":
        """Cast off with this load."""
        self._must_be_open()
        self._must_fit(load)
        landing = self._destination(landing)
        if len(self.trips) >= MAX_TRIPS:
            raise IllegalMoveError("too-many-trips")
        faults = self.known.faults(self.position, load, landing)
        if refusal := self.puzzle.refusal(self.position, load, faults):
            raise IllegalMoveError(*refusal)
        trips = (*self.trips, load)
        landings = (*self.landings, landing)
        if not faults and self._meets_hidden_pair(load):
            seats = self.seats if load == self.load else tuple(members(load))
            return replace(self, trips=trips, landings=landings, seats=seats)
        after = replace(
            self,
            trips=trips,
            landings=landings,
            seats=(),
            position=self.position.after(load, landing),
            stranded=pairs_in(faults),
            hints=0,
        )
        if ending := after._ending():
            return replace(after, outcome=ending)
        return after

    def follow(self, moves: Iterable[Move]) -> "Round":
        """The round after these further moves."""
        played = self
        for load, landing in moves:
            played = played.trip(load, landing)
        return played

    def take_back(self) -> "Round":
        """Undo the last crossing, and leave the ferry empty."""
        self._must_allow_help()
        if not self.trips:
            raise IllegalMoveError("nothing-to-take-back")
        return replace(self.states[-2], helped=True, taken_back=self.taken_back + 1)

    def take_hint(self) -> "Round":
        """Ask for the next step of a hint. After the last, asking again changes nothing."""
        self._must_allow_help()
        if self.hints == HINT_STEPS:
            return self
        return replace(self, helped=True, hints=self.hints + 1)

    def give_up(self) -> "Round":
        """End the round unfinished."""
        return replace(self.clear(), outcome=Outcome.GAVE_UP)

    def restart(self) -> "Round":
        """Begin again, keeping what was found. Help ends with its attempt."""
        attempt = self.attempt
        if self.is_attempt:
            attempt += 1
        return Round(self.puzzle, attempt, self.found)

    def replay(
        self,
        trips: Sequence[Group],
        seats: Seats = (),
        gave_up: bool = False,
        landings: Sequence[Landing] = (),
    ) -> "Round":
        """The round after these further trips, with these seats taken.

        There is a landing for each trip, or none at all if the ferry never had a choice.
        """
        if landings and len(landings) != len(trips):
            raise IllegalMoveError("needs-landing")
        played = self
        for load, landing in zip_longest(trips, landings):
            played = played.trip(load, landing)
        played = played._seated(seats)
        return played.give_up() if gave_up else played

    def _seated(self, seats: Seats) -> "Round":
        aboard = [item for item in seats if item is not None]
        if not aboard:
            return replace(self, seats=())
        self._must_be_open()
        if len(seats) > self.capacity or len(set(aboard)) < len(aboard):
            raise IllegalMoveError("full")
        self._must_fit(group_of(aboard))
        return replace(self, seats=seats)

    def _must_be_open(self) -> None:
        if self.outcome:
            raise IllegalMoveError("over")

    def _must_allow_help(self) -> None:
        if not self.puzzle.party:
            raise IllegalMoveError("no-help")
        self._must_be_open()

    def _must_fit(self, load: Group) -> None:
        if reason := misfit(self.puzzle.river, self.position, load):
            raise IllegalMoveError(reason)

    def _destination(self, landing: Landing | None) -> Landing:
        """Where a trip is bound, if the player named this landing or none."""
        if reason := misdirection(self.puzzle.river, self.position, landing):
            raise IllegalMoveError(reason)
        return landing or self.destinations[0]

    def _meets_hidden_pair(self, load: Group) -> bool:
        return bool(self.puzzle.hidden and self.puzzle.river.faults(self.position, load))

    def _ending(self) -> Outcome | None:
        """The outcome that the crossing just made brings about."""
        if self.stranded:
            return Outcome.STRANDED
        if self.puzzle.river.won(self.position):
            return Outcome.WON
        if self.puzzle.budget is None:
            return None
        if self.shortest is None:
            return Outcome.STUCK
        if self.short_by:
            return Outcome.SHORT
        return None
