"""Rounds played on a device, checked and joined to those that the server holds."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, TypeVar

from game.engine.rounds import Outcome, Round
from game.puzzles import addresses
from game.puzzles.named import NamedPuzzle, NoPuzzleError

from . import pace, records
from .records import Played
from .saves import DamagedError, Save, restore
from .sessions import RoundStore

MAX_ROUNDS = 20
CLOCK_SLACK = timedelta(days=1)
Field = TypeVar("Field")


@dataclass(frozen=True)
class Upload:
    """One puzzle's rounds from a device, oldest first, each replayed through the rules."""

    named: NamedPuzzle
    saves: list[Save]
    played_at: datetime  # When the device last moved in them, which is never later than now.
    unanswered: int | None  # The revision quoted by its last action online, if no answer came.
    erased: str | None  # The erasure that it has heeded, if it says.


def read(body: bytes, now: datetime) -> Upload:
    """The upload in a request's body."""
    try:
        data = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise DamagedError from error
    match data:
        case {"address": str(address), "rounds": list(rounds)} if 0 < len(rounds) <= MAX_ROUNDS:
            named = _puzzle_at(address)
            saves = [restore(named.puzzle, each) for each in rounds]
            return Upload(
                named=named,
                saves=saves,
                played_at=_played_at(data, saves[-1], now),
                unanswered=_optional(data, "unanswered", int),
                erased=_optional(data, "erased", str),
            )
    raise DamagedError


def _optional(data: dict[str, Any], name: str, kind: type[Field]) -> Field | None:
    """A field that an upload may lack. One of the wrong type is no reason to lose the rounds."""
    value = data.get(name)
    if isinstance(value, kind):
        return value
    return None


def _puzzle_at(address: str) -> NamedPuzzle:
    try:
        return addresses.resolve(address)
    except NoPuzzleError as error:
        raise DamagedError from error


def _played_at(data: dict[str, Any], last: Save, now: datetime) -> datetime:
    """The time of the last move or, where none is given, of the last round's beginning."""
    if "at" not in data:
        began = min(_believed(last.began, now), now)
        return max(began, now - records.KEPT)
    milliseconds = data["at"]
    if isinstance(milliseconds, int) and 0 < milliseconds < now.timestamp() * 1000:
        return datetime.fromtimestamp(milliseconds / 1000, now.tzinfo)
    return now


def _believed(began: datetime | None, now: datetime) -> datetime:
    """When a device says that a round began, by its own clock, unless that is still to come."""
    if began is None:
        return now
    claimed = began.replace(tzinfo=now.tzinfo)
    if claimed > now + CLOCK_SLACK:
        return now
    return claimed


def merge(store: RoundStore, upload: Upload) -> tuple[Save, bool]:
    """Store each round that the server does not have yet, after those that it has.

    Returns the present round, and whether it has the attempt number that the device gave it.
    """
    merging = _Merge(store, upload.named, upload.played_at)
    if store.is_new(upload.named, merging.save):
        pace.check(store.session, spare=pace.KEPT_FOR_PLAY)
    if upload.unanswered == merging.save.revision - 1:
        merging.take_back_last_action(Played.of(upload.saves[0]))
    for theirs in upload.saves:
        merging.add(theirs)
    agreed = merging.save.round.attempt == upload.saves[-1].round.attempt
    return merging.save, agreed


