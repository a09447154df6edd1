"""What a lesson and a puzzle share: tries at a set position, on one screen. No try is stored."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Self

from rumpus.bots.tries import Outcome
from rumpus.core.errors import BadInput
from rumpus.core.match import Step
from rumpus.core.position import Choice
from rumpus.service.sessions.commands import BeginExercise, Coach, Command, CommandTypes, Play
from rumpus.service.sessions.messages import Advised, FeedItem, Played, Snapshot
from rumpus.service.sessions.session import Decision, KeepStars, Request, Session
from rumpus.service.sessions.views import entry_of

SHAKINESS = 0.3
"""So that a learner who aims well is not told that they missed."""


@dataclass(frozen=True, kw_only=True)
class ExerciseSession(Session, ABC):
    """One try at one of some numbered steps."""

    COMMANDS: ClassVar[CommandTypes] = Play, Coach, BeginExercise

    step: int
    text: str
    """The task, and then what came of it."""
    result: Outcome | None = None

    def snapshot(self) -> Snapshot:
        return Snapshot(view=self._view(), entries=[])

    def decide(self, request: Request) -> Decision:
        match request.command:
            case BeginExercise(step=step):
                after = self._begun(step, request.seed)
                return Decision(after, reply=after.snapshot())
            case _ if request.number != self.number:
                raise BadInput("session.too-late")
            case _ if self.result is not None:
                raise BadInput("session.try-over")
            case Play(choice, shakiness):
                played, tracks = self.match.attempt(choice, SHAKINESS * shakiness, watched=True)
                after = self._marked(choice, played)
                reply = Played(view=after._view(), entry=after._entry(played), tracks=list(tracks))
                return Decision(after, after._reward(), reply=reply)
        after, advice = self._helped(request.command)
        return Decision(after, reply=advice)

    @abstractmethod
    def _begun(self, step: int | None, seed: int) -> Self:
        """A fresh try at a step, with the next number."""

    @abstractmethod
    def _marked(self, choice: Choice, played: Step) -> Self:
        """After a play, which may have done the exercise or spoiled it."""

    @abstractmethod
    def _helped(self, command: Command) -> tuple[Self, Advised]: ...

    def _entry(self, played: Step) -> FeedItem:
        return entry_of(self.match, played)

    def _reward(self) -> KeepStars | None:
        return None
