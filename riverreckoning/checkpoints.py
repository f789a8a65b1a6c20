"""Moving SQLite's write-ahead log into its database, clear of the WAL-reset bug.

In SQLite 3.7.0 to 3.51.2, a checkpoint that starts just as another connection commits can corrupt
the database. SQLite's automatic checkpoints can do that, as they run after the write lock is let
go. So they are off, and each checkpoint here runs while the write lock is held.
"""

import logging
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from django.db import connection

from .environment import LOG_LIMIT

LOCK_PATIENCE = 0.05  # Seconds. If the lock is not free by then, a later request tries.
LEAST_GAP = 0.5  # Seconds between tries, since the log stays long until the next write.
logger = logging.getLogger(__name__)
_next_try = 0.0


def checkpoint(database: Path) -> None:
    """Copy the log into the database. SQLite refuses that inside a transaction, so it takes two."""
    with (
        closing(sqlite3.connect(database, timeout=LOCK_PATIENCE)) as guard,
        closing(sqlite3.connect(database, timeout=LOCK_PATIENCE)) as copier,
    ):
        copier.execute("PRAGMA fullfsync=ON")
        guard.execute("BEGIN IMMEDIATE")
        copier.execute("PRAGMA wal_checkpoint(PASSIVE)")


def checkpoint_if_due(**details: object) -> None:
    """After a request, keep the log short."""
    global _next_try
    if connection.vendor != "sqlite" or time.monotonic() < _next_try:
        return
    _next_try = time.monotonic() + LEAST_GAP
    database = Path(connection.settings_dict["NAME"])
    try:
        if Path(f"{database}-wal").stat().st_size > LOG_LIMIT:
            checkpoint(database)
    except FileNotFoundError:
        pass  # There is no log while no connection is open.
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
            logger.warning("Could not checkpoint the database: %s", error)
