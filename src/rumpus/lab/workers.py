"""Plays the games of a series side by side, in processes on this computer or on any executor."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from multiprocessing.connection import Connection

from rumpus.core.errors import BadInput
from rumpus.lab.series import Result, Series

_GAMES_QUEUED_A_WORKER = 3
_LOOK_UP_SECONDS = 0.5
"""On Windows, Ctrl-C cannot break into a wait."""


@dataclass(frozen=True)
class Workers:
    """An executor that plays games."""

    executor: Executor
    count: Callable[[], int]
    """Asked often, since a cluster can grow."""

    def play(self, series: Series) -> Iterator[Result]:
        """Each game as it ends."""
        numbers, playing = iter(range(1, series.games + 1)), set[Future[Result]]()
        while True:
            room = max(_GAMES_QUEUED_A_WORKER * self.count() - len(playing), 0)
            playing |= {self.executor.submit(series.play, each) for each in islice(numbers, room)}
            if not playing:
                return
            ended, playing = wait(playing, _LOOK_UP_SECONDS, FIRST_COMPLETED)
            # Good games first, so that a failed one loses none of them.
            for future in sorted(
                ended, key=lambda each: bool(each.cancelled() or each.exception())
            ):
                yield future.result()


@contextmanager
def local_workers(count: int) -> Iterator[Workers]:
    """Processes that stop at once when the block is left, or if this one is killed."""
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    with ProcessPoolExecutor(count, context, _start_worker, (lifeline,)) as pool, held_end:
        # A process that starts while Ctrl-C is ignored ignores it too, and prints no traceback.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        for _ in range(count):
            pool.submit(os.getpid)
        signal.signal(signal.SIGINT, usual)
        try:
            yield Workers(pool, lambda: count)
        except BrokenProcessPool:
            raise BadInput("lab.worker-died") from None


def _start_worker(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # So that nothing that a bot prints or runs gets into the report.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr

    def end_with_the_lifeline() -> None:
        multiprocessing.connection.wait([lifeline])
        os._exit(0)

    threading.Thread(target=end_with_the_lifeline, daemon=True).start()
