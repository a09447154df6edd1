"""The port that the server listens on, for this computer alone or for its networks too."""

import asyncio
import errno
import socket
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import uvicorn

from rumpus.core.errors import RumpusError
from rumpus.server.addresses import LOOPBACK, is_loopback

_CHECK_SECONDS = 0.2
_PROBE_SECONDS = 0.1


class Listener:
    """Listens from the moment that it is made. Requests wait until `serve` is called."""

    _server: uvicorn.Server

    def __init__(self, ports: Sequence[int], is_on_lan: bool) -> None:
        """Takes the first of `ports` that is free."""
        self._socket, self._is_on_lan = _first_free(ports, is_on_lan), is_on_lan
        self.port: int = self._socket.getsockname()[1]
        self._reopening = asyncio.Lock()

    async def serve(self, config: uvicorn.Config) -> None:
        """Returns after `stop`, or a signal."""
        self._server = uvicorn.Server(config)
        asyncio.get_running_loop().set_exception_handler(_pass_over_lost_connections)
        watching = asyncio.create_task(self._keep_listening())
        try:
            await self._server.serve([self._socket])
        finally:
            watching.cancel()

    def stop(self) -> None:
        self._server.should_exit = True

    def close(self) -> None:
        self._socket.close()

    async def listen(self, is_on_lan: bool) -> None:
        """Opens the same port afresh. This computer's connections stay as they are."""
        async with self._reopening:
            for each in self._server.servers:
                each.close()
            self._socket = _listening(self.port, is_on_lan)
            self._is_on_lan = is_on_lan
            await self._server.startup([self._socket])
        if not is_on_lan:
            self.hang_up(spares_loopback=True)

    def hang_up(self, spares_loopback: bool = False) -> None:
        """Closes sockets at once, and other connections when they have been answered."""
        for connection in list(self._server.server_state.connections):
            ours = connection.transport.get_extra_info("sockname")
            if not (spares_loopback and ours and is_loopback(ours[0])):
                connection.shutdown()

    async def _keep_listening(self) -> None:
        """On Windows, asyncio closes the port if a phone drops out while it is being accepted."""
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            if self._socket.fileno() < 0 and not self._server.should_exit:
                with suppress(RumpusError):
                    await self.listen(self._is_on_lan)


def _first_free(ports: Sequence[int], is_on_lan: bool) -> socket.socket:
    for port in ports:
        try:
            # Windows and macOS would let us share a port with a program that has it on the LAN.
            if port and _is_answered(port):
                raise RumpusError("server.port-in-use", port=port, address=LOOPBACK)
            return _listening(port, is_on_lan)
        except RumpusError as error:
            refusal = error
    raise refusal.within("server.try-any-port")


def _is_answered(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(_PROBE_SECONDS)
        return probe.connect_ex((LOOPBACK, port)) == 0


def _listening(port: int, is_on_lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if is_on_lan else LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise RumpusError("server.port-in-use", port=port, address=LOOPBACK) from None
        # The error's own words, since `os.strerror` does not know Winsock's numbers.
        complaint = str(error.strerror).partition(" (while")[0].rstrip(".")
        raise RumpusError("server.port-unusable", port=port, complaint=complaint) from None
    # Or the second of two small messages would wait for the first to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _pass_over_lost_connections(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, asyncio reports a phone that has left as if it were a fault of ours."""
    error = context.get("exception")
    network_name_deleted = 64
    if not (
        isinstance(error, ConnectionError) or getattr(error, "winerror", 0) == network_name_deleted
    ):
        loop.default_exception_handler(context)
