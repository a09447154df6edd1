"""The home page, the camp office, the rules, the lessons and the table."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse

from rumpus.core.house import house_of
from rumpus.core.record import Toss
from rumpus.games import game_named
from rumpus.server.dependencies import AnyVisit, NamedGame, NamedMatch
from rumpus.server.rendering import to_table
from rumpus.server.routes.invitations import invitation_page
from rumpus.service.disputes import answers_for
from rumpus.service.matches import kinds
from rumpus.service.matches.unfinished import unfinished_of
from rumpus.service.visitor import free_side

router = APIRouter()

_TOURNAMENTS_ON_SHOW = 2


@router.get("/healthz")
async def health() -> Response:
    return PlainTextResponse("ok")


@router.get("/")
def home(visit: AnyVisit) -> Response:
    running = visit.tournaments.store.running()
    return visit.page(
        "home.html",
        unfinished=unfinished_of(visit.matches.store, visit.visitor),
        weeks=visit.weeks.store.open()[:_TOURNAMENTS_ON_SHOW],
        tournaments=running[:_TOURNAMENTS_ON_SHOW],
        is_warming_up=visit.open_matches.is_warming_up,
        link=visit.link_to("/"),
    )


@router.get("/camp")
def camp_office(visit: AnyVisit) -> Response:
    return visit.page("camp.html", weeks=visit.weeks.store.open(), link=visit.link_to("/"))


@router.get("/games/{game_name}/rules")
def rules(visit: AnyVisit, game: NamedGame) -> Response:
    return visit.page("rules.html", game=game)


@router.get("/games/{game_name}/lesson")
def lesson(visit: AnyVisit, game: NamedGame) -> Response:
    return visit.page("lesson.html", game=game, player=visit.players.current(visit.visitor))


@router.get("/games/{game_name}/picture.svg")
def picture(game: NamedGame) -> Response:
    return Response(game.presentation.picture.read_bytes(), media_type="image/svg+xml")


@router.get("/matches/{match_id}")
def table(visit: AnyVisit, match: NamedMatch) -> Response:
    if free_side(match):
        return invitation_page(visit, match)
    yours = "".join(sorted(visit.visitor.sides_in(match)))
    game, is_online = game_named(match.game), match.kind == kinds.ONLINE
    if match.kind == kinds.SCORED:
        house = house_of(game, match.header)
        points = game.rules_form.poster(house.opening().position)
        shown = {"house": house, "points": points, "answers": answers_for(house)}
        return visit.page("scorekeeper.html", game=game, match=match, yours=yours, **shown)
    rival = game.presentation.rival(match.levels["B"]) if match.kind == kinds.TRAIL else None
    allows_help = rival.allows_help if rival else match.kind in (kinds.LOCAL, kinds.PRACTICE)
    return visit.page(
        "match.html",
        game=game,
        match=match,
        seats=match.seats,
        toss=Toss(**match.header["toss"]) if "toss" in match.header else None,
        yours=yours,
        link=visit.link_to(f"/matches/{match.id}") if is_online else None,
        code=visit.matches.codes.given(match.id) if is_online else None,
        rival=rival,
        player=visit.players.store.seated_in(match.id) or visit.players.current(visit.visitor),
        has_help=bool(yours) and allows_help,
        is_practice=bool(yours) and match.kind == kinds.PRACTICE,
        is_online=is_online,
    )


@router.post("/matches/{match_id}/rematch")
def rematch(visit: AnyVisit, match: NamedMatch) -> Response:
    if match.kind == kinds.TRAIL:
        return to_table(visit.trails.follow(match, match.levels["B"], visit.visitor))
    return to_table(visit.matches.rematch(match, visit.visitor))
