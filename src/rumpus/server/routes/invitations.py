"""Getting a second device into a match: by link, QR code or short code."""

import unicodedata
from contextlib import suppress

from fastapi import APIRouter, Response

from rumpus.core.errors import BadInput, NotFound
from rumpus.core.house import house_of
from rumpus.core.sides import Names
from rumpus.files.rules import usual_house
from rumpus.games import game_named
from rumpus.server.dependencies import AnyVisit, NamedMatch, Posted, Visit
from rumpus.server.rendering import go_to, to_table
from rumpus.server.routes import devices
from rumpus.server.routes.history import back_to_page
from rumpus.service.visitor import free_side
from rumpus.store.devices import DIGITS
from rumpus.store.listing import Listing

router = APIRouter()


@router.get("/join")
def join(visit: AnyVisit, code: str = "") -> Response:
    digits = "".join(str(unicodedata.digit(each)) for each in code if each.isdigit())
    if match_id := visit.matches.codes.match_with(digits):
        return to_table(match_id)
    if page := devices.offer(visit, digits):
        return page
    notice = NotFound("server.wrong-code") if code else None
    return visit.page("join.html", notice, code=digits[:DIGITS])


@router.post("/matches/{match_id}/accept")
def accept(visit: AnyVisit, match: NamedMatch, posted: Posted) -> Response:
    name = posted.get("name", "")
    try:
        visit.matches.accept(match.id, visit.visitor, name)
    except BadInput as error:
        return invitation_page(visit, match, name, error)
    is_seated = visit.visitor.sides_in(visit.matches.find(match.id))
    return to_table(match.id) if is_seated else go_to(f"/matches/{match.id}/accept")


@router.get("/matches/{match_id}/accept")
def not_accepted(visit: AnyVisit, match: NamedMatch) -> Response:
    """The page for somebody who was accepting, or typing their name, when the seat was taken."""
    if free_side(match) or visit.visitor.sides_in(match):
        return to_table(match.id)
    return _too_late(visit, match)


@router.post("/matches/{match_id}/cancel")
def cancel(visit: AnyVisit, match_id: str, posted: Posted) -> Response:
    with suppress(NotFound):  # The second half of a double tap.
        if started := visit.matches.cancel(match_id, visit.visitor):
            return _too_late(visit, started)
    return back_to_page(visit, posted["page"]) if "page" in posted else go_to("/")


@router.get("/matches/{match_id}/invitation")
def is_open(match: NamedMatch) -> bool:
    return free_side(match) is not None


def invitation_page(
    visit: Visit, match: Listing, name: str = "", notice: BadInput | None = None
) -> Response:
    game, is_yours = game_named(match.game), bool(visit.visitor.sides_in(match))
    names: Names = {"A": match.names["A"], "B": "your friend" if is_yours else "you"}
    differences = house_of(game, match.header).differences(usual_house(game), names)
    shown = {"game": game, "match": match, "differences": differences}
    if not is_yours:
        return visit.page("invited.html", notice, name=name, **shown)
    code = visit.matches.codes.given(match.id) or visit.matches.codes.code_for(match.id)
    link = visit.link_to(f"/matches/{match.id}")
    return visit.page("inviting.html", code=code, link=link, **shown)


def _too_late(visit: Visit, match: Listing) -> Response:
    is_yours = bool(visit.visitor.sides_in(match))
    return visit.page("too_late.html", None, 409, match=match, is_yours=is_yours)
