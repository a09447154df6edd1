"""The `rumpus` command in the folder that `scripts/bundle` builds. It is its own Python too."""

import multiprocessing
import os
import platform
import sys
import tempfile
import webbrowser
from html import escape
from pathlib import Path

from rumpus import cli

_THINKING_PROCESS = ["-u", "-m", "anyio.to_process"]
"""How AnyIO starts one."""


def main() -> None:
    use_kernels_in(Path(__file__).parents[2])
    # Or the browser would load the bundle's libraries. Our own processes set this up again.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    multiprocessing.freeze_support()
    if sys.argv[1:] == _THINKING_PROCESS:
        from anyio.to_process import process_worker

        process_worker()
        return
    try:
        cli.main()
    except SystemExit as stop:
        if isinstance(stop.code, str) and not sys.argv[1:]:
            _show_in_the_browser(stop.code.removeprefix("rumpus: "))
        raise


def use_kernels_in(folder: Path) -> None:
    """They are compiled for the oldest processor that NumPy runs on, and so for any computer."""
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    os.environ["NUMBA_CPU_NAME"] = "x86-64-v2" if is_x86 else "generic"
    os.environ["NUMBA_CPU_FEATURES"] = ""
    os.environ["NUMBA_CACHE_DIR"] = str(folder)


def _show_in_the_browser(problem: str) -> None:
    """After a double-click there is no terminal, or it closes before anybody can read it."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".html", delete=False) as page:
        page.write(
            '<!doctype html><html lang="en"><meta charset="utf-8"><title>Rumpus</title>'
            '<body style="max-width: 36em; margin: 3em auto; font: 1.2em/1.5 sans-serif">'
            f'<h1>Rumpus could not start</h1><p style="white-space: pre-line">{escape(problem)}'
        )
    webbrowser.open(Path(page.name).as_uri())
