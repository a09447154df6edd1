"""What anybody may read of a tournament."""

from fastapi import APIRouter, Request, Response

from rumpus.games import GAMES
from rumpus.server.dependencies import NamedEvent, TheLibrary, TheVisitor
from rumpus.server.rendering import download, render
from rumpus.server.routes.tournaments.page_cache import context_of, shared_page, version_of
from rumpus.server.sharing import link_to
from rumpus.service.tournaments.roles import role_in
from rumpus.service.tournaments.spreadsheets import results_csv, standings_csv
from rumpus.store.events import Event
from rumpus.tournaments.formats import FORMATS

router = APIRouter()


@router.get("/events")
def events(request: Request, library: TheLibrary, visitor: TheVisitor) -> Response:
    shown = {"games": GAMES, "formats": FORMATS, "events": library.desk.events.listed()}
    return render(request, "tournaments/list.html", 200, visitor=visitor, **shown)


@router.get("/events/{event_id}")
async def tables(request: Request, event_id: str, library: TheLibrary) -> Response:
    return await shared_page(request, library.desk, event_id, "tables")


@router.get("/events/{event_id}/board")
async def board(request: Request, event_id: str, library: TheLibrary) -> Response:
    link = link_to(request, f"/events/{event_id}")
    return await shared_page(request, library.desk, event_id, "board", link)


@router.get("/events/{event_id}/print")
async def printable(request: Request, event_id: str, library: TheLibrary) -> Response:
    return await shared_page(request, library.desk, event_id, "print")


@router.get("/events/{event_id}/revision")
async def revision(event_id: str, library: TheLibrary) -> Response:
    """Live pages ask this every second, and load themselves again when it changes."""
    version = await version_of(library.desk, event_id)
    return Response(str(version and version.revision), headers={"Cache-Control": "no-store"})


@router.get("/events/{event_id}/standings.csv")
def standings(event: NamedEvent) -> Response:
    return download(standings_csv(event), f"{event.game}-standings.csv", "text/csv")


@router.get("/events/{event_id}/results.csv")
def results(event: NamedEvent) -> Response:
    return download(results_csv(event), f"{event.game}-results.csv", "text/csv")


def event_page(
    request: Request, page: str, event: Event, status: int = 200, **shown: object
) -> Response:
    role = role_in(event, request.state.visitor)
    return render(
        request, f"tournaments/{page}.html", status, role=role, **context_of(event), **shown
    )
