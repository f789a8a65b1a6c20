"""Running Granian. A worker may import this module before Django is set up."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django.conf import settings
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

BACKLOG = 4096
CONNECTIONS = 16384  # For each worker. A browser keeps up to six open.
OPEN_FILES = 65536
MAX_HEAD = 256 * 1024
IDLE = 75  # Seconds that a connection may be silent, or take over a request's head.
GRACE = 10  # Seconds for the requests in hand, after SIGTERM.


def can_run_several() -> bool:
    """Whether this platform can run several workers."""
    return sys.platform != "win32"


def usual_workers() -> int:
    """One for each core, up to two."""
    if not can_run_several():
        return 1
    if sys.platform == "linux":
        return min(len(os.sched_getaffinity(0)), 2)
    return min(os.cpu_count() or 1, 2)


def load_site(overrides: dict[str, Any]) -> Callable[..., Any]:
    """The ASGI application, with these settings changed."""
    for name, value in overrides.items():
        setattr(settings, name, value)
    from riverreckoning.wsgi import application  # isort: skip  (It sets Django up for the rest.)

    from .gateway import Gateway

    return Gateway(application)


def run(
    address: str, port: int, workers: int, overrides: dict[str, Any], announce: Callable[[], None]
) -> None:
    """Serve until stopped, and then finish the requests in hand. `announce` runs once it is up."""
    _allow_many_connections()
    _prefer_forking(workers)
    server = Granian(
        "riverreckoning",
        address=address,
        port=port,
        workers=workers,
        interface=Interfaces.ASGINL,
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(header_read_timeout=IDLE * 1000, max_buffer_size=MAX_HEAD),
        websockets=False,
        backlog=BACKLOG,
        backpressure=CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=GRACE,
        log_level=LogLevels.error,
        log_dictconfig={"handlers": {}, "loggers": {}},  # So its errors go to the site's log.
    )
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        server.on_startup(_stop_with_the_terminal)
    threading.Thread(target=_once_listening, args=(address, port, announce), daemon=True).start()
    server.serve(target_loader=partial(_start_worker, overrides), wrap_loader=False)


def _start_worker(overrides: dict[str, Any]) -> Callable[..., Any]:
    application = load_site(overrides)
    from .database import keep_tidy

    keep_tidy()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    sys.setswitchinterval(0.001)  # An action gives way at each query, and must soon be back.
    sweep_less()
    return application


def sweep_less() -> None:
    """Keep the garbage collector's pauses few and short. Call it once the site is loaded."""
    gc.freeze()  # What is loaded by now need never be swept.
    gc.set_threshold(20_000)  # A request's objects are mostly freed without a sweep.


def _prefer_forking(workers: int) -> None:
    """On Linux, where it is safe, a forked worker starts at once with the site already loaded."""
    from game.players import rows

    if sys.platform == "linux":
        multiprocessing.set_start_method("fork", force=True)
        if workers > 1:
            rows.share_turns()


def _end_with_parent() -> None:
    """Free the port even if `serve` itself is killed outright."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _stop_with_the_terminal() -> None:
    """Granian would take SIGHUP for an order to reload."""
    signal.signal(signal.SIGHUP, lambda *details: signal.raise_signal(signal.SIGTERM))


def _once_listening(address: str, port: int, announce: Callable[[], None]) -> None:
    address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
    while True:
        with socket.socket(address_family(address)) as probe:
            if probe.connect_ex((address, port)) == 0:
                break
        time.sleep(0.02)
    announce()


def address_family(host: str) -> socket.AddressFamily:
    """IPv6 for an IPv6 address, and IPv4 for any other address or name."""
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (10240, hard, OPEN_FILES):  # macOS may take only the first.
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
