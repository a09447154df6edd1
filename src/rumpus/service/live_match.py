"""One match while somebody is looking at it. Every action is saved, and only then told."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rumpus.bots.player import attempt_turn
from rumpus.core.choices import Choice
from rumpus.core.errors import BadInput, RumpusError
from rumpus.core.game import AnyGame, State
from rumpus.core.match import Match, Step
from rumpus.core.record import Resign
from rumpus.core.seeds import fresh_seed
from rumpus.core.tracks import Track
from rumpus.games import open_record
from rumpus.service import kinds, practice
from rumpus.service.messages import Act, MatchView, Played, Present, Refused, Update
from rumpus.service.views import advice_on_show, entry_of, recent_entries, refusal_of, view_of
from rumpus.store.matches import MatchStore, StoredMatch

Screen = Callable[[Update], None]
"""Takes an update without waiting."""

_RETRY_SECONDS = 5


class LiveMatch:
    def __init__(self, store: MatchStore, stored: StoredMatch) -> None:
        self.match: Match = open_record(stored.record)
        self.screens: list[Screen] = []
        self._store, self._id, self._request_ids = store, stored.listing.id, stored.request_ids
        self._kind, self._number = stored.listing.kind, stored.listing.revision
        seats = stored.listing.seats.items()
        self._computer = {side: seat.level for side, seat in seats if seat.level}
        self._one_at_a_time = asyncio.Lock()
        self._thinking: asyncio.Task[None] | None = None

    def join(self, screen: Screen) -> None:
        """Joining and rejoining are the same, and either resumes the computer's turn."""
        self.screens.append(screen)
        screen(self._present())
        self._wake_computer()

    async def act(self, act: Act, screen: Screen) -> None:
        async with self._one_at_a_time:
            if act.request in self._request_ids or act.number != self._number:
                screen(self._present())
            elif self.match.turn in self._computer:
                screen(Refused(text="It is the computer's turn.", rule=None))
            else:
                try:
                    await self._carry_out(act, screen)
                except RumpusError as error:
                    screen(refusal_of(error))
        self._wake_computer()

    async def settled(self) -> None:
        """Returns once the computer is no longer playing."""
        if self._thinking is not None:
            await asyncio.shield(self._thinking)

    async def _carry_out(self, act: Act, screen: Screen) -> None:
        if act.type == "coach":
            if not kinds.has_coach(self._kind):
                raise BadInput("There is no coach in this kind of match.")
            screen(await asyncio.to_thread(advice_on_show, self.match, self._number))
        elif act.type == "undo":
            kept = self._undo_point()
            if kept is None:
                raise BadInput("There is nothing that can be taken back.")
            await self._rewind(kept)
        elif act.type in practice.ACTS:
            await self._practise(act)
        else:
            await self._play(partial(self._attempt, act), act.request)

    async def _practise(self, act: Act) -> None:
        if self._kind != kinds.PRACTICE:
            raise BadInput("That can only be done in practice.")
        if act.type == "reset":
            await self._rewind(0)
        else:
            step = await asyncio.to_thread(practice.arranged, self.match, act)
            await self._save(step, act.request)
            self._tell(self._present())

    def _undo_point(self) -> int | None:
        """How many actions there were before a person last played."""
        steps = self.match.steps
        would_lose_work = self._kind == kinds.PRACTICE and practice.has_placed_since_playing(
            self.match
        )
        if would_lose_work or not kinds.has_undo(self._kind):
            return None
        for index in reversed(range(len(steps))):
            if (
                practice.is_play(steps[index])
                and steps[index].before.state.turn not in self._computer
            ):
                return index
        return None

    async def _rewind(self, kept: int) -> None:
        earlier = self.match.rewound(kept, fresh_seed())
        snapshot = snapshot_of(earlier.game, earlier.position.state)
        await asyncio.to_thread(self._store.rewind, self._id, kept, earlier.header, snapshot)
        self.match, self._number = earlier, self._number + 1
        self._tell(self._present())

    def _attempt(self, act: Act) -> tuple[Step, Sequence[Track]]:
        if act.type == "resign":
            return self.match.judged(Resign(type="resign", by=self.match.turn or "A")), ()
        return self.match.attempt(Choice(act.type, act.values), watched=True)

    def _wake_computer(self) -> None:
        if self._thinking is None or self._thinking.done():
            self._thinking = asyncio.create_task(self._play_computers_turns())

    async def _play_computers_turns(self) -> None:
        while self.screens and (side := self.match.turn) in self._computer:
            level = self._computer[side]
            try:
                async with self._one_at_a_time:
                    await self._play(partial(attempt_turn, self.match, level, watched=True))
            except RumpusError as error:
                # A full or locked disk may come right, and nobody else can take this turn.
                self._tell(refusal_of(error))
                await asyncio.sleep(_RETRY_SECONDS)

    async def _play(
        self, attempt: Callable[[], tuple[Step, Sequence[Track]]], request_id: str | None = None
    ) -> None:
        step, tracks = await asyncio.to_thread(attempt)
        await self._save(step, request_id)
        self._tell(Played(view=self._view(), entry=entry_of(self.match, step), tracks=list(tracks)))

    async def _save(self, step: Step, request_id: str | None) -> None:
        number, snapshot = len(self.match.steps) + 1, snapshot_of(self.match.game, step.after.state)
        action = step.action.as_json()
        await asyncio.to_thread(self._store.append, self._id, number, action, request_id, snapshot)
        self.match.accept(step)
        self._number += 1
        if request_id is not None:
            self._request_ids.add(request_id)

    def _view(self) -> MatchView:
        can_undo = self._undo_point() is not None
        can_hand_over = self._kind == kinds.PRACTICE and practice.can_hand_over(self.match)
        match = self.match
        return view_of(match, match.position, self._number, self._computer, can_undo, can_hand_over)

    def _present(self) -> Present:
        return Present(view=self._view(), entries=recent_entries(self.match, self._kind))

    def _tell(self, update: Update) -> None:
        for screen in self.screens:
            screen(update)


def snapshot_of(game: AnyGame, state: State) -> dict[str, Any]:
    return {**state.summary(), "score": game.presentation.status(state).score}
