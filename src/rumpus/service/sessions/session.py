"""What every session shares: numbering, repeats, taking turns and giving up."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from rumpus.core.errors import BadInput, NotAllowed
from rumpus.core.match import Match, Step
from rumpus.core.position import side_to_act
from rumpus.core.record import Resign
from rumpus.core.sides import SIDES, Side
from rumpus.core.tracks import Track
from rumpus.service.sessions.commands import Coach, Command, CommandTypes, GiveUp, Play
from rumpus.service.sessions.messages import MatchView, Played, Scoresheet, Snapshot, Update
from rumpus.service.sessions.views import entry_of, recent_entries, view_of

Sides = frozenset[Side]


@dataclass(frozen=True)
class Attendance:
    """Who has a match on a screen."""

    changed_at: Mapping[Side, float] = field(default_factory=lambda: dict.fromkeys(SIDES, 0))
    """When each side last came or went."""
    connected: Sides = frozenset()
    watchers: int = 0

    def of(self, screens: Sequence[Sides], now: float) -> Self:
        """As it is now, given the sides that each screen plays."""
        connected: Sides = frozenset().union(*screens)
        changed_at = {**self.changed_at, **dict.fromkeys(connected ^ self.connected, now)}
        return type(self)(changed_at, connected, screens.count(frozenset()))


@dataclass(frozen=True)
class Request:
    """A command, with all that a session may not find out for itself."""

    command: Command
    id: str
    number: int
    """Of the state that it answers."""
    sides: Sides
    """Those that its screen plays."""
    device: str
    attendance: Attendance
    now: float
    seed: int
    """A fresh one, in case the match needs new wobble."""


@dataclass(frozen=True)
class Append:
    """Store the match's last action."""

    request_id: str | None


@dataclass(frozen=True)
class Rewind:
    """Store that the match has fewer actions, and a new seed."""

    request_id: str


@dataclass(frozen=True)
class StartRematch:
    """Store a rematch, and give the session its id."""


@dataclass(frozen=True)
class AskCoach:
    """Search for the best play, and tell the screen that asked."""


@dataclass(frozen=True)
class KeepStars:
    """Store what the player has earned for a puzzle."""

    key: str
    stars: int


@dataclass(frozen=True)
class MarkNews:
    """Store whether a finished match has news for a side, which keeps it on their home page."""

    side: Side
    has_news: bool


@dataclass(frozen=True)
class Decision:
    """What a session has decided. Nothing of it holds, or is told, until its effect is done."""

    session: "Session"
    effect: Append | Rewind | StartRematch | AskCoach | KeepStars | MarkNews | None = None
    news: Update | None = None
    """For every screen."""
    reply: Update | None = None
    """For the screen that asked."""


@dataclass(frozen=True, kw_only=True)
class Session:
    """A match in play, with no coach and no undo. Each other kind adds to it in `_carry_out`."""

    COMMANDS: ClassVar[CommandTypes] = Play, GiveUp, Coach
    TIMELESS: ClassVar[CommandTypes] = (GiveUp,)
    """Those that mean the same whatever has been played since their screen last heard."""

    match: Match
    number: int = 0
    """Goes up with every change, even an undo."""
    request_ids: frozenset[str] = frozenset()
    """Those that have changed the match."""

    def decide(self, request: Request) -> Decision:
        """Raises a RumpusError to refuse."""
        if request.id in self.request_ids:
            return Decision(self, reply=self.snapshot())
        self._admit(request)
        return self._carry_out(request)

    def attended(self, attendance: Attendance, now: float) -> Decision:
        """Follows every change to the session, or to who is looking at it."""
        return Decision(self)

    def snapshot(self) -> Snapshot | Scoresheet:
        return Snapshot(view=self._view(), entries=recent_entries(self.match))

    def _view(self) -> MatchView:
        return view_of(self.match, self.match.position, self.number)

    def _admit(self, request: Request) -> None:
        if not request.sides:
            raise NotAllowed("session.watching")
        if self._is_stale(request):
            raise NotAllowed("session.too-late")

    def _is_stale(self, request: Request) -> bool:
        return request.number != self.number and not isinstance(request.command, self.TIMELESS)

    def _carry_out(self, request: Request) -> Decision:
        turn, sides = self.match.turn, request.sides
        match request.command:
            case Play() if turn is not None and turn not in sides:
                raise NotAllowed("session.not-your-turn", name=self._name_of(turn))
            case Play(choice, shakiness):
                return self._played(request, *self.match.attempt(choice, shakiness, watched=True))
            case GiveUp(by=by) as command:
                if "by" not in command.model_fields_set:
                    by = turn if turn in sides else min(sides)
                if by is None or by not in sides:
                    raise NotAllowed("session.not-your-side")
                return self._played(request, self.match.judged(Resign(type="resign", by=by)))
            case _:
                raise BadInput("session.no-coach")

    def _played(
        self, request: Request | None, step: Step, tracks: Sequence[Track] = ()
    ) -> Decision:
        """With an action that screens play back. The computer's has no request."""
        after = self._changed(self._match_after(step), request)
        news = Played(view=after._view(), entry=entry_of(after.match, step), tracks=list(tracks))
        return Decision(after, Append(request.id if request else None), news)

    def _declared(self, request: Request, step: Step) -> Decision:
        """With an action that has nothing to play back."""
        after = self._changed(self._match_after(step), request)
        return Decision(after, Append(request.id), after.snapshot())

    def _rewound(self, request: Request, kept: int) -> Decision:
        after = self._changed(self.match.rewound(kept, request.seed), request)
        return Decision(after, Rewind(request.id), after.snapshot())

    def _changed(self, match: Match, request: Request | None) -> Self:
        """Every change to the match comes through here."""
        request_ids = self.request_ids | {request.id} if request else self.request_ids
        return replace(self, match=match, number=self.number + 1, request_ids=request_ids)

    def _match_after(self, step: Step) -> Match:
        match = self.match.fork(self.match.seed)
        match.accept(step)
        return match

    def _name_of(self, side: Side) -> str:
        return self.match.position.state.names[side]

    def _before_last_play_by(self, sides: Collection[Side]) -> int | None:
        """How many actions there were before these sides last played."""
        steps = self.match.steps
        return next((n for n in reversed(range(len(steps))) if steps[n].is_play_by(sides)), None)

    def _before_last_turn_of(self, sides: Collection[Side]) -> int | None:
        """How many there were before the first play of that turn."""
        steps, status = self.match.steps, self.match.game.presentation.status
        kept = self._before_last_play_by(sides)
        while kept and status(steps[kept].before.state).is_mid_turn:
            if not steps[kept - 1].is_play_by({side_to_act(steps[kept].before.state)}):
                break
            kept -= 1
        return kept
