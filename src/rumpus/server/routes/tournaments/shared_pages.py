"""A tournament's live pages, drawn and compressed once for each revision and role."""

import asyncio
import gzip
from dataclasses import dataclass
from typing import Literal

from async_lru import alru_cache
from fastapi import Response
from markupsafe import Markup

from rumpus.core.errors import NotFound
from rumpus.games import game_named
from rumpus.server.addresses import Link
from rumpus.server.dependencies import Visit
from rumpus.server.rendering import NO_STORE, rendered
from rumpus.service.tournaments.overview import Overview
from rumpus.service.tournaments.roles import Role, role_in
from rumpus.service.tournaments.service import TournamentService
from rumpus.store.tournaments import StoredTournament, TournamentStore, TournamentVersion

Page = Literal["tables", "board", "print"]

_KEPT = 48
"""Enough for every page of several tournaments that are on at once."""


@dataclass(frozen=True)
class _Edition:
    """One state of one tournament."""

    store: TournamentStore
    id: str
    revision: int
    stamp: str


async def version_of(service: TournamentService, tournament_id: str) -> TournamentVersion | None:
    """Its version, for which the database is asked only if something has been written since."""
    return await _version(service.store, tournament_id, service.database.writes)


async def shared_page(
    visit: Visit, tournament_id: str, page: Page, link: Link | None = None
) -> Response:
    version = await version_of(visit.tournaments, tournament_id)
    if version is None:
        raise NotFound("store.no-such-tournament")
    role = role_in(version, visit.visitor) if page == "tables" else "reader"
    edition = _Edition(visit.tournaments.store, tournament_id, version.revision, version.stamp)
    plain, packed = await _page(edition, page, role, link)
    headers = {**NO_STORE, "Vary": "Accept-Encoding"}
    if "gzip" in visit.connection.headers.get("accept-encoding", ""):
        return Response(packed, 200, headers | {"Content-Encoding": "gzip"}, "text/html")
    return Response(plain, 200, headers, "text/html")


def context_of(stored: StoredTournament) -> dict[str, object]:
    """What every template of a tournament reads."""
    shown = {"stored": stored, "tournament": stored.tournament, "overview": Overview(stored)}
    return shown | {"game": game_named(stored.game)}


@alru_cache(_KEPT)
async def _version(store: TournamentStore, key: str, _writes: int) -> TournamentVersion | None:
    return await asyncio.to_thread(store.version_of, key)


@alru_cache(_KEPT // 4)
async def _context(edition: _Edition) -> dict[str, object]:
    return await asyncio.to_thread(lambda: context_of(edition.store.find(edition.id)))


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
