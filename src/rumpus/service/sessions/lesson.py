"""One screen's way through a lesson. Nothing of it is stored."""

import asyncio
from collections.abc import Sequence
from typing import Literal

from rumpus.bots.player import path_of
from rumpus.core.errors import BadInput
from rumpus.core.game import AnyGame
from rumpus.core.match import Match
from rumpus.core.position import Choice
from rumpus.core.presentation import Exercise
from rumpus.core.tracks import Track
from rumpus.service.sessions.messages import (
    Act,
    Advised,
    Aim,
    LessonView,
    MatchView,
    Played,
    Screen,
    Snapshot,
    Update,
)
from rumpus.service.sessions.views import TOO_LATE, answering, entry_of, view_of

NAMES = {"A": "Red", "B": "Blue"}
SHAKINESS = 0.3
"""So that a learner who aims well is not told that they missed."""


def set_up(game: AnyGame, exercise: Exercise) -> Match:
    match = Match.begin(game, {"first": "A", "names": NAMES})
    match.declare("override", **exercise.set_up)
    return match


class LiveLesson:
    def __init__(self, game: AnyGame, step: int) -> None:
        self._game, self._exercises, self._number = game, game.presentation.lesson, 0
        self._begin(step)

    def present(self) -> Snapshot:
        return Snapshot(view=self._view(), entries=[])

    async def act(self, act: Act, screen: Screen) -> None:
        with answering(act, screen):
            screen(await asyncio.to_thread(self._answer, act))

    def show_aim(self, aim: Aim, screen: Screen) -> None:
        """Nobody else is looking."""

    def _begin(self, step: object) -> None:
        if type(step) is not int or not 1 <= step <= len(self._exercises):
            raise BadInput(f"This lesson has steps 1 to {len(self._exercises)}.")
        self._step, self._exercise = step, self._exercises[step - 1]
        self._match, self._plays = set_up(self._game, self._exercise), 0
        self._outcome: Literal["done", "missed"] | None = None
        self._text = self._exercise.task
        self._number += 1

    def _answer(self, act: Act) -> Update:
        if act.type == "exercise":
            self._begin(act.values.get("step"))
            return self.present()
        if act.number != self._number:
            raise BadInput(TOO_LATE)
        if self._outcome is not None:
            raise BadInput("That try is over.")
        if act.type == "coach":
            choice = self._exercise.example[self._plays]
            words = {"headline": "Like this", "reason": self._exercise.tip}
            path = path_of(self._match, choice)
            return Advised(number=self._number, choice=choice, path=path, **words)
        tracks = self._play(Choice(act.type, act.values))
        entry = entry_of(self._match, self._match.steps[-1])
        return Played(view=self._view(), entry=entry, tracks=list(tracks))

    def _play(self, choice: Choice) -> Sequence[Track]:
        step, tracks = self._match.attempt(choice, SHAKINESS, watched=True)
        rulings = self._match.accept(step)
        self._plays, self._number = self._plays + 1, self._number + 1
        if any(ruling.rule in self._exercise.goals for ruling in rulings):
            self._outcome, self._text = "done", self._exercise.moral
        elif not self._is_on_course():
            diagnosis = self._exercise.diagnosis
            fault = diagnosis(step.action, step.after) if diagnosis else None
            self._outcome, self._text = "missed", fault or rulings[0].text
        return tracks

    def _is_on_course(self) -> bool:
        following = self._exercise.example[self._plays :]
        may_play = {choice.type for choice in self._match.legal() if self._match.turn == "A"}
        return bool(following) and following[0].type in may_play

    def _view(self) -> MatchView:
        exercise = self._exercise
        lesson = LessonView(
            step=self._step,
            steps=len(self._exercises),
            title=exercise.title,
            text=self._text,
            is_about_a_shot="speed" in exercise.example[0].values,
            outcome=self._outcome,
        )
        return view_of(self._match, self._match.position, self._number, lesson=lesson)
