"""Links for other devices, and their QR codes."""

from dataclasses import dataclass

import segno
from fastapi import Request
from markupsafe import Markup

from rumpus.server.addresses import Reach, is_loopback


@dataclass(frozen=True)
class Link:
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


def link_to(request: Request, path: str) -> Link:
    """By the address that this visitor came in by, if that is one which others can use."""
    reach: Reach = request.app.state.reach
    host = request.headers["host"].lower()
    if reach.public_origin is None and not is_loopback(host.rpartition(":")[0] or host):
        return Link(f"http://{host}", path, True)
    shared = reach.shared_origins()
    return Link(shared[0] if shared else f"http://{host}", path, bool(shared))
