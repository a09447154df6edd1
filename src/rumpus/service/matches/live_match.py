"""The shell around a session. It holds the lock, saves, then tells, and plays the computer."""

import asyncio
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

from rumpus.bots.own_bots import OWN_LEVEL, OwnBot
from rumpus.bots.player import advising, choosing, skill_at
from rumpus.core.errors import Busy, NotFound, RumpusError
from rumpus.core.match import Match, fresh_seed
from rumpus.core.position import Choice
from rumpus.core.sides import SIDES
from rumpus.games import open_record
from rumpus.service.matches import kinds
from rumpus.service.matches.bot_pool import BotPool
from rumpus.service.matches.service import MatchService
from rumpus.service.sessions.commands import (
    Arrange,
    Coach,
    Command,
    FindRematch,
    Rematch,
    Reveal,
    command_in,
)
from rumpus.service.sessions.local import LocalSession
from rumpus.service.sessions.messages import Act, Aim, Closed, Receipt, Screen, Update
from rumpus.service.sessions.no_hurry import NoHurrySession, Standing
from rumpus.service.sessions.online import OnlineSession
from rumpus.service.sessions.practice import PracticeSession
from rumpus.service.sessions.scored import ScoredSession
from rumpus.service.sessions.session import (
    Append,
    AskCoach,
    Attendance,
    Decision,
    KeepStars,
    MarkNews,
    Request,
    Rewind,
    Session,
    Sides,
    StartRematch,
)
from rumpus.service.sessions.trail import TrailSession
from rumpus.service.sessions.views import advised, refusal_of
from rumpus.service.visitor import Visitor
from rumpus.store.matches import StoredMatch

MAX_WATCHERS = 200
MAX_SCREENS_A_SEAT = 20
_RETRY_SECONDS = 5


class LiveSession:
    """A session and its screens. It stores nothing, which is all that a lesson needs."""

    def __init__(self, session: Session, bots: BotPool) -> None:
        self.session, self._bots = session, bots
        self.screens: dict[Screen, Visitor] = {}
        self._attendance = Attendance(dict.fromkeys(SIDES, time.monotonic()))
        self._one_at_a_time = asyncio.Lock()

    def join(self, screen: Screen, visitor: Visitor) -> None:
        """Adds a screen, and sends it a snapshot. Joining and rejoining are the same."""
        sides = self._sides_of(visitor)
        limit = MAX_SCREENS_A_SEAT if sides else MAX_WATCHERS
        if list(map(self._sides_of, self.screens.values())).count(sides) >= limit:
            raise Busy("service.too-many-screens", limit=limit)
        self.screens[screen] = visitor
        screen(self.session.snapshot())
        self._note_attendance()

    def leave(self, screen: Screen) -> None:
        self.screens.pop(screen, None)
        self._note_attendance()

    async def act(self, act: Act, screen: Screen) -> None:
        """Decides, saves and tells. Every act gets one receipt, after whatever it did."""
        async with self._one_at_a_time:
            try:
                command = command_in(act, self.session.COMMANDS)
                await self._look_up(command)
                deciding = partial(self.session.decide, self._request(act, command, screen))
                # Only the searches for a free place and for a puzzle's hint can take long.
                is_search = isinstance(command, Arrange | Coach | Reveal)
                run = asyncio.to_thread if is_search else self._bots.simulate
                decision = await self._carry_out(await run(deciding))
            except RumpusError as error:
                screen(Receipt(request=act.request, refusal=refusal_of(error)))
            else:
                if decision.reply:
                    screen(decision.reply)
                screen(Receipt(request=act.request, refusal=None))

    def show_aim(self, aim: Aim, screen: Screen) -> None:
        sides = self._sides_of(self.screens.get(screen))
        if aim.number == self.session.number and self.session.match.turn in sides:
            for another in self.screens.keys() - {screen}:
                another(aim)

    def _sides_of(self, visitor: Visitor | None) -> Sides:
        return frozenset(SIDES)

    def _request(self, act: Act, command: Command, screen: Screen) -> Request:
        visitor = self.screens.get(screen)  # There is none once the match has been deleted.
        sides, device = self._sides_of(visitor), visitor.device if visitor else ""
        world = self._attendance, time.monotonic(), fresh_seed()
        return Request(command, act.request, act.number, sides, device, *world)

    async def _look_up(self, command: Command) -> None:
        """Gives the session what it needs to know of other stored things."""

    async def _carry_out(self, decision: Decision) -> Decision:
        has_changed, self.session = decision.session is not self.session, decision.session
        self._tell(decision.news)
        if has_changed:
            self._tell_attendance()
        return decision

    def _note_attendance(self) -> None:
        screens = list(map(self._sides_of, self.screens.values()))
        self._attendance = self._attendance.of(screens, time.monotonic())
        self._tell_attendance()

    def _tell_attendance(self) -> None:
        decision = self.session.attended(self._attendance, time.monotonic())
        self.session = decision.session
        self._tell(decision.news)

    def _tell(self, update: Update | None) -> None:
        if update is not None:
            for screen in self.screens:
                screen(update)


