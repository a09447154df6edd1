"""What anybody may read of a tournament."""

from fastapi import APIRouter, Response

from rumpus.server.dependencies import AnyVisit, NamedTournament
from rumpus.server.rendering import NO_STORE, download
from rumpus.server.routes.tournaments.shared_pages import shared_page, version_of
from rumpus.service.tournaments.spreadsheets import results_csv, standings_csv
from rumpus.tournaments.formats import FORMATS

router = APIRouter()


@router.get("/events")
def listed(visit: AnyVisit) -> Response:
    tournaments = visit.tournaments.store.listed()
    return visit.page("tournaments/list.html", formats=FORMATS, tournaments=tournaments)


@router.get("/events/{tournament_id}")
async def tables(visit: AnyVisit, tournament_id: str) -> Response:
    return await shared_page(visit, tournament_id, "tables")


@router.get("/events/{tournament_id}/board")
async def board(visit: AnyVisit, tournament_id: str) -> Response:
    link = visit.link_to(f"/events/{tournament_id}")
    return await shared_page(visit, tournament_id, "board", link)


@router.get("/events/{tournament_id}/print")
async def printable(visit: AnyVisit, tournament_id: str) -> Response:
    return await shared_page(visit, tournament_id, "print")


@router.get("/events/{tournament_id}/revision")
async def revision(visit: AnyVisit, tournament_id: str) -> Response:
    """A number that live pages ask for every second. They load again when it changes."""
    version = await version_of(visit.tournaments, tournament_id)
    return Response(str(version and version.revision), headers=NO_STORE)


@router.get("/events/{tournament_id}/standings.csv")
def standings(stored: NamedTournament) -> Response:
    return download(standings_csv(stored), f"{stored.game}-standings.csv", "text/csv")


@router.get("/events/{tournament_id}/results.csv")
def results(stored: NamedTournament) -> Response:
    return download(results_csv(stored), f"{stored.game}-results.csv", "text/csv")
