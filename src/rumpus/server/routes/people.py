"""Everybody who has been on a roster: their ratings, and renaming, merging or erasing them."""

import asyncio

from fastapi import APIRouter, Request, Response

from rumpus.core.errors import BadInput
from rumpus.core.record import checked_name
from rumpus.games import GAMES
from rumpus.server.dependencies import Posted, TheOrganiser, TheServices, whole_in
from rumpus.server.rendering import go_to, render
from rumpus.service.services import Services

router = APIRouter()


@router.get("/people")
def people(request: Request, services: TheServices, _: TheOrganiser) -> Response:
    ratings = {name: found for name in GAMES if (found := services.tournaments.ratings.of(name))}

    def best_first(person: int | None) -> list[int]:
        return [
            -each[person].points if person and person in each else 0 for each in ratings.values()
        ]

    campers = sorted(
        services.tournaments.campers.known(), key=lambda each: (best_first(each.id), each.name)
    )
    shown = {"campers": campers, "ratings": ratings}
    obstacle = services.people.scrubber.obstacle
    return render(request, "tournaments/people.html", 200, games=GAMES, obstacle=obstacle, **shown)


@router.get("/people/{person}")
def person(request: Request, person: str, services: TheServices, _: TheOrganiser) -> Response:
    if whole_in(person) in services.tournaments.campers.erased():
        return render(request, "tournaments/erased.html")
    return _page(request, services, whole_in(person))


@router.post("/people/{person}")
async def rename(
    request: Request,
    person: str,
    services: TheServices,
    _: TheOrganiser,
    posted: Posted,
) -> Response:
    who, name = whole_in(person), posted.get("name", "")
    try:
        await asyncio.to_thread(services.people.rename, who, checked_name(name))
    except BadInput as error:
        return await asyncio.to_thread(_page, request, services, who, name, str(error))
    await services.open_matches.reload_tournament_matches()
    return go_to("/people")


@router.post("/people/{person}/merge")
async def merge(
    request: Request,
    person: str,
    services: TheServices,
    _: TheOrganiser,
    posted: Posted,
) -> Response:
    who, other = whole_in(person), whole_in(posted.get("other", ""))
    try:
        await asyncio.to_thread(services.people.merge, who, other)
    except BadInput as error:
        return await asyncio.to_thread(_page, request, services, who, "", str(error))
    await services.open_matches.reload_tournament_matches()
    return go_to("/people")


@router.post("/people/{person}/erase")
async def erase(person: str, services: TheServices, _: TheOrganiser) -> Response:
    await asyncio.to_thread(services.people.erase, whole_in(person))
    await services.open_matches.reload_tournament_matches()
    return go_to("/people")


def _page(
    request: Request, services: Services, person: int, name: str = "", notice: str | None = None
) -> Response:
    camper = services.people.find(person)
    others = [each for each in services.tournaments.campers.known() if each != camper]
    shown = {"camper": camper, "others": others, "name": name or camper.name, "notice": notice}
    return render(request, "tournaments/person.html", 400 if notice else 200, **shown)
