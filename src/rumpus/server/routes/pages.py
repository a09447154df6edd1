"""The home page, the rules, the lessons and the table."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from rumpus.core.house import house_of
from rumpus.core.record import Toss
from rumpus.games import GAMES, game_named
from rumpus.server.addresses import link_to
from rumpus.server.dependencies import (
    NamedGame,
    NamedMatch,
    TheServices,
    TheVisitor,
)
from rumpus.server.rendering import render, to_table
from rumpus.server.routes.invitations import invitation_page
from rumpus.service.houses import answers_for
from rumpus.service.matches import kinds
from rumpus.service.visitor import free_side

router = APIRouter()

_UNFINISHED_ON_SHOW, _TOURNAMENTS_ON_SHOW = 4, 2


@router.get("/healthz")
async def health() -> Response:
    return PlainTextResponse("ok")


@router.get("/")
def home(request: Request, services: TheServices, visitor: TheVisitor) -> Response:
    running = services.tournaments.store.running()
    return render(
        request,
        "home.html",
        games=GAMES,
        unfinished=services.matches.unfinished(visitor, _UNFINISHED_ON_SHOW),
        tournaments=running[:_TOURNAMENTS_ON_SHOW],
        is_warming_up=services.open_matches.is_warming_up,
        link=link_to(request, "/"),
        host_link=visitor.is_host and link_to(request, f"/host/{request.app.state.host_token}"),
    )


@router.get("/games/{game_name}/rules")
def rules(request: Request, game: NamedGame) -> Response:
    return render(request, "rules.html", game=game)


@router.get("/games/{game_name}/lesson")
def lesson(request: Request, game: NamedGame) -> Response:
    return render(request, "lesson.html", game=game)


@router.get("/games/{game_name}/picture.svg")
def picture(game: NamedGame) -> Response:
    return Response(game.presentation.picture.read_bytes(), media_type="image/svg+xml")


@router.get("/matches/{match_id}")
def table(
    request: Request, match: NamedMatch, services: TheServices, visitor: TheVisitor
) -> Response:
    if free_side(match):
        return invitation_page(request, services, match, visitor)
    yours = "".join(sorted(visitor.sides_in(match)))
    game, is_online = game_named(match.game), match.kind == kinds.ONLINE
    if match.kind == kinds.SCORED:
        house = house_of(game, match.header)
        points = game.rules_form.poster(house.opening().position)
        shown = {"house": house, "points": points, "answers": answers_for(house)}
        return render(
            request, "scorekeeper.html", 200, game=game, match=match, yours=yours, **shown
        )
    return render(
        request,
        "match.html",
        game=game,
        match=match,
        seats=match.seats,
        toss=Toss(**match.header["toss"]) if "toss" in match.header else None,
        yours=yours,
        link=link_to(request, f"/matches/{match.id}") if is_online else None,
        code=services.matches.codes.given(match.id) if is_online else None,
        has_help=bool(yours) and match.kind in (kinds.LOCAL, kinds.PRACTICE),
        is_practice=bool(yours) and match.kind == kinds.PRACTICE,
        is_online=is_online,
    )


@router.post("/matches/{match_id}/rematch")
def rematch(match: NamedMatch, services: TheServices, visitor: TheVisitor) -> Response:
    return to_table(services.matches.rematch(match, visitor))
