"""What scorers and the organiser do to a tournament."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from rumpus.core.errors import BadInput
from rumpus.core.models import Model, validated
from rumpus.core.record import checked_name
from rumpus.core.sides import Side
from rumpus.server.addresses import link_to
from rumpus.server.dependencies import (
    NamedEvent,
    Posted,
    TheLibrary,
    TheOpenMatches,
    TheOrganiser,
    TheVisitor,
    whole_in,
)
from rumpus.server.rendering import go_to, to_table
from rumpus.server.routes.tournaments.public import event_page
from rumpus.service.tournaments.changes import CHANGE, Report
from rumpus.service.tournaments.overview import Overview
from rumpus.service.tournaments.roles import require_scorer
from rumpus.service.tournaments.service import MayBeARepeat, Unconfirmed, seal_of
from rumpus.store.tournaments import StoredTournament
from rumpus.tournaments.campers import RosterEntry, given_name_first
from rumpus.tournaments.results import bout_numbered
from rumpus.tournaments.tournament import MAX_TABLES

router = APIRouter()

_PAGES = {"organise": "/organise", "players": "/organise#players"}
"""Where a form may ask to go back to."""
_RESULTS_A_PAGE = 200
_LONGEST_REQUEST_ID = 64


class _Opening(Model):
    bout: int
    kind: Literal["scored", "tournament"]
    first: Side | None = None


_OPENING = TypeAdapter(_Opening)


@router.get("/events/{event_id}/score/{token}")
def sign_up(event_id: str, token: str, library: TheLibrary, visitor: TheVisitor) -> Response:
    library.desk.sign_up(event_id, visitor, token)
    return go_to(f"/events/{event_id}")


@router.post("/events/{event_id}/changes")
def change(
    request: Request, event_id: str, library: TheLibrary, visitor: TheVisitor, posted: Posted
) -> Response:
    seal, back = posted.pop("seal", ""), posted.pop("back", "")
    request_id = posted.pop("request", "")[:_LONGEST_REQUEST_ID]
    wanted = validated(CHANGE, posted)
    try:
        library.desk.change(event_id, visitor, wanted, seal, request_id)
    except Unconfirmed as doubt:
        event = library.desk.events.find(event_id)
        cost = wanted.cost_in(event.tournament)
        fields = {**posted, "back": back, "seal": seal_of(cost)}
        if isinstance(doubt, MayBeARepeat) and isinstance(wanted, Report):
            bout = bout_numbered(event.tournament, wanted.bout)
            was_scored = library.desk.echoes.is_from_a_match(event_id, bout.table)
            shown = {"bout": bout, "winner": wanted.winner, "was_scored": was_scored}
            return event_page(request, "echo", event, 200, fields=fields, **shown)
        return event_page(request, "confirm", event, 200, cost=cost, fields=fields)
    return go_to(f"/events/{event_id}{_PAGES.get(back, '')}")


@router.get("/events/{event_id}/games/{number}")
def corrections(request: Request, event: NamedEvent, number: str, visitor: TheVisitor) -> Response:
    require_scorer(event, visitor)
    bout = bout_numbered(event.tournament, whole_in(number))
    offered = [
        (each, seal_of(each.cost))
        for each in Overview(event).corrections(bout)
        if visitor.is_host or each.change.is_for_scorers(event.tournament)
    ]
    return event_page(request, "correct", event, 200, bout=bout, corrections=offered)


@router.post("/events/{event_id}/matches")
def open_match(event_id: str, library: TheLibrary, visitor: TheVisitor, posted: Posted) -> Response:
    wanted = validated(_OPENING, posted)
    return to_table(
        library.event_matches.open(event_id, wanted.bout, visitor, wanted.kind, wanted.first)
    )


@router.get("/events/{event_id}/organise")
def organise(request: Request, event: NamedEvent, _: TheOrganiser, page: str = "1") -> Response:
    return _organiser_page(request, event, page=whole_in(page))


@router.post("/events/{event_id}/latecomers")
def admit(
    request: Request, event: NamedEvent, library: TheLibrary, visitor: TheOrganiser, posted: Posted
) -> Response:
    name = posted.get("name", "")
    try:
        library.desk.admit(event.id, visitor, RosterEntry(given_name_first(checked_name(name))))
    except BadInput as error:
        return _organiser_page(request, event, name, str(error))
    return go_to(f"/events/{event.id}")


@router.post("/events/{event_id}/dismiss-scorers")
async def dismiss_scorers(event: NamedEvent, hall: TheOpenMatches, _: TheOrganiser) -> Response:
    await asyncio.to_thread(hall.library.desk.events.dismiss_scorers, event.id)
    await hall.reload_event_matches()
    return go_to(f"/events/{event.id}/organise")


@router.post("/events/{event_id}/delete")
def delete(event: NamedEvent, library: TheLibrary, _: TheOrganiser) -> Response:
    library.desk.events.delete(event.id)
    return go_to("/events")


def _organiser_page(
    request: Request,
    event: StoredTournament,
    name: str = "",
    notice: str | None = None,
    page: int = 1,
) -> Response:
    link = link_to(request, f"/events/{event.id}/score/{event.scorer_token}")
    shown = {"link": link, "name": name, "notice": notice, "max_tables": MAX_TABLES}
    older = event.tournament.results()[::-1][(page - 1) * _RESULTS_A_PAGE :]
    has_more = len(older) > _RESULTS_A_PAGE
    shown |= {"results": older[:_RESULTS_A_PAGE], "page_number": page, "has_more": has_more}
    return event_page(request, "organise", event, 400 if notice else 200, **shown)
