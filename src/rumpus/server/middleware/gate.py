"""Notes which phones have got through, and holds requests back while a backup is restored."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from starlette.types import ASGIApp, Receive, Scope, Send

from rumpus.server.addresses import is_loopback

_PATIENCE_SECONDS, _CHECK_SECONDS = 10, 0.02


class Gate:
    def __init__(self) -> None:
        self.phones: dict[str, str] = {}
        """For each other device that has asked for anything, our address that it last used."""
        self._is_open, self._shutting = asyncio.Event(), asyncio.Lock()
        self._is_open.set()
        self._inside: set[asyncio.Task[object] | None] = set()

    def __call__(self, app: ASGIApp) -> ASGIApp:
        async def let_through(scope: Scope, receive: Receive, send: Send) -> None:
            theirs, ours = ((scope.get(end) or [""])[0] for end in ("client", "server"))
            if theirs != ours and not is_loopback(theirs):
                self.phones[theirs] = ours
            while not self._is_open.is_set():
                await self._is_open.wait()
            self._inside.add(asyncio.current_task())
            try:
                await app(scope, receive, send)
            finally:
                self._inside.discard(asyncio.current_task())

        return let_through

    @asynccontextmanager
    async def shut(self, hang_up: Callable[[], None]) -> AsyncIterator[None]:
        """Begins once every other request has ended, which `hang_up` has to bring about."""
        self._inside.discard(asyncio.current_task())
        async with self._shutting:
            self._is_open.clear()
            try:
                hang_up()
                deadline = time.monotonic() + _PATIENCE_SECONDS
                while self._inside and time.monotonic() < deadline:
                    await asyncio.sleep(_CHECK_SECONDS)
                yield
            finally:
                self._is_open.set()
