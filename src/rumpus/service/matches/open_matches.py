"""The matches that are being looked at, which are kept in memory."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager, contextmanager
from weakref import WeakValueDictionary

from rumpus.core.errors import Busy, NotAllowed, NotFound
from rumpus.core.game import Game
from rumpus.core.match import fresh_seed
from rumpus.service.matches.bot_pool import BotPool, warm_up
from rumpus.service.matches.live_match import LiveMatch, LivePuzzle, LiveSession
from rumpus.service.matches.service import MatchService
from rumpus.service.sessions.lesson import LessonSession
from rumpus.service.sessions.messages import Screen, Warming
from rumpus.service.sessions.puzzle import PuzzleSession
from rumpus.service.visitor import Visitor, free_side

MAX_OPEN_MATCHES = 1_000


class OpenMatches:
    """Gives all the screens of one match the same `LiveMatch`, and drops it after the last."""

    def __init__(self, service: MatchService, own_bot: str | None = None) -> None:
        self._service = service
        self._live: dict[str, LiveMatch] = {}
        self._locks = WeakValueDictionary[str, asyncio.Lock]()
        self.bots = BotPool(lambda: self.is_warming_up, own_bot)
        self._physics_ready: dict[str, Future[None]] = {}

    def warm_up(self) -> None:
        """Starts to compile the physics, in the background."""
        self._physics_ready = warm_up()

    @property
    def is_warming_up(self) -> bool:
        return not all(ready.done() for ready in self._physics_ready.values())

    @asynccontextmanager
    async def showing(
        self, match_id: str, visitor: Visitor, screen: Screen
    ) -> AsyncIterator[LiveMatch]:
        """Gives a screen a snapshot of a match, and then every update until the block ends."""
        async with self._lock_of(match_id):
            live = self._live.get(match_id) or await self._open(match_id)
            if live.listing.tournament_id:  # It may have gained a scorer since it was opened.
                live.listing = await asyncio.to_thread(self._service.find, match_id)
            with ExitStack() as starting:  # To show what was missed may need the physics.
                starting.enter_context(self._reporting_warm_up(live.session.match.game, screen))
                await live.welcome(screen, visitor)
                reporting = starting.pop_all()
            self._live[match_id] = live
        try:
            with reporting:
                yield live
        finally:
            live.leave(screen)
            await live.settled()
            if not live.screens and self._live.get(match_id) is live:
                del self._live[match_id]

    async def delete(self, match_id: str, visitor: Visitor) -> None:
        async with self._lock_of(match_id):
            await asyncio.to_thread(self._service.delete, match_id, visitor)
            self._close(match_id)

    async def close_deleted(self, match_ids: Iterable[str]) -> None:
        for match_id in match_ids:
            async with self._lock_of(match_id):
                self._close(match_id)

    async def reload_tournament_matches(self) -> None:
        """Reads them again, after a name has changed or who may score."""
        for live in list(self._live.values()):
            if live.listing.tournament_id:
                await live.reload()

    async def reload(self, match_ids: Iterable[str]) -> None:
        for live in filter(None, map(self._live.get, match_ids)):
            await live.reload()

    @asynccontextmanager
    async def teaching(self, game: Game, step: int, screen: Screen) -> AsyncIterator[LiveSession]:
        lesson = LiveSession(LessonSession.begin(game, step, fresh_seed()), self.bots)
        with self._alone_with(lesson, screen):
            yield lesson

    @asynccontextmanager
    async def puzzling(
        self, begin: Callable[[], PuzzleSession], keep: Callable[[str, int], None], screen: Screen
    ) -> AsyncIterator[LiveSession]:
        """`keep` stores a puzzle's stars."""
        puzzle = LivePuzzle(await asyncio.to_thread(begin), self.bots, keep)
        with self._alone_with(puzzle, screen):
            yield puzzle

    def _alone_with(self, live: LiveSession, screen: Screen) -> AbstractContextManager[None]:
        live.join(screen, Visitor("learner"))
        return self._reporting_warm_up(live.session.match.game, screen)

    def _close(self, match_id: str) -> None:
        if live := self._live.pop(match_id, None):
            live.close(NotFound("service.match-deleted"))

    def _lock_of(self, match_id: str) -> asyncio.Lock:
        """One lock a match, so that opening a long one holds up no other."""
        return self._locks.setdefault(match_id, asyncio.Lock())

    async def _open(self, match_id: str) -> LiveMatch:
        if len(self._live) >= MAX_OPEN_MATCHES:
            raise Busy("service.too-many-open", limit=MAX_OPEN_MATCHES)
        stored = await asyncio.to_thread(self._service.store.load, match_id)
        if stored is None:
            raise NotFound("service.no-such-match")
        if free_side(stored.listing):
            raise NotAllowed("service.not-accepted")
        return await asyncio.to_thread(LiveMatch, stored, self._service, self.bots)

    @contextmanager
    def _reporting_warm_up(self, game: Game, screen: Screen) -> Iterator[None]:
        warming = asyncio.create_task(self._report_warming(game, screen))
        try:
            yield
        finally:
            warming.cancel()

    async def _report_warming(self, game: Game, screen: Screen) -> None:
        ready = self._physics_ready.get(game.name)
        if ready and not ready.done():
            screen(Warming(ready=False))
            await asyncio.wrap_future(ready)
            screen(Warming(ready=True))
