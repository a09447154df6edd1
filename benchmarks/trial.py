"""A trial run of a benchmark: so small that its figures mean nothing, but it shows that it works.

Set RUMPUS_TRIAL=1 for one. The tests do, so that no benchmark rots.
"""

import os
import sys
from typing import NoReturn, TypeVar

IS_TRIAL = os.environ.get("RUMPUS_TRIAL") == "1"
T = TypeVar("T")


def size(full: T, trial: T) -> T:
    return trial if IS_TRIAL else full


def exit_by_targets(are_met: bool) -> NoReturn:
    sys.exit(0 if are_met or IS_TRIAL else 1)
