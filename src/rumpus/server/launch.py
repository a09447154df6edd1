"""Runs the server."""

import errno
import gc
import io
import os
import socket
import sys
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

import segno
import uvicorn
from rich.console import Console

from rumpus.core.errors import RumpusError
from rumpus.server.addresses import LOOPBACK, Addresses, checked_origin
from rumpus.server.app import create_app
from rumpus.server.routes.sockets import MAX_MESSAGE_BYTES, MAX_SOCKETS
from rumpus.service.services import Services
from rumpus.store.database import Database
from rumpus.store.folder import claimed, host_token

_MAX_CONNECTIONS = MAX_SOCKETS + 1_000
_PING_SECONDS = 10
_THREAD_SWITCH_SECONDS = 0.001
"""Python's usual 5 ms would be lost at each step of an answer while a thread is busy."""
_COLLECTOR_THRESHOLDS = 2_000, 2, 100
"""A collection pauses every table, so young ones are kept small and full ones rare."""


def launch(
    port: int, data_dir: Path, open_browser: bool, is_on_lan: bool, public_url: str | None
) -> None:
    public_origin = None if public_url is None else checked_origin(public_url)
    # The port comes first, so that a second copy stops before it touches the folder.
    with (
        _listen(port, is_on_lan) as listener,
        claimed(data_dir),
        closing(Database(data_dir)) as database,
        suppress(KeyboardInterrupt),
    ):
        addresses = Addresses(listener.getsockname()[1], is_on_lan, public_origin)
        token = host_token(data_dir)
        config = uvicorn.Config(
            create_app(Services(database), addresses, token),
            lifespan="off",
            log_level="error",
            proxy_headers=public_origin is not None,
            limit_concurrency=_MAX_CONNECTIONS,
            ws_max_size=MAX_MESSAGE_BYTES,
            # A throw is under 30 kB, and packing it for each screen costs more than sending it.
            ws_per_message_deflate=False,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=_PING_SECONDS,
            timeout_graceful_shutdown=3,
        )
        _make_room_for_connections()
        sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
        gc.set_threshold(*_COLLECTOR_THRESHOLDS)
        launch_link = f"{addresses.local_origin}/host/{token}"
        announce(addresses, launch_link, data_dir)
        if open_browser:
            # Some browsers block until they are closed. The request waits on the open port.
            Thread(target=webbrowser.open, args=(launch_link,), daemon=True).start()
        uvicorn.Server(config).run([listener])


def announce(addresses: Addresses, launch_link: str, data_dir: Path) -> None:
    print(f"Rumpus is at {addresses.local_origin}/")
    print(f"Your own link as the host, not for sharing: {launch_link}")
    print(f"Games are saved in {data_dir}")
    if shared := addresses.shared_origins():
        print(f"\nOn other devices, open {shared[0]}/")
        _print_qr_code(f"{shared[0]}/")
        for origin in shared[1:]:
            print(f"If that does not work, try {origin}/")
    elif addresses.is_on_lan:
        print("This computer is on no network. Join one, and the home page will show its address.")
    else:
        print("To let phones on your Wi-Fi join, start it with --lan.")
    print("Press Ctrl-C to stop.", flush=True)


def _print_qr_code(url: str) -> None:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=True)
    if (sys.stdout.encoding or "").lower().startswith("utf"):
        # Its own colours, since not every camera reads a code that a light theme has inverted.
        Console().print(drawing.getvalue().rstrip("\n"), style="bright_white on black")


def _listen(port: int, is_on_lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if is_on_lan else LOOPBACK, port))
    except OSError as error:
        code = "server.port-in-use" if error.errno == errno.EADDRINUSE else "server.port-unusable"
        details = {"port": port, "address": LOOPBACK, "complaint": os.strerror(error.errno or 0)}
        raise RumpusError(code, **details).within("server.try-any-port") from None
    # Or the second of two small messages would wait for the first to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _make_room_for_connections() -> None:
    """Raises the limit on open files, which starts as low as 256."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * _MAX_CONNECTIONS
        allowed = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, allowed), most))
