"""The socket between a screen and its match, lesson or puzzle."""

import asyncio
import json
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter

from rumpus.core.errors import BadInput, Busy, RumpusError
from rumpus.core.game import Game
from rumpus.core.models import validated
from rumpus.games import game_named
from rumpus.server.dependencies import AnyVisit, Visit
from rumpus.server.middleware.rates import Allowance, Rate
from rumpus.service import puzzles
from rumpus.service.matches.live_match import LiveSession
from rumpus.service.sessions.messages import Act, Aim, Closed, Heartbeat, Screen, Update
from rumpus.service.sessions.puzzle import PuzzleSession
from rumpus.service.sessions.views import refusal_of
from rumpus.store.errors import StoreError

MAX_SOCKETS = 3_000
MAX_MESSAGE_BYTES = 4_096
MAX_NESTING = 8
MESSAGES = Rate(a_second=30, at_once=300)
HEARTBEAT_SECONDS = 4.0
MAX_BEHIND = 100

# Starlette raises RuntimeError for a send after the socket has closed.
_CLOSED = WebSocketDisconnect, RuntimeError


class Outbox:
    """One screen's queue of updates, so that a slow screen holds up no other."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket, self._waiting = socket, asyncio.Queue[Update]()
        self._has_missed_some = False
        self._sending = asyncio.create_task(self._send_all())

    def post(self, update: Update) -> None:
        if self._waiting.qsize() >= MAX_BEHIND:
            self._has_missed_some = True
        elif not isinstance(update, Aim) or self._waiting.qsize() < MAX_BEHIND // 10:
            self._waiting.put_nowait(update)

    def stop(self) -> None:
        self._sending.cancel()

    async def close_with(self, last: Update) -> None:
        self.stop()
        with suppress(*_CLOSED):
            await self._socket.send_text(last.as_text)
            await self._socket.close()

    async def _send_all(self) -> None:
        """Sends until the screen has missed some. It then connects again, and gets a snapshot."""
        with suppress(*_CLOSED):
            while not self._has_missed_some:
                update = await self._next()
                await self._socket.send_text(update.as_text)
                if isinstance(update, Closed):
                    break
            await self._socket.close()

    async def _next(self) -> Update:
        try:
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                return await self._waiting.get()
        except TimeoutError:
            return Heartbeat()


router = APIRouter()

_ACT, _AIM = TypeAdapter(Act), TypeAdapter(Aim)
_open: set[Outbox] = set()


@router.websocket("/matches/{match_id}/socket")
async def match_socket(socket: WebSocket, match_id: str, visit: AnyVisit) -> None:
    await _serve(socket, partial(visit.open_matches.showing, match_id, visit.visitor))


@router.websocket("/games/{game_name}/lesson/{step}/socket")
async def lesson_socket(socket: WebSocket, game_name: str, step: int, visit: AnyVisit) -> None:
    teaching = visit.open_matches.teaching
    await _serve(socket, lambda screen: teaching(game_named(game_name), step, screen))


@router.websocket("/games/{game_name}/puzzles/sent/{code}/socket")
async def sent_puzzle_socket(socket: WebSocket, game_name: str, code: str, visit: AnyVisit) -> None:
    await _serve_puzzles(socket, game_name, visit, lambda game: puzzles.sent_session(game, code))


@router.websocket("/games/{game_name}/puzzles/{key}/socket")
async def puzzle_socket(socket: WebSocket, game_name: str, key: str, visit: AnyVisit) -> None:
    def begin(game: Game) -> PuzzleSession:
        bests = visit.players.bests(visit.visitor, game_name, "puzzle")
        return puzzles.listed_session(game, key, bests)

    await _serve_puzzles(socket, game_name, visit, begin)


async def _serve_puzzles(
    socket: WebSocket, game_name: str, visit: Visit, begin: Callable[[Game], PuzzleSession]
) -> None:
    keep = await asyncio.to_thread(visit.players.keeper_of_stars, visit.visitor, game_name)
    puzzling = partial(visit.open_matches.puzzling, lambda: begin(game_named(game_name)), keep)
    await _serve(socket, puzzling)


async def _serve(
    socket: WebSocket, showing: Callable[[Screen], AbstractAsyncContextManager[LiveSession]]
) -> None:
    """Runs one socket. An error that ends it is told to the screen, with whether to try again."""
    await socket.accept()
    outbox = Outbox(socket)
    _open.add(outbox)
    try:
        if len(_open) > MAX_SOCKETS:
            raise Busy("server.too-many-sockets", limit=MAX_SOCKETS)
        async with showing(outbox.post) as live:
            await _receive_all(socket, live, outbox.post)
    except RumpusError as error:
        may_pass = isinstance(error, Busy | StoreError)
        await outbox.close_with(refusal_of(error) if may_pass else Closed.of(error))
    finally:
        _open.remove(outbox)
        outbox.stop()


async def _receive_all(socket: WebSocket, live: LiveSession, screen: Screen) -> None:
    allowance = Allowance(MESSAGES)
    while (received := await socket.receive())["type"] == "websocket.receive":
        if not allowance.spend():
            raise Busy("server.too-many-messages")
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
        raise BadInput("server.not-json") from None
    if _is_deeper(message, MAX_NESTING):
        raise BadInput("server.too-deep", limit=MAX_NESTING)
    is_aim = isinstance(message, dict) and message.get("type") == "aim"
    return validated(_AIM, message) if is_aim else validated(_ACT, message)


def _is_deeper(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_is_deeper(each, depth - 1) for each in inner)
