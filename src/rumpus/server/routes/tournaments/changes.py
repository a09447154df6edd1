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
    NamedTournament,
    Posted,
    TheOrganiser,
    TheServices,
    TheVisitor,
    whole_in,
)
from rumpus.server.rendering import go_to, to_table
from rumpus.server.routes.tournaments.public import tournament_page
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


@router.get("/events/{tournament_id}/score/{token}")
def sign_up(tournament_id: str, token: str, services: TheServices, visitor: TheVisitor) -> Response:
    services.tournaments.sign_up(tournament_id, visitor, token)
    return go_to(f"/events/{tournament_id}")


@router.post("/events/{tournament_id}/changes")
def change(
    request: Request, tournament_id: str, services: TheServices, visitor: TheVisitor, posted: Posted
) -> Response:
    seal, back = posted.pop("seal", ""), posted.pop("back", "")
    request_id = posted.pop("request", "")[:_LONGEST_REQUEST_ID]
    wanted = validated(CHANGE, posted)
    try:
        services.tournaments.change(tournament_id, visitor, wanted, seal, request_id)
    except Unconfirmed as doubt:
        stored = services.tournaments.store.find(tournament_id)
        cost = wanted.cost_in(stored.tournament)
        fields = {**posted, "back": back, "seal": seal_of(cost)}
        if isinstance(doubt, MayBeARepeat) and isinstance(wanted, Report):
            bout = bout_numbered(stored.tournament, wanted.bout)
            was_scored = services.tournaments.recent_results.is_from_a_match(
                tournament_id, bout.table
            )
            shown = {"bout": bout, "winner": wanted.winner, "was_scored": was_scored}
            return tournament_page(request, "echo", stored, 200, fields=fields, **shown)
        return tournament_page(request, "confirm", stored, 200, cost=cost, fields=fields)
    return go_to(f"/events/{tournament_id}{_PAGES.get(back, '')}")


@router.get("/events/{tournament_id}/games/{number}")
def corrections(
    request: Request, stored: NamedTournament, number: str, visitor: TheVisitor
) -> Response:
    require_scorer(stored, visitor)
    bout = bout_numbered(stored.tournament, whole_in(number))
    offered = [
        (each, seal_of(each.cost))
        for each in Overview(stored).corrections(bout)
        if visitor.is_host or each.change.is_for_scorers(stored.tournament)
    ]
    return tournament_page(request, "correct", stored, 200, bout=bout, corrections=offered)


@router.post("/events/{tournament_id}/matches")
def open_match(
    tournament_id: str, services: TheServices, visitor: TheVisitor, posted: Posted
) -> Response:
    wanted = validated(_OPENING, posted)
    return to_table(
        services.tournaments.matches.open(
            tournament_id, wanted.bout, visitor, wanted.kind, wanted.first
        )
    )


@router.get("/events/{tournament_id}/organise")
def organise(
    request: Request, stored: NamedTournament, _: TheOrganiser, page: str = "1"
) -> Response:
    return _organiser_page(request, stored, page=whole_in(page))


@router.post("/events/{tournament_id}/latecomers")
def admit(
    request: Request,
    stored: NamedTournament,
    services: TheServices,
    visitor: TheOrganiser,
    posted: Posted,
) -> Response:
    name = posted.get("name", "")
    try:
        services.tournaments.admit(
            stored.id, visitor, RosterEntry(given_name_first(checked_name(name)))
        )
    except BadInput as error:
        return _organiser_page(request, stored, name, str(error))
    return go_to(f"/events/{stored.id}")


@router.post("/events/{tournament_id}/dismiss-scorers")
async def dismiss_scorers(
    stored: NamedTournament, services: TheServices, _: TheOrganiser
) -> Response:
    await asyncio.to_thread(services.tournaments.store.dismiss_scorers, stored.id)
    await services.open_matches.reload_tournament_matches()
    return go_to(f"/events/{stored.id}/organise")


@router.post("/events/{tournament_id}/delete")
def delete(stored: NamedTournament, services: TheServices, _: TheOrganiser) -> Response:
    services.tournaments.store.delete(stored.id)
    return go_to("/events")


def _organiser_page(
    request: Request,
    stored: StoredTournament,
    name: str = "",
    notice: str | None = None,
    page: int = 1,
) -> Response:
    link = link_to(request, f"/events/{stored.id}/score/{stored.scorer_token}")
    shown = {"link": link, "name": name, "notice": notice, "max_tables": MAX_TABLES}
    older = stored.tournament.results()[::-1][(page - 1) * _RESULTS_A_PAGE :]
    has_more = len(older) > _RESULTS_A_PAGE
    shown |= {"results": older[:_RESULTS_A_PAGE], "page_number": page, "has_more": has_more}
    return tournament_page(request, "organise", stored, 400 if notice else 200, **shown)
