"""A match between two devices that is played a turn at a time, over days."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from rumpus.core.errors import NotAllowed
from rumpus.core.match import Match
from rumpus.core.models import Model
from rumpus.core.sides import SIDES, Side, other
from rumpus.core.wording import say
from rumpus.service.sessions.commands import Claim, Rematch, Seen, TakeBack
from rumpus.service.sessions.messages import Missed, Snapshot
from rumpus.service.sessions.online import OnlineSession
from rumpus.service.sessions.session import Attendance, Decision, MarkNews, Request, Sides
from rumpus.service.sessions.views import played_again, recent_entries, view_of

MOST_PLAYS_SHOWN = 12

UndoAnswer = Literal["allowed", "refused"] | None
_NEWS_OF_AN_UNDO: dict[UndoAnswer, str] = {
    "allowed": "session.undo-allowed",
    "refused": "session.undo-refused",
}


class Bookmark(Model):
    """Where one side has got to."""

    seen: int = 0
    """How many actions it has been shown."""
    undo: UndoAnswer = None
    """What came of its asking for one, until it has been told."""


class Standing(Model):
    """All that is stored of a session beside its match, since its players come and go."""

    bookmarks: dict[Side, Bookmark] = dict.fromkeys(SIDES, Bookmark())
    asks_take_back: Side | None = None
    turned_down: Sides = frozenset()
    offers_rematch: Side | None = None


@dataclass(frozen=True, kw_only=True)
class NoHurrySession(OnlineSession):
    """Nobody can claim it, and what a side asks for waits for the other to come back."""

    bookmarks: dict[Side, Bookmark]

    @classmethod
    def resumed(cls, standing: Standing, **fields: Any) -> Self:
        return cls(
            bookmarks=standing.bookmarks,
            asks_take_back=standing.asks_take_back,
            turned_down=standing.turned_down,
            wants_rematch=frozenset(filter(None, [standing.offers_rematch])),
            **fields,
        )

    @property
    def standing(self) -> Standing:
        return Standing(
            bookmarks=self.bookmarks,
            asks_take_back=self.asks_take_back,
            turned_down=self.turned_down,
            offers_rematch=min(self.wants_rematch) if len(self.wants_rematch) == 1 else None,
        )

    def missed_by(self, side: Side) -> Missed | None:
        """What has happened since this side last looked. It simulates the shots again."""
        match, bookmark = self.match, self.bookmarks[side]
        steps = match.steps[bookmark.seen :][-MOST_PLAYS_SHOWN:]
        if not steps and not bookmark.undo:
            return None
        number, position = self.number - len(steps), steps[0].before if steps else match.position
        entries = recent_entries(match)
        before = Snapshot(
            view=view_of(match, position, number), entries=entries[: len(entries) - len(steps)]
        )
        plays = [played_again(match, step, n) for n, step in enumerate(steps, start=number + 1)]
        code = _NEWS_OF_AN_UNDO.get(bookmark.undo, "session.missed")
        return Missed(
            text=say(code, opponent=self._name_of(other(side))), before=before, plays=plays
        )

    def _among(self, here: Sides) -> Self:
        return self

    def _carry_out(self, request: Request) -> Decision:
        (side,) = request.sides
        if isinstance(request.command, Claim):
            raise NotAllowed("session.no-hurry")
        decision = super()._carry_out(request)
        after, seen = decision.session, len(decision.session.match.steps)
        assert isinstance(after, NoHurrySession)
        match request.command:
            case Seen():
                after = after._marked(side, Bookmark(seen=seen))
            case TakeBack(type="allow_take_back"):
                after = after._marked(other(side), Bookmark(seen=seen, undo="allowed"))
            case TakeBack(type="refuse_take_back"):
                after = after._refusing(other(side))
            case Rematch() if not self.wants_rematch and not self.rematch_id:
                return replace(decision, effect=MarkNews(other(side), True))
        return replace(decision, session=after)

    def _changed(self, match: Match, request: Request | None) -> Self:
        """Whoever changes the match has seen it all. To play on is to say no to an undo."""
        after = super()._changed(match, request)
        for side in request.sides if request else ():
            after = after._marked(side, Bookmark(seen=len(match.steps)))
            if self.asks_take_back == other(side) and match.winner is None:
                after = after._refusing(other(side))
        return after

    def _time_to_claim(self, side: Side, attendance: Attendance, now: float) -> None:
        return None

    def _refusing(self, asker: Side) -> Self:
        return self._marked(asker, Bookmark(seen=self.bookmarks[asker].seen, undo="refused"))

    def _marked(self, side: Side, bookmark: Bookmark) -> Self:
        """The very same session if that is no change, so that no screen is told of it."""
        is_same = self.bookmarks[side] == bookmark
        return self if is_same else replace(self, bookmarks={**self.bookmarks, side: bookmark})
