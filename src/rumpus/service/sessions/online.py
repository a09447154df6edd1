"""A match between two devices: who is there, and what they ask of each other."""

from dataclasses import dataclass, replace
from typing import Self

from rumpus.core.errors import BadInput, NotAllowed, NotFound
from rumpus.core.match import Match
from rumpus.core.record import Resign
from rumpus.core.sides import SIDES, Side, other
from rumpus.service.sessions.commands import (
    Claim,
    FindRematch,
    GiveUp,
    Rematch,
    Seen,
    TakeBack,
    WithdrawTakeBack,
)
from rumpus.service.sessions.messages import Presence
from rumpus.service.sessions.session import (
    Attendance,
    Decision,
    MarkNews,
    Request,
    Session,
    Sides,
    StartRematch,
)

AWAY_SECONDS = 120.0
IDLE_SECONDS = 600.0


@dataclass(frozen=True, kw_only=True)
class OnlineSession(Session):
    COMMANDS = *Session.COMMANDS, TakeBack, WithdrawTakeBack, Claim, Rematch, FindRematch, Seen
    TIMELESS = GiveUp, WithdrawTakeBack, Claim, Rematch

    played_at: float = 0
    asks_take_back: Side | None = None
    turned_down: Sides = frozenset()
    wants_rematch: Sides = frozenset()
    rematch_id: str | None = None

    def decide(self, request: Request) -> Decision:
        if not isinstance(request.command, FindRematch):  # The one thing that a watcher may ask.
            return super().decide(request)
        if self.rematch_id is None:
            raise NotFound("session.rematch-deleted")
        return Decision(self)

    def attended(self, attendance: Attendance, now: float) -> Decision:
        here = attendance.connected
        after = self._among(here)
        presence = Presence(
            connected=sorted(here),
            watchers=attendance.watchers,
            may_ask_take_back=[side for side in SIDES if not after._against_asking(side)],
            asks_take_back=after.asks_take_back,
            turned_down=sorted(self.turned_down),
            seconds_to_claim={side: self._time_to_claim(side, attendance, now) for side in SIDES},
            wants_rematch=sorted(after.wants_rematch),
            rematch=self.rematch_id,
        )
        return Decision(after, news=presence)

    def without_rematch(self) -> Self:
        """One that has been deleted is forgotten, so that another can be agreed."""
        return replace(self, rematch_id=None, wants_rematch=frozenset())

    def _among(self, here: Sides) -> Self:
        """What a side asks for stands only while it is there."""
        asker = self.asks_take_back if self.asks_take_back in here else None
        return replace(self, asks_take_back=asker, wants_rematch=self.wants_rematch & here)

    def _carry_out(self, request: Request) -> Decision:
        (side,) = request.sides
        match request.command:
            case TakeBack(type="ask_take_back"):
                if obstacle := self._against_asking(side):
                    raise NotAllowed(obstacle, opponent=self._name_of(other(side)))
                return Decision(replace(self, asks_take_back=side))
            case TakeBack(type=answer):
                kept = self._before_last_turn_of({other(side)})
                if self.asks_take_back != other(side) or kept is None:
                    raise BadInput("session.nobody-asks")
                if answer == "allow_take_back":
                    return self._rewound(request, kept)
                turned_down = self.turned_down | {other(side)}
                return Decision(replace(self, asks_take_back=None, turned_down=turned_down))
            case WithdrawTakeBack():
                if self.asks_take_back != side:
                    raise BadInput("session.not-asking")
                return Decision(replace(self, asks_take_back=None))
            case Claim():
                if self._time_to_claim(side, request.attendance, request.now) != 0:
                    raise NotAllowed("session.not-abandoned")
                leaving = Resign(type="resign", by=other(side), absent=True)
                return self._played(request, self.match.judged(leaving))
            case Rematch():
                if self.match.winner is None:
                    raise NotAllowed("session.unfinished")
                is_agreed = self.rematch_id is None and other(side) in self.wants_rematch
                after = replace(self, wants_rematch=self.wants_rematch | {side})
                return Decision(after, StartRematch() if is_agreed else None)
            case Seen():
                return Decision(self, MarkNews(side, False) if self.match.winner else None)
        return super()._carry_out(request)

    def _changed(self, match: Match, request: Request | None) -> Self:
        """Whatever changes the match also ends any asking."""
        after, now = super()._changed(match, request), request.now if request else self.played_at
        return replace(after, asks_take_back=None, turned_down=frozenset(), played_at=now)

    def _against_asking(self, side: Side) -> str | None:
        """The code for why a side may not ask for an undo just now."""
        if self.match.turn is None:
            return "session.over-so-no-undo"
        if self._before_last_play_by({side}) is None:
            return "session.no-turn-to-undo"
        if side in self.turned_down:
            return "session.turned-down"
        return "session.asked-first" if self.asks_take_back == other(side) else None

    def _time_to_claim(self, side: Side, attendance: Attendance, now: float) -> float | None:
        """The seconds until a side may claim the game, or None if waiting would not earn it.

        Only time that it was here for counts, so the first one back after an outage has to wait.
        """
        turn, changed_at, deadlines = self.match.turn, attendance.changed_at, []
        if turn is not None and other(side) not in attendance.connected:
            deadlines.append(max(changed_at.values()) + AWAY_SECONDS)
        if turn == other(side):
            deadlines.append(max(changed_at[side], self.played_at) + IDLE_SECONDS)
        return max(min(deadlines) - now, 0) if deadlines else None
