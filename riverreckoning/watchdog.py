"""Giving up on a PostgreSQL that has stopped answering, but has not closed its connections.

psycopg would wait for ever, and so would each of the server's threads in turn. The database's own
timeouts cannot help, and TCP's do not when a proxy or a frozen machine still acknowledges packets.
"""

import logging
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

import psycopg
from django.db.backends.base.base import BaseDatabaseWrapper
from psycopg.pq import TransactionStatus

PATIENCE = 10  # Seconds that one query may take.
logger = logging.getLogger(__name__)
_waited: WeakKeyDictionary[psycopg.Connection[Any], int] = WeakKeyDictionary()  # In seconds.
_adding = threading.Lock()


def watch(connection: BaseDatabaseWrapper) -> None:
    """Cut this connection if a query on it ever goes unanswered."""
    with _adding:
        _waited[connection.connection] = 0
        if not any(thread.name == "watchdog" for thread in threading.enumerate()):
            threading.Thread(target=_patrol, daemon=True, name="watchdog").start()
    if _count_afresh not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _count_afresh)


def _count_afresh(
    execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]
) -> Any:
    with _adding:
        _waited[context["connection"].connection] = 0
    return execute(sql, params, many, context)


def _patrol() -> None:
    while True:
        time.sleep(1)
        with _adding:
            watched = list(_waited)
        _inspect(watched)


def _inspect(watched: list[psycopg.Connection[Any]]) -> None:
    for each in watched:
        if each.info.transaction_status == TransactionStatus.ACTIVE:
            _waited[each] += 1
        else:
            _waited[each] = 0
    silent = [each for each in watched if _waited[each] >= PATIENCE]
    if silent:
        logger.error("PostgreSQL has not answered for %d seconds, so we hang up.", PATIENCE)
        # The idle ones are likely dead too, and each would cost a player the same wait.
        idle = [each for each in watched if each.info.transaction_status == TransactionStatus.IDLE]
        for each in silent + idle:
            _cut(each)


def _cut(connection: psycopg.Connection[Any]) -> None:
    """Wake whoever waits on it with an error. Only its own thread may close it."""
    with (
        suppress(OSError, psycopg.Error),
        socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as line,
    ):
        line.shutdown(socket.SHUT_RDWR)
