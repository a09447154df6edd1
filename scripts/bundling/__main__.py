"""Freezes the installed Rumpus, compiles its kernels into it, and adds the papers."""

import json
import platform
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import PyInstaller.__main__
from licences import licences

from rumpus.cli.bundled import use_kernels_in

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD, BUNDLE = ROOT / "build", ROOT / "dist/Rumpus"


def freeze() -> None:
    folders = "--workpath", str(BUILD / "work"), "--distpath", str(BUILD / "frozen")
    options = "--noconfirm", "--clean", "--log-level", "WARN"
    PyInstaller.__main__.run([*options, *folders, str(HERE / "rumpus.spec")])
    shutil.rmtree(BUNDLE, ignore_errors=True)
    _copy(BUILD / "frozen/Rumpus", BUNDLE)


def _copy(folder: Path, to: Path) -> None:
    # A USB stick holds no links. A Mac makes up for that, and needs them for its signatures.
    shutil.copytree(folder, to, symlinks=sys.platform == "darwin", copy_function=shutil.copy)


def compile_kernels() -> None:
    """By using each, so that nothing is left to compile on the camp's laptop."""
    use_kernels_in(BUILD)
    import rumpus
    from rumpus.games import GAMES
    from rumpus.service.matches.bot_pool import take_a_turn

    for game in GAMES:
        for first in (None, "A"):
            take_a_turn(game, first)
        match = rumpus.new(game, seed=1, first="A")
        rumpus.analyse(match)
        match.play(rumpus.advise(match).choice)
    _copy(BUILD / "kernels", BUNDLE / "_internal/kernels")


def add_papers() -> None:
    binaries = map(Path, json.loads((BUILD / "work/rumpus/binaries.json").read_text()))
    (BUNDLE / "Licences.txt").write_text(licences(BUNDLE, list(binaries)), encoding="utf-8")
    shutil.copy(HERE / "Read me.txt", BUNDLE)


def start_it_once() -> None:
    """PyInstaller says nothing of a module that it has missed."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data:
        options = "--port", "0", "--no-browser", "--data-dir", data
        with subprocess.Popen(
            [BUNDLE / "rumpus", "serve", *options], stdout=subprocess.PIPE
        ) as ours:
            has_started = ours.stdout.readline().startswith(b"Rumpus is at")
            ours.kill()
    if not has_started:
        sys.exit("The bundle does not start.")


def archive() -> Path:
    system = "macos" if sys.platform == "darwin" else platform.system()
    name = f"Rumpus-{version('rumpus')}-{system}-{platform.machine()}".lower().capitalize()
    kind = "zip" if sys.platform == "win32" else "gztar"  # Only tar is sure to keep it runnable.
    return Path(shutil.make_archive(str(BUNDLE.parent / name), kind, BUNDLE.parent, BUNDLE.name))


shutil.rmtree(BUILD / "kernels", ignore_errors=True)
for step in (freeze, compile_kernels, add_papers, start_it_once):
    print(f"== {step.__name__.replace('_', ' ')}", flush=True)
    step()
size, packed = sum(file.stat().st_size for file in BUNDLE.rglob("*") if file.is_file()), archive()
print(f"{BUNDLE}: {size / 1e6:.0f} MB\n{packed}: {packed.stat().st_size / 1e6:.0f} MB")
