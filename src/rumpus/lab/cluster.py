"""The workers of a Dask cluster."""

import logging
import sys
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any

from rumpus.core.errors import BadInput
from rumpus.core.machine import imported_extra
from rumpus.core.wording import printable, quoted
from rumpus.lab.series import Series
from rumpus.lab.workers import Workers

_PATIENCE_SECONDS = 10


@contextmanager
def cluster_workers(address: str, series: Series) -> Iterator[Workers]:
    distributed = imported_extra("distributed", "cluster", "--scheduler")
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=_PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        cause = printable(str(error))
        raise BadInput(f"No Dask scheduler answers at {quoted(address)}: {cause}") from None
    with client:
        try:
            _prepare(client, series)
            yield Workers(client.get_executor(pure=False), lambda: _thread_count(client))
        except distributed.KilledWorker:
            raise BadInput("One game killed every Dask worker that tried it.") from None
        except (CancelledError, OSError):
            raise BadInput(f"The Dask scheduler at {quoted(address)} stopped answering.") from None


def _prepare(client: Any, series: Series) -> None:
    try:
        client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
    except TimeoutError:
        raise BadInput("The Dask cluster has no workers.") from None
    # Another version may have other physics or bots, and so play other games.
    ours = version("rumpus")
    for worker, theirs in client.run(version, "rumpus", on_error="return").items():
        if theirs != ours:
            has = f"Rumpus {theirs}" if isinstance(theirs, str) else "no Rumpus"
            raise BadInput(f"The Dask worker at {worker} has {has}, and needs {ours}.")
    for name in series.own_bots:
        module = sys.modules[name.partition(":")[0]]
        if not module.__package__:
            try:
                client.upload_file(module.__file__)
            except Exception as error:  # Whatever importing the bot raised over there.
                cause = printable(f"{type(error).__name__}: {error}")
                raise BadInput(f"{name} cannot be imported on the cluster. {cause}") from None


def _thread_count(client: Any) -> int:
    """At least one, so that games wait for a worker that is restarting."""
    return max(sum(client.nthreads().values()), 1)
