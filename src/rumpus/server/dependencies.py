"""What routes ask FastAPI for."""

from typing import Annotated

from fastapi import Depends, HTTPException
from fastapi.requests import HTTPConnection

from rumpus.core.game import AnyGame
from rumpus.games import GAMES
from rumpus.service.host import Host


def _host(connection: HTTPConnection) -> Host:
    host: Host = connection.app.state.host
    return host


def _game(game_name: str) -> AnyGame:
    if game_name not in GAMES:
        raise HTTPException(404)
    return GAMES[game_name]


TheHost = Annotated[Host, Depends(_host)]
NamedGame = Annotated[AnyGame, Depends(_game)]
