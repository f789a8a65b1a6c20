"""Rounds in the Django session, written under a lock so that two tabs lose nothing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from game import limits
from game.engine.rounds import Round
from game.puzzles import addresses
from game.puzzles.named import NamedPuzzle, NoPuzzleError

from . import following, identity, pace, records, tally
from .rows import LockedSession, PlayerSession, turn
from .saves import DamagedError, Save, restore

MAX_ROUNDS = 30


class RoundStore:
    """One player's rounds, one for each puzzle, the least recently played first."""

    def __init__(self, session: SessionBase, player: str | None, signed_in: bool = False) -> None:
        self.session = session
        self.player = player
        self.signed_in = signed_in
        self.is_staff: Callable[[], bool] = lambda: False  # A query, left until a round ends.
        self.rounds: dict[str, Any] = {}
        self.damaged = False
        stored = session.get("rounds")
        if isinstance(stored, dict):
            self.rounds = stored
        elif stored is not None:
            self.damaged = True

    def get(self, named: NamedPuzzle) -> Save:
        """The stored round, or else the attempt that the record says is next."""
        damaged = self.damaged
        if named.address in self.rounds:
            try:
                return restore(named.puzzle, self.rounds[named.address])
            except DamagedError:
                damaged = True
        return Save(records.next_round(self.player, named), damaged=damaged)

    def is_new(self, named: NamedPuzzle, save: Save) -> bool:
        """Whether the player has neither a round nor a result of this save's puzzle."""
        return named.address not in self.rounds and save.round.attempt == 1

    def advance(
        self, named: NamedPuzzle, save: Save, after: Round, now: datetime, afresh: bool = False
    ) -> Save:
        """Store the next state of a round, and enter it in the record if that ends it.

        `afresh` says that the player started again, so the round is yet to begin.
        """
        if self.is_new(named, save):
            pace.count(self.session)
        save = replace(save, began=save.began or now, damaged=False)
        if afresh or after.attempt != save.round.attempt:
            save = self._start_again(named, save, after, now)
        else:
            save = self._play_on(named, save, after, now)
        return self.put(named, replace(save, revision=save.revision + 1))

    def _play_on(self, named: NamedPuzzle, save: Save, after: Round, now: datetime) -> Save:
        """The save after a move within its round."""
        moved = replace(save, round=after)
        if after.outcome and not save.round.outcome:
            self.enter(named, moved, now)
        return moved

    def _start_again(self, named: NamedPuzzle, save: Save, fresh: Round, now: datetime) -> Save:
        """The save of a fresh round. An unfinished attempt goes into the record."""
        before = save.round
        if before.is_attempt and not before.outcome:
            self.enter(named, save, now)
        # After a join, the record can hold later attempts than a finished round's.
        due = records.next_round(self.player, named)
        fresh = replace(fresh, attempt=max(fresh.attempt, due.attempt), knew=fresh.knew or due.knew)
        reviewable = save.follows_finish or bool(before.outcome) or before.dead_end
        return Save(fresh, save.revision, follows_finish=reviewable)

    def enter(self, named: NamedPuzzle, save: Save, when: datetime | None = None) -> None:
        """Enter a round in this player's record, and in the day's totals."""
        assert self.player
        staff = self.is_staff()
        counted = tally.is_counted_today(self.session, self.player)
        is_new = records.enter(self.player, named, save, when, staff)
        if is_new and not staff:
            tally.count_round(self.session, new_player=not counted)

    def retract(self, named: NamedPuzzle, attempt: int) -> None:
        """Undo `enter` for a round that the player never saw end."""
        ended = records.retract(self.player, named, attempt)
        if ended and not self.is_staff():
            tally.take_back_round(ended)

    def latest_open(self) -> NamedPuzzle | None:
        """The puzzle most recently left in the middle of a round."""
        for address in reversed(self.rounds):
            if not self._is_open(address):
                continue
            with suppress(NoPuzzleError):
                named = addresses.resolve(address)
                if not self.get(named).round.untouched:
                    return named
        return None

    def take_over(self, other: "RoundStore") -> None:
        """Take another store's rounds and practice as older than this one's, and leave it empty."""
        self.rounds = other.rounds | self.rounds
        self.session["rounds"] = self.rounds
        practice = other.session.get("practice", {}) | self.session.get("practice", {})
        self.session["practice"] = practice
        other.session.clear()

    def put(self, named: NamedPuzzle, save: Save) -> Save:
        """Store a round as the most recently played."""
        self.rounds.pop(named.address, None)
        self._make_room()
        self.rounds[named.address] = save.for_session()
        self.session["rounds"] = self.rounds
        return save

    def note_visit(self) -> None:
        """Renew the player's record, which needs doing only once a day."""
        assert self.player
        seen = f"{self.player} {timezone.now().date()}"
        if self.session.get("seen") != seen:
            records.seen(self.player)
            self.session["seen"] = seen

    def _make_room(self) -> None:
        """Drop the oldest finished rounds or, failing those, end and drop the oldest."""
        while len(self.rounds) >= MAX_ROUNDS:
            finished = [address for address in self.rounds if not self._is_open(address)]
            oldest_first = finished or list(self.rounds)
            self._drop(oldest_first[0])

    def _drop(self, address: str) -> None:
        """Forget a round. One that is open goes into the record first."""
        if self._is_open(address):
            self._abandon(address)
        del self.rounds[address]

    def _is_open(self, address: str) -> bool:
        data = self.rounds[address]
        return isinstance(data, dict) and not data.get("over")

    def _abandon(self, address: str) -> None:
        """Record an open round as if it were started again."""
        with suppress(NoPuzzleError, DamagedError):
            named = addresses.resolve(address)
            save = restore(named.puzzle, self.rounds[address])
            if save.round.is_attempt:
                self.enter(named, save)


