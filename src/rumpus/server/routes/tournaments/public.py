"""What anybody may read of a tournament."""

import asyncio
import gzip
from dataclasses import dataclass
from typing import Literal

from async_lru import alru_cache
from fastapi import APIRouter, Request, Response
from markupsafe import Markup

from rumpus.core.errors import NotFound
from rumpus.games import GAMES, game_named
from rumpus.server.addresses import Link, link_to
from rumpus.server.dependencies import NamedTournament, TheServices, TheVisitor
from rumpus.server.rendering import download, render, rendered
from rumpus.service.tournaments.overview import Overview
from rumpus.service.tournaments.roles import Role, role_in
from rumpus.service.tournaments.service import TournamentService
from rumpus.service.tournaments.spreadsheets import results_csv, standings_csv
from rumpus.store.tournaments import StoredTournament, TournamentVersion
from rumpus.tournaments.formats import FORMATS

Page = Literal["tables", "board", "print"]

_KEPT = 48
"""Enough for every page of several tournaments that are on at once."""


@dataclass(frozen=True)
class _Edition:
    """One state of one tournament."""

    tournaments: TournamentService
    tournament_id: str
    revision: int
    stamp: str


async def version_of(
    tournaments: TournamentService, tournament_id: str
) -> TournamentVersion | None:
    """The database is asked only if something has been written since."""
    return await _version(tournaments, tournament_id, tournaments.database.writes)


async def shared_page(
    request: Request,
    tournaments: TournamentService,
    tournament_id: str,
    page: Page,
    link: Link | None = None,
) -> Response:
    version = await version_of(tournaments, tournament_id)
    if version is None:
        raise NotFound("store.no-such-tournament")
    role = role_in(version, request.state.visitor) if page == "tables" else "reader"
    edition = _Edition(tournaments, tournament_id, version.revision, version.stamp)
    plain, packed = await _page(edition, page, role, link)
    headers = {"Cache-Control": "no-store", "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(packed, 200, headers | {"Content-Encoding": "gzip"}, "text/html")
    return Response(plain, 200, headers, "text/html")


def context_of(stored: StoredTournament) -> dict[str, object]:
    """What every template of a tournament reads."""
    shown = {"stored": stored, "tournament": stored.tournament, "overview": Overview(stored)}
    return shown | {"game": game_named(stored.game)}


@alru_cache(_KEPT)
async def _version(
    tournaments: TournamentService, tournament_id: str, _writes: int
) -> TournamentVersion | None:
    return await asyncio.to_thread(tournaments.store.version_of, tournament_id)


@alru_cache(_KEPT // 4)
async def _context(edition: _Edition) -> dict[str, object]:
    return await asyncio.to_thread(
        lambda: context_of(edition.tournaments.store.find(edition.tournament_id))
    )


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


router = APIRouter()


@router.get("/events")
def listed(request: Request, services: TheServices, visitor: TheVisitor) -> Response:
    shown = {"games": GAMES, "formats": FORMATS, "tournaments": services.tournaments.store.listed()}
    return render(request, "tournaments/list.html", 200, visitor=visitor, **shown)


@router.get("/events/{tournament_id}")
async def tables(request: Request, tournament_id: str, services: TheServices) -> Response:
    return await shared_page(request, services.tournaments, tournament_id, "tables")


@router.get("/events/{tournament_id}/board")
async def board(request: Request, tournament_id: str, services: TheServices) -> Response:
    link = link_to(request, f"/events/{tournament_id}")
    return await shared_page(request, services.tournaments, tournament_id, "board", link)


@router.get("/events/{tournament_id}/print")
async def printable(request: Request, tournament_id: str, services: TheServices) -> Response:
    return await shared_page(request, services.tournaments, tournament_id, "print")


@router.get("/events/{tournament_id}/revision")
async def revision(tournament_id: str, services: TheServices) -> Response:
    """Live pages ask this every second, and load themselves again when it changes."""
    version = await version_of(services.tournaments, tournament_id)
    return Response(str(version and version.revision), headers={"Cache-Control": "no-store"})


@router.get("/events/{tournament_id}/standings.csv")
def standings(stored: NamedTournament) -> Response:
    return download(standings_csv(stored), f"{stored.game}-standings.csv", "text/csv")


@router.get("/events/{tournament_id}/results.csv")
def results(stored: NamedTournament) -> Response:
    return download(results_csv(stored), f"{stored.game}-results.csv", "text/csv")


def tournament_page(
    request: Request, page: str, stored: StoredTournament, status: int = 200, **shown: object
) -> Response:
    role = role_in(stored, request.state.visitor)
    return render(
        request, f"tournaments/{page}.html", status, role=role, **context_of(stored), **shown
    )
