"""A match between two devices: who is there, and what they ask of each other."""

import asyncio
import time
from collections.abc import Collection

from rumpus.core.errors import BadInput, NotAllowed, NotFound
from rumpus.core.record import Resign
from rumpus.core.sides import SIDES, Side, other
from rumpus.service.matches.bot_pool import BotPool
from rumpus.service.matches.live_match import LiveMatch, Sides
from rumpus.service.matches.service import MatchService
from rumpus.service.sessions.messages import Act, Presence, Screen, Update
from rumpus.service.visitor import Visitor
from rumpus.store.matches import StoredMatch

AWAY_SECONDS = 120.0
IDLE_SECONDS = 600.0


class Attendance:
    def __init__(self) -> None:
        self.present: frozenset[Side] = frozenset()
        self._changed_at = dict.fromkeys(SIDES, time.monotonic())
        self._played_at = time.monotonic()

    def note_present(self, sides: Collection[Side]) -> None:
        for side in self.present.symmetric_difference(sides):
            self._changed_at[side] = time.monotonic()
        self.present = frozenset(sides)

    def note_play(self) -> None:
        self._played_at = time.monotonic()

    def seconds_to_claim(self, side: Side, turn: Side | None) -> float | None:
        """None if waiting would not earn it. Only time that this side was here for counts, so
        that the first one back after an outage cannot claim at once."""
        opponent, deadlines = other(side), []
        if turn is not None and opponent not in self.present:
            deadlines.append(max(self._changed_at.values()) + AWAY_SECONDS)
        if turn == opponent:
            deadlines.append(max(self._changed_at[side], self._played_at) + IDLE_SECONDS)
        return max(min(deadlines) - time.monotonic(), 0) if deadlines else None


class OnlineMatch(LiveMatch):
    _TIMELESS = ("resign", "withdraw_take_back", "claim", "rematch")

    def __init__(self, service: MatchService, bots: BotPool, stored: StoredMatch) -> None:
        super().__init__(service, bots, stored)
        self._attendance, self._rematch_id = Attendance(), stored.rematch_id
        self._wants_rematch: set[Side] = set()
        self._asks_take_back: Side | None = None
        self._turned_down: set[Side] = set()

    def join(self, screen: Screen, visitor: Visitor) -> None:
        super().join(screen, visitor)
        self._tell_company()

    def leave(self, screen: Screen) -> None:
        super().leave(screen)
        self._tell_company()

    async def _take(self, act: Act, screen: Screen) -> None:
        if act.type != "find_rematch":
            await super()._take(act, screen)
        elif not await self._has_rematch():  # A watcher may ask this too.
            raise NotFound("That rematch has been deleted.")

    async def _carry_out(self, act: Act, screen: Screen, sides: Sides) -> None:
        (side,) = sides
        match act.type:
            case "ask_take_back":
                if obstacle := self._against_asking(side):
                    raise NotAllowed(obstacle)
                self._asks_take_back = side
            case "withdraw_take_back":
                if self._asks_take_back != side:
                    raise BadInput("You are not asking to undo any more.")
                self._asks_take_back = None
            case "allow_take_back" | "refuse_take_back":
                await self._answer_take_back(side, act)
            case "claim":
                await self._claim(side, act.request)
            case "rematch":
                await self._want_rematch(side)
            case _:
                await super()._carry_out(act, screen, sides)
                return
        self._tell_company()

    def _against_asking(self, side: Side) -> str | None:
        """Why a side may not ask for an undo just now."""
        opponent = self.listing.names[other(side)]
        if self.match.turn is None:
            return "The game is over, so nothing can be undone."
        if self._before_last_play_by(frozenset({side})) is None:
            return "You have no turn to undo yet."
        if side in self._turned_down:
            return f"{opponent} has said no to this undo."
        if self._asks_take_back == other(side):
            return f"{opponent} asked first. Answer that, and then ask."
        return None

    async def _answer_take_back(self, side: Side, act: Act) -> None:
        asker = other(side)
        kept = self._before_last_turn_of(frozenset({asker}))
        if self._asks_take_back != asker or kept is None:
            raise BadInput("Nobody is asking you to undo anything now.")
        if act.type == "allow_take_back":
            await self._rewind(kept, act.request)
        else:
            self._asks_take_back = None
            self._turned_down.add(asker)

    async def _claim(self, side: Side, request_id: str) -> None:
        if self._attendance.seconds_to_claim(side, self.match.turn) != 0:
            raise NotAllowed("This game has not been abandoned.")
        leaving = Resign(type="resign", by=other(side), absent=True)
        await self._play(self.match.judged(leaving), (), request_id)

    async def _want_rematch(self, side: Side) -> None:
        if self.match.winner is None:
            raise NotAllowed("Finish this game first.")
        if not await self._has_rematch() and other(side) in self._wants_rematch:
            self._rematch_id = await asyncio.to_thread(self._service.swapped_rematch, self.listing)
        self._wants_rematch.add(side)

    async def _has_rematch(self) -> bool:
        """One that has been deleted is forgotten, so that another can be agreed."""
        find = self._service.store.find
        if self._rematch_id and not await asyncio.to_thread(find, self._rematch_id):
            self._rematch_id, self._wants_rematch = None, set()
            self._tell_company()
        return self._rematch_id is not None

    def _tell(self, update: Update) -> None:
        """Whatever changes the match also ends any asking."""
        super()._tell(update)
        self._asks_take_back = None
        self._turned_down.clear()
        self._attendance.note_play()
        self._tell_company()

    def _tell_company(self) -> None:
        """What a side asks for stands only while it is there."""
        self._attendance.note_present({side for sides in self.screens.values() for side in sides})
        if self._asks_take_back not in self._attendance.present:
            self._asks_take_back = None
        self._wants_rematch &= self._attendance.present
        company = Presence(
            connected=sorted(self._attendance.present),
            watchers=list(self.screens.values()).count(frozenset()),
            may_ask_take_back=[side for side in SIDES if not self._against_asking(side)],
            asks_take_back=self._asks_take_back,
            turned_down=sorted(self._turned_down),
            seconds_to_claim={
                side: self._attendance.seconds_to_claim(side, self.match.turn) for side in SIDES
            },
            wants_rematch=sorted(self._wants_rematch),
            rematch=self._rematch_id,
        )
        super()._tell(company)
