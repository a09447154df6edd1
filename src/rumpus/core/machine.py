"""What this machine has: its cores, and the libraries that only some users install."""

import importlib
import os
import sys
from importlib.metadata import requires
from typing import Any

from rumpus.core.errors import BadInput


def core_count() -> int:
    """The cores that this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def imported_extra(module: str, extra: str, needed_by: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError:
        # Not "rumpus[extra]": pip might look for that on PyPI, where Rumpus is not.
        requirements = (each.partition(";") for each in requires("rumpus") or ())
        libraries = [library for library, _, condition in requirements if extra in condition]
        install = {"python": sys.executable, "libraries": libraries}
        raise BadInput("core.needs-extra", needed_by=needed_by, extra=extra, **install) from None
