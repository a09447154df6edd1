"""House rules: the list, the form, the file, the poster, and "Does that count?"."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from rumpus.core.errors import BadInput, NotFound
from rumpus.core.game import AnyGame
from rumpus.core.house import House, house_of
from rumpus.core.position import AnyPosition
from rumpus.core.rulings import Ruling
from rumpus.files.rules import MAX_BYTES, house_in
from rumpus.games import game_named
from rumpus.server.dependencies import (
    NamedGame,
    NamedMatch,
    Posted,
    TheServices,
    TheVisitor,
    upload_in,
)
from rumpus.server.rendering import download, go_to, render
from rumpus.service.houses import STANDARD_KEY, HouseOption, answers_for
from rumpus.service.services import Services
from rumpus.service.visitor import Visitor

router = APIRouter()


def _house(
    game: NamedGame, services: TheServices, visitor: TheVisitor, house_key: str
) -> HouseOption:
    return services.houses.find(game, house_key, visitor)


NamedHouse = Annotated[HouseOption, Depends(_house)]
_ONE = "/games/{game_name}/houses/{house_key}"
_GONE = (
    "These rules were deleted while you were changing them. "
    "What you typed is still here, and Save keeps it as new rules."
)


@router.get("/games/{game_name}/houses")
def houses(
    request: Request, game: NamedGame, services: TheServices, visitor: TheVisitor
) -> Response:
    return _list(request, game, services, visitor)


@router.post("/games/{game_name}/houses")
async def open_file(
    request: Request, game: NamedGame, services: TheServices, visitor: TheVisitor
) -> Response:
    try:
        return await _take_in(request, game, STANDARD_KEY, services, visitor)
    except BadInput as error:
        return await asyncio.to_thread(_list, request, game, services, visitor, str(error))


@router.get(_ONE)
def poster(request: Request, offered: NamedHouse) -> Response:
    house = offered.house
    points = [*house.poster(), *house.against_stalling()]
    return _poster(request, house, house.opening().position, points, offered)


@router.get("/matches/{match_id}/poster")
def poster_of_a_match(request: Request, match: NamedMatch) -> Response:
    house = house_of(game_named(match.game), match.header)
    opening = house.opening(match.names).position
    return _poster(request, house, opening, house.poster(match.names), None)


@router.get(f"{_ONE}/does-that-count")
def disputes(request: Request, game: NamedGame, offered: NamedHouse) -> Response:
    shown = {"game": game, "house": offered.house, "answers": answers_for(offered.house)}
    return render(request, "disputes.html", 200, **shown)


@router.get(f"{_ONE}/edit")
def ask(request: Request, offered: NamedHouse) -> Response:
    return _form(request, offered, {} if offered.is_yours else {"house": ""})


@router.post(f"{_ONE}/edit")
def answer(
    request: Request,
    game: NamedGame,
    house_key: str,
    services: TheServices,
    visitor: TheVisitor,
    posted: Posted,
) -> Response:
    try:
        offered = services.houses.find(game, house_key, visitor)
    except NotFound:
        return _form(request, services.houses.find(game, STANDARD_KEY, visitor), posted, _GONE, 404)
    try:
        house = offered.house.answered(posted)
        return _to_poster(game, services.houses.save(house_key, house, visitor))
    except BadInput as error:
        return _form(request, offered, posted, str(error), 400)


@router.get(f"{_ONE}/file")
def as_file(game: NamedGame, offered: NamedHouse) -> Response:
    house = offered.house
    if offered.key == STANDARD_KEY:
        house = house_of(game, {**house.fields, "house": "Our rules"})
    return download(house.as_toml().encode(), f"{game.name}-rules.toml", "application/toml")


@router.post(f"{_ONE}/file")
async def from_file(
    request: Request, game: NamedGame, house_key: str, services: TheServices, visitor: TheVisitor
) -> Response:
    def again(notice: str) -> Response:
        try:
            return _form(request, services.houses.find(game, house_key, visitor), {}, notice, 400)
        except NotFound:
            return _list(request, game, services, visitor, notice)

    try:
        return await _take_in(request, game, house_key, services, visitor)
    except BadInput as error:
        return await asyncio.to_thread(again, str(error))


@router.post(f"{_ONE}/delete")
def delete(game: NamedGame, house_key: str, services: TheServices, visitor: TheVisitor) -> Response:
    with suppress(NotFound):  # The second half of a double tap.
        services.houses.delete(game, house_key, visitor)
    return go_to(f"/games/{game.name}/houses")


async def _take_in(
    request: Request, game: AnyGame, key: str, services: Services, visitor: Visitor
) -> Response:
    upload = await upload_in(request, "file", MAX_BYTES)
    try:
        house = await asyncio.to_thread(house_in, game, upload.required_data(), upload.file_name)
        saved = await asyncio.to_thread(services.houses.take_in, key, house, visitor)
    except BadInput as error:
        raise BadInput(f"That file cannot be used. {error}") from None
    return _to_poster(game, saved)


def _list(
    request: Request, game: AnyGame, services: Services, visitor: Visitor, notice: str | None = None
) -> Response:
    shown = {"game": game, "offered": services.houses.offered(game, visitor), "notice": notice}
    return render(request, "houses.html", 400 if notice else 200, **shown)


def _poster(
    request: Request,
    house: House,
    opening: AnyPosition,
    points: list[Ruling],
    offered: HouseOption | None,
) -> Response:
    game = house.game
    return render(
        request,
        "poster.html",
        game=game,
        house=house,
        offered=offered,
        points=points,
        size=game.rules_form.size(opening),
        sketch=game.presentation.sketch(opening),
        warnings=game.rules_form.warnings(opening),
    )


def _to_poster(game: AnyGame, key: str) -> Response:
    return go_to(f"/games/{game.name}/houses/{key}")


def _form(
    request: Request,
    offered: HouseOption,
    answers: dict[str, str],
    notice: str | None = None,
    status: int = 200,
) -> Response:
    shown = {"questions": offered.house.questions(), "answers": answers, "notice": notice}
    return render(
        request, "house_form.html", status, game=offered.house.game, offered=offered, **shown
    )
