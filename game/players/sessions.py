"""Rounds in the Django session, written under a lock so that two tabs lose nothing."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from game import limits
from game.engine.rounds import Round
from game.puzzles import addresses
from game.puzzles.named import NoPuzzleError, Venue

from . import identity, records
from .saves import DamagedError, Save, restore

MAX_ROUNDS = 30


class Shelf:
    """One player's rounds, one for each puzzle, the least recently played first."""

    def __init__(self, session: SessionBase, player: str | None, signed_in: bool = False) -> None:
        self.session, self.player, self.signed_in = session, player, signed_in
        stored = session.get("rounds")
        self.rounds: dict[str, Any] = stored if isinstance(stored, dict) else {}
        self.damaged = stored is not None and stored is not self.rounds

    def get(self, venue: Venue) -> Save:
        """The stored round, or else the attempt that the record says is next."""
        damaged = self.damaged
        if venue.address in self.rounds:
            try:
                return restore(venue.puzzle, self.rounds[venue.address])
            except DamagedError:
                damaged = True
        return Save(records.next_round(self.player, venue), damaged=damaged)

    def advance(
        self, venue: Venue, save: Save, after: Round, now: datetime, afresh: bool = False
    ) -> Save:
        """Store the next state of a round, and enter it in the record if that ends it.

        `afresh` says that the player started again, so the round is yet to begin.
        """
        assert self.player
        before, save = save.round, replace(save, began=save.began or now, damaged=False)
        restarted = after.attempt != before.attempt
        if not before.outcome and (after.outcome or restarted):
            records.enter(
                self.player, venue, save if restarted else replace(save, round=after), now
            )
        if restarted or afresh:
            save = Save(after, save.revision)
        save = replace(save, round=after, revision=save.revision + 1)
        self.rounds.pop(venue.address, None)
        self._make_room()
        self.rounds[venue.address] = save.as_data() | {"over": bool(after.outcome)}
        self.session["rounds"] = self.rounds
        if self.session.get("seen") != (seen := f"{self.player} {now.date()}"):
            records.seen(self.player)
            self.session["seen"] = seen
        return save

    def erase(self) -> None:
        """Forget every round."""
        self.session.pop("rounds", None)
        self.session.pop("seen", None)

    def _make_room(self) -> None:
        """Drop the oldest finished rounds or, failing those, end and drop the oldest."""
        while len(self.rounds) >= MAX_ROUNDS:
            address = min(self.rounds, key=self._is_open)  # The first among equals is the oldest.
            if self._is_open(address):
                self._abandon(address)
            del self.rounds[address]

    def _is_open(self, address: str) -> bool:
        data = self.rounds[address]
        return isinstance(data, dict) and not data.get("over")

    def _abandon(self, address: str) -> None:
        """Record an open round as if it were started again."""
        assert self.player
        with suppress(NoPuzzleError, DamagedError):
            venue = addresses.resolve(address)
            save = restore(venue.puzzle, self.rounds[address])
            if save.round.trips:
                records.enter(self.player, venue, save)


def own_key(player: str) -> str:
    """The key of the session that holds a player's rounds. Two tabs agree on it before it exists.

    That session never holds a login, so signing in or out cannot touch the rounds.
    """
    return salted_hmac("session key", player, algorithm="sha256").hexdigest()[:32]


def read(request: HttpRequest) -> Shelf:
    """The player's rounds, to look at."""
    player = identity.known(request)
    return Shelf(SessionStore(player and own_key(player)), player)


def keep_past_logout(request: HttpRequest, **details: object) -> None:
    """Move rounds that are stored beside a login into the player's own session."""
    strays = request.session.get("rounds")
    if not isinstance(strays, dict):
        return
    with locked(request) as shelf:
        if shelf.session.session_key == request.session.session_key:
            return
        shelf.session["rounds"] = shelf.rounds | strays
        del request.session["rounds"]
        request.session.pop("seen", None)
        request.session.save()


def _lock(request: HttpRequest, player: str) -> str:
    """Lock the session's row by updating it, making it first if need be. Returns its key."""
    expiry = timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE)
    key = own_key(player)
    if not Session.objects.filter(pk=key).update(expire_date=expiry):
        limits.count(request, "sessions")
        empty = Session(key, SessionStore().encode({}), expiry)
        Session.objects.bulk_create([empty], ignore_conflicts=True)
        Session.objects.filter(pk=key).update(expire_date=expiry)
    return key


@contextmanager
def locked(request: HttpRequest) -> Iterator[Shelf]:
    """The player's rounds, to change. The session's other requests wait until they are saved."""
    player = identity.identify(request)
    with transaction.atomic():
        session = SessionStore(_lock(request, player))
        yield Shelf(session, player, signed_in=bool(request.session.session_key))
        if session.modified:
            session.save()


def renew(response: HttpResponse, shelf: Shelf) -> None:
    """Send the cookies that lead back to a shelf that was locked."""
    assert shelf.player
    identity.remember(response, shelf.player)
    if shelf.signed_in:  # The session cookie is the login's.
        return
    response.set_cookie(
        settings.SESSION_COOKIE_NAME,
        shelf.session.session_key or "",
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def erase(player: str) -> None:
    """Delete a player's rounds and record."""
    with transaction.atomic():
        Session.objects.filter(pk=own_key(player)).delete()  # This waits for an action in hand.
        records.erase(player)
