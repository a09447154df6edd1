"""What routes ask FastAPI for: the visit, the things that an address names, and posted forms."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.requests import HTTPConnection
from starlette.datastructures import UploadFile

from rumpus.core.errors import BadInput, NotAllowed, NotFound, RumpusError
from rumpus.core.game import Game
from rumpus.games import GAMES
from rumpus.server.addresses import Link
from rumpus.server.hosting import Hosting
from rumpus.server.rendering import render, status_of
from rumpus.service.services import Services
from rumpus.service.tournaments.roles import require_organiser
from rumpus.service.visitor import Visitor
from rumpus.store.listing import Listing
from rumpus.store.tournaments import StoredTournament
from rumpus.store.weeks import StoredWeek


class Visit:
    """One request or socket, with who is making it and the services that answer it."""

    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self.visitor: Visitor = connection.state.visitor
        self.hosting: Hosting = connection.app.state.hosting
        services: Services = self.hosting.services
        self.matches, self.open_matches = services.matches, services.open_matches
        self.houses, self.people = services.houses, services.people
        self.weeks, self.devices = services.weeks, services.devices
        self.players, self.trails = services.players, services.trails
        self.tournaments, self.reviews = services.tournaments, services.reviews

    def page(
        self,
        template: str,
        notice: RumpusError | None = None,
        status: int | None = None,
        /,
        **shown: object,
    ) -> Response:
        """A page, perhaps with a notice of what was refused, which also gives its status."""
        status = status or (status_of(notice) if notice else 200)
        return render(template, status, visitor=self.visitor, notice=notice, **shown)

    def link_to(self, path: str) -> Link:
        return self.hosting.addresses.link_to(path, self.connection.headers["host"].lower())

    def match_id_for(self, form: Mapping[str, str], file: bytes = b"") -> str | None:
        """The same for every copy of one sending, and another once the form has changed."""
        if not form.get(ONCE):
            return None
        sent = json.dumps([self.visitor.device, form], sort_keys=True).encode() + file
        return hashlib.sha256(sent).hexdigest()[:16]


ONCE = "once"
"""A form's field that is random, and new each time that it is shown. The macro `once` writes it."""

# Most of these are async only so that FastAPI does not start a thread for them.


async def _visit(connection: HTTPConnection) -> Visit:
    return Visit(connection)


AnyVisit = Annotated[Visit, Depends(_visit)]


async def _organisers_visit(visit: AnyVisit) -> Visit:
    require_organiser(visit.visitor)
    return visit


async def _hosts_visit(visit: AnyVisit) -> Visit:
    if not visit.visitor.is_host:
        raise NotAllowed("server.not-the-host")
    return visit


async def _game(game_name: str) -> Game:
    if game_name not in GAMES:
        raise NotFound("server.no-page")
    return GAMES[game_name]


def _match(match_id: str, visit: AnyVisit) -> Listing:
    return visit.matches.find(match_id)


def _tournament(tournament_id: str, visit: AnyVisit) -> StoredTournament:
    return visit.tournaments.store.find(tournament_id)


def _week(week_id: str, visit: AnyVisit) -> StoredWeek:
    return visit.weeks.store.find(week_id)


async def _posted(request: Request) -> dict[str, str]:
    return {name: str(value) for name, value in (await request.form(max_files=0)).items()}


OrganisersVisit = Annotated[Visit, Depends(_organisers_visit)]
HostsVisit = Annotated[Visit, Depends(_hosts_visit)]
NamedGame = Annotated[Game, Depends(_game)]
NamedMatch = Annotated[Listing, Depends(_match)]
NamedTournament = Annotated[StoredTournament, Depends(_tournament)]
NamedWeek = Annotated[StoredWeek, Depends(_week)]
Posted = Annotated[dict[str, str], Depends(_posted)]


def whole_in(text: str, lowest: int = 1, highest: int = 10**9) -> int:
    """A number in an address. Anything else there leads to no page."""
    is_whole = text.isascii() and text.isdigit() and len(text) < 10
    if not (is_whole and lowest <= int(text) <= highest):
        raise NotFound("server.no-page")
    return int(text)


@dataclass(frozen=True)
class Upload:
    """A posted form that may hold a file."""

    fields: dict[str, str]
    file_name: str
    data: bytes | None
    """At most one byte past the limit, or None if no file was chosen."""

    def required_data(self) -> bytes:
        if self.data is None:
            raise BadInput("server.no-file")
        return self.data


async def upload_in(request: Request, field: str, limit: int) -> Upload:
    # A field may carry a file that was sent earlier, in base 64.
    async with request.form(max_files=1, max_fields=30, max_part_size=2 * limit) as form:
        fields = {name: value for name, value in form.items() if isinstance(value, str)}
        file = form.get(field)
        if not isinstance(file, UploadFile) or not file.filename:
            return Upload(fields, "", None)
        return Upload(fields, file.filename, await file.read(limit + 1))
