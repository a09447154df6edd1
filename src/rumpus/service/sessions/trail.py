"""A match against a rival, who has a few words to say."""

from dataclasses import dataclass

from rumpus.core.errors import BadInput
from rumpus.core.match import Match
from rumpus.core.rivals import Rival
from rumpus.service.sessions.commands import Coach
from rumpus.service.sessions.local import LocalSession
from rumpus.service.sessions.messages import MatchView, RivalView
from rumpus.service.sessions.session import Decision, Request
from rumpus.service.sessions.views import entry_of


@dataclass(frozen=True, kw_only=True)
class TrailSession(LocalSession):
    """The player is A."""

    rival: Rival

    def _carry_out(self, request: Request) -> Decision:
        if isinstance(request.command, Coach) and not self.rival.allows_help:
            raise BadInput("session.no-coach")
        return super()._carry_out(request)

    def _undo_point(self) -> int | None:
        return super()._undo_point() if self.rival.allows_help else None

    def _view(self) -> MatchView:
        rival = RivalView(says=self._remark(), stars=stars_in(self.match))
        return super()._view().model_copy(update={"rival": rival})

    def _remark(self) -> str | None:
        match, rival = self.match, self.rival
        if match.winner:
            return rival.beaten if match.winner == "A" else rival.consoling
        if not match.steps:
            return rival.hello
        last = entry_of(match, match.steps[-1])
        is_fine = last.by == "A" and last.moment and last.moment.mood == "cheer"
        return rival.praise if is_fine else None


def stars_in(match: Match) -> int:
    """What the player has won in a match on a trail."""
    trail = match.game.presentation.trail
    return trail.stars(match.position.state) if trail and match.winner == "A" else 0
