"""How a server's database connections differ from a command's."""

import os
from pathlib import Path

from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper

from .environment import COMMAND_PATIENCE

PATIENCE_MS = 2000  # For a lock. The page gives up at six seconds, and must see the 503 first.


def prepare(connection: BaseDatabaseWrapper, **details: object) -> None:
    """Wait only briefly for locks, and keep no connection that was opened read-only."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            if connection.settings_dict["OPTIONS"].get("timeout") == COMMAND_PATIENCE:
                cursor.execute(f"PRAGMA busy_timeout = {PATIENCE_MS}")
            files = (
                Path(f"{connection.settings_dict['NAME']}{end}") for end in ("", "-wal", "-shm")
            )
            writable = all(os.access(file, os.W_OK) for file in files if file.exists())
        else:
            cursor.execute(
                "SELECT current_setting('transaction_read_only'),"
                " set_config('lock_timeout', %s, false)",
                [str(PATIENCE_MS)],
            )
            writable = cursor.fetchone()[0] == "off"
    if not writable:
        connection.close_at = 0  # At the end of this request.


def drop_connection() -> None:
    """Have the next request connect afresh, since a connection can outlive its fault's cure."""
    if not connection.in_atomic_block:
        connection.close()
