"""Past matches: the list, replays, and records as files."""

import asyncio
from datetime import datetime

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import UploadFile

from rumpus.core.errors import BadInput, IllegalAction
from rumpus.core.record_file import MAX_BYTES, document_in, require_small_enough, text_of
from rumpus.games import GAMES, game_named
from rumpus.server.dependencies import TheHost
from rumpus.server.rendering import render
from rumpus.service.host import Host

router = APIRouter()

_A_PAGE = 20
_LAST_PAGE = 1_000_000
_FORM_OVERHEAD = 10_000  # bytes


@router.get("/matches")
def matches(request: Request, host: TheHost, page: str = "1") -> Response:
    return _list(request, host, _whole(page, 1, _LAST_PAGE))


@router.post("/matches")
async def open_file(request: Request, host: TheHost) -> Response:
    try:
        data = await _uploaded(request)
        match_id = await asyncio.to_thread(lambda: host.take_in(document_in(data)))
    except (BadInput, IllegalAction) as error:
        return await asyncio.to_thread(_list, request, host, 1, str(error))
    return RedirectResponse(f"/matches/{match_id}/replay", 303)


@router.get("/matches/{match_id}/replay")
def replay(request: Request, match_id: str, host: TheHost) -> Response:
    listing = host.find(match_id)
    shown = {"game": game_named(listing.game), "entries": host.replay(listing).entries()}
    return render(request, "replay.html", 200, match=listing, seats=listing.seats, **shown)


@router.get("/matches/{match_id}/replay/{number}")
def replay_step(match_id: str, number: str, host: TheHost) -> Response:
    listing = host.find(match_id)
    step = host.replay(listing).step(_whole(number, 0, listing.action_count))
    headers = {"Cache-Control": "no-store"}
    return Response(step.model_dump_json(), headers=headers, media_type="application/json")


@router.get("/matches/{match_id}/record")
def export(match_id: str, host: TheHost) -> Response:
    listing = host.find(match_id)
    name = f"{listing.game}-{datetime.fromtimestamp(listing.updated_at):%Y-%m-%d-%H%M}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    text = text_of(host.replay(listing).record())
    return Response(text, headers=headers, media_type="application/json")


def _list(request: Request, host: Host, page: int, notice: str | None = None) -> Response:
    found = host.history(_A_PAGE + 1, skip=(page - 1) * _A_PAGE)
    return render(
        request,
        "matches.html",
        200 if notice is None else 400,
        games=GAMES,
        matches=[(each, datetime.fromtimestamp(each.updated_at)) for each in found[:_A_PAGE]],
        page=page,
        has_more=len(found) > _A_PAGE,
        notice=notice,
    )


async def _uploaded(request: Request) -> bytes:
    size = request.headers.get("content-length")
    if size is None:
        raise BadInput("The upload has to say how long it is.")
    require_small_enough(int(size) - _FORM_OVERHEAD)
    async with request.form(max_files=1, max_fields=1) as form:
        file = form.get("record")
        if not isinstance(file, UploadFile) or not file.filename:
            raise BadInput("Choose a file first.")
        return await file.read(MAX_BYTES + 1)


def _whole(text: str, lowest: int, highest: int) -> int:
    if not (
        text.isascii() and text.isdigit() and len(text) < 10 and lowest <= int(text) <= highest
    ):
        raise HTTPException(404)
    return int(text)
