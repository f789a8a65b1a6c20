"""Rounds played on a device, checked and joined to those that the server holds."""

import json
from dataclasses import replace
from datetime import datetime, timedelta

from game.puzzles import addresses
from game.puzzles.named import NamedPuzzle, NoPuzzleError

from . import records
from .records import Played
from .saves import DamagedError, Save, restore
from .sessions import RoundStore

MAX_ROUNDS = 20
CLOCK_SLACK = timedelta(days=1)


def read(body: bytes) -> tuple[NamedPuzzle, list[Save]]:
    """The puzzle and its rounds, oldest first, each replayed through the rules."""
    try:
        data = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise DamagedError from error
    match data:
        case {"address": str(address), "rounds": list(rounds)} if 0 < len(rounds) <= MAX_ROUNDS:
            try:
                named = addresses.resolve(address)
            except NoPuzzleError as error:
                raise DamagedError from error
            return named, [restore(named.puzzle, each) for each in rounds]
    raise DamagedError


def last_played(body: bytes, uploads: list[Save], now: datetime) -> datetime:
    """When the device last moved in these rounds, which is never later than now."""
    match json.loads(body):
        case {"at": int(milliseconds)} if 0 < milliseconds < now.timestamp() * 1000:
            return datetime.fromtimestamp(milliseconds / 1000, now.tzinfo)
        case {"at": _}:
            return now
    return max(now - records.KEPT, min(_believed(uploads[-1].began, now), now))


def merge(
    store: RoundStore, named: NamedPuzzle, uploads: list[Save], now: datetime
) -> tuple[Save, bool]:
    """Store each round that the server does not have yet, after those that it has.

    Returns the present round, and whether it has the attempt number that the device gave it.
    """
    assert store.player
    save = store.get(named)
    unmatched = [*records.history(store.player, named), Played.of(save)]
    for upload in uploads:
        theirs, ours = Played.of(upload), Played.of(save)
        match = next((each for each in unmatched if _includes(each, theirs)), None)
        follows_on = upload is not uploads[0] and not unmatched
        if match and (match != ours or match.trips != theirs.trips or ours.outcome):
            unmatched = [each for each in unmatched if each.attempt > match.attempt]
            continue
        if follows_on or not _continues(theirs, ours):
            if (
                not (follows_on or theirs.trips or theirs.outcome)
                and theirs.attempt <= ours.attempt
            ):
                continue  # A board that was only opened is no reason to end a round.
            save = _start_again(store, named, save, now)
        save, unmatched = _take(store, named, save, upload, now), []
    return save, save.round.attempt == uploads[-1].round.attempt


def _same_attempt(ours: Played, theirs: Played) -> bool:
    return theirs.attempt in (ours.attempt, ours.device_attempt)


def _includes(ours: Played, theirs: Played) -> bool:
    """Whether the server's round is the device's, perhaps with later moves."""
    if not _same_attempt(ours, theirs) or ours.trips[: len(theirs.trips)] != theirs.trips:
        return False
    if theirs.outcome:
        return (ours.trips, ours.outcome) == (theirs.trips, theirs.outcome)
    # A lost answer leaves a device one trip behind. Further behind a finished round that it has
    # never sent, it is playing the same opening afresh.
    sent = ours.device_attempt == theirs.attempt
    return sent or not ours.outcome or len(ours.trips) - len(theirs.trips) <= 1


def _continues(theirs: Played, ours: Played) -> bool:
    """Whether the device's round can take the place of the server's, with no trip lost."""
    if ours.outcome:
        return False
    extends = _same_attempt(ours, theirs) and theirs.trips[: len(ours.trips)] == ours.trips
    return extends or not ours.trips


def _start_again(store: RoundStore, named: NamedPuzzle, save: Save, now: datetime) -> Save:
    assert store.player
    if save.round.outcome:  # A round stored in format 1 is not in the history yet.
        records.enter(store.player, named, save, now, store.is_staff())
    return store.advance(named, save, save.round.restart(), now, afresh=True)


def _take(store: RoundStore, named: NamedPuzzle, save: Save, upload: Save, now: datetime) -> Save:
    """Put the device's moves in the server's open round."""
    ours, theirs = save.round, upload.round
    # The server says whether the hidden pair was known, unless the device had yet to meet it.
    after = replace(theirs, attempt=ours.attempt, knew=ours.knew and not theirs.turned_back)
    if after == ours:
        return save
    starts = [when for when in (save.began, _believed(upload.began, now)) if when]
    save = replace(
        save,
        began=next((when for when in starts if when.date() == named.day), starts[0]),
        uploaded=save.uploaded or after.trips != ours.trips or bool(after.outcome),
        device_attempt=theirs.attempt,
    )
    return store.advance(named, save, after, now)


def _believed(began: datetime | None, now: datetime) -> datetime:
    """When a device says that a round began, by its own clock, unless that is still to come."""
    claimed = began.replace(tzinfo=now.tzinfo) if began else now
    return claimed if claimed <= now + CLOCK_SLACK else now
