"""Getting a second device into a match: by link, QR code or short code."""

import unicodedata
from contextlib import suppress

from fastapi import APIRouter, Request, Response

from rumpus.core.errors import BadInput, NotFound
from rumpus.core.house import house_of
from rumpus.core.sides import Names
from rumpus.games import game_named
from rumpus.server.addresses import link_to
from rumpus.server.dependencies import NamedMatch, Posted, TheServices, TheVisitor
from rumpus.server.rendering import go_to, render, to_table
from rumpus.server.routes.history import back_to_page
from rumpus.service.services import Services
from rumpus.service.visitor import Visitor, free_side
from rumpus.store.codes import DIGITS
from rumpus.store.listing import Listing

router = APIRouter()


@router.get("/join")
def join(request: Request, services: TheServices, code: str = "") -> Response:
    digits = "".join(str(unicodedata.digit(each)) for each in code if each.isdigit())
    if match_id := services.matches.codes.match_with(digits):
        return to_table(match_id)
    notice = "No game has that code. Check it, and try again." if code else None
    return render(request, "join.html", 404 if code else 200, code=digits[:DIGITS], notice=notice)


@router.post("/matches/{match_id}/accept")
def accept(
    request: Request, match: NamedMatch, services: TheServices, visitor: TheVisitor, posted: Posted
) -> Response:
    name = posted.get("name", "")
    try:
        services.matches.accept(match.id, visitor, name)
    except BadInput as error:
        return invitation_page(request, services, match, visitor, name, str(error))
    is_seated = visitor.sides_in(services.matches.find(match.id))
    return to_table(match.id) if is_seated else go_to(f"/matches/{match.id}/accept")


@router.get("/matches/{match_id}/accept")
def not_accepted(request: Request, match: NamedMatch, visitor: TheVisitor) -> Response:
    """For somebody who was accepting, or still typing their name, when the seat was taken."""
    if free_side(match) or visitor.sides_in(match):
        return to_table(match.id)
    return _too_late(request, match, visitor)


@router.post("/matches/{match_id}/cancel")
def cancel(
    request: Request, match_id: str, services: TheServices, visitor: TheVisitor, posted: Posted
) -> Response:
    with suppress(NotFound):  # The second half of a double tap.
        if started := services.matches.cancel(match_id, visitor):
            return _too_late(request, started, visitor)
    return back_to_page(posted["page"], services, visitor) if "page" in posted else go_to("/")


@router.get("/matches/{match_id}/invitation")
def is_open(match: NamedMatch) -> bool:
    return free_side(match) is not None


def invitation_page(
    request: Request,
    services: Services,
    match: Listing,
    visitor: Visitor,
    name: str = "",
    notice: str | None = None,
) -> Response:
    game, is_yours = game_named(match.game), bool(visitor.sides_in(match))
    names: Names = {"A": match.names["A"], "B": "your friend" if is_yours else "you"}
    differences = house_of(game, match.header).differences(names)
    shown = {"game": game, "match": match, "differences": differences}
    if is_yours:
        code = services.matches.codes.given(match.id) or services.matches.codes.code_for(match.id)
        link = link_to(request, f"/matches/{match.id}")
        return render(request, "inviting.html", 200, code=code, link=link, **shown)
    shown |= {"name": name, "notice": notice}
    return render(request, "invited.html", 400 if notice else 200, **shown)


def _too_late(request: Request, match: Listing, visitor: Visitor) -> Response:
    is_yours = bool(visitor.sides_in(match))
    return render(request, "too_late.html", 409, match=match, is_yours=is_yours)
