"""What routes ask FastAPI for."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.requests import HTTPConnection
from starlette.datastructures import UploadFile

from rumpus.core.errors import BadInput
from rumpus.core.game import AnyGame
from rumpus.games import GAMES
from rumpus.service.services import Services
from rumpus.service.tournaments.roles import require_organiser
from rumpus.service.visitor import Visitor
from rumpus.store.listing import Listing
from rumpus.store.tournaments import StoredTournament

# Most are async only so that FastAPI does not start a thread for them.


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def _visitor(connection: HTTPConnection) -> Visitor:
    visitor: Visitor = connection.state.visitor
    return visitor


async def _game(game_name: str) -> AnyGame:
    if game_name not in GAMES:
        raise HTTPException(404)
    return GAMES[game_name]


async def _posted(request: Request) -> dict[str, str]:
    return {name: str(value) for name, value in (await request.form(max_files=0)).items()}


TheServices = Annotated[Services, Depends(_services)]
TheVisitor = Annotated[Visitor, Depends(_visitor)]
NamedGame = Annotated[AnyGame, Depends(_game)]
Posted = Annotated[dict[str, str], Depends(_posted)]


def _match(match_id: str, services: TheServices) -> Listing:
    return services.matches.find(match_id)


def _tournament(tournament_id: str, services: TheServices) -> StoredTournament:
    return services.tournaments.store.find(tournament_id)


async def _organiser(visitor: TheVisitor) -> Visitor:
    require_organiser(visitor)
    return visitor


NamedMatch = Annotated[Listing, Depends(_match)]
NamedTournament = Annotated[StoredTournament, Depends(_tournament)]
TheOrganiser = Annotated[Visitor, Depends(_organiser)]


def whole_in(text: str, lowest: int = 1, highest: int = 10**9) -> int:
    """A number in an address. Anything else there leads to no page."""
    is_whole = text.isascii() and text.isdigit() and len(text) < 10
    if not (is_whole and lowest <= int(text) <= highest):
        raise HTTPException(404)
    return int(text)


@dataclass(frozen=True)
class Upload:
    fields: dict[str, str]
    file_name: str
    data: bytes | None
    """At most one byte past the limit, or None if no file was chosen."""

    def required_data(self) -> bytes:
        if self.data is None:
            raise BadInput("Choose a file first.")
        return self.data


async def upload_in(request: Request, field: str, limit: int) -> Upload:
    # A field may carry a file that was sent earlier, in base 64.
    async with request.form(max_files=1, max_fields=30, max_part_size=2 * limit) as form:
        fields = {name: value for name, value in form.items() if isinstance(value, str)}
        file = form.get(field)
        if not isinstance(file, UploadFile) or not file.filename:
            return Upload(fields, "", None)
        return Upload(fields, file.filename, await file.read(limit + 1))


FIELD = "once"
"""Random, and new each time that the form is shown. The macro `once` writes it."""


def match_id_for(visitor: Visitor, fields: Mapping[str, str], file: bytes = b"") -> str | None:
    """The same for every copy of one sending, and another once anything in the form has changed."""
    if not fields.get(FIELD):
        return None
    sent = json.dumps([visitor.device, fields], sort_keys=True).encode() + file
    return hashlib.sha256(sent).hexdigest()[:16]