class LivePuzzle(LiveSession):
    """Some puzzles on one screen. Only their stars are stored."""

    def __init__(self, session: Session, bots: BotPool, keep: Callable[[str, int], None]) -> None:
        super().__init__(session, bots)
        self._keep = keep

    async def _carry_out(self, decision: Decision) -> Decision:
        if isinstance(stars := decision.effect, KeepStars):
            await asyncio.to_thread(self._keep, stars.key, stars.stars)
        return await super()._carry_out(decision)


class LiveMatch(LiveSession):
    """A stored match, while somebody is looking at it."""

    def __init__(self, stored: StoredMatch, service: MatchService, bots: BotPool) -> None:
        super().__init__(_session_of(stored, service), bots)
        self.listing, self._service = stored.listing, service
        self._thinking: asyncio.Task[None] | None = None
        self._own_bot: OwnBot | None = None

    def join(self, screen: Screen, visitor: Visitor) -> None:
        """Also wakes the computer, which is what resumes its turn after a restart."""
        super().join(screen, visitor)
        self._wake_computer()

    async def welcome(self, screen: Screen, visitor: Visitor) -> None:
        """Joins a screen. In a game with no hurry, its player first hears what they have missed."""
        sides = self._sides_of(visitor)
        if not sides or not isinstance(self.session, NoHurrySession):
            self.join(screen, visitor)
            return
        async with self._one_at_a_time:
            if missed := await self._bots.simulate(partial(self.session.missed_by, min(sides))):
                screen(missed)
            self.join(screen, visitor)

    async def reload(self) -> None:
        async with self._one_at_a_time:
            if stored := await asyncio.to_thread(self._service.store.load, self.listing.id):
                self.listing = stored.listing
                self.session = replace(self.session, match=open_record(stored.record))
                self._tell(self.session.snapshot())

    def close(self, reason: RumpusError) -> None:
        self._tell(Closed.of(reason))
        self.screens.clear()
        # So that whatever the computer is thinking of comes too late.
        self.session = replace(self.session, number=self.session.number + 1)

    async def settled(self) -> None:
        """Returns once the computer has stopped playing."""
        if self._thinking is not None:
            await asyncio.shield(self._thinking)

    def _sides_of(self, visitor: Visitor | None) -> Sides:
        return visitor.sides_in(self.listing) if visitor else frozenset()

    async def _look_up(self, command: Command) -> None:
        session = self.session
        match session:
            case ScoredSession() if self.listing.tournament_id:
                is_stray = await asyncio.to_thread(self._service.is_stray, self.listing)
                self.session = replace(session, is_stray=is_stray)
            case OnlineSession(rematch_id=str(found)) if isinstance(command, Rematch | FindRematch):
                if not await asyncio.to_thread(self._service.store.find, found):
                    await self._carry_out(Decision(session.without_rematch()))

    async def _carry_out(self, decision: Decision) -> Decision:
        session, match = decision.session, decision.session.match
        if isinstance(decision.effect, AskCoach):
            advice = await self._bots.think(advising(match))
            told = advice.choice, advice.headline, advice.reason
            reply = await asyncio.to_thread(advised, match, session.number, *told)
            return Decision(session, reply=reply)
        is_standing_new = isinstance(session, NoHurrySession) and session is not self.session
        if decision.effect or is_standing_new:
            decision = await self._service.saves.run(partial(self._save, decision))
        await super()._carry_out(decision)
        self._wake_computer()
        return decision

    def _save(self, decision: Decision) -> Decision:
        session, service, listing = decision.session, self._service, self.listing
        standing = session.standing if isinstance(session, NoHurrySession) else None
        with service.keeping(listing, standing) if standing else nullcontext():
            match decision.effect:
                case Append(request_id):
                    service.append(listing, session.match, request_id)
                case Rewind(request_id):
                    service.rewind(listing, session.match, request_id)
                case MarkNews(side, has_news):
                    service.store.mark_news(listing.id, side, has_news)
                case StartRematch() if isinstance(session, OnlineSession):
                    return Decision(replace(session, rematch_id=service.swapped_rematch(listing)))
        return decision

    def _wake_computer(self) -> None:
        if isinstance(self.session, LocalSession) and (not self._thinking or self._thinking.done()):
            self._thinking = asyncio.create_task(self._play_computers_turns())

    async def _play_computers_turns(self) -> None:
        """Thinks without the lock, so that a person can undo or give up meanwhile."""
        while self.screens and isinstance(session := self.session, LocalSession):
            if (level := session.level_to_play) is None:
                return
            try:
                choice, shakiness = await self._computers_choice(session.match, level)
                async with self._one_at_a_time:
                    if self.session.number == session.number:
                        playing = partial(session.computer_plays, choice, shakiness)
                        await self._carry_out(await self._bots.simulate(playing))
            except RumpusError as error:
                # A full or locked disk may come right, and nobody else can take this turn.
                self._tell(refusal_of(error))
                await asyncio.sleep(_RETRY_SECONDS)

    async def _computers_choice(self, match: Match, level: str) -> tuple[Choice, float]:
        """With the shakiness of the hand that plays it."""
        if level != OWN_LEVEL:
            skill = skill_at(match.game, level)
            return await self._bots.think(choosing(match, level), skill), skill.shakiness
        if self._bots.own_bot is None:
            raise NotFound("service.no-own-bot")
        bot = self._own_bot = self._own_bot or await asyncio.to_thread(OwnBot, self._bots.own_bot)
        return await asyncio.to_thread(bot.choose, match), bot.shakiness


def _session_of(stored: StoredMatch, service: MatchService) -> Session:
    listing, match = stored.listing, open_record(stored.record)
    kind: Callable[..., Session] = Session
    match listing.kind:
        case kinds.LOCAL:
            kind = partial(LocalSession, levels=listing.levels)
        case kinds.TRAIL if rival := match.game.presentation.rival(listing.levels["B"]):
            kind = partial(TrailSession, levels=listing.levels, rival=rival)
        case kinds.PRACTICE:
            kind = PracticeSession
        case kinds.ONLINE if listing.no_hurry is not None:
            standing = Standing(**listing.no_hurry)
            kind = partial(NoHurrySession.resumed, standing, rematch_id=stored.rematch_id)
        case kinds.ONLINE:
            kind = partial(OnlineSession, rematch_id=stored.rematch_id)
        case kinds.SCORED:
            is_stray, members = service.is_stray(listing), service.members_in(listing)
            kind = partial(ScoredSession, is_stray=is_stray, members=members)
    return kind(match=match, number=listing.revision, request_ids=stored.request_ids)
