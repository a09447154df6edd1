"""Libraries that only some users install."""

import importlib
from typing import Any

from rumpus.core.errors import BadInput


def imported_extra(module: str, extra: str, needed_by: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError:
        raise BadInput(
            f'{needed_by} needs the extra "{extra}". In the Rumpus folder, run: '
            f'pip install ".[{extra}]"'
        ) from None
