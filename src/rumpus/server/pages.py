"""The home page, the rules, the lessons and the table."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from rumpus.core.record import Toss
from rumpus.games import GAMES, game_named
from rumpus.server.dependencies import NamedGame, TheHost
from rumpus.server.rendering import render
from rumpus.service import kinds

router = APIRouter()

_UNFINISHED_ON_SHOW = 4


@router.get("/healthz")
async def health() -> Response:
    return PlainTextResponse("ok")


@router.get("/")
def home(request: Request, host: TheHost) -> Response:
    return render(
        request,
        "home.html",
        games=GAMES,
        unfinished=host.unfinished(_UNFINISHED_ON_SHOW),
        is_warming_up=host.is_warming_up,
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
def table(request: Request, match_id: str, host: TheHost) -> Response:
    listing = host.find(match_id)
    game = game_named(listing.game)
    toss = Toss(**listing.header["toss"]) if "toss" in listing.header else None
    return render(
        request,
        "match.html",
        game=game,
        toss=toss,
        match_id=listing.id,
        names=listing.names,
        seats=listing.seats,
        first=listing.header.get("first"),
        has_coach=kinds.has_coach(listing.kind),
        has_undo=kinds.has_undo(listing.kind),
        is_practice=listing.kind == kinds.PRACTICE,
    )


@router.post("/matches/{match_id}/rematch")
def rematch(match_id: str, host: TheHost) -> Response:
    return to_table(host.rematch(match_id))


def to_table(match_id: str) -> Response:
    return RedirectResponse(f"/matches/{match_id}", 303)
