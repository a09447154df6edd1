"""A match at one screen, with the computer's turns, the coach and undo."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from rumpus.core.errors import BadInput, NotAllowed
from rumpus.core.match import Match
from rumpus.core.position import Choice
from rumpus.core.sides import SIDES, Side
from rumpus.service.sessions.commands import Coach, Play, Undo
from rumpus.service.sessions.messages import MatchView
from rumpus.service.sessions.session import AskCoach, Decision, Request, Session


@dataclass(frozen=True, kw_only=True)
class LocalSession(Session):
    COMMANDS = *Session.COMMANDS, Undo

    levels: Mapping[Side, str] = field(default_factory=dict)
    """Of the sides that the computer plays."""
    computers_plays: int = 0
    """Since a person last changed the match."""

    @property
    def level_to_play(self) -> str | None:
        """The computer's level, while it is the computer's turn."""
        return self.levels.get(self.match.turn) if self.match.turn else None

    def computer_plays(self, choice: Choice, shakiness: float) -> Decision:
        return self._played(None, *self.match.attempt(choice, shakiness, watched=True))

    def _is_stale(self, request: Request) -> bool:
        """An undo takes the computer's answer back too, whether or not its screen has seen it."""
        unseen = self.number - request.number
        is_in_time = isinstance(request.command, Undo) and 0 <= unseen <= self.computers_plays
        return not is_in_time and super()._is_stale(request)

    def _carry_out(self, request: Request) -> Decision:
        match request.command:
            case Play() | Coach() if self.level_to_play:
                raise NotAllowed("session.computers-turn")
            case Coach():
                return Decision(self, AskCoach())
            case Undo():
                if (kept := self._undo_point()) is None:
                    raise BadInput("session.nothing-to-undo")
                return self._rewound(request, kept)
        return super()._carry_out(request)

    def _changed(self, match: Match, request: Request | None) -> Self:
        plays = 0 if request else self.computers_plays + 1
        return replace(super()._changed(match, request), computers_plays=plays)

    def _undo_point(self) -> int | None:
        return self._before_last_turn_of([side for side in SIDES if side not in self.levels])

    def _view(self) -> MatchView:
        ours = {"computer": tuple(self.levels), "can_undo": self._undo_point() is not None}
        return super()._view().model_copy(update=ours)