def own_key(player: str) -> str:
    """The key of the session that holds a player's rounds. Two tabs agree on it before it exists.

    That session never holds a login, so signing in or out cannot touch the rounds.
    """
    return salted_hmac("session key", player, algorithm="sha256").hexdigest()[:32]


def owner(session: SessionBase) -> str | None:
    """The player whose own session this is, if they have played in it."""
    player = str(session.get("seen", "")).partition(" ")[0]
    if session.session_key != own_key(player):
        return None
    return player


def has_played(player: str) -> bool:
    """Whether any round or result is stored under this id."""
    return "rounds" in PlayerSession(own_key(player)) or records.latest(player).exists()


def read(request: HttpRequest) -> RoundStore:
    """The player's rounds, to look at."""
    player = identity.known(request)
    return RoundStore(PlayerSession(player and own_key(player)), player)


def keep_past_logout(request: HttpRequest) -> None:
    """Move rounds that are stored beside a login into the player's own session."""
    strays = request.session.get("rounds")
    if not isinstance(strays, dict):
        return
    with locked(request) as store:
        if store.session.session_key == request.session.session_key:
            return
        store.session["rounds"] = store.rounds | strays
        del request.session["rounds"]
        request.session.pop("seen", None)
        request.session.save()


def _lock(request: HttpRequest | None, player: str) -> LockedSession:
    """Lock the player's session, making it first if need be."""
    expiry = timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE)
    key = own_key(player)
    session = LockedSession(key)
    while not session.lock(expiry):
        if request:
            limits.count(request, "sessions")
        empty = Session(key, session.encode({}), expiry)
        Session.objects.bulk_create([empty], ignore_conflicts=True)
    return session


@contextmanager
def locked(request: HttpRequest) -> Iterator[RoundStore]:
    """The player's rounds, to change. The session's other requests wait until they are saved."""
    while True:
        player = identity.identify(request)
        with turn(), transaction.atomic():
            session = _lock(request, player)
            if _has_moved_on(request, session, player):
                transaction.set_rollback(True)
                continue
            store = _store_for(request, session, player)
            store.note_visit()
            yield store
            if session.modified:
                session.save()
            return


def _has_moved_on(request: HttpRequest, session: SessionBase, player: str) -> bool:
    """Whether the player's record was joined or erased, perhaps while this request waited."""
    if "seen" in session:  # Both leave the session empty, so a usual action need not ask.
        return False
    return following.catch_up(request) not in (None, player)


def _store_for(request: HttpRequest, session: SessionBase, player: str) -> RoundStore:
    store = RoundStore(session, player, signed_in=bool(request.session.session_key))
    store.is_staff = lambda: store.signed_in and request.user.is_staff
    return store


def lock_store(player: str) -> RoundStore:
    """Any player's rounds, locked until the caller's transaction ends."""
    return RoundStore(_lock(None, player), player)


def renew(response: HttpResponse, store: RoundStore) -> None:
    """Renew the cookies that identify the player and their session."""
    assert store.player
    identity.remember(response, store.player)
    if store.signed_in:  # The session cookie is the login's.
        return
    response.set_cookie(
        settings.SESSION_COOKIE_NAME,
        store.session.session_key or "",
        max_age=settings.SESSION_COOKIE_AGE,
        httponly=True,
        samesite="Lax",
    )
