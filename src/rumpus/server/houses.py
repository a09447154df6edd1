"""House rules: the list, the form, the file, the poster, and "Does that count?"."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from rumpus.core.errors import BadInput
from rumpus.core.house import MAX_BYTES, House, house_in, house_of
from rumpus.games import game_named
from rumpus.server.dependencies import NamedGame, NamedMatch, Posted, TheLibrary, TheVisitor
from rumpus.server.rendering import download, go_to, render
from rumpus.server.uploads import upload_in
from rumpus.service.disputes import answers_for
from rumpus.service.houses import SHEET, HouseOnOffer

router = APIRouter()


def _house(
    game: NamedGame, library: TheLibrary, visitor: TheVisitor, house_key: str
) -> HouseOnOffer:
    return library.houses.find(game, house_key, visitor)


NamedHouse = Annotated[HouseOnOffer, Depends(_house)]
_ONE = "/games/{game_name}/houses/{house_key}"


@router.get("/games/{game_name}/houses")
def houses(request: Request, game: NamedGame, library: TheLibrary, visitor: TheVisitor) -> Response:
    return render(request, "houses.html", game=game, offered=library.houses.offered(game, visitor))


@router.get(_ONE)
def poster(request: Request, offered: NamedHouse) -> Response:
    return _poster(request, offered.house, offered)


@router.get("/matches/{match_id}/poster")
def poster_of_a_match(request: Request, match: NamedMatch) -> Response:
    return _poster(request, house_of(game_named(match.game), match.header), None)


@router.get(f"{_ONE}/does-that-count")
def disputes(request: Request, game: NamedGame, offered: NamedHouse) -> Response:
    shown = {"game": game, "house": offered.house, "answers": answers_for(offered.house)}
    return render(request, "disputes.html", 200, **shown)


@router.get(f"{_ONE}/edit")
def ask(request: Request, offered: NamedHouse) -> Response:
    return _form(request, offered, {} if offered.is_yours else {"house": ""})


@router.post(f"{_ONE}/edit")
def answer(
    request: Request, offered: NamedHouse, library: TheLibrary, visitor: TheVisitor, posted: Posted
) -> Response:
    try:
        return _to_poster(
            offered, library.houses.save(offered, offered.house.answered(posted), visitor)
        )
    except BadInput as error:
        return _form(request, offered, posted, str(error))


@router.get(f"{_ONE}/file")
def as_file(game: NamedGame, offered: NamedHouse) -> Response:
    house = offered.house
    if offered.key == SHEET:
        house = house_of(game, {**house.fields, "house": "Our rules"})
    return download(house.as_toml().encode(), f"{game.name}-rules.toml", "application/toml")


@router.post(f"{_ONE}/file")
async def from_file(
    request: Request, game: NamedGame, offered: NamedHouse, library: TheLibrary, visitor: TheVisitor
) -> Response:
    upload = await upload_in(request, "file", MAX_BYTES)

    def take_in() -> Response:
        try:
            house = house_in(game, upload.required_data(), upload.file_name)
            return _to_poster(offered, library.houses.save(offered, house, visitor))
        except BadInput as error:
            return _form(request, offered, {}, f"That file cannot be used. {error}")

    return await asyncio.to_thread(take_in)


@router.post(f"{_ONE}/delete")
def delete(game: NamedGame, offered: NamedHouse, library: TheLibrary) -> Response:
    library.houses.delete(offered)
    return go_to(f"/games/{game.name}/houses")


def _poster(request: Request, house: House, offered: HouseOnOffer | None) -> Response:
    game, opening = house.game, house.opening().position
    shown = {"points": game.customs.poster(opening), "sketch": game.presentation.sketch(opening)}
    size = game.customs.size(opening)
    return render(
        request, "poster.html", 200, game=game, house=house, offered=offered, size=size, **shown
    )


def _to_poster(offered: HouseOnOffer, key: str) -> Response:
    return go_to(f"/games/{offered.house.game.name}/houses/{key}")


def _form(
    request: Request, offered: HouseOnOffer, answers: dict[str, str], notice: str | None = None
) -> Response:
    shown = {"questions": offered.house.questions(), "answers": answers, "notice": notice}
    status = 400 if notice else 200
    return render(
        request, "house_form.html", status, game=offered.house.game, offered=offered, **shown
    )
