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
        raise BadInput("lab.no-scheduler", address=address, raised=str(error)) from None
    with client:
        try:
            _prepare(client, series)
            yield Workers(client.get_executor(pure=False), lambda: _thread_count(client))
        except distributed.KilledWorker:
            raise BadInput("lab.workers-killed") from None
        except (CancelledError, OSError):
            raise BadInput("lab.scheduler-lost", address=address) from None


def _prepare(client: Any, series: Series) -> None:
    try:
        client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
    except TimeoutError:
        raise BadInput("lab.no-workers") from None
    # Another version may have other physics or bots, and so play other games.
    ours = version("rumpus")
    for worker, theirs in client.run(version, "rumpus", on_error="return").items():
        if theirs != ours:
            has = theirs if isinstance(theirs, str) else None
            raise BadInput("lab.other-version", worker=worker, has=has, needs=ours)
    for name in series.own_bots:
        module = sys.modules[name.partition(":")[0]]
        if not module.__package__:
            try:
                client.upload_file(module.__file__)
            except Exception as error:  # Whatever importing the bot raised over there.
                raised = f"{type(error).__name__}: {error}"
                raise BadInput("lab.bot-not-on-cluster", bot=name, raised=raised) from None


def _thread_count(client: Any) -> int:
    """Its threads, and at least one, so that games wait for a worker that is restarting."""
    return max(sum(client.nthreads().values()), 1)
