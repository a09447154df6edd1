"""Runs the server."""

import asyncio
import gc
import io
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from threading import Thread

import segno
import uvicorn
from rich.console import Console

from rumpus.server.addresses import Addresses, checked_origin
from rumpus.server.app import create_app
from rumpus.server.hosting import Hosting
from rumpus.server.listener import Listener
from rumpus.server.routes.sockets import MAX_MESSAGE_BYTES, MAX_SOCKETS
from rumpus.store.errors import StoreError
from rumpus.store.folder import claimed, host_token, note_port, noted_port, settings_in

_MAX_CONNECTIONS = MAX_SOCKETS + 1_000
_PING_SECONDS = 10
_THREAD_SWITCH_SECONDS = 0.001
"""Python's usual 5 ms would be lost at each step of an answer while a thread is busy."""
_COLLECTOR_THRESHOLDS = 2_000, 2, 100
"""A collection pauses every table, so young ones are kept small and full ones rare."""


def launch(
    ports: Sequence[int],
    data_dir: Path,
    open_browser: bool,
    is_on_lan: bool,
    public_url: str | None,
    own_bot: str | None,
) -> None:
    public_origin = None if public_url is None else checked_origin(public_url)
    with ExitStack() as held, suppress(KeyboardInterrupt):
        try:
            held.enter_context(claimed(data_dir))
        except StoreError as error:
            if open_browser and error.code == "store.folder-in-use" and _open_running(data_dir):
                return
            raise
        settings, token = settings_in(data_dir), host_token(data_dir)
        is_on_lan = is_on_lan or settings.lets_phones_join
        listener = held.enter_context(closing(Listener(ports, is_on_lan)))
        note_port(data_dir, listener.port)
        addresses = Addresses(listener.port, is_on_lan, public_origin, settings.adapter)
        hosting = held.enter_context(closing(Hosting(data_dir, listener, addresses, own_bot)))
        config = _config_for(hosting)
        _make_room_for_connections()
        sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
        gc.set_threshold(*_COLLECTOR_THRESHOLDS)
        launch_link = f"{addresses.local_origin}/host/{token}"
        announce(addresses, launch_link, data_dir)
        if open_browser:
            # Some browsers block until they are closed. The request waits on the open port.
            Thread(target=webbrowser.open, args=(launch_link,), daemon=True).start()
        asyncio.run(hosting.serve(config))


def _config_for(hosting: Hosting) -> uvicorn.Config:
    return uvicorn.Config(
        create_app(hosting),
        lifespan="off",
        log_level="error",
        proxy_headers=hosting.addresses.public_origin is not None,
        limit_concurrency=_MAX_CONNECTIONS,
        ws_max_size=MAX_MESSAGE_BYTES,
        # A throw is under 30 kB, and packing it for each screen costs more than sending it.
        ws_per_message_deflate=False,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        timeout_graceful_shutdown=3,
    )


def _open_running(data_dir: Path) -> bool:
    """Opens the Rumpus that has the folder. False if that is no server, or too old a one."""
    if (port := noted_port(data_dir)) is None:
        return False
    origin = Addresses(port).local_origin
    print(f"Rumpus is already running, at {origin}/", flush=True)
    webbrowser.open(f"{origin}/host/{host_token(data_dir)}")
    return True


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
        print("To let phones on your Wi-Fi in, press Let phones join on the home page.")
    print(
        "Leave this window open. To stop, press Ctrl-C here, or Quit on the Hosting page.",
        flush=True,
    )


def _print_qr_code(url: str) -> None:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=True)
    if (sys.stdout.encoding or "").lower().startswith("utf"):
        # Its own colours, since not every camera reads a code that a light theme has inverted.
        Console().print(drawing.getvalue().rstrip("\n"), style="bright_white on black")


def _make_room_for_connections() -> None:
    """Raises the limit on open files, which starts as low as 256."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * _MAX_CONNECTIONS
        allowed = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, allowed), most))
