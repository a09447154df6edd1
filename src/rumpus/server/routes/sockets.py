"""The socket between a screen and its match or lesson."""

import json
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from functools import partial

from fastapi import APIRouter, WebSocket
from pydantic import TypeAdapter

from rumpus.core.errors import BadInput, Busy, RumpusError
from rumpus.core.validation import validated
from rumpus.games import game_named
from rumpus.server.dependencies import TheHall, TheVisitor
from rumpus.server.middleware.rates import Allowance, Rate
from rumpus.server.routes.outbox import Outbox
from rumpus.service.matches.lesson import LiveLesson
from rumpus.service.matches.live_match import LiveMatch
from rumpus.service.matches.messages import Act, Aim, Gone, Screen
from rumpus.service.matches.views import refusal_of
from rumpus.store.errors import StoreError

MAX_SOCKETS = 3_000
MAX_MESSAGE_BYTES = 4_096
MAX_NESTING = 8
MESSAGES = Rate(a_second=30, at_once=300)

router = APIRouter()

_ACT, _AIM = TypeAdapter(Act), TypeAdapter(Aim)
_Live = LiveMatch | LiveLesson
_open: set[Outbox] = set()


@router.websocket("/matches/{match_id}/socket")
async def match_socket(
    socket: WebSocket, match_id: str, hall: TheHall, visitor: TheVisitor
) -> None:
    await _serve(socket, partial(hall.showing, match_id, visitor))


@router.websocket("/games/{game_name}/lesson/{step}/socket")
async def lesson_socket(socket: WebSocket, game_name: str, step: int, hall: TheHall) -> None:
    await _serve(socket, lambda screen: hall.teaching(game_named(game_name), step, screen))


async def _serve(
    socket: WebSocket, showing: Callable[[Screen], AbstractAsyncContextManager[_Live]]
) -> None:
    """An error that ends it is told to the screen, with whether to try again."""
    await socket.accept()
    outbox = Outbox(socket)
    _open.add(outbox)
    try:
        if len(_open) > MAX_SOCKETS:
            raise Busy(f"{MAX_SOCKETS:,} screens are connected, which is the limit. Please wait.")
        async with showing(outbox.post) as live:
            await _receive_all(socket, live, outbox.post)
    except RumpusError as error:
        may_pass = isinstance(error, Busy | StoreError)
        await outbox.close_with(refusal_of(error) if may_pass else Gone(text=str(error)))
    finally:
        _open.remove(outbox)
        outbox.stop()


async def _receive_all(socket: WebSocket, live: _Live, screen: Screen) -> None:
    allowance = Allowance(MESSAGES)
    while (received := await socket.receive())["type"] == "websocket.receive":
        if not allowance.spend():
            raise Busy("That is too many messages at once. Wait a few seconds.")
        try:
            message = _parsed(received.get("text") or "")
        except BadInput as error:
            screen(refusal_of(error))
            continue
        if isinstance(message, Aim):
            live.show_aim(message, screen)
        else:
            await live.act(message, screen)


def _parsed(text: str) -> Act | Aim:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise BadInput("A message should be one JSON object, sent as text.") from None
    if _is_deeper(message, MAX_NESTING):
        raise BadInput(f"A message may nest at most {MAX_NESTING} lists or objects.")
    is_aim = isinstance(message, dict) and message.get("type") == "aim"
    return validated(_AIM, message) if is_aim else validated(_ACT, message)


def _is_deeper(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_is_deeper(each, depth - 1) for each in inner)
