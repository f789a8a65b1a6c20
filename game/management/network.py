"""Where this machine can be reached from its network."""

import re
from collections.abc import Iterator
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

Address = IPv4Address | IPv6Address
VIRTUAL = r"(?i)docker|br-|veth|virbr|vmnet|vbox|tun|tap|wg|tailscale|.*virtual"


def addresses(with_ipv6: bool) -> list[str]:
    """Its addresses as URLs spell them, the likeliest first: real adapters, and then IPv4."""
    found = []
    for adapter in ifaddr.get_adapters():
        found += [(_is_virtual(adapter), address) for address in _reachable(adapter)]
    found.sort(key=lambda each: (each[0], each[1].version))
    return [_spelled(address) for _, address in found if with_ipv6 or address.version == 4]


def _is_virtual(adapter: ifaddr.Adapter) -> bool:
    return bool(re.match(VIRTUAL, adapter.nice_name))


def _reachable(adapter: ifaddr.Adapter) -> Iterator[Address]:
    for each in adapter.ips:
        address = ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
        if not (address.is_loopback or address.is_link_local):
            yield address


def _spelled(address: Address) -> str:
    return f"[{address}]" if address.version == 6 else str(address)
