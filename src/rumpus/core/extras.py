"""Libraries that only some users install."""

import importlib
import sys
from typing import Any

from rumpus.core.errors import BadInput


def imported_extra(module: str, extra: str, needed_by: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError:
        command = f'"{sys.executable}" -m pip install "rumpus[{extra}]"'
        raise BadInput(f'{needed_by} needs the extra "{extra}". Run: {command}') from None
