"""Where this machine can be reached from its network."""

import re
from ipaddress import ip_address

import ifaddr

VIRTUAL = r"(?i)docker|br-|veth|virbr|vmnet|vbox|tun|tap|wg|tailscale|.*virtual"


def addresses(with_ipv6: bool) -> list[str]:
    """Its addresses as URLs spell them, the likeliest first: real adapters, and then IPv4."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = bool(re.match(VIRTUAL, adapter.nice_name))
        for each in adapter.ips:
            address = ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            six = address.version == 6
            if not (address.is_loopback or address.is_link_local) and (with_ipv6 or not six):
                found.append((virtual, six, f"[{address}]" if six else str(address)))
    return [name for *_, name in sorted(found, key=lambda each: each[:2])]
