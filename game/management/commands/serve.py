import socket
from functools import partial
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
        host = options["host"].strip("[]")
        workers = self._workers(options["workers"])
        with _reserve(host, options["port"]) as reserved:
            address, port, *_ = reserved.getsockname()
            allowed = _allowed_hosts(host)
            origins = _network_origins(host, port, allowed)
            overrides = {
                "DEBUG": False,
                "ALLOWED_HOSTS": allowed,
                "NETWORK_ORIGIN": next(iter(origins), ""),
            }
            migrate()
            servers.load_site(overrides)  # So that a fault in the set-up shows before any worker.
        connections.close_all()  # Workers must not share one.
        servers.run(address, port, workers, overrides, partial(self._announce, host, port, origins))

    def _workers(self, wanted: int) -> int:
        if wanted < 1:
            raise CommandError(say("serve-workers-range"))
        if wanted > 1 and not servers.can_run_several():
            self.stderr.write(say("serve-one-worker"))
            return 1
        return wanted

    def _announce(self, host: str, port: int, origins: list[str]) -> None:
        lines = [say("serve-at", url=f"http://{_name(host)}:{port}{settings.PUBLIC_PATH}/")]
        if settings.PUBLIC_URL:
            lines.append(say("serve-public", url=f"{settings.PUBLIC_URL}/"))
        lines += [say("serve-network", url=f"{origin}/") for origin in origins]
        self.stdout.write("\n".join(lines))
        self.stdout.flush()


def _name(host: str) -> str:
    """The host as a URL on this machine spells it."""
    if host in EVERYWHERE:
        return "localhost"
    if ":" in host:
        return f"[{host}]"
    return host


def _allowed_hosts(host: str) -> list[str]:
    if environment.hosts():
        return list(settings.ALLOWED_HOSTS)
    if host in EVERYWHERE and not settings.PUBLIC_URL:
        return ["*"]
    return [*settings.ALLOWED_HOSTS, _name(host)]


def _network_origins(host: str, port: int, allowed: list[str]) -> list[str]:
    """Where others on the network can reach a site that has no public address."""
    if settings.PUBLIC_URL or host not in EVERYWHERE:
        return []
    addresses = network.addresses(with_ipv6=host == "::")
    return [f"http://{each}:{port}" for each in addresses if validate_host(each, allowed)]


def _reserve(host: str, port: int) -> socket.socket:
    """Hold the port while the site loads. Granian itself would share it with another `serve`."""
    if not 0 <= port <= 65535:
        raise CommandError(say("serve-port-range"))
    family = servers.address_family(host)
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise CommandError(say("serve-cannot-listen", host=host, port=port, cause=cause)) from None
