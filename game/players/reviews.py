"""The rounds that a player may review, and how a review's links keep to one of them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.rounds import IllegalMoveError, Outcome, Round
from game.engine.seeds import digest
from game.puzzles.named import NamedPuzzle

from . import records
from .saves import stored_landings


def _moves(trips: Sequence[int], landings: Sequence[str]) -> str:
    return digest([*trips, *landings])[:8]


class Pin(NamedTuple):
    """Names one round. Its attempt alone would not: play can go on from a dead end.

    A part that is left out fits any round.
    """

    attempt: str = ""
    moves: str = ""

    @classmethod
    def of(cls, played: Round) -> "Pin":
        return cls(str(played.attempt), _moves(played.trips, stored_landings(played)))

    def fits(self, attempt: int, trips: Sequence[int], landings: Sequence[str]) -> bool:
        """Whether it names the round with this number and these trips."""
        return self.attempt in ("", str(attempt)) and self.moves in ("", _moves(trips, landings))


LATEST = Pin()


def is_finished(played: Round) -> bool:
    """Whether a review would no longer spoil this round."""
    return bool(played.outcome) or played.dead_end


def _recorded(player: str | None, named: NamedPuzzle, pin: Pin) -> Iterator[Round]:
    """The record's rounds that the pin fits, the latest first."""
    for each in reversed(records.history(player, named)):
        if not pin.fits(each.attempt, each.trips, each.landings):
            continue
        begun = Round(named.puzzle, each.attempt, each.knew, helped=each.helped)
        gave_up = each.outcome == Outcome.GAVE_UP
        try:
            yield begun.replay(each.trips, gave_up=gave_up, landings=each.landings)
        except IllegalMoveError:
            continue


def find(player: str | None, named: NamedPuzzle, present: Round, pin: Pin = LATEST) -> Round | None:
    """The latest finished round that the pin fits: the present one, or one from the record."""
    if is_finished(present) and pin.fits(present.attempt, present.trips, stored_landings(present)):
        return present
    return next(filter(is_finished, _recorded(player, named, pin)), None)
