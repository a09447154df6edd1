"""Everybody who has been on a roster: their ratings, and renaming, merging or erasing them."""

import asyncio
from collections.abc import Callable

from fastapi import APIRouter, Response

from rumpus.core.errors import BadInput
from rumpus.core.record import checked_name
from rumpus.games import GAMES
from rumpus.server.dependencies import OrganisersVisit, Posted, Visit, whole_in
from rumpus.server.rendering import go_to
from rumpus.tournaments.campers import Camper

router = APIRouter()


@router.get("/people")
def people(visit: OrganisersVisit, week: str = "") -> Response:
    ratings = {name: found for name in GAMES if (found := visit.tournaments.ratings.of(name))}

    def best_first(camper: Camper) -> tuple[list[int], str]:
        who = camper.id or 0
        return [-each[who].points if who in each else 0 for each in ratings.values()], camper.name

    picked = visit.weeks.store.find(week) if week else None
    known = (x for x in visit.tournaments.campers.known() if not picked or x.id in picked.names)
    shown: dict[str, object] = {
        "campers": sorted(known, key=best_first),
        "ratings": ratings,
        "picked": picked,
    }
    shown |= {
        "weeks": visit.weeks.store.listed(),
        "erasable": week and visit.weeks.last_seen_in(week),
    }
    return visit.page("tournaments/people.html", visit.people.scrubber.obstacle, 200, **shown)


@router.get("/people/{person}")
def person(visit: OrganisersVisit, person: str) -> Response:
    if whole_in(person) in visit.tournaments.campers.erased():
        return visit.page("tournaments/erased.html")
    return _page(visit, whole_in(person))


@router.post("/people/{person}")
async def rename(visit: OrganisersVisit, person: str, posted: Posted) -> Response:
    who, name = whole_in(person), posted.get("name", "")
    return await _change(visit, who, lambda: visit.people.rename(who, checked_name(name)), name)


@router.post("/people/{person}/merge")
async def merge(visit: OrganisersVisit, person: str, posted: Posted) -> Response:
    who, other = whole_in(person), whole_in(posted.get("other", ""))
    return await _change(visit, who, lambda: visit.people.merge(who, other))


@router.post("/people/{person}/erase")
async def erase(visit: OrganisersVisit, person: str) -> Response:
    who = whole_in(person)
    return await _change(visit, who, lambda: visit.people.erase([who]))


async def _change(visit: Visit, who: int, change: Callable[[], None], name: str = "") -> Response:
    try:
        await asyncio.to_thread(change)
    except BadInput as error:
        return await asyncio.to_thread(_page, visit, who, name, error)
    await visit.open_matches.reload_tournament_matches()
    return go_to("/people")


def _page(visit: Visit, person: int, name: str = "", notice: BadInput | None = None) -> Response:
    camper = visit.people.find(person)
    others = [each for each in visit.tournaments.campers.known() if each != camper]
    shown = {"camper": camper, "others": others, "name": name or camper.name}
    return visit.page("tournaments/person.html", notice, **shown)
