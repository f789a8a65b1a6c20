"""Keeping the database ready and tidy."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from axes.models import AccessAttempt, AccessLog
from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import Error, connection, transaction
from django.db.models import Model
from filelock import FileLock

from game.models import Erasure, Player, Transfer
from game.players import records
from game.players.running_days import note_today, surely_older_than

TIDY_EVERY = 6 * 3600
SESSIONS_AT_ONCE = 1000
PLAYERS_AT_ONCE = 25
PAUSE = 0.02  # Seconds. A writer that waits for SQLite's lock looks about this often.
SESSION_LIFE = timedelta(seconds=settings.SESSION_COOKIE_AGE)
SIGN_IN_LOG_LIFE = timedelta(days=30)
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


def exists() -> bool:
    """Whether the site's tables have been made. Asking makes no empty file."""
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).is_file():
        return False
    return has_table(Player)


def has_table(model: type[Model]) -> bool:
    """Whether a model's migration has been run."""
    return model._meta.db_table in connection.introspection.table_names()


def migrate() -> None:
    """Bring the database up to date, even if several servers start at once."""
    with _alone():
        call_command("migrate", interactive=False, verbosity=0)


def _gently(delete_some: Callable[[], int]) -> None:
    """Delete until nothing is left, leaving the write lock free for more than half the time."""
    while True:
        start = time.monotonic()
        with transaction.atomic():
            if not delete_some():
                return
        time.sleep(PAUSE + time.monotonic() - start)


def _some_sessions(renewed_before: datetime) -> int:
    expired = Session.objects.filter(expire_date__lt=renewed_before + SESSION_LIFE)
    return expired.filter(pk__in=expired.values("pk")[:SESSIONS_AT_ONCE]).delete()[0]


def _some_records(seen_before: datetime) -> int:
    lapsed = Player.objects.filter(seen__lt=seen_before.date())
    players = lapsed.select_for_update().values_list("pk", flat=True)[:PLAYERS_AT_ONCE]
    for player in players:
        records.erase(player)
    return len(players)


def _delete_sign_in_logs(made_before: datetime) -> None:
    for log in (AccessAttempt, AccessLog):
        log.objects.filter(attempt_time__lt=made_before).delete()


def delete_expired() -> None:
    """Delete expired sessions, lapsed records and old sign-in logs, without stalling play."""
    note_today()
    _gently(partial(_some_sessions, surely_older_than(SESSION_LIFE)))
    _gently(partial(_some_records, surely_older_than(records.KEPT)))
    Erasure.objects.filter(at__lt=surely_older_than(records.KEPT)).delete()
    Transfer.objects.filter(expires__lt=surely_older_than(SESSION_LIFE)).delete()
    _delete_sign_in_logs(surely_older_than(SIGN_IN_LOG_LIFE))


def keep_tidy() -> None:
    """Tidy now and every few hours, for as long as this process lives."""

    def loop() -> None:
        while True:
            try:
                with FileLock(settings.DATA_DIR / "tidy.lock"):  # Workers take turns.
                    delete_expired()
            except (Error, OSError) as error:
                logger.warning("Could not tidy the database: %s", error)
            connection.close()
            time.sleep(TIDY_EVERY)

    threading.Thread(target=loop, daemon=True, name="tidy").start()
