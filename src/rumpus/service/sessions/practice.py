"""Practice: a match at one screen in which the table can be arranged."""

from itertools import takewhile

from rumpus.core.errors import BadInput, RumpusError
from rumpus.core.match import Step
from rumpus.core.models import validated
from rumpus.core.sides import SIDES, Side, other
from rumpus.service.sessions.commands import Arrange, GiveTurn, Reset
from rumpus.service.sessions.local import LocalSession
from rumpus.service.sessions.messages import MatchView, Snapshot
from rumpus.service.sessions.session import Decision, Request
from rumpus.service.sessions.views import recent_entries


class PracticeSession(LocalSession):
    """Arranging writes overrides, so the record needs no actions of its own for it."""

    COMMANDS = *LocalSession.COMMANDS, Reset, Arrange, GiveTurn
    TIMELESS = Reset, GiveTurn

    def snapshot(self) -> Snapshot:
        return Snapshot(view=self._view(), entries=recent_entries(self.match, only_plays=True))

    def last_turn(self) -> list[Step]:
        """The plays of the latest turn that had any."""
        first = self._before_last_turn_of(SIDES)
        steps = [] if first is None else self.match.steps[first:]
        return list(takewhile(lambda step: step.is_play_by(SIDES), steps))

    def _carry_out(self, request: Request) -> Decision:
        match request.command:
            case Reset():
                return self._rewound(request, 0)
            case Arrange() | GiveTurn() if self.match.turn is None:
                raise BadInput("session.practice-over")
            case Arrange(piece=piece, at=at):
                placing = self.match.game.placing(self.match.position, piece, at)
                return self._declared(request, self.match.judged(placing))
            case GiveTurn(side=side):
                return self._declared(request, self._giving_turn(side))
        return super()._carry_out(request)

    def _undo_point(self) -> int | None:
        """One shot or move and not a whole turn, and never at the cost of an arrangement."""
        since = takewhile(lambda step: not step.is_play_by(SIDES), reversed(self.match.steps))
        has_placed = any(step.action.as_json().keys() - {"type", "turn"} for step in since)
        return None if has_placed else self._before_last_play_by(SIDES)

    def _view(self) -> MatchView:
        return super()._view().model_copy(update={"can_hand_over": self._can_hand_over()})

    def _can_hand_over(self) -> bool:
        turn = self.match.turn
        try:
            return turn is not None and self._giving_turn(other(turn)).after.state.turn != turn
        except RumpusError:
            return False

    def _giving_turn(self, side: Side) -> Step:
        override = validated(self.match.game.action_type, {"type": "override", "turn": side})
        return self.match.judged(override)
