"""How often one address may do the things that cost the server most."""

import time
from ipaddress import ip_address, ip_network

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

PER_MINUTE = {
    "sessions": 300,
    "uploads": 2400,
    "workshop": 6000,
    "sets": 120,
    "codes": 600,  # Wrong transfer codes.
    "browser-codes": 10,  # The same, from one browser.
}


class TooFastError(Exception):
    """An address has used up this minute's allowance."""


def client_address(request: HttpRequest) -> str:
    """The address that the outermost trusted proxy saw. An IPv6 client counts as its /64."""
    peer = request.META.get("REMOTE_ADDR", "")
    hops = [*request.headers.get("X-Forwarded-For", "").split(","), peer]
    trusted = hops[-(settings.PROXY_COUNT + 1) :]
    return _address(trusted[0]) or _address(peer) or "0.0.0.0"


def _address(hop: str) -> str | None:
    """The address in an entry of X-Forwarded-For. Some proxies add the client's port."""
    hop = hop.strip()
    if hop.startswith("["):
        hop = hop[1:].partition("]")[0]
    elif hop.count(":") == 1:
        hop = hop.partition(":")[0]
    try:
        address = ip_address(hop)
    except ValueError:
        return None
    if address.version == 4:
        return str(address)
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False)[0])


def count(request: HttpRequest, kind: str) -> None:
    """Count one use, and refuse it if it is one too many. Each process counts for itself."""
    _count(kind, client_address(request))


def check_codes(request: HttpRequest, browser: str) -> None:
    """Refuse any code from a browser, or an address, that has tried too many wrong ones."""
    _check("browser-codes", browser)
    _check("codes", client_address(request))


def count_wrong_code(request: HttpRequest, browser: str) -> None:
    """Count against the browser, so that one pupil's typing leaves the school's allowance."""
    _count("browser-codes", browser)
    _count("codes", client_address(request))


def _key(kind: str, whose: str) -> str:
    return f"{kind}/{whose}/{int(time.time() // 60)}"


def _check(kind: str, whose: str) -> None:
    if cache.get(_key(kind, whose), 0) >= PER_MINUTE[kind]:
        raise TooFastError


def _count(kind: str, whose: str) -> None:
    if not settings.RATE_LIMIT:
        return
    key = _key(kind, whose)
    cache.add(key, 0, timeout=120)
    if cache.incr(key) > PER_MINUTE[kind]:
        raise TooFastError
