"""One match while somebody is looking at it. Every action is saved, and only then told."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rumpus.bots.levels import level_named
from rumpus.bots.player import attempt_turn
from rumpus.core.choices import Choice
from rumpus.core.errors import RumpusError
from rumpus.core.game import AnyGame, State
from rumpus.core.match import Match, Step
from rumpus.core.record import Resign
from rumpus.core.tracks import Track
from rumpus.games import open_record
from rumpus.service.messages import Act, Played, Present, Refused, Update
from rumpus.service.views import entry_of, recent_entries, refusal_of, view_of
from rumpus.store.matches import MatchStore, StoredMatch

Screen = Callable[[Update], None]
"""Takes an update without waiting."""

_RETRY_SECONDS = 5


class LiveMatch:
    def __init__(self, store: MatchStore, stored: StoredMatch) -> None:
        self.match: Match = open_record(stored.record)
        self.screens: list[Screen] = []
        self._store, self._id, self._request_ids = store, stored.listing.id, stored.request_ids
        seats = stored.listing.seats.items()
        self._computer = {side: level_named(seat.level) for side, seat in seats if seat.level}
        self._one_at_a_time = asyncio.Lock()
        self._thinking: asyncio.Task[None] | None = None

    def join(self, screen: Screen) -> None:
        """Joining and rejoining are the same, and either resumes the computer's turn."""
        self.screens.append(screen)
        screen(self._present())
        self._wake_computer()

    async def act(self, act: Act, screen: Screen) -> None:
        async with self._one_at_a_time:
            if act.request in self._request_ids or act.number != len(self.match.steps):
                screen(self._present())
            elif self.match.turn in self._computer:
                screen(Refused(text="It is the computer's turn.", rule=None))
            else:
                try:
                    await self._play(partial(self._attempt, act), act.request)
                except RumpusError as error:
                    screen(refusal_of(error))
        self._wake_computer()

    async def settled(self) -> None:
        """Returns once the computer is no longer playing."""
        if self._thinking is not None:
            await asyncio.shield(self._thinking)

    def _attempt(self, act: Act) -> tuple[Step, Sequence[Track]]:
        if act.type == "resign":
            return self.match.judged(Resign(type="resign", by=self.match.turn or "A")), ()
        return self.match.attempt(Choice(act.type, act.values), watched=True)

    def _wake_computer(self) -> None:
        if self._thinking is None or self._thinking.done():
            self._thinking = asyncio.create_task(self._play_computers_turns())

    async def _play_computers_turns(self) -> None:
        while self.screens and (side := self.match.turn) in self._computer:
            skill = self._computer[side]
            try:
                async with self._one_at_a_time:
                    await self._play(partial(attempt_turn, self.match, skill, watched=True))
            except RumpusError as error:
                # A full or locked disk may come right, and nobody else can take this turn.
                self._tell(refusal_of(error))
                await asyncio.sleep(_RETRY_SECONDS)

    async def _play(
        self, attempt: Callable[[], tuple[Step, Sequence[Track]]], request_id: str | None = None
    ) -> None:
        step, tracks = await asyncio.to_thread(attempt)
        number, snapshot = len(self.match.steps) + 1, snapshot_of(self.match.game, step.after.state)
        action = step.action.as_json()
        await asyncio.to_thread(self._store.append, self._id, number, action, request_id, snapshot)
        self.match.accept(step)
        if request_id is not None:
            self._request_ids.add(request_id)
        view, entry = view_of(self.match, self._computer), entry_of(self.match, step)
        self._tell(Played(view=view, entry=entry, tracks=list(tracks)))

    def _present(self) -> Present:
        return Present(view=view_of(self.match, self._computer), entries=recent_entries(self.match))

    def _tell(self, update: Update) -> None:
        for screen in self.screens:
            screen(update)


def snapshot_of(game: AnyGame, state: State) -> dict[str, Any]:
    return {**state.summary(), "score": game.presentation.status(state).score}
