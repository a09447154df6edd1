"""Lets the saves that are waiting share one transaction, and so one wait for the disk."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Any, TypeVar

from rumpus.store.database import Database
from rumpus.store.errors import StoreError

T = TypeVar("T")
_Save = tuple[Callable[[], Any], Future[Any]]


class GroupCommit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Save] = []
        self._writing: asyncio.Task[None] | None = None

    async def run(self, save: Callable[[], T]) -> T:
        """Returns once it is on the disk. It may be rolled back and run again before that."""
        outcome = Future[T]()
        outcome.set_running_or_notify_cancel()
        self._waiting.append((save, outcome))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_all())
        return await asyncio.wrap_future(outcome)

    async def _write_all(self) -> None:
        while group := self._waiting:
            self._waiting = []
            await asyncio.to_thread(self._write, group)

    def _write(self, group: Sequence[_Save]) -> None:
        try:
            with self._database.writing():
                results = [save() for save, _ in group]
        except Exception as error:
            is_locked = isinstance(error, StoreError) and error.code == "store.locked"
            for save, outcome in group:
                if is_locked or len(group) == 1:
                    outcome.set_exception(error)
                else:  # Only the one at fault may fail.
                    self._write([(save, outcome)])
        else:
            for (_, outcome), result in zip(group, results, strict=True):
                outcome.set_result(result)
