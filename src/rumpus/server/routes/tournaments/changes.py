"""What scorers and the organiser do to a tournament."""

import asyncio
import re
from typing import Literal

from fastapi import APIRouter, Response
from pydantic import TypeAdapter

from rumpus.core.errors import BadInput
from rumpus.core.models import Model, validated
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
from rumpus.service.tournaments.changes import CHANGE
from rumpus.service.tournaments.overview import Overview
from rumpus.service.tournaments.recent_results import MayBeARepeat
from rumpus.service.tournaments.roles import require_open, require_scorer, role_in
from rumpus.service.tournaments.service import Sending, Unconfirmed, seal_of
from rumpus.store.tournaments import StoredTournament
from rumpus.tournaments.results import bout_numbered
from rumpus.tournaments.tournament import MAX_TABLES

router = APIRouter()

_PAGES = {"organise": "/organise", "players": "/organise#players", "seeds": "/organise#seeds"}
_WEEKS_PAGE = re.compile(r"/weeks/[0-9a-f]{16}(/tables/[0-9]{1,2}|/people)?")
"""With `_PAGES`, where a form may ask to go back to."""
_RESULTS_A_PAGE = 200
_LONGEST_REQUEST_ID = 64


class _Opening(Model):
    """The form that opens a bout as a match."""

    bout: int
    kind: Literal["scored", "tournament"]
    first: Side | None = None


class _Challenge(Model):
    """The form that keeps the score of a ladder's game."""

    starter: int
    other: int


_OPENING, _CHALLENGE = TypeAdapter(_Opening), TypeAdapter(_Challenge)


@router.get("/events/{tournament_id}/score/{token}")
def sign_up(visit: AnyVisit, tournament_id: str, token: str) -> Response:
    visit.tournaments.sign_up(tournament_id, visit.visitor, token)
    return go_to(f"/events/{tournament_id}")


@router.post("/events/{tournament_id}/changes")
def change(visit: AnyVisit, tournament_id: str, posted: Posted) -> Response:
    seal, back = posted.pop("seal", ""), posted.pop("back", "")
    request_id = posted.pop("request", "")[:_LONGEST_REQUEST_ID]
    how = Sending(seal, request_id, whole_in(posted.pop("waited", "0"), lowest=0))
    wanted, tournaments = validated(CHANGE, posted), visit.tournaments
    way_back = _way_back(tournament_id, back)
    try:
        tournaments.change(tournament_id, visit.visitor, wanted, how)
    except (Unconfirmed, MayBeARepeat) as doubt:
        stored = tournaments.store.find(tournament_id)
        cost = wanted.cost_in(stored.tournament)
        fields = {**posted, "back": back, "seal": seal_of(cost), "request": request_id}
        shown: dict[str, object] = {"fields": fields, "way_back": way_back}
        if isinstance(doubt, MayBeARepeat):
            its = Overview(tournaments.store.find(doubt.earlier.tournament_id))
            shown |= {
                "earlier": doubt.earlier,
                "bout": doubt.bout,
                "told": its.told(doubt.earlier.bout),
            }
            return _page(
                visit, "repeat", stored, None, change=wanted, waited=how.waited > 1, **shown
            )
        return _page(visit, "confirm", stored, None, cost=cost, **shown)
    return go_to(way_back)


@router.get("/events/{tournament_id}/games/{number}")
def corrections(visit: AnyVisit, stored: NamedTournament, number: str, back: str = "") -> Response:
    require_scorer(stored, visit.visitor)
    bout = bout_numbered(stored.tournament, whole_in(number))
    offered = [
        (each, seal_of(each.cost))
        for each in Overview(stored).corrections(bout)
        if visit.visitor.is_host or each.change.is_for_scorers(stored.tournament)
    ]
    shown = {"back": back, "way_back": _way_back(stored.id, back)}
    return _page(visit, "correct", stored, None, bout=bout, corrections=offered, **shown)


@router.post("/events/{tournament_id}/matches")
def open_match(visit: AnyVisit, tournament_id: str, posted: Posted) -> Response:
    form, matches = validated(_OPENING, posted), visit.tournaments.matches
    return to_table(matches.open(tournament_id, form.bout, visit.visitor, form.kind, form.first))


@router.post("/events/{tournament_id}/challenges")
def open_challenge(visit: AnyVisit, tournament_id: str, posted: Posted) -> Response:
    form, matches = validated(_CHALLENGE, posted), visit.tournaments.matches
    return to_table(
        matches.open_challenge(tournament_id, (form.starter, form.other), visit.visitor)
    )


@router.get("/events/{tournament_id}/organise")
def organise(stored: NamedTournament, visit: OrganisersVisit, page: str = "1") -> Response:
    return _organisers_page(visit, stored, whole_in(page))


@router.post("/events/{tournament_id}/latecomers")
async def admit(stored: NamedTournament, visit: OrganisersVisit, posted: Posted) -> Response:
    name = posted.get("name", "")
    try:
        await asyncio.to_thread(visit.tournaments.entries.admit, stored.id, name)
    except BadInput as error:
        return await asyncio.to_thread(_organisers_page, visit, stored, 1, name, error)
    await visit.open_matches.reload_tournament_matches()
    return go_to(f"/events/{stored.id}")


@router.post("/events/{tournament_id}/dismiss-scorers")
async def dismiss_scorers(stored: NamedTournament, visit: OrganisersVisit) -> Response:
    await asyncio.to_thread(visit.tournaments.store.dismiss_scorers, stored.id)
    await visit.open_matches.reload_tournament_matches()
    return go_to(f"/events/{stored.id}/organise")


@router.post("/events/{tournament_id}/delete")
def delete(stored: NamedTournament, visit: OrganisersVisit) -> Response:
    require_open(stored)
    visit.tournaments.store.delete(stored.id)
    return go_to(f"/weeks/{stored.week_id}" if stored.week_id else "/events")


def _way_back(tournament_id: str, back: str) -> str:
    return back if _WEEKS_PAGE.fullmatch(back) else f"/events/{tournament_id}{_PAGES.get(back, '')}"


def _organisers_page(
    visit: Visit, stored: StoredTournament, page: int, name: str = "", error: BadInput | None = None
) -> Response:
    link = visit.link_to(f"/events/{stored.id}/score/{stored.scorer_token}")
    older = stored.tournament.results()[::-1][(page - 1) * _RESULTS_A_PAGE :]
    shown = {"link": link, "name": name, "max_tables": MAX_TABLES, "page_number": page}
    shown |= {"results": older[:_RESULTS_A_PAGE], "has_more": len(older) > _RESULTS_A_PAGE}
    week = stored.week_id and visit.weeks.store.find(stored.week_id)
    others = week and {week.names[x] for x in week.week.present if x not in stored.names}
    return _page(visit, "organise", stored, error, others=sorted(others or ()), **shown)


def _page(
    visit: Visit, page: str, stored: StoredTournament, notice: BadInput | None, /, **shown: object
) -> Response:
    role = role_in(stored, visit.visitor)
    return visit.page(f"tournaments/{page}.html", notice, role=role, **context_of(stored), **shown)
