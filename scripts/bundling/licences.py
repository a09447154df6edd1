"""The licences of all that goes into a bundle."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path

_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.I)
_ONLY_FOR_BUILDING = {"altgraph", "macholib", "pefile", "pip", "pywin32-ctypes", "setuptools"}

Notice = tuple[str, str]


def licences(bundle: Path, binaries: list[Path]) -> str:
    pages = (bundle / "_internal/rumpus/server/bundle/NOTICES.txt").read_text("utf-8")
    notices = [*_of_packages(), _of_python(), *_of_system(binaries), ("The pages", pages)]
    return "\n\n".join(f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text}" for title, text in notices)


def _of_packages() -> Iterator[Notice]:
    """Rumpus's own comes first."""
    for each in sorted(distributions(), key=lambda x: (x.name != "rumpus", x.name.lower())):
        if each.name in _ONLY_FOR_BUILDING:
            continue
        files = [
            x for x in each.files or () if _LICENCE_FILE.search(x.name) and ".py" not in x.name
        ]
        text = "\n\n".join(_read(Path(file.locate())) for file in files)
        if not (text := text or each.metadata["License-Expression"] or each.metadata["License"]):
            sys.exit(f"{each.name} comes with no licence.")
        yield f"{each.name} {each.version}", text


def _of_python() -> Notice:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in sorted(Path(folder).glob("LICENSE*.txt")):
            return f"Python {sys.version.split()[0]}", _read(file)
    sys.exit("This Python comes with no licence. Build with one from python.org.")


def _of_system(binaries: list[Path]) -> Iterator[Notice]:
    """On Linux, the system's own libraries. Elsewhere they come with Python, in its licence."""
    ours = sys.prefix, sys.base_prefix
    foreign = [x for x in binaries if not any(x.is_relative_to(home) for home in ours)]
    if sys.platform != "linux" or not foreign:
        return
    if not shutil.which("dpkg-query"):
        sys.exit("Build on Debian or Ubuntu, whose packages say what each library's licence is.")
    owners = subprocess.check_output(["dpkg-query", "--search", *(f"*/{x.name}" for x in foreign)])
    for package in sorted({line.partition(":")[0] for line in owners.decode().splitlines()}):
        yield package, _read(Path("/usr/share/doc", package, "copyright"))
    for file in sorted(Path("/usr/share/common-licenses").glob("*[0-9]")):
        yield f"{file}, to which those refer", _read(file)


def _read(file: Path) -> str:
    return file.read_text("utf-8", "replace")
