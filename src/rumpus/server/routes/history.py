"""Past matches: the list, replays, and records as files."""

import asyncio
from contextlib import suppress
from datetime import datetime

from fastapi import APIRouter, Request, Response

from rumpus.core.errors import BadInput, IllegalAction, NotFound
from rumpus.core.match import text_of
from rumpus.files.records import MAX_BYTES, document_in
from rumpus.games import GAMES, game_named
from rumpus.server.dependencies import (
    NamedMatch,
    Posted,
    TheServices,
    TheVisitor,
    match_id_for,
    upload_in,
    whole_in,
)
from rumpus.server.rendering import download, go_to, render
from rumpus.service.matches.history import is_undated
from rumpus.service.services import Services
from rumpus.service.visitor import Visitor

router = APIRouter()

_A_PAGE = 20
_LAST_PAGE = 1_000_000
_one_file_at_a_time = asyncio.Lock()
"""Or long files could take every thread that saves a throw."""


@router.get("/matches")
def matches(
    request: Request, services: TheServices, visitor: TheVisitor, page: str = "1"
) -> Response:
    return _list(request, services, visitor, whole_in(page, 1, _LAST_PAGE))


@router.post("/matches")
async def open_file(request: Request, services: TheServices, visitor: TheVisitor) -> Response:
    upload = await upload_in(request, "record", MAX_BYTES)

    def take_in() -> str:
        data = upload.required_data()
        return services.matches.take_in(
            document_in(data), visitor, match_id_for(visitor, upload.fields, data)
        )

    try:
        async with _one_file_at_a_time:
            match_id = await asyncio.to_thread(take_in)
    except (BadInput, IllegalAction) as error:
        return await asyncio.to_thread(_list, request, services, visitor, 1, str(error))
    return go_to(f"/matches/{match_id}/replay")


@router.post("/matches/{match_id}/delete")
async def delete(
    match_id: str,
    services: TheServices,
    visitor: TheVisitor,
    posted: Posted,
) -> Response:
    with suppress(NotFound):  # The second half of a double tap.
        await services.open_matches.delete(match_id, visitor)
    return await asyncio.to_thread(back_to_page, posted.get("page", "1"), services, visitor)


@router.get("/matches/{match_id}/replay")
def replay(request: Request, match: NamedMatch, services: TheServices) -> Response:
    shown = {"game": game_named(match.game), "entries": services.matches.replay(match).entries()}
    return render(request, "replay.html", 200, match=match, seats=match.seats, **shown)


@router.get("/matches/{match_id}/replay/{number}")
def replay_step(match: NamedMatch, number: str, services: TheServices) -> Response:
    step = services.matches.replay(match).step(whole_in(number, 0, match.action_count))
    headers = {"Cache-Control": "no-store"}
    return Response(step.model_dump_json(), headers=headers, media_type="application/json")


@router.get("/matches/{match_id}/record")
def export(match: NamedMatch, services: TheServices) -> Response:
    name = f"{match.game}-{datetime.fromtimestamp(match.updated_at):%Y-%m-%d-%H%M}.json"
    return download(text_of(services.matches.export(match)).encode(), name, "application/json")


def back_to_page(text: str, services: Services, visitor: Visitor) -> Response:
    """After a match has gone from it. If that was its last, to the page before."""
    page = whole_in(text, 1, _LAST_PAGE)
    if not services.matches.history(visitor, 1, skip=(page - 1) * _A_PAGE):
        page -= 1
    return go_to(f"/matches?page={page}" if page > 1 else "/matches")


def _list(
    request: Request, services: Services, visitor: Visitor, page: int, notice: str | None = None
) -> Response:
    found = services.matches.history(visitor, _A_PAGE + 1, skip=(page - 1) * _A_PAGE)
    return render(
        request,
        "matches.html",
        200 if notice is None else 400,
        games=GAMES,
        matches=[(each, services.matches.resignation_in(each)) for each in found[:_A_PAGE]],
        is_undated=is_undated,
        visitor=visitor,
        page=page,
        has_more=len(found) > _A_PAGE,
        notice=notice,
    )
