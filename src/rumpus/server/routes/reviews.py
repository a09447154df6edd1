"""A match's review: its page, its progress, and Try from here."""

from fastapi import APIRouter, Response

from rumpus.core.errors import BadInput
from rumpus.games import game_named
from rumpus.server.dependencies import AnyVisit, NamedMatch, Posted, whole_in
from rumpus.server.rendering import NO_STORE, to_table
from rumpus.service.reviews import require_open_to_review, sides_reviewed
from rumpus.store.listing import Listing

router = APIRouter()


@router.get("/matches/{match_id}/review")
def review(visit: AnyVisit, match: NamedMatch) -> Response:
    require_open_to_review(match)
    game, yours = game_named(match.game), "".join(sides_reviewed(match, visit.visitor))
    return visit.page("review.html", game=game, match=match, seats=match.seats, yours=yours)


@router.get("/matches/{match_id}/review/{seen}")
async def progress(visit: AnyVisit, match: NamedMatch, seen: str, revision: str = "") -> Response:
    """`seen` is the number of positions that the page has."""
    _require_unchanged(match, revision)
    found = await visit.reviews.progress(match, whole_in(seen, 0), visit.visitor)
    return Response(found.as_text, 200, NO_STORE, "application/json")


@router.post("/matches/{match_id}/review")
def try_from_here(visit: AnyVisit, match: NamedMatch, posted: Posted) -> Response:
    _require_unchanged(match, posted.get("revision", ""))
    played = whole_in(posted.get("played", ""), 0, match.action_count)
    practice_id = visit.match_id_for({**posted, "from": match.id})
    return to_table(visit.reviews.try_from(match, played, visit.visitor, practice_id))


def _require_unchanged(match: Listing, revision: str) -> None:
    """After an undo, an action's number may mean another action."""
    if revision not in ("", str(match.revision)):
        raise BadInput("review.changed")
