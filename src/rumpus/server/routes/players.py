"""Who is playing on this device: adding, picking, renaming and erasing players."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, Response

from rumpus.core.errors import BadInput, NotFound, RumpusError
from rumpus.games import GAMES
from rumpus.server.dependencies import AnyVisit, Posted, Visit
from rumpus.server.rendering import go_to

router = APIRouter()


@router.get("/players")
def players(visit: AnyVisit, back: str = "/") -> Response:
    return _page(visit, back)


@router.post("/players")
def add(visit: AnyVisit, posted: Posted, back: str = "/") -> Response:
    try:
        visit.players.add(visit.visitor, posted.get("name", ""))
    except BadInput as error:
        return _page(visit, back, error, {"": posted.get("name", "")})
    return go_to(_known(back))


@router.post("/players/{player_id}/pick")
def pick(visit: AnyVisit, player_id: str, back: str = "/") -> Response:
    try:
        visit.players.pick(visit.visitor, player_id)
    except NotFound as error:
        return _page(visit, back, error)
    return go_to(_known(back))


@router.post("/players/{player_id}")
async def rename(visit: AnyVisit, player_id: str, posted: Posted, back: str = "/") -> Response:
    name = posted.get("name", "")
    try:
        played = await asyncio.to_thread(visit.players.rename, visit.visitor, player_id, name)
    except (BadInput, NotFound) as error:
        return await asyncio.to_thread(_page, visit, back, error, {player_id: name})
    await visit.open_matches.reload(played)
    return go_to(f"/players?back={_known(back)}")


@router.post("/players/{player_id}/erase")
async def erase(visit: AnyVisit, player_id: str, back: str = "/") -> Response:
    with suppress(NotFound):  # The second half of a double tap.
        played = await asyncio.to_thread(visit.players.erase, visit.visitor, player_id)
        await visit.open_matches.close_deleted(played)
    return go_to(f"/players?back={_known(back)}")


def _known(back: str) -> str:
    """The page to go back to, which is never one that a link has made up."""
    pages = (f"/games/{name}{part}" for name in GAMES for part in ("", "/puzzles"))
    return back if back in pages else "/"


def _page(
    visit: Visit, back: str, notice: RumpusError | None = None, typed: dict[str, str] | None = None
) -> Response:
    store, visitor = visit.players.store, visit.visitor
    return visit.page(
        "players.html",
        notice,
        back=_known(back),
        typed=typed or {},
        current=visit.players.current(visitor),
        here=store.held_by(visitor.device),
        elsewhere=store.not_held_by(visitor.device) if visitor.is_host else [],
        obstacle=visit.people.scrubber.obstacle,
    )
