"""The threads that the computer and the coach think in. One core is left for everything else."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from rumpus.core.cores import core_count
from rumpus.core.errors import Busy

MAX_THINKING = 100
"""Counting those that wait for a thread."""

T = TypeVar("T")


class Thinkers:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(min(max(core_count() - 1, 1), 4))
        self._asked = 0

    async def think(self, thought: Callable[[], T]) -> T:
        if self._asked >= MAX_THINKING:
            raise Busy(f"The computer is thinking about {MAX_THINKING} games at once. Please wait.")
        self._asked += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, thought)
        finally:
            self._asked -= 1
