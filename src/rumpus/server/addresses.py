"""The addresses at which this server can be reached."""

import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

import segno
from markupsafe import Markup

from rumpus.core.errors import BadInput
from rumpus.server.networks import networks

LOOPBACK = "127.0.0.1"

_ORIGIN = re.compile(r"https?://([a-z0-9_.-]+|\[[0-9a-f:.]+\])(:[0-9]{1,5})?")
_USUAL_PORT = re.compile(r"(?P<plain>http://.*):80|(?P<secure>https://.*):443")


@dataclass(frozen=True)
class Link:
    """A page's full address, to show or share."""

    origin: str
    path: str
    is_for_others: bool
    """False where it only works on the computer that serves."""

    @property
    def url(self) -> str:
        return self.origin + self.path

    @property
    def typed_origin(self) -> str:
        return self.origin.removeprefix("http://")

    @property
    def qr_code(self) -> Markup:
        return Markup(segno.make_qr(self.url).svg_inline(omitsize=True, light="#fff"))


@dataclass(frozen=True)
class Addresses:
    """Where this server listens, and the names that it answers to."""

    port: int
    is_on_lan: bool = False
    public_origin: str | None = None
    """What browsers use, where a proxy or a name stands in front of the server."""
    adapter: str | None = None
    """The one that the host has picked."""

    @property
    def local_origin(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    def shared_origins(self) -> list[str]:
        """The origins for other devices, the likeliest first. They change with the Wi-Fi."""
        on_lan = networks(self.adapter) if self.is_on_lan else []
        public = [self.public_origin] if self.public_origin else []
        return public + [f"http://{each.address}:{self.port}" for each in on_lan]

    def link_to(self, path: str, host: str) -> Link:
        """A link by the `host` that a visitor came in by, if that is one which others can use."""
        if self.public_origin is None and not is_loopback(host.rpartition(":")[0] or host):
            return Link(f"http://{host}", path, True)
        shared = self.shared_origins()
        return Link(shared[0] if shared else f"http://{host}", path, bool(shared))

    def is_public(self, host: str) -> bool:
        """Whether a Host header has the public name."""
        return self.public_origin is not None and urlsplit(self.public_origin).netloc == host

    def answers_to(self, host: str) -> bool:
        """Whether a Host header is ours. A web site could point a name of its own at us."""
        if not (parts := _ORIGIN.fullmatch(f"http://{host}")):
            return False
        name = parts[1]
        if self.is_public(host) or is_loopback(name):
            return True
        is_local_name = "." not in name or name.endswith(".local")
        return self.is_on_lan and (is_local_name or _address(name) is not None)

    def is_own_origin(self, origin: str, host: str) -> bool:
        return origin == self.public_origin or (
            origin == f"http://{host}" and not self.is_public(host)
        )


def checked_origin(url: str) -> str:
    """The origin of a URL, as a browser would write it."""
    origin = url.strip().lower().removesuffix("/")
    if not _ORIGIN.fullmatch(origin):
        raise BadInput("server.bad-public-url", url=url)
    with_usual_port = _USUAL_PORT.fullmatch(origin)
    return with_usual_port["plain"] or with_usual_port["secure"] if with_usual_port else origin


def is_loopback(name: str) -> bool:
    address = _address(name)
    return name == "localhost" if address is None else address.is_loopback


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return None
