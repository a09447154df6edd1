"""The socket between a screen and its match."""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter

from rumpus.core.errors import BadInput, RumpusError
from rumpus.core.validation import validated
from rumpus.server.dependencies import TheHost
from rumpus.service.live_match import LiveMatch, Screen
from rumpus.service.messages import Act, Update
from rumpus.service.views import refusal_of

router = APIRouter()

_ACT = TypeAdapter(Act)


@router.websocket("/matches/{match_id}/socket")
async def match_socket(socket: WebSocket, match_id: str, host: TheHost) -> None:
    await socket.accept()
    # Updates wait in a queue of their own, so that a slow screen holds nobody up.
    outbox = asyncio.Queue[Update]()
    sending = asyncio.create_task(_send_all(socket, outbox))
    try:
        async with host.showing(match_id, outbox.put_nowait) as live:
            await _receive_all(socket, live, outbox.put_nowait)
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


async def _receive_all(socket: WebSocket, live: LiveMatch, screen: Screen) -> None:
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
