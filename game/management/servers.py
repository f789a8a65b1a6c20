"""The server: uvicorn, in one process anywhere, or in several under gunicorn."""

import asyncio
import gc
import os
import signal
import socket
import sys
from contextlib import suppress
from importlib.util import find_spec
from typing import Any

import uvicorn
from django.core.handlers.wsgi import WSGIHandler
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from game.management.bridge import Bridge
from game.management.database import keep_tidy
from game.players import rows
from game.text import say

THREADS = 4
MAX_BODY = 1024 * 1024  # No more of a body is kept.
MAX_HEAD = 256 * 1024
BACKLOG = 4096
OPEN_FILES = 65536  # A browser keeps up to six connections.
IDLE = 75  # Seconds that a connection may be silent, or take over sending a request.
GRACE = 10  # Seconds for the requests in hand, after SIGTERM.


class Protocol(HttpToolsProtocol):
    """Adds what uvicorn lacks: limits on the time that a request takes to come, and on its head."""

    head_size: int | None = 0  # None while a body is coming.

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.cut_off = self.loop.call_later(IDLE, transport.close)

    def connection_lost(self, exc: Exception | None) -> None:
        self.cut_off.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self.cut_off.cancelled():
            self.cut_off = self.loop.call_later(IDLE, self.transport.close)
        if self.head_size is not None:
            self.head_size += len(data)
        super().data_received(data)
        if (self.head_size or 0) > MAX_HEAD:
            self.send_400_response(say("serve-long-head").encode("ascii", "replace").decode())

    def on_headers_complete(self) -> None:
        self.head_size = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self.head_size = 0
        if not self.cycle.response_complete:  # Or no other timer would follow this one.
            self.cut_off.cancel()
        super().on_message_complete()


OPTIONS: dict[str, Any] = {
    "http": Protocol,
    "workers": 1,
    "ws": "none",
    "lifespan": "off",
    "interface": "asgi3",
    "log_config": None,
    "access_log": False,
    "server_header": False,
    "proxy_headers": False,  # RIVER_PROXY_COUNT decides which to trust.
    "backlog": BACKLOG,
    "timeout_keep_alive": IDLE,
    "timeout_graceful_shutdown": GRACE,
}


def can_fork() -> bool:
    """Whether this platform can run several workers."""
    return bool(hasattr(os, "fork") and find_spec("gunicorn"))


def usual_workers() -> int:
    """One for each core, up to two."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, 2) if can_fork() else 1


def run(application: WSGIHandler, listener: socket.socket, workers: int) -> None:
    """Serve until stopped, and then finish the requests in hand."""
    bridge = Bridge(application, THREADS, MAX_BODY)
    _allow_many_connections()
    sys.setswitchinterval(0.001)  # An action gives way at each query, and must soon be back.
    gc.freeze()  # What is loaded by now need never be swept.
    gc.set_threshold(20_000)  # A request's objects are mostly freed without a sweep.
    if workers > 1:
        from .workers import run as run_several

        rows.share_turns()
        run_several(bridge, listener, workers, OPTIONS, _begin)
    else:
        _begin()
        uvicorn.Server(uvicorn.Config(bridge, **OPTIONS)).run([listener])


def _begin() -> None:
    for stop in (signal.SIGTERM, signal.SIGINT):  # uvicorn raises it again once it has finished.
        signal.signal(stop, lambda *details: sys.exit())
    keep_tidy()


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (10240, hard, OPEN_FILES):  # macOS may take only the first.
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
