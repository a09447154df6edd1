"""Makes the checkout's own Python environment, in .venv, and keeps it up to date.

This runs before anything is installed, so it uses the standard library alone.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)


def prepare(for_tests: bool = False) -> None:
    """Install Rumpus, unless it is installed from these very files. Only that needs a network."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Rumpus needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    stamp, fingerprint = VENV / "installed-from", _fingerprint()
    installed = stamp.read_text().split() if stamp.exists() and PYTHON.exists() else []
    is_current = installed[:1] == [fingerprint] and (ROOT / "src/rumpus/server/bundle").is_dir()
    if is_current and (not for_tests or "dev" in installed):
        return

    print("Setting Rumpus up. This needs a network, and takes a minute or two.", flush=True)
    if not installed:
        advice = "On Debian or Ubuntu, install python3-venv first."
        run([sys.executable, "-m", "venv", "--clear", VENV], f"No environment was made. {advice}")
    project = ".[dev]" if for_tests else "."
    install = ["install", "--quiet", "--constraint", "constraints.txt", "--editable", project]
    run([PYTHON, "-m", "pip", *install], "Rumpus could not be installed. Is the network up?")
    stamp.write_text(f"{fingerprint} {'dev' if for_tests else 'play'}\n")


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
