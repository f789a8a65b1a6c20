"""How often one address may do the things that cost the server most."""

import time
from ipaddress import ip_address, ip_network

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

PER_MINUTE = {"sessions": 300, "uploads": 2400, "workshop": 6000, "sets": 120, "codes": 10}


class TooFastError(Exception):
    """An address has used up this minute's allowance."""


def client_address(request: HttpRequest) -> str:
    """The address that the outermost trusted proxy saw. An IPv6 client counts as its /64."""
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")
    hops = [*forwarded, request.META.get("REMOTE_ADDR", "")]
    for candidate in (hops[max(0, len(hops) - 1 - settings.PROXY_COUNT)], hops[-1]):
        try:
            address = ip_address(candidate.strip())
        except ValueError:
            continue
        if address.version == 4:
            return str(address)
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False)[0])
    return "0.0.0.0"


def _key(request: HttpRequest, kind: str) -> str:
    return f"{kind}/{client_address(request)}/{int(time.time() // 60)}"


def check(request: HttpRequest, kind: str) -> None:
    """Refuse an address that has no uses left, without counting one."""
    if cache.get(_key(request, kind), 0) >= PER_MINUTE[kind]:
        raise TooFastError


def count(request: HttpRequest, kind: str) -> None:
    """Count one use, and refuse it if it is one too many. Each process counts for itself."""
    if not settings.RATE_LIMIT:
        return
    key = _key(request, kind)
    cache.add(key, 0, timeout=120)
    if cache.incr(key) > PER_MINUTE[kind]:
        raise TooFastError
