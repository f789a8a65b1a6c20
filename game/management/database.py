"""Keeping the database ready and tidy."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from axes.handlers.proxy import AxesProxyHandler
from django.conf import settings
from django.core.management import call_command
from django.db import Error, connection
from filelock import FileLock

from game.players import records

TIDY_EVERY = 6 * 3600
MIGRATION_LOCK = 0x52495645
logger = logging.getLogger(__name__)


@contextmanager
def _alone() -> Iterator[None]:
    """Keep other processes that share this database waiting."""
    if connection.vendor != "postgresql":
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


def migrate() -> None:
    """Bring the database up to date, even if several servers start at once."""
    with _alone():
        call_command("migrate", interactive=False, verbosity=0)


def delete_expired() -> None:
    """Delete expired sessions, lapsed records and old sign-in logs."""
    call_command("clearsessions")
    records.erase_lapsed()
    AxesProxyHandler.reset_logs(age_days=30)


def keep_tidy() -> None:
    """Tidy now and every few hours, for as long as this process lives."""

    def loop() -> None:
        while True:
            try:
                delete_expired()
            except Error as error:
                logger.warning("Could not tidy the database: %s", error)
            connection.close()
            time.sleep(TIDY_EVERY)

    threading.Thread(target=loop, daemon=True, name="tidy").start()
