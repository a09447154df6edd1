"""Makes the checkout's own Python environment, in .venv, and keeps it up to date.

This runs before anything is installed, so it uses the standard library alone. An old Python has to
get far enough to say that it is too old.
"""

from __future__ import annotations

import hashlib
import os
import platform
import re
import struct
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)

_NO_PACKAGE = "{name} has no ready-made package for {here}. See docs/platforms.md."
# In this order, since pip also says that it found no package when it could not look.
_CAUSES = {
    "No space left|not enough space|ENOSPC": "The disk is full.",
    "Permission denied|Read-only file system|Access is denied": (
        "Nothing can be written in {folder}. Move it into your own Documents."
    ),
    "ensurepip is not": "This Python cannot make environments. Install the package python3-venv.",
    "CERTIFICATE_VERIFY_FAILED|CERT_|UNABLE_TO_VERIFY": (
        "The network's certificate is not trusted. Check the date, or try another network."
    ),
    "Retry\\(total=0|Read timed out|ENOTFOUND|EAI_AGAIN|ECONNRE|ETIMEDOUT": (
        "The packages could not be fetched. The first run needs the internet."
    ),
    r"No matching distribution found for (?P<name>[\w.-]+)": _NO_PACKAGE,
    r"requested \(constraint\) (?P<name>[\w.-]+)": _NO_PACKAGE,
}


def prepare(for_tests: bool = False) -> None:
    """Install Rumpus, unless it is installed from these very files. Only that needs a network."""
    stamp, fingerprint = VENV / "installed-from", _fingerprint()
    installed = stamp.read_text().split() if stamp.exists() and PYTHON.exists() else []
    is_current = installed[:1] == [fingerprint] and (ROOT / "src/rumpus/server/bundle").is_dir()
    if is_current and (not for_tests or "dev" in installed):
        return

    print("Setting Rumpus up. This needs a network, and takes a minute or two.", flush=True)
    if not installed:
        make_environment(VENV)
    install(PYTHON, "--editable", ".[dev]" if for_tests else ".")
    stamp.write_text(f"{fingerprint} {'dev' if for_tests else 'play'}\n")


def python_in(environment: Path) -> Path:
    return environment / PYTHON.relative_to(VENV)


def make_environment(folder: Path) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Rumpus needs Python 3.11 or newer, and this is {platform.python_version()}.")
    _set_up([sys.executable, "-m", "venv", "--clear", folder])


def install(python: Path, *wanted: object) -> None:
    """At the pinned versions, and never from source, which would need a compiler."""
    options = "--only-binary", ":all:", "--constraint", "constraints.txt", "--progress-bar", "off"
    _set_up([python, "-m", "pip", "install", *options, *wanted])


def cause_in(output: str) -> str:
    """Why a step of the set-up failed, from what it printed."""
    python = f"{8 * struct.calcsize('P')}-bit Python {platform.python_version()}"
    here = f"{python} on {platform.system()} ({platform.machine()})"
    for sign, cause in _CAUSES.items():
        if found := re.search(sign, output):
            return cause.format(name=found.groupdict().get("name"), here=here, folder=ROOT)
    return "The lines above say why."


def _set_up(command: list[object]) -> None:
    words = [str(part) for part in command]
    done = subprocess.run(
        words, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
    )
    if done.returncode:
        output = done.stdout.decode(errors="replace")
        print(*output.splitlines()[-25:], sep="\n", file=sys.stderr)
        sys.exit(f"\nRumpus could not be set up. {cause_in(output)}")


def run(command: list[object], failure: str, folder: Path = ROOT) -> None:
    if subprocess.run([str(part) for part in command], cwd=folder, check=False).returncode:
        sys.exit(failure)


def _fingerprint() -> str:
    """Of all that an install is made from, and of the folder, which an environment remembers."""
    web = ROOT / "web"
    sources = [path for path in (web / "src").rglob("*.*") if "generated" not in path.parts[-2]]
    recipes = ["pyproject.toml", "constraints.txt", "web/package-lock.json", "web/build.mjs"]
    digest = hashlib.sha256(os.fsencode(ROOT))
    for path in [*(ROOT / recipe for recipe in recipes), *sorted(sources)]:
        digest.update(path.read_bytes())
    return digest.hexdigest()
