"""A try at a puzzle: how it stands after each play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from rumpus.core.errors import NotFound
from rumpus.core.game import Game
from rumpus.core.house import House
from rumpus.core.match import Match, Step
from rumpus.core.position import Choice
from rumpus.core.puzzles import Puzzle, PuzzleBook, Turn

Outcome = Literal["done", "missed"]


def book_of(game: Game) -> PuzzleBook:
    if game.puzzles is None:
        raise NotFound("service.no-such-puzzle")
    return game.puzzles


def turn_of(steps: Sequence[Step]) -> Turn:
    rulings = tuple(ruling for step in steps for ruling in step.rulings)
    return Turn(steps[0].before, steps[-1].after, tuple(step.action for step in steps), rulings)


@dataclass(frozen=True)
class Try:
    """A puzzle, and a match that began with its set-up."""

    puzzle: Puzzle
    match: Match

    @classmethod
    def begin(cls, usual: House, puzzle: Puzzle, seed: int) -> Self:
        fields = {"first": "A", "names": {"A": "Red", "B": "Blue"}, "seed": seed}
        record = {**usual.beneath(puzzle.house), **fields, "actions": puzzle.set_up}
        return cls(puzzle, Match.begin(usual.game, record))

    @property
    def plays(self) -> list[Step]:
        return self.match.steps[len(self.puzzle.set_up) :]

    @property
    def outcome(self) -> Outcome | None:
        return self.outcome_of(self.plays) if self.plays else None

    def outcome_of(self, plays: Sequence[Step]) -> Outcome | None:
        """None while the turn goes on, and the kind of play that solves it can still come."""
        game, turn = self.match.game, turn_of(plays)
        if book_of(game).is_solved(self.puzzle, turn):
            return "done"
        state, last = turn.end.state, self.puzzle.solution[-1]["type"]
        goes_on = state.turn == turn.side and game.presentation.status(state).is_mid_turn
        may_solve = goes_on and any(choice.type == last for choice in game.choices(turn.end))
        return None if may_solve else "missed"

    def after(self, step: Step) -> Self:
        match = self.match.fork(self.match.seed)
        match.accept(step)
        return replace(self, match=match)

    def playing(self, choice: Choice, shakiness: float = 0.0) -> Self:
        return self.after(self.match.attempt(choice, shakiness)[0])

    def from_the_start(self) -> Self:
        return replace(self, match=self.match.rewound(len(self.puzzle.set_up), self.match.seed))
