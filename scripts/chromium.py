"""Finds a Chromium for the browser tests, or installs one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

LAUNCH_FLAGS = [
    # WebGL in software, for machines with no GPU. The rest of the page is quicker without it.
    *("--enable-unsafe-swiftshader", "--disable-gpu-compositing"),
    # No calls to Chromium's own services.
    *("--disable-background-networking", "--disable-quic"),
]

_SHELL = "chromium-headless-shell"
"""It builds no browser window around each page, which saves a third of the tests' time."""
_NAMES = (_SHELL, "chromium", "chromium-browser", "google-chrome")


def find_chromium() -> str | None:
    """RUMPUS_CHROMIUM, or one on PATH. None means the one that Playwright installs."""
    return os.environ.get("RUMPUS_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def ensure_chromium() -> int:
    """Returns an exit code."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    is_wanted = "RUMPUS_CHROMIUM" not in os.environ and shutil.which(_SHELL) is None
    if is_wanted and is_root and _is_debian():
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update"], ["install", "--yes", "--no-install-recommends", _SHELL]):
            subprocess.run(["apt-get", "-qq", *command], env=quiet, check=False)

    found = find_chromium()
    if found is None:
        install = ["install", *(["--with-deps"] if is_root else []), "--only-shell", "chromium"]
        return subprocess.run(
            [sys.executable, "-m", "playwright", *install], check=False
        ).returncode
    if shutil.which(found) is None:
        print(f"RUMPUS_CHROMIUM is {found}, which is not a program.")
        return 1
    print(found)
    return 0


def _is_debian() -> bool:
    """Not Ubuntu, whose package is only a pointer to a snap."""
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().splitlines()
