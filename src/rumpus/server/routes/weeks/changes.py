"""What the organiser does to a week, and to its people."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Literal

from fastapi import APIRouter, Response
from pydantic import Field, TypeAdapter

from rumpus.core.errors import BadInput, NotFound, RumpusError
from rumpus.core.forms import fields_from, in_their_words
from rumpus.core.models import Model, validated
from rumpus.core.record import checked_name
from rumpus.games import GAMES
from rumpus.server.dependencies import AnyVisit, NamedWeek, OrganisersVisit, Posted, Visit, whole_in
from rumpus.server.rendering import go_to
from rumpus.server.routes.tournaments.settings import house_for
from rumpus.server.routes.tournaments.shared_pages import context_of
from rumpus.server.routes.weeks.settings import CUP_SETTINGS, cup_questions, usual_house_key
from rumpus.service.weeks.arrivals import arrivals_of
from rumpus.store.weeks import StoredWeek
from rumpus.tournaments.campers import RosterEntry, given_name_first
from rumpus.tournaments.tournament import MAX_TABLES

router = APIRouter()


class _Table(Model):
    table: Annotated[int, Field(ge=1)]
    game: str
    is_open: bool


class _Move(Model):
    """What to do with the people who are ticked."""

    act: Literal["division", "cabin", "gone", "back"]
    to: str = ""


_TABLE, _MOVE = TypeAdapter(_Table), TypeAdapter(_Move)


@router.get("/weeks/{week_id}/score/{token}")
def sign_up(visit: AnyVisit, week_id: str, token: str) -> Response:
    visit.weeks.sign_up(week_id, visit.visitor, token)
    return go_to(f"/weeks/{week_id}")


@router.get("/weeks/{week_id}/organise")
def organise(stored: NamedWeek, visit: OrganisersVisit) -> Response:
    return _organisers_page(visit, stored, {})


@router.post("/weeks/{week_id}/settings")
def set_up(stored: NamedWeek, visit: OrganisersVisit, posted: Posted) -> Response:
    questions = cup_questions(stored)
    try:
        settings = validated(CUP_SETTINGS, fields_from(questions, posted))
    except BadInput as error:
        return _organisers_page(visit, stored, posted, in_their_words(error, questions))
    visit.weeks.set_up(stored.id, settings.name, settings.points)
    return go_to(f"/weeks/{stored.id}/{'cup' if stored.week.cabins else 'organise'}")


@router.post("/weeks/{week_id}/tables")
def set_table(stored: NamedWeek, visit: OrganisersVisit, posted: Posted) -> Response:
    form = validated(_TABLE, posted)
    if (game := GAMES.get(form.game)) is None:
        raise NotFound("server.no-page")
    house = house_for(visit, game, usual_house_key(visit, game, stored.week), {})
    visit.weeks.set_table(stored.id, form.table, house, form.is_open)
    return go_to(f"/weeks/{stored.id}/organise#tables")


@router.post("/weeks/{week_id}/dismiss-scorers")
async def dismiss_scorers(stored: NamedWeek, visit: OrganisersVisit) -> Response:
    await _change(visit, lambda: visit.weeks.store.dismiss_scorers(stored.id))
    return go_to(f"/weeks/{stored.id}/organise")


@router.post("/weeks/{week_id}/close")
def close(stored: NamedWeek, visit: OrganisersVisit) -> Response:
    visit.weeks.set_closed(stored.id, True)
    return go_to(f"/weeks/{stored.id}/summary")


@router.post("/weeks/{week_id}/reopen")
def reopen(stored: NamedWeek, visit: OrganisersVisit) -> Response:
    visit.weeks.set_closed(stored.id, False)
    return go_to(f"/weeks/{stored.id}")


@router.post("/weeks/{week_id}/erase")
async def erase(stored: NamedWeek, visit: OrganisersVisit) -> Response:
    await _change(visit, lambda: visit.people.erase(visit.weeks.last_seen_in(stored.id)))
    return go_to(f"/people?week={stored.id}")


@router.post("/weeks/{week_id}/delete")
async def delete(stored: NamedWeek, visit: OrganisersVisit) -> Response:
    await _change(visit, lambda: visit.weeks.store.delete(stored.id))
    return go_to("/events")


@router.get("/weeks/{week_id}/people")
def people(
    stored: NamedWeek, visit: OrganisersVisit, added: str = "", changed: str = ""
) -> Response:
    listed = [each for each in stored.week.roster if str(each) in changed.split(",")]
    return _people_page(visit, stored, {}, added=whole_in(added) if added else None, changed=listed)


@router.post("/weeks/{week_id}/people")
async def move(stored: NamedWeek, visit: OrganisersVisit, posted: Posted) -> Response:
    ticked = [each for each in stored.week.roster if f"person {each}" in posted]

    def moving() -> None:
        form = validated(_MOVE, {x: posted[x] for x in ("act", "to") if x in posted})
        if form.act in ("gone", "back"):
            visit.weeks.set_presence(stored.id, ticked, has_left=form.act == "gone")
        else:
            act = visit.weeks.set_cabin if form.act == "cabin" else visit.weeks.set_division
            act(stored.id, ticked, checked_name(form.to, f"The {form.act}"))

    try:
        await _change(visit, moving)
    except BadInput as error:
        return await asyncio.to_thread(_people_page, visit, stored, posted, error)
    return go_to(f"/weeks/{stored.id}/people?changed={','.join(map(str, ticked))}")


@router.post("/weeks/{week_id}/latecomers")
def admit(stored: NamedWeek, visit: OrganisersVisit, posted: Posted) -> Response:
    try:
        name = given_name_first(checked_name(posted.get("name", "")))
        cabin, division = (posted.get(x, "").strip() for x in ("cabin", "division"))
        entry = RosterEntry(name, cabin and checked_name(cabin, "The cabin"))
        said = {0: whole_in(posted["back"], lowest=0)} if "back" in posted else {}
        with visit.tournaments.database.writing():
            known, here = (
                visit.tournaments.campers.known(),
                visit.weeks.store.find(stored.id).week.roster,
            )
            (arrival,) = arrivals_of(
                [entry], [division and checked_name(division, "The division")], known, said
            )
            if arrival.camper.id in here:
                raise BadInput("service.on-the-list", name=arrival.camper.name)
            if arrival.is_in_doubt:
                return _people_page(visit, stored, posted, asked=arrival)
            person = visit.weeks.admit(stored.id, arrival)
    except BadInput as error:
        return _people_page(visit, stored, posted, error)
    return go_to(f"/weeks/{stored.id}/people?added={person}")


async def _change(visit: Visit, change: Callable[[], None]) -> None:
    """For a change that the games which are being scored have to hear of."""
    await asyncio.to_thread(change)
    await visit.open_matches.reload_tournament_matches()


def _organisers_page(
    visit: Visit, stored: StoredWeek, answers: dict[str, str], notice: RumpusError | None = None
) -> Response:
    link = visit.link_to(f"/weeks/{stored.id}/score/{stored.scorer_token}")
    shown = context_of(stored) | {"link": link, "max_tables": MAX_TABLES, "answers": answers}
    shown |= {"questions": cup_questions(stored), "erasable": visit.weeks.last_seen_in(stored.id)}
    return visit.page("weeks/organise.html", notice, None, **shown)


def _people_page(
    visit: Visit,
    stored: StoredWeek,
    answers: dict[str, str],
    notice: RumpusError | None = None,
    **shown: object,
) -> Response:
    shown = (
        {"added": None, "changed": [], "asked": None, "answers": answers}
        | shown
        | context_of(stored)
    )
    return visit.page("weeks/people.html", notice, None, **shown)
