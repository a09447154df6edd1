"""What anybody may read of a tournament."""

from datetime import datetime

from fastapi import APIRouter, Request, Response

from rumpus.games import GAMES, game_named
from rumpus.server.dependencies import NamedEvent, TheLibrary, TheVisitor
from rumpus.server.rendering import download, render
from rumpus.server.sharing import link_to
from rumpus.service.events.overview import Overview
from rumpus.service.events.roles import role_in
from rumpus.service.events.spreadsheets import results_csv, standings_csv
from rumpus.store.events import Event

router = APIRouter()


@router.get("/events")
def events(request: Request, library: TheLibrary, visitor: TheVisitor) -> Response:
    listed = [
        (each, datetime.fromtimestamp(each.created_at)) for each in library.desk.events.listed()
    ]
    return render(request, "events/list.html", games=GAMES, events=listed, visitor=visitor)


@router.get("/events/{event_id}")
def tables(request: Request, event: NamedEvent) -> Response:
    return event_page(request, "tables", event)


@router.get("/events/{event_id}/board")
def board(request: Request, event: NamedEvent) -> Response:
    return event_page(request, "board", event, 200, link=link_to(request, f"/events/{event.id}"))


@router.get("/events/{event_id}/print")
def printable(request: Request, event: NamedEvent) -> Response:
    return event_page(request, "print", event)


@router.get("/events/{event_id}/revision")
def revision(event_id: str, library: TheLibrary) -> Response:
    """Live pages ask this every second, and load themselves again when it changes."""
    return Response(
        str(library.desk.events.revision_of(event_id)), headers={"Cache-Control": "no-store"}
    )


@router.get("/events/{event_id}/standings.csv")
def standings(event: NamedEvent) -> Response:
    return download(standings_csv(event), f"{event.game}-standings.csv", "text/csv")


@router.get("/events/{event_id}/results.csv")
def results(event: NamedEvent) -> Response:
    return download(results_csv(event), f"{event.game}-results.csv", "text/csv")


def event_page(
    request: Request, page: str, event: Event, status: int = 200, **shown: object
) -> Response:
    return render(
        request,
        f"events/{page}.html",
        status,
        event=event,
        tournament=event.tournament,
        overview=Overview(event),
        game=game_named(event.game),
        role=role_in(event, request.state.visitor),
        **shown,
    )
