"""A tournament's public pages, each drawn once for each change, however many phones follow it.

Those who ask while a page is being drawn wait for that one drawing.
"""

import asyncio
import gzip
from dataclasses import dataclass
from typing import Literal

from async_lru import alru_cache
from fastapi import Request, Response
from markupsafe import Markup

from rumpus.core.errors import NotFound
from rumpus.games import game_named
from rumpus.server.rendering import rendered
from rumpus.server.sharing import Link
from rumpus.service.tournaments.overview import Overview
from rumpus.service.tournaments.roles import Role, role_in
from rumpus.service.tournaments.service import Desk
from rumpus.store.events import NO_SUCH_EVENT, Event, EventVersion

Page = Literal["tables", "board", "print"]

_KEPT = 48
"""Enough for every page of several tournaments that are on at once."""


@dataclass(frozen=True)
class _Edition:
    """One state of one tournament."""

    desk: Desk
    event_id: str
    revision: int
    stamp: str


async def version_of(desk: Desk, event_id: str) -> EventVersion | None:
    """The database is asked only if something has been written since."""
    return await _version(desk, event_id, desk.database.writes)


async def shared_page(
    request: Request, desk: Desk, event_id: str, page: Page, link: Link | None = None
) -> Response:
    version = await version_of(desk, event_id)
    if version is None:
        raise NotFound(NO_SUCH_EVENT)
    role = role_in(version, request.state.visitor) if page == "tables" else "reader"
    edition = _Edition(desk, event_id, version.revision, version.stamp)
    plain, packed = await _page(edition, page, role, link)
    headers = {"Cache-Control": "no-store", "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(packed, 200, headers | {"Content-Encoding": "gzip"}, "text/html")
    return Response(plain, 200, headers, "text/html")


def context_of(event: Event) -> dict[str, object]:
    """What every template of a tournament reads."""
    shown = {"event": event, "tournament": event.tournament, "overview": Overview(event)}
    return shown | {"game": game_named(event.game)}


@alru_cache(_KEPT)
async def _version(desk: Desk, event_id: str, _writes: int) -> EventVersion | None:
    return await asyncio.to_thread(desk.events.version_of, event_id)


@alru_cache(_KEPT // 4)
async def _context(edition: _Edition) -> dict[str, object]:
    return await asyncio.to_thread(lambda: context_of(edition.desk.events.find(edition.event_id)))


@alru_cache(_KEPT // 4)
async def _progress(edition: _Edition) -> Markup:
    """The bracket and the standings: most of the page, and the same for every role."""
    context = await _context(edition)
    return Markup(await asyncio.to_thread(rendered, "tournaments/progress.html", **context))


@alru_cache(_KEPT)
async def _page(
    edition: _Edition, page: Page, role: Role, link: Link | None
) -> tuple[bytes, bytes]:
    progress = await _progress(edition) if page == "tables" else None
    context = await _context(edition) | {"role": role, "link": link, "progress": progress}

    def draw() -> tuple[bytes, bytes]:
        plain = rendered(f"tournaments/{page}.html", **context).encode()
        return plain, gzip.compress(plain, compresslevel=6)

    return await asyncio.to_thread(draw)
