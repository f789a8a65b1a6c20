"""Rounds played on a device, checked and joined to those that the server holds."""

import json
from dataclasses import replace
from datetime import datetime, timedelta

from . import addresses
from .saves import DamagedError, Save, restore
from .sessions import Shelf
from .venues import NoPuzzleError, Venue

MAX_ROUNDS = 20
CLOCK_SLACK = timedelta(days=1)


def read(body: bytes) -> tuple[Venue, list[Save]]:
    """The puzzle and its rounds, oldest first, each replayed through the rules."""
    try:
        data = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise DamagedError from error
    match data:
        case {"address": str(address), "rounds": list(rounds)} if 0 < len(rounds) <= MAX_ROUNDS:
            try:
                venue = addresses.resolve(address)
            except NoPuzzleError as error:
                raise DamagedError from error
            return venue, [restore(venue.puzzle, each) for each in rounds]
    raise DamagedError


def merge(shelf: Shelf, venue: Venue, uploads: list[Save], now: datetime) -> tuple[Save, bool]:
    """Store what extends the stored round. Returns that round, and whether all agreed with it."""
    save, agreed, in_step = shelf.get(venue), False, False
    for upload in uploads:
        theirs = upload.round
        if theirs.attempt == save.round.attempt + 1 and (agreed or in_step or save.round.outcome):
            save = shelf.advance(venue, save, save.round.restart(), now)
        ours = save.round
        agreed = theirs.attempt == ours.attempt and theirs.trips[: len(ours.trips)] == ours.trips
        # The connection broke after a cast-off was made and before its answer arrived.
        in_step = theirs.attempt == ours.attempt and (*theirs.trips, theirs.load) == ours.trips
        if ours.outcome:
            agreed = agreed and (theirs.trips, theirs.outcome) == (ours.trips, ours.outcome)
        elif agreed:
            # Whether the hidden pair was known is the server's to say.
            after = restore(venue.puzzle, upload.as_data() | {"knew": ours.knew}).round
            if after != ours:
                played = save.uploaded or after.trips != ours.trips or bool(after.outcome)
                began = save.began or _believed(upload.began, now)
                save = shelf.advance(venue, replace(save, began=began, uploaded=played), after, now)
    return save, agreed or in_step


def _believed(began: datetime | None, now: datetime) -> datetime:
    """When a device says that a round began, by its own clock, unless that is still to come."""
    claimed = began.replace(tzinfo=now.tzinfo) if began else now
    return claimed if claimed <= now + CLOCK_SLACK else now
