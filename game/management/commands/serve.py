import socket
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connections
from django.http.request import validate_host

from game.management import network, servers
from game.management.database import migrate
from game.text import say
from riverreckoning import environment

EVERYWHERE = ("0.0.0.0", "::")


class Command(BaseCommand):
    help = say("serve-help")
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help=say("serve-help-host"))
        parser.add_argument("--port", type=int, default=8000, help=say("serve-help-port"))
        parser.add_argument(
            "--workers", type=int, default=servers.usual_workers(), help=say("serve-help-workers")
        )

    def handle(self, *args: Any, **options: Any) -> None:
        host, workers = options["host"].strip("[]"), options["workers"]
        if workers < 1:
            raise CommandError(say("serve-workers-range"))
        if workers > 1 and not servers.can_fork():
            self.stderr.write(say("serve-one-worker"))
            workers = 1
        listener = _listen(host, options["port"])
        name = "localhost" if host in EVERYWHERE else f"[{host}]" if ":" in host else host
        settings.DEBUG = False
        if not environment.hosts():
            open_to_all = host in EVERYWHERE and not settings.PUBLIC_URL
            settings.ALLOWED_HOSTS.append("*" if open_to_all else name)
        migrate()
        connections.close_all()  # Workers must not share one.
        from riverreckoning.wsgi import application

        port = listener.getsockname()[1]
        self.stdout.write(say("serve-at", url=f"http://{name}:{port}{settings.PUBLIC_PATH}/"))
        if settings.PUBLIC_URL:
            self.stdout.write(say("serve-public", url=f"{settings.PUBLIC_URL}/"))
        elif host in EVERYWHERE:
            for address in network.addresses(with_ipv6=host == "::"):
                if validate_host(address, settings.ALLOWED_HOSTS):
                    origin = f"http://{address}:{port}"
                    settings.NETWORK_ORIGIN = settings.NETWORK_ORIGIN or origin
                    self.stdout.write(say("serve-network", url=f"{origin}/"))
        self.stdout.flush()
        servers.run(application, listener, workers)


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError(say("serve-port-range"))
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server(
            (host, port), family=family, backlog=servers.BACKLOG, dualstack_ipv6=both
        )
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise CommandError(say("serve-cannot-listen", host=host, port=port, cause=cause)) from None
