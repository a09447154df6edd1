"""The socket between a screen and its match or lesson."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter

from rumpus.core.errors import BadInput, RumpusError
from rumpus.core.validation import validated
from rumpus.games import game_named
from rumpus.server.dependencies import TheHost
from rumpus.service.live_lesson import LiveLesson
from rumpus.service.live_match import LiveMatch, Screen
from rumpus.service.messages import Act, Update
from rumpus.service.views import refusal_of

router = APIRouter()

_ACT = TypeAdapter(Act)


@router.websocket("/matches/{match_id}/socket")
async def match_socket(socket: WebSocket, match_id: str, host: TheHost) -> None:
    async with _screen_at(socket) as screen, host.showing(match_id, screen) as live:
        await _receive_all(socket, live, screen)


@router.websocket("/games/{game_name}/lesson/{step}/socket")
async def lesson_socket(socket: WebSocket, game_name: str, step: int, host: TheHost) -> None:
    async with _screen_at(socket) as screen:
        with host.teaching(game_named(game_name), step, screen) as lesson:
            await _receive_all(socket, lesson, screen)


@asynccontextmanager
async def _screen_at(socket: WebSocket) -> AsyncIterator[Screen]:
    await socket.accept()
    # Updates wait in a queue of their own, so that a slow screen holds nobody up.
    outbox = asyncio.Queue[Update]()
    sending = asyncio.create_task(_send_all(socket, outbox))
    try:
        yield outbox.put_nowait
    except RumpusError as error:
        with suppress(WebSocketDisconnect):
            await socket.send_text(refusal_of(error).model_dump_json())
            await socket.close()
    finally:
        sending.cancel()


async def _send_all(socket: WebSocket, outbox: asyncio.Queue[Update]) -> None:
    # Starlette raises RuntimeError for a send after the socket has closed.
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_text((await outbox.get()).model_dump_json())


async def _receive_all(socket: WebSocket, live: LiveMatch | LiveLesson, screen: Screen) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        try:
            act = validated(_ACT, _parsed(message.get("text") or ""))
        except BadInput as error:
            screen(refusal_of(error))
        else:
            await live.act(act, screen)


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise BadInput("A message should be one JSON object, sent as text.") from None
