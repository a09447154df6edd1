"""One match while somebody is looking at it. Every action is saved, and only then told."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from rumpus.core.errors import BadInput, Busy, NotAllowed
from rumpus.core.match import Match, Step, fresh_seed
from rumpus.core.position import Choice, side_to_act
from rumpus.core.record import Resign
from rumpus.core.sides import Side
from rumpus.core.tracks import Track
from rumpus.games import open_record
from rumpus.service.matches.bot_pool import BotPool
from rumpus.service.matches.service import MatchService
from rumpus.service.sessions.messages import (
    Act,
    Aim,
    Closed,
    MatchView,
    Played,
    Scoresheet,
    Screen,
    Snapshot,
    Update,
)
from rumpus.service.sessions.views import (
    TOO_LATE,
    answering,
    entry_of,
    recent_entries,
    summary_of,
    view_of,
)
from rumpus.service.visitor import Visitor
from rumpus.store.matches import StoredMatch

MAX_WATCHERS = 200
MAX_SCREENS_A_SEAT = 20

Sides = frozenset[Side]


class LiveMatch:
    """Taking turns and giving up. Each kind of match adds its own acts in `_carry_out`."""

    _TIMELESS: tuple[str, ...] = ("resign",)
    """The acts that mean the same whatever has been played since their screen last heard."""

    def __init__(self, service: MatchService, bots: BotPool, stored: StoredMatch) -> None:
        self.match: Match = open_record(stored.record)
        self.listing = stored.listing
        self.screens: dict[Screen, Sides] = {}
        """With the sides that each one plays."""
        self._visitors: dict[Screen, Visitor] = {}
        self._service, self._bots = service, bots
        self._number, self._request_ids = stored.listing.revision, stored.request_ids
        self._one_at_a_time = asyncio.Lock()

    def join(self, screen: Screen, visitor: Visitor) -> None:
        """Joining and rejoining are the same."""
        sides = visitor.sides_in(self.listing)
        limit = MAX_SCREENS_A_SEAT if sides else MAX_WATCHERS
        if list(self.screens.values()).count(sides) >= limit:
            raise Busy(f"This game is open on {limit} screens, which is the limit. Please wait.")
        self.screens[screen], self._visitors[screen] = sides, visitor
        screen(self._present())

    def leave(self, screen: Screen) -> None:
        self.screens.pop(screen, None)
        self._visitors.pop(screen, None)

    async def reload(self) -> None:
        async with self._one_at_a_time:
            if stored := await asyncio.to_thread(self._service.store.load, self.listing.id):
                self.match, self.listing = open_record(stored.record), stored.listing
                for screen in self.screens:
                    self.screens[screen] = self._visitors[screen].sides_in(self.listing)
                self._tell(self._present())

    def close(self, reason: str) -> None:
        self._tell(Closed(text=reason))
        self.screens.clear()
        self._number += 1  # Whatever is on its way comes too late.

    async def settled(self) -> None:
        """Returns once nothing is being played that no screen asked for."""

    async def act(self, act: Act, screen: Screen) -> None:
        async with self._one_at_a_time:
            with answering(act, screen):
                if act.request in self._request_ids:
                    screen(self._present())
                else:
                    await self._take(act, screen)

    def show_aim(self, aim: Aim, screen: Screen) -> None:
        if aim.number == self._number and self.match.turn in self.screens.get(screen, ()):
            for another in self.screens.keys() - {screen}:
                another(aim)

    async def _take(self, act: Act, screen: Screen) -> None:
        if not self.screens.get(screen):
            raise NotAllowed("You are watching this game, so you cannot play in it.")
        if self._is_stale(act):
            raise NotAllowed(TOO_LATE)
        await self._carry_out(act, screen, self.screens[screen])

    def _is_stale(self, act: Act) -> bool:
        return act.type not in self._TIMELESS and act.number != self._number

    async def _carry_out(self, act: Act, screen: Screen, sides: Sides) -> None:
        turn = self.match.turn
        if act.type == "resign":
            await self._give_up(act, sides)
        elif act.type == "coach":
            raise BadInput("There is no coach in this kind of game.")
        elif turn is not None and turn not in sides:
            raise NotAllowed(f"It is {self.listing.names[turn]}'s turn.")
        else:
            shot = partial(self.match.attempt, Choice(act.type, act.values), watched=True)
            await self._play(*await self._bots.simulate(shot), act.request)

    async def _give_up(self, act: Act, sides: Sides) -> None:
        """A screen that plays both sides says which. If it does not, it is the side to act."""
        turn = self.match.turn
        meant = act.values.get("by", turn if turn in sides else min(sides))
        by = next((side for side in sides if side == meant), None)
        if by is None:
            raise NotAllowed("You can only give up for your own side.")
        await self._play(self.match.judged(Resign(type="resign", by=by)), (), act.request)

    async def _play(self, step: Step, tracks: Sequence[Track], request_id: str | None) -> None:
        await self._save(step, request_id)
        self._tell(Played(view=self._view(), entry=entry_of(self.match, step), tracks=list(tracks)))

    async def _save(self, step: Step, request_id: str | None) -> None:
        number, snapshot = len(self.match.steps) + 1, summary_of(self.match.game, step.after.state)
        row = self.listing.id, number, step.action.as_json(), request_id, snapshot
        await self._commit(partial(self._service.store.append, *row), request_id)
        self.match.accept(step)

    async def _rewind(self, kept: int, request_id: str) -> None:
        earlier = self.match.rewound(kept, fresh_seed())
        snapshot = summary_of(earlier.game, earlier.position.state)
        row = self.listing.id, kept, earlier.header, snapshot, request_id
        await self._commit(partial(self._service.store.rewind, *row), request_id)
        self.match = earlier
        self._tell(self._present())

    async def _commit(self, write: Callable[[], None], request_id: str | None) -> None:
        """Saves a change to the match, and what it means for its tournament, as one."""
        await asyncio.to_thread(self._service.tournament_matches.save, self.listing, write)
        self._number += 1
        if request_id is not None:
            self._request_ids.add(request_id)

    def _before_last_play_by(self, sides: Sides) -> int | None:
        """How many actions there were then."""
        steps = self.match.steps
        latest_first = reversed(range(len(steps)))
        return next((n for n in latest_first if steps[n].is_play_by(sides)), None)

    def _before_last_turn_of(self, sides: Sides) -> int | None:
        """The same for the first play of that turn."""
        steps, status = self.match.steps, self.match.game.presentation.status
        kept = self._before_last_play_by(sides)
        while kept and status(steps[kept].before.state).is_mid_turn:
            if not steps[kept - 1].is_play_by({side_to_act(steps[kept].before.state)}):
                break
            kept -= 1
        return kept

    def _view(self) -> MatchView:
        return view_of(self.match, self.match.position, self._number)

    def _present(self) -> Snapshot | Scoresheet:
        return Snapshot(view=self._view(), entries=recent_entries(self.match, self.listing.kind))

    def _tell(self, update: Update) -> None:
        for screen in self.screens:
            screen(update)
