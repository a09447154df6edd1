"""One screen's way through a lesson. Nothing of it is stored."""

from dataclasses import dataclass, replace
from typing import Self

from rumpus.core.errors import BadInput
from rumpus.core.game import Game
from rumpus.core.match import Match, Step
from rumpus.core.position import Choice
from rumpus.core.presentation import Exercise
from rumpus.files.rules import usual_house
from rumpus.service.sessions.commands import Command
from rumpus.service.sessions.exercise import ExerciseSession
from rumpus.service.sessions.messages import Advised, LessonView, MatchView
from rumpus.service.sessions.views import advised, view_of


@dataclass(frozen=True, kw_only=True)
class LessonSession(ExerciseSession):
    """One try at one of a lesson's exercises."""

    @classmethod
    def begin(cls, game: Game, step: int | None, seed: int, number: int = 1) -> Self:
        exercises = game.presentation.lesson
        if step is None or not 1 <= step <= len(exercises):
            raise BadInput("session.no-such-exercise", steps=len(exercises))
        fields = {"first": "A", "names": {"A": "Red", "B": "Blue"}, "seed": seed}
        match = Match.begin(game, {**usual_house(game).fields, **fields})
        match.declare("override", **exercises[step - 1].set_up)
        return cls(match=match, number=number, step=step, text=exercises[step - 1].task)

    @property
    def exercise(self) -> Exercise:
        return self.match.game.presentation.lesson[self.step - 1]

    def _begun(self, step: int | None, seed: int) -> Self:
        return self.begin(self.match.game, step, seed, self.number + 1)

    def _helped(self, command: Command) -> tuple[Self, Advised]:
        example = self.exercise.example[len(self.match.steps) - 1]
        return self, advised(self.match, self.number, example, "Like this", self.exercise.tip)

    def _marked(self, choice: Choice, played: Step) -> Self:
        after, exercise = self._changed(self._match_after(played), None), self.exercise
        has_trick = exercise.trick is None or choice.values.get(exercise.trick)
        if has_trick and any(ruling.rule in exercise.goals for ruling in played.rulings):
            return replace(after, result="done", text=exercise.moral)
        following = exercise.example[len(self.match.steps) :]
        may_play = {choice.type for choice in after.match.legal() if after.match.turn == "A"}
        if following and following[0].type in may_play:
            return after
        fault = exercise.diagnosis(played.action, played.after) if exercise.diagnosis else None
        return replace(after, result="missed", text=fault or played.rulings[0].text)

    def _view(self) -> MatchView:
        lesson = LessonView(
            step=self.step,
            steps=len(self.match.game.presentation.lesson),
            title=self.exercise.title,
            text=self.text,
            is_about_a_shot="speed" in self.exercise.example[0].values,
            way=self.exercise.way,
            outcome=self.result,
        )
        return view_of(self.match, self.match.position, self.number, lesson)
