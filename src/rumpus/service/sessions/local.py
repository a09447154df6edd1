"""A match at one screen, with the computer's turns, the coach and undo."""

import asyncio
from collections.abc import Callable
from functools import partial

from rumpus.bots.player import advising, attempt_choice, choosing
from rumpus.core.errors import BadInput, NotAllowed, RumpusError
from rumpus.service.matches.bot_pool import BotPool
from rumpus.service.matches.live_match import LiveMatch, Sides
from rumpus.service.matches.service import MatchService
from rumpus.service.sessions.messages import Act, MatchView, Screen
from rumpus.service.sessions.views import advice_on_show, refusal_of
from rumpus.service.visitor import Visitor
from rumpus.store.matches import StoredMatch

_RETRY_SECONDS = 5


class LocalMatch(LiveMatch):
    def __init__(self, service: MatchService, bots: BotPool, stored: StoredMatch) -> None:
        super().__init__(service, bots, stored)
        seats = stored.listing.seats
        self._levels = {side: seat.level for side, seat in seats.items() if seat.level}
        self._people = frozenset(seats.keys() - self._levels)
        self._thinking: asyncio.Task[None] | None = None
        self._computers_plays = 0
        """Since a person last changed the match."""

    def join(self, screen: Screen, visitor: Visitor) -> None:
        """After a restart, this is what resumes the computer's turn."""
        super().join(screen, visitor)
        self._wake_computer()

    async def settled(self) -> None:
        if self._thinking is not None:
            await asyncio.shield(self._thinking)

    def _is_stale(self, act: Act) -> bool:
        """An undo takes the computer's answer back too, whether or not its screen has seen it."""
        unseen = self._number - act.number
        is_in_time = act.type == "undo" and 0 <= unseen <= self._computers_plays
        return not is_in_time and super()._is_stale(act)

    async def _carry_out(self, act: Act, screen: Screen, sides: Sides) -> None:
        if self.match.turn in self._levels and act.type not in ("resign", "undo"):
            raise NotAllowed("It is the computer's turn.")
        if act.type == "coach":
            advice = await self._bots.think(advising(self.match))
            screen(await asyncio.to_thread(advice_on_show, self.match, advice, self._number))
        elif act.type == "undo":
            kept = self._undo_point()
            if kept is None:
                raise BadInput("There is nothing to undo.")
            await self._rewind(kept, act.request)
        else:
            await super()._carry_out(act, screen, sides)
        self._wake_computer()

    async def _commit(self, write: Callable[[], None], request_id: str | None) -> None:
        await super()._commit(write, request_id)
        self._computers_plays = self._computers_plays + 1 if request_id is None else 0

    def _undo_point(self) -> int | None:
        return self._before_last_turn_of(self._people)

    def _view(self) -> MatchView:
        ours = {"computer": tuple(self._levels), "can_undo": self._undo_point() is not None}
        return super()._view().model_copy(update=ours)

    def _wake_computer(self) -> None:
        if self._thinking is None or self._thinking.done():
            self._thinking = asyncio.create_task(self._play_computers_turns())

    async def _play_computers_turns(self) -> None:
        while self.screens and (side := self.match.turn) in self._levels:
            try:
                await self._play_as(self._levels[side])
            except RumpusError as error:
                # A full or locked disk may come right, and nobody else can take this turn.
                self._tell(refusal_of(error))
                await asyncio.sleep(_RETRY_SECONDS)

    async def _play_as(self, level: str) -> None:
        """It thinks without the lock, so that a person can undo or give up meanwhile."""
        number = self._number
        choice = await self._bots.think(choosing(self.match, level), level)
        async with self._one_at_a_time:
            if number == self._number:
                shot = partial(attempt_choice, self.match, choice, level, watched=True)
                await self._play(*await self._bots.simulate(shot), request_id=None)
