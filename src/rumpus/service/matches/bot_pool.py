"""Where the computer and the coach think: in other processes, which give way to the server.

A thread would hold Python's lock, and make every table wait for it many times an action.
"""

import asyncio
import gc
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process, to_thread

from rumpus.bots.player import USUAL_LEVEL, attempt_turn
from rumpus.core.errors import Busy
from rumpus.core.machine import core_count
from rumpus.core.match import Match
from rumpus.core.sides import Side
from rumpus.core.simulator import Skill
from rumpus.files.rules import usual_house
from rumpus.games import GAMES

MAX_THINKING = 100
"""The most searches at once, counting those that wait their turn."""
_NICENESS = 10
_QUICK = 1000
"""The most simulations in a search that counts as quick."""
_LULL_SECONDS = 0.5
_HEAD_START_SECONDS = 1
"""For a review to begin in, before it has to share a core with a process that is starting."""

T = TypeVar("T")


class BotPool:
    """Runs searches and shots where they hold up no other table."""

    def __init__(self, is_compiling: Callable[[], bool], own_bot: str | None = None) -> None:
        """`own_bot` is the module:Class of a programmer's, if there is one on offer."""
        self._is_compiling, self.own_bot = is_compiling, own_bot
        at_once = min(max(core_count() - 1, 1), 4)
        # Two queues, so that a quick answer never waits for a long search to end.
        self._quick, self._long = CapacityLimiter(at_once), CapacityLimiter(at_once)
        self._starting: asyncio.Task[bool] | None = None
        self._asked = 0
        self._is_idle, self._pondering = asyncio.Event(), asyncio.Lock()
        self._is_idle.set()

    async def think(self, thought: Callable[[], T], skill: Skill | None = None) -> T:
        """Runs a search, which must survive pickling. A thread stands in for a missing process."""
        if self._asked >= MAX_THINKING:
            raise Busy("service.too-much-thinking", limit=MAX_THINKING)
        queue = self._quick if skill and skill.simulations <= _QUICK else self._long
        self._want_a_process()
        self._asked += 1
        self._is_idle.clear()
        try:
            return await self._run(thought, queue)
        finally:
            self._asked -= 1
            if not self._asked:
                self._is_idle.set()

    async def ponder(self, thought: Callable[[], T]) -> T:
        """Runs a short search that no game is waiting for: one at a time, and in a lull if one
        comes soon. So a game's search never has more than one of these before it."""
        async with self._pondering:
            self._want_a_process(_HEAD_START_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._is_idle.wait(), _LULL_SECONDS)
            # With a place in both queues, no game has to start another process because of it.
            async with self._long, self._quick:
                return await self._run(thought, CapacityLimiter(1))

    async def simulate(self, shot: Callable[[], T]) -> T:
        """Runs a shot. Once compiled it takes a millisecond, which is less than a thread costs."""
        return await asyncio.to_thread(shot) if self._is_compiling() else shot()

    async def _run(self, thought: Callable[[], T], queue: CapacityLimiter) -> T:
        if self._starting and self._starting.done() and self._starting.result():
            with suppress(BrokenWorkerProcess, OSError):
                return await to_process.run_sync(_politely, thought, limiter=queue)
        return await to_thread.run_sync(thought, limiter=queue)

    def _want_a_process(self, after_seconds: float = 0) -> None:
        """The first is started when it is wanted and the compiler is done."""
        if self._starting is None and not self._is_compiling():
            self._starting = asyncio.create_task(_start_a_process(after_seconds))


def warm_up() -> dict[str, Future[None]]:
    """A future for each game, which is done once its physics is ready."""
    futures = {name: Future[None]() for name in GAMES}
    for future in futures.values():
        future.set_running_or_notify_cancel()  # So that no waiter can cancel it for the others.
    # A daemon, so that Ctrl-C does not wait for the compiler.
    threading.Thread(target=_take_a_turn_of_each, args=(futures,), daemon=True).start()
    return futures


def take_a_turn(game_name: str, first: Side | None = "A") -> None:
    """Loads all that the computer needs. An opening, with nobody `first`, may need less."""
    game = GAMES[game_name]
    match = Match.begin(game, {**usual_house(game).fields, "first": first})
    attempt_turn(match, USUAL_LEVEL, watched=True)


def _take_a_turn_of_each(futures: dict[str, Future[None]]) -> None:
    try:
        for name, future in futures.items():
            take_a_turn(name, first=None)
            future.set_result(None)
        for name in futures:
            take_a_turn(name)
        # What the compiler keeps is huge and lasts, so later collections need not walk it.
        gc.collect()
        gc.freeze()
    finally:
        for future in futures.values():
            if not future.done():
                future.set_result(None)


async def _start_a_process(after_seconds: float) -> bool:
    await asyncio.sleep(after_seconds)
    try:
        for name in GAMES:
            await to_process.run_sync(take_a_turn, name, cancellable=True)
    except (BrokenWorkerProcess, OSError):
        return False
    return True


def _politely(thought: Callable[[], T]) -> T:
    if sys.platform != "win32":
        with suppress(PermissionError):
            os.setpriority(os.PRIO_PROCESS, 0, _NICENESS)
    return thought()
