"""Where to listen: on one address of the home network, unless the player names another."""

from __future__ import annotations

from ipaddress import ip_address, ip_network
from typing import NamedTuple

import ifaddr

from engine.cards import quoted

# The likeliest to be the Wi-Fi comes first: containers and VPNs favour the later ones.
HOME_NETWORKS = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


class Place(NamedTuple):
    address: str
    port: int | None = None  # None is the first of the usual ones that is free

    def __str__(self) -> str:
        """As a browser writes it in a link, and in Host."""
        address = f"[{self.address}]" if ":" in self.address else self.address
        return address if self.port in (None, 80) else f"{address}:{self.port}"


def home_addresses() -> dict[str, str]:
    """This machine's addresses on private networks, each with its adapter's name."""
    own = {
        it.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for it in adapter.ips
        if isinstance(it.ip, str)  # IPv4
    }
    return {it: own[it] for network in HOME_NETWORKS for it in own if ip_address(it) in network}


def usual_place(before: Place | None) -> Place | None:
    """Where a match was beamed before, as far as that can be had; None with no network."""
    if before and ip_address(before.address).is_loopback:
        return before
    home = home_addresses()
    if before and before.address in home:
        return before
    return next((Place(address, before.port if before else None) for address in home), None)


def read_place(text: str) -> Place:
    """ADDRESS[:PORT], with an IPv6 address in brackets if it has a port; or a ValueError."""
    name, colon, port = text.strip().rpartition(":")
    if not colon or (":" in name and not name.endswith("]")):
        name, colon = text.strip(), ""
    try:
        address = ip_address("127.0.0.1" if name == "localhost" else name.strip("[]"))
    except ValueError:
        raise ValueError(f"{quoted(name)} is not an address, such as 192.168.1.20") from None
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_unspecified or address.is_multicast:
        raise ValueError(f"Beam listens on one address of this machine, and {address} is not one")
    if colon and not (port.isascii() and port.isdigit() and len(port) < 6 and int(port) < 65536):
        raise ValueError(f"{quoted(port)} is not a port, from 0 to 65535")
    return Place(str(address), int(port) if colon else None)
