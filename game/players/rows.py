"""A session's row, in plain SQL. Building these queries with the ORM took a third of an action."""

import multiprocessing
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import Any

from django.contrib.sessions.backends.db import SessionStore
from django.db import connection

RENEW = "UPDATE django_session SET expire_date = %s WHERE session_key = %s"
READ = "SELECT session_data FROM django_session WHERE session_key = %s"
WRITE = "UPDATE django_session SET session_data = %s WHERE session_key = %s"
TURN = 0.05  # Seconds to wait for a turn, which only saves time: the database's lock decides.
_turns: Any = None


def share_turns() -> None:
    """Have the workers forked after this queue for SQLite's write lock.

    SQLite itself sleeps and tries again, which leaves the lock idle while actions pile up.
    """
    global _turns
    if connection.vendor == "sqlite":
        with suppress(OSError, ImportError):  # Some containers have no semaphores.
            _turns = multiprocessing.get_context("fork").Lock()


@contextmanager
def turn() -> Iterator[None]:
    """This worker's turn to write."""
    if _turns:
        _turns.acquire(timeout=TURN)
    try:
        yield
    finally:
        if _turns:
            with suppress(ValueError):  # Even if it never came, in case its holder was killed.
                _turns.release()


class PlayerSession(SessionStore):
    """A session that lasts until its row is deleted, so that a wrong clock cannot hide it."""

    key_salt = SessionStore().key_salt  # Django's own would follow this class's name.

    def load(self) -> dict[str, Any]:
        with connection.cursor() as cursor:
            cursor.execute(READ, [self.session_key])
            row = cursor.fetchone()
        if row is None:
            return {}
        return self.decode(row[0])


class LockedSession(PlayerSession):
    """A player's session whose row exists, and is locked until the transaction ends."""

    def lock(self, expiry: datetime) -> bool:
        """Lock the row by renewing it. Returns whether there is one."""
        with connection.cursor() as cursor:
            cursor.execute(
                RENEW, [connection.ops.adapt_datetimefield_value(expiry), self.session_key]
            )
            if not cursor.rowcount:
                return False
        self._session_cache = self.load()
        return True

    def save(self, must_create: bool = False) -> None:
        with connection.cursor() as cursor:
            cursor.execute(WRITE, [self.encode(self._session_cache), self.session_key])
