"""What the terminal says when the server starts."""

import io
import sys
from pathlib import Path

import segno
from rich.console import Console

from rumpus.server.addresses import Reach


def announce(reach: Reach, launch_link: str, data_dir: Path) -> None:
    print(f"Rumpus is at {reach.local_origin}/")
    print(f"Your own link as the host, not for sharing: {launch_link}")
    print(f"Games are saved in {data_dir}")
    if shared := reach.shared_origins():
        print(f"\nOn other devices, open {shared[0]}/")
        _print_qr_code(f"{shared[0]}/")
        for origin in shared[1:]:
            print(f"If that does not work, try {origin}/")
    elif reach.is_on_lan:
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
