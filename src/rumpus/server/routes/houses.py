"""House rules: the list, the form, the file, the poster, and "Does that count?"."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from rumpus.core.drafts import carried, draft_of
from rumpus.core.errors import BadInput, NotFound, RumpusError
from rumpus.core.game import Game
from rumpus.core.house import House, house_of
from rumpus.core.position import Position
from rumpus.files.rules import MAX_BYTES, house_in, usual_house
from rumpus.games import game_named
from rumpus.server.dependencies import AnyVisit, NamedGame, NamedMatch, Posted, Visit, upload_in
from rumpus.server.rendering import download, go_to
from rumpus.service.disputes import answers_for
from rumpus.service.houses import STANDARD_KEY, HouseOption

router = APIRouter()


def _house(visit: AnyVisit, game: NamedGame, house_key: str) -> HouseOption:
    return visit.houses.find(game, house_key, visit.visitor)


NamedHouse = Annotated[HouseOption, Depends(_house)]
_ONE = "/games/{game_name}/houses/{house_key}"


@router.get("/games/{game_name}/houses")
def houses(visit: AnyVisit, game: NamedGame) -> Response:
    return _list(visit, game)


@router.post("/games/{game_name}/houses")
async def open_file(request: Request, visit: AnyVisit, game: NamedGame) -> Response:
    try:
        return await _take_in(request, visit, game, STANDARD_KEY)
    except BadInput as error:
        return await asyncio.to_thread(_list, visit, game, error)


@router.get(_ONE)
def poster(visit: AnyVisit, offered: NamedHouse) -> Response:
    house = offered.house
    points = [*house.poster(), *house.against_stalling()]
    return _poster(visit, house, house.opening().position, points=points, offered=offered)


@router.get("/matches/{match_id}/poster")
def poster_of_a_match(visit: AnyVisit, match: NamedMatch) -> Response:
    house = house_of(game_named(match.game), match.header)
    opening = house.opening(match.names).position
    return _poster(visit, house, opening, points=house.poster(match.names), offered=None)


@router.get(f"{_ONE}/does-that-count")
def disputes(visit: AnyVisit, offered: NamedHouse) -> Response:
    house = offered.house
    return visit.page("disputes.html", game=house.game, house=house, answers=answers_for(house))


@router.get(f"{_ONE}/edit")
def ask(visit: AnyVisit, offered: NamedHouse) -> Response:
    return _form(visit, offered, {} if offered.is_yours else {"house": ""})


@router.post(f"{_ONE}/edit")
def answer(visit: AnyVisit, game: NamedGame, house_key: str, posted: Posted) -> Response:
    try:
        offered = _house(visit, game, house_key)
    except NotFound:
        sheet = _house(visit, game, STANDARD_KEY)
        return _form(visit, sheet, posted, NotFound("server.edited-house-deleted"))
    if "draw" in posted:  # A page with no script asks for its picture.
        return _form(visit, offered, posted)
    try:
        posted |= carried(offered.house, posted)
        saved = visit.houses.save(house_key, offered.house.answered(posted), visit.visitor)
    except BadInput as error:
        return _form(visit, offered, posted, error)
    return go_to(f"/games/{game.name}/houses/{saved}")


@router.post(f"{_ONE}/plan")
def plan(visit: AnyVisit, game: NamedGame, house_key: str, posted: Posted) -> Response:
    """The drawing for a form that is being filled in. It saves nothing."""
    try:
        house = _house(visit, game, house_key).house
    except NotFound:  # Saving will say so, and go on from the sheet.
        house = usual_house(game)
    return visit.page("plan.html", draft=draft_of(house, posted, usual_house(game)))


@router.get(f"{_ONE}/file")
def as_file(game: NamedGame, offered: NamedHouse) -> Response:
    house = offered.house
    if offered.key == STANDARD_KEY:
        house = house_of(game, {**house.fields, "house": "Our rules"})
    return download(house.as_toml().encode(), f"{game.name}-rules.toml", "application/toml")


@router.post(f"{_ONE}/file")
async def from_file(request: Request, visit: AnyVisit, game: NamedGame, house_key: str) -> Response:
    def again(notice: BadInput) -> Response:
        try:
            return _form(visit, _house(visit, game, house_key), {}, notice)
        except NotFound:
            return _list(visit, game, notice)

    try:
        return await _take_in(request, visit, game, house_key)
    except BadInput as error:
        return await asyncio.to_thread(again, error)


@router.post(f"{_ONE}/delete")
def delete(visit: AnyVisit, game: NamedGame, house_key: str) -> Response:
    with suppress(NotFound):  # The second half of a double tap.
        visit.houses.delete(game, house_key, visit.visitor)
    return go_to(f"/games/{game.name}/houses")


async def _take_in(request: Request, visit: Visit, game: Game, key: str) -> Response:
    upload = await upload_in(request, "file", MAX_BYTES)
    try:
        house = await asyncio.to_thread(house_in, game, upload.required_data(), upload.file_name)
        saved = await asyncio.to_thread(visit.houses.take_in, key, house, visit.visitor)
    except BadInput as error:
        raise error.within("server.unusable-file") from None
    return go_to(f"/games/{game.name}/houses/{saved}")


def _list(visit: Visit, game: Game, notice: RumpusError | None = None) -> Response:
    offered = visit.houses.offered(game, visit.visitor)
    return visit.page("houses.html", notice, game=game, offered=offered)


def _poster(visit: Visit, house: House, opening: Position, **shown: object) -> Response:
    game, form = house.game, house.game.rules_form
    shown |= {"size": form.size(opening), "warnings": form.warnings(opening)}
    sketch = game.presentation.sketch(opening)
    return visit.page("poster.html", game=game, house=house, sketch=sketch, **shown)


def _form(
    visit: Visit, offered: HouseOption, answers: dict[str, str], notice: RumpusError | None = None
) -> Response:
    house, game = offered.house, offered.house.game
    draft = draft_of(house, answers, usual_house(game))
    shown = {"game": game, "questions": house.form_fields(), "draft": draft}
    return visit.page("house_form.html", notice, offered=offered, answers=answers, **shown)
