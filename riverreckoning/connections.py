"""How a server's database connections differ from a command's."""

import os
from pathlib import Path

from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper

from .environment import COMMAND_PATIENCE

PATIENCE_MS = 2000  # For a lock. The page gives up at six seconds, and must see the 503 first.
ABANDONED_MS = 30_000  # PostgreSQL then ends a silent transaction, which may hold a player's row.


def prepare(connection: BaseDatabaseWrapper, **details: object) -> None:
    """Wait only briefly for the database, and keep no connection that was opened read-only."""
    if connection.vendor == "sqlite":
        writable = _prepare_sqlite(connection)
    else:
        writable = _prepare_postgres(connection)
    if not writable:
        connection.close_at = 0  # At the end of this request.


def _prepare_sqlite(connection: BaseDatabaseWrapper) -> bool:
    """Returns whether it can write."""
    with connection.cursor() as cursor:
        if connection.settings_dict["OPTIONS"].get("timeout") == COMMAND_PATIENCE:
            cursor.execute(f"PRAGMA busy_timeout = {PATIENCE_MS}")
    name = connection.settings_dict["NAME"]
    files = [Path(f"{name}{suffix}") for suffix in ("", "-wal", "-shm")]
    return all(os.access(file, os.W_OK) for file in files if file.exists())


def _prepare_postgres(connection: BaseDatabaseWrapper) -> bool:
    """Returns whether it can write."""
    from . import watchdog  # It needs psycopg, which is optional.

    watchdog.watch(connection)
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT current_setting('transaction_read_only'),"
            " set_config('lock_timeout', %s, false),"
            " set_config('idle_in_transaction_session_timeout', %s, false)",
            [str(PATIENCE_MS), str(ABANDONED_MS)],
        )
        return bool(cursor.fetchone()[0] == "off")


def drop_connection() -> None:
    """Have the next request connect afresh, since a connection can outlive its fault's cure."""
    if not connection.in_atomic_block:
        connection.close()
