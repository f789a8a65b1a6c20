"""Several processes, under gunicorn. This module cannot be imported on Windows."""

import os
import signal
import socket
import sys
import threading
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from uvicorn_worker import UvicornWorker

from .bridge import Bridge


def _listeners(first: socket.socket, count: int) -> list[socket.socket]:
    """A socket for each worker, where Linux will deal connections evenly between them.

    On one shared socket the quickest worker takes most, and a kept-alive connection never moves.
    """
    listeners = [first]
    with suppress(OSError):
        six = first.family == socket.AF_INET6
        both = six and not first.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY)
        while sys.platform == "linux" and len(listeners) < count:
            first.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
            listeners.append(
                socket.create_server(
                    first.getsockname(), family=first.family, reuse_port=True, dualstack_ipv6=both
                )
            )
    return listeners


def _give_a_listener(arbiter: Arbiter, worker: UvicornWorker) -> None:
    taken = [each.sockets[0] for each in arbiter.WORKERS.values()]
    worker.sockets = [min(arbiter.LISTENERS, key=taken.count)]


def _close_the_others(arbiter: Arbiter, worker: UvicornWorker) -> None:
    for each in {*arbiter.LISTENERS} - {*worker.sockets}:
        each.close()


def run(
    bridge: Bridge,
    listener: socket.socket,
    count: int,
    options: dict[str, Any],
    begin: Callable[[], None],
) -> None:
    """Serve with that many uvicorns, each of which has these options and calls `begin` first."""
    watched, held = os.pipe()  # It closes when this process ends, however that comes about.

    class Worker(UvicornWorker):  # type: ignore[misc]
        CONFIG_KWARGS = options

    def end_with_parent() -> None:
        os.read(watched, 1)
        os._exit(1)

    def started(worker: Worker) -> None:
        os.close(held)
        threading.Thread(target=end_with_parent, daemon=True).start()
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        # A worker that is stopped as it starts has no request in hand, and nothing to warn of.
        warnings.filterwarnings("ignore", "coroutine 'UvicornWorker._serve' was never awaited")
        begin()

    config = {
        "bind": [f"fd://{each.detach()}" for each in _listeners(listener, count)],
        "backlog": options["backlog"],
        "workers": count,
        "worker_class": Worker,
        "graceful_timeout": options["timeout_graceful_shutdown"] + 1,
        "control_socket_disable": True,
        "loglevel": "warning",
        "pre_fork": _give_a_listener,
        "post_fork": _close_the_others,
        "post_worker_init": started,
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name in config.keys() & self.cfg.settings.keys():
                self.cfg.set(name, config[name])

        def load(self) -> Bridge:
            return bridge

    arbiter = Arbiter(Server())
    arbiter.handle_int = arbiter.handle_term  # Ctrl-C finishes the requests in hand too.
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # So does closing the terminal.
        arbiter.handle_hup = arbiter.handle_term
    arbiter.run()
