"""What anybody may read of a tournament."""

import re

from fastapi import APIRouter, Response

from rumpus.server.dependencies import AnyVisit, NamedTournament
from rumpus.server.rendering import download
from rumpus.server.routes.tournaments.shared_pages import revision_of, shared_page
from rumpus.service.tournaments.spreadsheets import results_csv, standings_csv
from rumpus.store.tournaments import StoredTournament
from rumpus.tournaments.formats import FORMATS

router = APIRouter()


@router.get("/events")
def listed(visit: AnyVisit) -> Response:
    shown = {
        "tournaments": visit.tournaments.store.of_week(None),
        "weeks": visit.weeks.store.listed(),
    }
    return visit.page("tournaments/list.html", None, 200, formats=FORMATS, **shown)


@router.get("/events/{tournament_id}")
async def tables(visit: AnyVisit, tournament_id: str) -> Response:
    store = visit.tournaments.store
    return await shared_page(visit, store, tournament_id, "tournaments/tables.html", has_roles=True)


@router.get("/events/{tournament_id}/board")
async def board(visit: AnyVisit, tournament_id: str) -> Response:
    store, link = visit.tournaments.store, visit.link_to(f"/events/{tournament_id}")
    return await shared_page(visit, store, tournament_id, "tournaments/board.html", link=link)


@router.get("/events/{tournament_id}/print")
async def printable(visit: AnyVisit, tournament_id: str) -> Response:
    return await shared_page(
        visit, visit.tournaments.store, tournament_id, "tournaments/print.html", has_roles=True
    )


@router.get("/events/{tournament_id}/revision")
async def revision(visit: AnyVisit, tournament_id: str) -> Response:
    return await revision_of(visit, visit.tournaments.store, tournament_id)


@router.get("/events/{tournament_id}/standings.csv")
def standings(stored: NamedTournament) -> Response:
    return download(standings_csv(stored), f"{_stem_of(stored)}-standings.csv", "text/csv")


@router.get("/events/{tournament_id}/results.csv")
def results(stored: NamedTournament) -> Response:
    return download(results_csv(stored), f"{_stem_of(stored)}-results.csv", "text/csv")


def _stem_of(stored: StoredTournament) -> str:
    """A week has many, so each of its files takes the plain letters and digits of the titles."""
    titles = f"{stored.week_name} {stored.name}".lower().replace("'", "") if stored.week_id else ""
    return "-".join(re.findall("[a-z0-9]+", titles)) or stored.game
