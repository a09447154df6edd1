"""Everybody who has been on a roster: their ratings, and renaming or erasing them."""

import asyncio

from fastapi import APIRouter, Request, Response

from rumpus.core.errors import BadInput
from rumpus.core.record import checked_name
from rumpus.games import GAMES
from rumpus.server.dependencies import Posted, TheHall, TheLibrary, TheOrganiser, whole_in
from rumpus.server.rendering import go_to, render
from rumpus.service.library import Library

router = APIRouter()


@router.get("/people")
def people(request: Request, library: TheLibrary, _: TheOrganiser) -> Response:
    ratings = {name: found for name in GAMES if (found := library.desk.ratings(name))}

    def best_first(person: int | None) -> list[int]:
        return [-each[person].points if person in each else 0 for each in ratings.values()]

    campers = sorted(
        library.desk.campers.known(), key=lambda each: (best_first(each.id), each.name)
    )
    return render(request, "events/people.html", games=GAMES, campers=campers, ratings=ratings)


@router.get("/people/{person}")
def person(request: Request, person: str, library: TheLibrary, _: TheOrganiser) -> Response:
    return _page(request, library, whole_in(person))


@router.post("/people/{person}")
async def rename(
    request: Request, person: str, hall: TheHall, _: TheOrganiser, posted: Posted
) -> Response:
    who, name = whole_in(person), posted.get("name", "")
    try:
        await asyncio.to_thread(hall.library.desk.rename, who, checked_name(name))
    except BadInput as error:
        return await asyncio.to_thread(_page, request, hall.library, who, name, str(error))
    await hall.reload_event_matches()
    return go_to("/people")


@router.post("/people/{person}/erase")
async def erase(person: str, hall: TheHall, _: TheOrganiser) -> Response:
    await asyncio.to_thread(hall.library.desk.erase, whole_in(person))
    await hall.reload_event_matches()
    return go_to("/people")


def _page(
    request: Request, library: Library, person: int, name: str = "", notice: str | None = None
) -> Response:
    camper = library.desk.camper(person)
    shown = {"camper": camper, "name": name or camper.name, "notice": notice}
    return render(request, "events/person.html", 400 if notice else 200, **shown)
