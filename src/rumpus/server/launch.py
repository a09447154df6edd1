"""Runs the server on loopback."""

import errno
import os
import socket
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

import uvicorn

from rumpus.core.errors import RumpusError
from rumpus.server.app import create_app
from rumpus.service.host import Host
from rumpus.store.matches import MatchStore

LOOPBACK = "127.0.0.1"
_MAX_MESSAGE_BYTES = 16_384


def launch(port: int, data_dir: Path, open_browser: bool) -> None:
    # The port comes first, so that a second copy stops before it touches the database.
    with _listen(port) as listener, closing(MatchStore(data_dir)) as store:
        config = uvicorn.Config(
            create_app(Host(store)),
            log_level="warning",
            ws_max_size=_MAX_MESSAGE_BYTES,
            timeout_graceful_shutdown=3,
        )
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        print(f"Rumpus is at {address}\nMatches are kept in {data_dir}", flush=True)
        print("Press Ctrl-C to stop.", flush=True)
        if open_browser:
            # Some browsers block until they are closed. The request waits on the open port.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = f"is in use. If Rumpus is already running, it is at http://{LOOPBACK}:{port}/"
        else:
            cause = f"cannot be used: {os.strerror(error.errno or 0)}."
        advice = "To take any free port instead: rumpus serve --port 0"
        raise RumpusError(f"Port {port} {cause}\n{advice}") from None
