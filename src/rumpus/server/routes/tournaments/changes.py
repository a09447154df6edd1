"""What scorers and the organiser do to a tournament."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Response
from pydantic import TypeAdapter

from rumpus.core.errors import BadInput
from rumpus.core.models import Model, validated
from rumpus.core.record import checked_name
from rumpus.core.sides import Side
from rumpus.server.dependencies import (
    AnyVisit,
    NamedTournament,
    OrganisersVisit,
    Posted,
    Visit,
    whole_in,
)
from rumpus.server.rendering import go_to, to_table
from rumpus.server.routes.tournaments.shared_pages import context_of
from rumpus.service.tournaments.changes import CHANGE, Report
from rumpus.service.tournaments.overview import Overview
from rumpus.service.tournaments.roles import require_scorer, role_in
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
    """The form that opens a bout as a match."""

    bout: int
    kind: Literal["scored", "tournament"]
    first: Side | None = None


_OPENING = TypeAdapter(_Opening)


@router.get("/events/{tournament_id}/score/{token}")
def sign_up(visit: AnyVisit, tournament_id: str, token: str) -> Response:
    visit.tournaments.sign_up(tournament_id, visit.visitor, token)
    return go_to(f"/events/{tournament_id}")


@router.post("/events/{tournament_id}/changes")
def change(visit: AnyVisit, tournament_id: str, posted: Posted) -> Response:
    seal, back = posted.pop("seal", ""), posted.pop("back", "")
    request_id = posted.pop("request", "")[:_LONGEST_REQUEST_ID]
    wanted, tournaments = validated(CHANGE, posted), visit.tournaments
    try:
        tournaments.change(tournament_id, visit.visitor, wanted, seal, request_id)
    except Unconfirmed as doubt:
        stored = tournaments.store.find(tournament_id)
        cost = wanted.cost_in(stored.tournament)
        fields = {**posted, "back": back, "seal": seal_of(cost)}
        if isinstance(doubt, MayBeARepeat) and isinstance(wanted, Report):
            bout = bout_numbered(stored.tournament, wanted.bout)
            was_scored = tournaments.recent_results.is_from_a_match(tournament_id, bout.table)
            shown = {"bout": bout, "winner": wanted.winner, "was_scored": was_scored}
            return _page(visit, "repeat", stored, None, fields=fields, **shown)
        return _page(visit, "confirm", stored, None, cost=cost, fields=fields)
    return go_to(f"/events/{tournament_id}{_PAGES.get(back, '')}")


@router.get("/events/{tournament_id}/games/{number}")
def corrections(visit: AnyVisit, stored: NamedTournament, number: str) -> Response:
    require_scorer(stored, visit.visitor)
    bout = bout_numbered(stored.tournament, whole_in(number))
    offered = [
        (each, seal_of(each.cost))
        for each in Overview(stored).corrections(bout)
        if visit.visitor.is_host or each.change.is_for_scorers(stored.tournament)
    ]
    return _page(visit, "correct", stored, None, bout=bout, corrections=offered)


@router.post("/events/{tournament_id}/matches")
def open_match(visit: AnyVisit, tournament_id: str, posted: Posted) -> Response:
    form, matches = validated(_OPENING, posted), visit.tournaments.matches
    return to_table(matches.open(tournament_id, form.bout, visit.visitor, form.kind, form.first))


@router.get("/events/{tournament_id}/organise")
def organise(stored: NamedTournament, visit: OrganisersVisit, page: str = "1") -> Response:
    return _organisers_page(visit, stored, whole_in(page))


@router.post("/events/{tournament_id}/latecomers")
def admit(stored: NamedTournament, visit: OrganisersVisit, posted: Posted) -> Response:
    name = posted.get("name", "")
    try:
        entry = RosterEntry(given_name_first(checked_name(name)))
        visit.tournaments.admit(stored.id, visit.visitor, entry)
    except BadInput as error:
        return _organisers_page(visit, stored, 1, name, error)
    return go_to(f"/events/{stored.id}")


@router.post("/events/{tournament_id}/dismiss-scorers")
async def dismiss_scorers(stored: NamedTournament, visit: OrganisersVisit) -> Response:
    await asyncio.to_thread(visit.tournaments.store.dismiss_scorers, stored.id)
    await visit.open_matches.reload_tournament_matches()
    return go_to(f"/events/{stored.id}/organise")


@router.post("/events/{tournament_id}/delete")
def delete(stored: NamedTournament, visit: OrganisersVisit) -> Response:
    visit.tournaments.store.delete(stored.id)
    return go_to("/events")


def _organisers_page(
    visit: Visit, stored: StoredTournament, page: int, name: str = "", error: BadInput | None = None
) -> Response:
    link = visit.link_to(f"/events/{stored.id}/score/{stored.scorer_token}")
    older = stored.tournament.results()[::-1][(page - 1) * _RESULTS_A_PAGE :]
    shown = {"link": link, "name": name, "max_tables": MAX_TABLES, "page_number": page}
    shown |= {"results": older[:_RESULTS_A_PAGE], "has_more": len(older) > _RESULTS_A_PAGE}
    return _page(visit, "organise", stored, error, **shown)


def _page(
    visit: Visit, page: str, stored: StoredTournament, notice: BadInput | None, /, **shown: object
) -> Response:
    role = role_in(stored, visit.visitor)
    return visit.page(f"tournaments/{page}.html", notice, role=role, **context_of(stored), **shown)
