"""The WSGI servers: waitress for one process anywhere, gunicorn for several."""

import socket

import waitress
from django.core.handlers.wsgi import WSGIHandler

from game.management.database import keep_tidy

THREADS = 4
MAX_BODY = 1024 * 1024  # Waitress reads a whole body before Django can refuse it.


def run(application: WSGIHandler, listener: socket.socket, workers: int) -> None:
    """Serve until stopped."""
    if workers > 1:
        _gunicorn(application, listener, workers)
        return
    keep_tidy()
    waitress.serve(
        application,
        sockets=[listener],
        threads=THREADS,
        connection_limit=500,
        asyncore_use_poll=True,
        max_request_body_size=MAX_BODY,
        clear_untrusted_proxy_headers=False,  # RIVER_PROXY_COUNT decides which to trust.
    )


def _gunicorn(application: WSGIHandler, listener: socket.socket, workers: int) -> None:
    from gunicorn.app.base import BaseApplication

    config = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "threads": THREADS,
        "keepalive": 75,
        "graceful_timeout": 5,
        "limit_request_line": 8190,
        "secure_scheme_headers": {},
        "control_socket_disable": True,
        "loglevel": "warning",
        "post_worker_init": lambda worker: keep_tidy(),
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name in config.keys() & self.cfg.settings.keys():
                self.cfg.set(name, config[name])

        def load(self) -> WSGIHandler:
            return application

    Server().run()
