"""The live pages of tournaments and weeks, drawn and compressed once for each revision and role."""

import asyncio
import gzip
from contextlib import nullcontext
from dataclasses import dataclass

from async_lru import alru_cache
from fastapi import Response
from markupsafe import Markup

from rumpus.games import game_named
from rumpus.server.dependencies import Visit
from rumpus.server.rendering import NO_STORE, rendered
from rumpus.service.tournaments.overview import Overview
from rumpus.service.tournaments.roles import role_in
from rumpus.service.weeks.overview import WeekOverview
from rumpus.store.tournaments import StoredTournament, TournamentStore, Version
from rumpus.store.weeks import StoredWeek, WeekStore

Store = TournamentStore | WeekStore

_KEPT = 64
"""Enough for every page of a week, or of several tournaments that are on at once."""
_READERS_IN_TURN = asyncio.Lock()
"""Threads share the core evenly, so a scorer's tap would otherwise wait for all of their pages."""


@dataclass(frozen=True)
class _Edition:
    """One state of one tournament or week."""

    store: Store
    id: str
    revision: int
    stamp: str


async def revision_of(visit: Visit, store: Store, key: str) -> Response:
    """A number that live pages ask for every second. They load again when it changes."""
    version = await _version(store, key, visit.tournaments.database.writes)
    return Response(str(version and version.revision), headers=NO_STORE)


async def shared_page(
    visit: Visit, store: Store, key: str, template: str, has_roles: bool = False, **shown: object
) -> Response:
    version = await _version(store, key, visit.tournaments.database.writes)
    version = version or await asyncio.to_thread(store.find, key)  # This says what is missing.
    shown["role"] = role_in(version, visit.visitor) if has_roles else "reader"
    edition = _Edition(store, key, version.revision, version.stamp)
    plain, packed = await _page(edition, template, **shown)
    headers = {**NO_STORE, "Vary": "Accept-Encoding"}
    if "gzip" in visit.connection.headers.get("accept-encoding", ""):
        return Response(packed, 200, headers | {"Content-Encoding": "gzip"}, "text/html")
    return Response(plain, 200, headers, "text/html")


def context_of(stored: StoredTournament | StoredWeek) -> dict[str, object]:
    """What every template of a tournament or of a week reads."""
    if isinstance(stored, StoredWeek):
        return {"stored": stored, "week": stored.week, "overview": WeekOverview(stored)}
    shown = {"stored": stored, "tournament": stored.tournament, "overview": Overview(stored)}
    return shown | {"game": game_named(stored.game)}


@alru_cache(_KEPT)
async def _version(store: Store, key: str, _writes: int) -> Version | None:
    """The database is asked only if something has been written since."""
    return await asyncio.to_thread(store.version_of, key)


@alru_cache(_KEPT // 4)
async def _context(edition: _Edition) -> dict[str, object]:
    return await asyncio.to_thread(lambda: context_of(edition.store.find(edition.id)))


@alru_cache(_KEPT // 4)
async def _progress(edition: _Edition) -> Markup:
    """The bracket and the standings: most of a tournament's page, and the same for every role."""
    context = await _context(edition)
    return Markup(await asyncio.to_thread(rendered, "tournaments/progress.html", **context))


@alru_cache(_KEPT)
async def _page(edition: _Edition, template: str, **shown: object) -> tuple[bytes, bytes]:
    progress = await _progress(edition) if template == "tournaments/tables.html" else None
    context = await _context(edition) | shown | {"progress": progress}

    def draw() -> tuple[bytes, bytes]:
        plain = rendered(template, **context).encode()
        return plain, gzip.compress(plain, compresslevel=6)

    async with _READERS_IN_TURN if shown["role"] == "reader" else nullcontext():
        return await asyncio.to_thread(draw)
