"""The list of a game's puzzles, their table, and a turn of practice sent as one."""

from datetime import date

from fastapi import APIRouter, Response

from rumpus.bots.tries import book_of
from rumpus.core.errors import NotFound
from rumpus.games import game_named, open_record
from rumpus.server.dependencies import AnyVisit, NamedGame, NamedMatch
from rumpus.server.rendering import go_to, rendered
from rumpus.service import puzzles
from rumpus.service.matches import kinds

router = APIRouter()

_FOR_A_DAY = {"Cache-Control": "max-age=86400"}


@router.get("/games/{game_name}/puzzles")
def puzzle_list(visit: AnyVisit, game: NamedGame) -> Response:
    bests = visit.players.bests(visit.visitor, game.name, "puzzle")
    shown, player = puzzles.list_of(game, bests, date.today()), visit.players.current(visit.visitor)
    return visit.page("puzzles.html", game=game, puzzles=shown, player=player)


@router.get("/games/{game_name}/puzzles/today")
def todays_puzzle(game: NamedGame) -> Response:
    """It leads to the puzzle's own address, so that midnight changes nothing for a player."""
    return go_to(f"/games/{game.name}/puzzles/{book_of(game).of_the_day(date.today()).key}")


@router.get("/games/{game_name}/puzzles/sent/{code}")
def sent_puzzle(visit: AnyVisit, game: NamedGame, code: str) -> Response:
    side = puzzles.opening_of(game, puzzles.puzzle_in(game, code)).turn
    return visit.page(
        "puzzle.html", game=game, side=side, player=visit.players.current(visit.visitor)
    )


@router.get("/games/{game_name}/puzzles/{key}/picture.svg")
def puzzle_picture(game: NamedGame, key: str) -> Response:
    book = book_of(game)
    sketch = puzzles.sketch_of(game, book.puzzles[book.step_of(key) - 1])
    return Response(rendered("puzzle.svg", sketch=sketch), 200, _FOR_A_DAY, "image/svg+xml")


@router.get("/games/{game_name}/puzzles/{key}")
def puzzle(visit: AnyVisit, game: NamedGame, key: str) -> Response:
    book_of(game).step_of(key)
    return visit.page(
        "puzzle.html", game=game, side="A", player=visit.players.current(visit.visitor)
    )


@router.get("/matches/{match_id}/puzzle")
def send_puzzle(visit: AnyVisit, match: NamedMatch) -> Response:
    if match.kind != kinds.PRACTICE:
        raise NotFound("server.no-page")
    game, shown = game_named(match.game), {"match": match}
    if not (made := puzzles.shown_in(open_record(visit.matches.export(match)))):
        return visit.page("send_puzzle.html", game=game, link=None, **shown)
    link = visit.link_to(f"/games/{game.name}/puzzles/sent/{puzzles.code_for(made)}")
    told = {"task": book_of(game).task_of(made), "sketch": puzzles.sketch_of(game, made)}
    return visit.page("send_puzzle.html", game=game, link=link, **told, **shown)
