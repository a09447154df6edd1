"""The networks that this computer is on."""

import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address

import psutil

_VIRTUAL_ADAPTER = re.compile(
    r"docker|^br-|^veth|virbr|vmnet|vmware|vbox|virtual|^u?tun|^wg|vpn|tailscale", re.I
)
_VIRTUALBOX = "192.168.56.1"
"""Windows calls its adapter plain Ethernet."""
_HOTSPOTS = ("192.168.137.1", "192.168.2.1", "10.42.0.1")
"""What Windows, macOS and Linux call themselves on a hotspot of their own."""


@dataclass(frozen=True)
class Network:
    """A connected adapter, and this computer's address on it."""

    adapter: str
    address: str

    @property
    def is_hotspot(self) -> bool:
        return self.address in _HOTSPOTS

    @property
    def is_virtual(self) -> bool:
        return self.address == _VIRTUALBOX or bool(_VIRTUAL_ADAPTER.search(self.adapter))


def networks(picked: str | None = None) -> list[Network]:
    """The `picked` adapter's first, and then those that phones are likeliest to be on."""

    def unlikelihood(network: Network) -> tuple[bool, ...]:
        address = IPv4Address(network.address)
        oddities = network.is_virtual, address.is_link_local, not address.is_private
        return network.adapter != picked, not network.is_hotspot, *oddities

    connected = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        Network(name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in connected and each.family == socket.AF_INET
    ]
    usable = (each for each in found if not IPv4Address(each.address).is_loopback)
    return sorted(usable, key=unlikelihood)
