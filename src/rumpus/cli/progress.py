"""Shows how far a long job has got, on standard error."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_SECONDS_BETWEEN_LINES = 10


def with_progress(
    items: Iterable[T], total: int, doing: str = "Playing", done: str = "Played"
) -> Iterator[T]:
    """A bar in a terminal. In a log, a line now and then."""
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    if console.is_terminal:
        columns = (
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(),
        )
        with progress.Progress(doing, *columns, console=console, transient=True) as bar:
            yield from bar.track(items, total)
        return
    last_line = time.monotonic()
    for count, item in enumerate(items, start=1):
        yield item
        if time.monotonic() - last_line >= _SECONDS_BETWEEN_LINES:
            console.print(f"{done} {count} of {total}.")
            last_line = time.monotonic()
