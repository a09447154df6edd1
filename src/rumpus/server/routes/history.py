"""Past matches: the list, replays, and records as files."""

import asyncio
from contextlib import suppress
from datetime import datetime

from fastapi import APIRouter, Request, Response

from rumpus.core.errors import BadInput, IllegalAction, NotFound, RumpusError
from rumpus.core.match import text_of
from rumpus.files.records import MAX_BYTES, document_in
from rumpus.games import game_named
from rumpus.server.dependencies import AnyVisit, NamedMatch, Posted, Visit, upload_in, whole_in
from rumpus.server.rendering import NO_STORE, download, go_to
from rumpus.service.matches.history import is_undated

router = APIRouter()

_A_PAGE = 20
_LAST_PAGE = 1_000_000
_one_file_at_a_time = asyncio.Lock()
"""Held while a record is read, or long files could take every thread that saves a throw."""


@router.get("/matches")
def matches(visit: AnyVisit, page: str = "1") -> Response:
    return _list(visit, whole_in(page, 1, _LAST_PAGE))


@router.post("/matches")
async def open_file(request: Request, visit: AnyVisit) -> Response:
    upload = await upload_in(request, "record", MAX_BYTES)

    def take_in() -> str:
        data = upload.required_data()
        match_id = visit.match_id_for(upload.fields, data)
        return visit.matches.take_in(document_in(data), visit.visitor, match_id)

    try:
        async with _one_file_at_a_time:
            return go_to(f"/matches/{await asyncio.to_thread(take_in)}/replay")
    except (BadInput, IllegalAction) as error:
        return await asyncio.to_thread(_list, visit, 1, error)


@router.post("/matches/{match_id}/delete")
async def delete(visit: AnyVisit, match_id: str, posted: Posted) -> Response:
    with suppress(NotFound):  # The second half of a double tap.
        await visit.open_matches.delete(match_id, visit.visitor)
    return await asyncio.to_thread(back_to_page, visit, posted.get("page", "1"))


@router.get("/matches/{match_id}/replay")
def replay(visit: AnyVisit, match: NamedMatch) -> Response:
    game, entries = game_named(match.game), visit.matches.replay(match).entries()
    return visit.page("replay.html", game=game, match=match, seats=match.seats, entries=entries)


@router.get("/matches/{match_id}/replay/{number}")
def replay_step(visit: AnyVisit, match: NamedMatch, number: str) -> Response:
    step = visit.matches.replay(match).step(whole_in(number, 0, match.action_count))
    return Response(step.model_dump_json(), 200, NO_STORE, "application/json")


@router.get("/matches/{match_id}/record")
def export(visit: AnyVisit, match: NamedMatch) -> Response:
    name = f"{match.game}-{datetime.fromtimestamp(match.updated_at):%Y-%m-%d-%H%M}.json"
    return download(text_of(visit.matches.export(match)).encode(), name, "application/json")


def back_to_page(visit: Visit, text: str) -> Response:
    """Leads to the page that a match has gone from, or to the one before if that is now empty."""
    page = whole_in(text, 1, _LAST_PAGE)
    if not visit.matches.history(visit.visitor, 1, skip=(page - 1) * _A_PAGE):
        page -= 1
    return go_to(f"/matches?page={page}" if page > 1 else "/matches")


def _list(visit: Visit, page: int, notice: RumpusError | None = None) -> Response:
    found = visit.matches.history(visit.visitor, _A_PAGE + 1, skip=(page - 1) * _A_PAGE)
    rows = [(each, visit.matches.resignation_in(each)) for each in found[:_A_PAGE]]
    paging = {"page": page, "has_more": len(found) > _A_PAGE}
    return visit.page("matches.html", notice, matches=rows, is_undated=is_undated, **paging)
