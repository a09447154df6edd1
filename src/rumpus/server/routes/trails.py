"""A game's own page, with its trail of rivals."""

from fastapi import APIRouter, Response

from rumpus.core.errors import NotFound
from rumpus.server.dependencies import AnyVisit, NamedGame, NamedMatch, Posted
from rumpus.server.rendering import to_table

router = APIRouter()


@router.get("/games/{game_name}")
def trail(visit: AnyVisit, game: NamedGame) -> Response:
    player = visit.players.current(visit.visitor)
    stops = visit.trails.stops(game, player)
    return visit.page("game.html", game=game, player=player, stops=stops)


@router.get("/games/{game_name}/rivals.svg")
def faces(game: NamedGame) -> Response:
    if game.presentation.trail is None:
        raise NotFound("server.no-page")
    return Response(game.presentation.trail.faces.read_bytes(), media_type="image/svg+xml")


@router.post("/games/{game_name}/rivals/{key}")
def challenge(visit: AnyVisit, game: NamedGame, key: str, posted: Posted) -> Response:
    if shown := posted.get("player"):  # Another tab may have picked somebody else since.
        visit.players.pick(visit.visitor, shown)
    return to_table(visit.trails.challenge(game, key, visit.visitor))


@router.post("/matches/{match_id}/rivals/{key}")
def go_on(visit: AnyVisit, match: NamedMatch, key: str) -> Response:
    return to_table(visit.trails.follow(match, key, visit.visitor))
