"""Getting a second device into a match: by link, QR code or short code."""

import asyncio
import unicodedata

from fastapi import APIRouter, Request, Response

from rumpus.core.errors import BadInput
from rumpus.games import game_named
from rumpus.server.dependencies import NamedMatch, Posted, TheLibrary, TheVisitor
from rumpus.server.rendering import render, to_table
from rumpus.server.sharing import link_to
from rumpus.service.library import Library
from rumpus.service.visitor import Visitor, free_side
from rumpus.store.codes import DIGITS
from rumpus.store.listing import Listing

router = APIRouter()


@router.get("/join")
def join(request: Request, library: TheLibrary, code: str = "") -> Response:
    digits = "".join(str(unicodedata.digit(each)) for each in code if each.isdigit())
    if match_id := library.codes.match_with(digits):
        return to_table(match_id)
    notice = "No game has that code. Check it, and try again." if code else None
    return render(request, "join.html", 404 if code else 200, code=digits[:DIGITS], notice=notice)


@router.post("/matches/{match_id}/accept")
async def accept(
    request: Request, match: NamedMatch, library: TheLibrary, visitor: TheVisitor, posted: Posted
) -> Response:
    name = posted.get("name", "")
    try:
        await asyncio.to_thread(library.accept, match, visitor, name)
    except BadInput as error:
        notice = str(error).replace("names, B:", "Your name")
        page = (request, library, match, visitor, name, notice)
        return await asyncio.to_thread(invitation_page, *page)
    return to_table(match.id)


@router.get("/matches/{match_id}/invitation")
def is_open(match: NamedMatch) -> bool:
    return free_side(match) is not None


def invitation_page(
    request: Request,
    library: Library,
    match: Listing,
    visitor: Visitor,
    name: str = "",
    notice: str | None = None,
) -> Response:
    shown = {"game": game_named(match.game), "match": match}
    if visitor.sides_in(match):
        code, link = library.codes.code_for(match.id), link_to(request, f"/matches/{match.id}")
        return render(request, "inviting.html", 200, code=code, link=link, **shown)
    shown |= {"name": name, "notice": notice}
    return render(request, "invited.html", 400 if notice else 200, **shown)
