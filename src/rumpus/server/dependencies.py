"""What routes ask FastAPI for."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.requests import HTTPConnection

from rumpus.core.game import AnyGame
from rumpus.games import GAMES
from rumpus.service.matches.open_matches import Hall
from rumpus.service.matches.service import Library
from rumpus.service.tournaments.roles import require_organiser
from rumpus.service.visitor import Visitor
from rumpus.store.events import Event
from rumpus.store.listing import Listing

# Most are async only so that FastAPI does not start a thread for them.


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


async def _library(connection: HTTPConnection) -> Library:
    return (await _hall(connection)).library


async def _visitor(connection: HTTPConnection) -> Visitor:
    visitor: Visitor = connection.state.visitor
    return visitor


async def _game(game_name: str) -> AnyGame:
    if game_name not in GAMES:
        raise HTTPException(404)
    return GAMES[game_name]


async def _posted(request: Request) -> dict[str, str]:
    return {name: str(value) for name, value in (await request.form(max_files=0)).items()}


TheHall = Annotated[Hall, Depends(_hall)]
TheLibrary = Annotated[Library, Depends(_library)]
TheVisitor = Annotated[Visitor, Depends(_visitor)]
NamedGame = Annotated[AnyGame, Depends(_game)]
Posted = Annotated[dict[str, str], Depends(_posted)]


def _match(match_id: str, library: TheLibrary) -> Listing:
    return library.find(match_id)


def _event(event_id: str, library: TheLibrary) -> Event:
    return library.desk.events.find(event_id)


async def _organiser(visitor: TheVisitor) -> Visitor:
    require_organiser(visitor)
    return visitor


NamedMatch = Annotated[Listing, Depends(_match)]
NamedEvent = Annotated[Event, Depends(_event)]
TheOrganiser = Annotated[Visitor, Depends(_organiser)]


def whole_in(text: str, lowest: int = 1, highest: int = 10**9) -> int:
    """A number in an address. Anything else there leads to no page."""
    is_whole = text.isascii() and text.isdigit() and len(text) < 10
    if not (is_whole and lowest <= int(text) <= highest):
        raise HTTPException(404)
    return int(text)
