"""One screen's updates wait here, so that a slow screen holds nobody up."""

import asyncio
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

from rumpus.service.matches.messages import Aim, Gone, Pulse, Update

PULSE_SECONDS = 4.0
MAX_BEHIND = 100

# Starlette raises RuntimeError for a send after the socket has closed.
_CLOSED = WebSocketDisconnect, RuntimeError


class Outbox:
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
        """A screen that has missed some is cut off. It connects again, and gets the present."""
        with suppress(*_CLOSED):
            while not self._has_missed_some:
                update = await self._next()
                await self._socket.send_text(update.as_text)
                if isinstance(update, Gone):
                    break
            await self._socket.close()

    async def _next(self) -> Update:
        try:
            async with asyncio.timeout(PULSE_SECONDS):
                return await self._waiting.get()
        except TimeoutError:
            return Pulse()