class _Merge:
    """The server's rounds of one puzzle, as a device's are added to them in order."""

    def __init__(self, store: RoundStore, named: NamedPuzzle, now: datetime) -> None:
        self.store = store
        self.named = named
        self.now = now
        self.save = store.get(named)
        self.unmatched = self._all_rounds()  # Those that the device's next could turn out to be.

    def _all_rounds(self) -> list[Played]:
        return [*records.history(self.store.player, self.named), Played.of(self.save)]

    def take_back_last_action(self, theirs: Played) -> None:
        """Empty the round of an action whose answer was lost. The device has all that was seen.

        Help stays, since the action may have been another device's, which did see its answer.
        """
        acted_on = self._unseen_round(theirs)
        if acted_on is None:
            return
        self.store.retract(self.named, acted_on.attempt)
        emptied = Round(self.named.puzzle, acted_on.attempt, acted_on.knew, helped=acted_on.helped)
        save = replace(self.save, round=emptied, revision=self.save.revision + 1)
        self.save = self.store.put(self.named, save)
        self.unmatched = self._all_rounds()

    def _unseen_round(self, theirs: Played) -> Played | None:
        """The device's round as the server's last action left it, if that could cost anything."""
        *earlier, ours = self.unmatched
        if ours.attempt == theirs.attempt:
            ended_alike = theirs.outcome and _includes(ours, theirs)
            if ours.outcome == Outcome.WON or ended_alike:
                return None
            return ours
        if not earlier or not self.save.round.untouched:
            return None
        restarted = earlier[-1]
        if restarted.attempt == theirs.attempt and not restarted.outcome:
            return restarted
        return None

    def add(self, uploaded: Save) -> None:
        """Take the device's next round, unless the server has it."""
        theirs = Played.of(uploaded)
        self._note_help(theirs)
        ours = Played.of(self.save)
        known = self._known_as(theirs, ours)
        if known:
            self.unmatched = [each for each in self.unmatched if each.attempt > known.attempt]
            return
        if not self.unmatched:  # The server's round is the one that the device played before.
            self._start_again()
        elif not _continues(theirs, ours):
            if _only_opened(theirs, ours):
                return
            self._start_again()
        self._take(uploaded)
        self.unmatched = []

    def _note_help(self, theirs: Played) -> None:
        """Help on the device is help in the server's open round, even if that is further on."""
        ours = Played.of(self.save)
        if ours not in self.unmatched or ours.outcome or ours.helped:
            return
        if theirs.helped and _same_attempt(ours, theirs):
            helped = replace(self.save.round, helped=True)
            self.save = self.store.advance(self.named, self.save, helped, self.now)
            self.unmatched[-1] = Played.of(self.save)

    def _known_as(self, theirs: Played, ours: Played) -> Played | None:
        """The server's round that holds all of the device's, if one does."""
        known = next((each for each in self.unmatched if _includes(each, theirs)), None)
        level_with_ours = known == ours and not ours.outcome and ours.moves == theirs.moves
        if level_with_ours:
            return None  # The device may have another load aboard.
        return known

    def _start_again(self) -> None:
        """End the server's round, to make way for the device's."""
        if self.save.round.outcome:  # A round stored in format 1 is not in the history yet.
            self.store.enter(self.named, self.save, self.now)
        fresh = self.save.round.restart()
        self.save = self.store.advance(self.named, self.save, fresh, self.now, afresh=True)

    def _take(self, uploaded: Save) -> None:
        """Put the device's moves in the server's open round."""
        ours = self.save.round
        theirs = uploaded.round
        # The server says whether the hidden pair was known, unless the device had yet to meet it.
        after = replace(theirs, attempt=ours.attempt, knew=ours.knew and not theirs.turned_back)
        after = replace(after, helped=ours.helped or theirs.helped)
        if after == ours:
            return
        played_on_device = after.moves != ours.moves or bool(after.outcome)
        marked = replace(
            self.save,
            began=self._beginning(uploaded),
            uploaded=self.save.uploaded or played_on_device,
            device_attempt=theirs.attempt,
        )
        self.save = self.store.advance(self.named, marked, after, self.now)

    def _beginning(self, uploaded: Save) -> datetime:
        """When the round began. A daily counts for its date if either clock says so."""
        by_server = self.save.began
        by_device = _believed(uploaded.began, self.now)
        if by_server and by_server.date() == self.named.day:
            return by_server
        if by_device.date() == self.named.day:
            return by_device
        return by_server or by_device


def _same_attempt(ours: Played, theirs: Played) -> bool:
    return theirs.attempt in (ours.attempt, ours.device_attempt)


def _starts_with(moves: Sequence[object], opening: Sequence[object]) -> bool:
    return moves[: len(opening)] == opening


def _still_standing(earlier: Played, later: Played) -> Sequence[object]:
    """The moves of a round that a later state of it cannot have taken back."""
    taken_back = max(0, later.taken_back - earlier.taken_back)
    return earlier.moves[: max(0, len(earlier.trips) - taken_back)]


def _includes(ours: Played, theirs: Played) -> bool:
    """Whether the server's round is the device's, perhaps with later moves."""
    if theirs.outcome == Outcome.WON and theirs.attempt < ours.attempt:
        return ours.moves == theirs.moves  # Joins may have renumbered it more than once.
    if not _same_attempt(ours, theirs):
        return False
    if theirs.outcome:
        return ours.outcome == theirs.outcome and ours.moves == theirs.moves
    if theirs.taken_back > ours.taken_back:
        return False
    if not _starts_with(ours.moves, _still_standing(theirs, ours)):
        return False
    if not ours.outcome or ours.device_attempt == theirs.attempt:
        return True
    # A lost answer leaves a device one trip behind. Further behind a finished round that it has
    # never sent, it is playing the same opening afresh.
    return len(ours.trips) - len(theirs.trips) <= 1


def _continues(theirs: Played, ours: Played) -> bool:
    """Whether the device's round can take the place of the server's."""
    if ours.outcome:
        return False
    if not ours.trips and not ours.helped:
        return True
    if not _same_attempt(ours, theirs):
        return False
    standing = _still_standing(ours, theirs)
    if ours.device_attempt is None:  # A device that parts ways at our last trip never saw it.
        return _starts_with(theirs.moves, standing[:-1])
    return _starts_with(theirs.moves, standing)


def _only_opened(theirs: Played, ours: Played) -> bool:
    """Whether the device's round is a board with no trip made, which is no reason to end one."""
    return not theirs.trips and not theirs.outcome and theirs.attempt <= ours.attempt
