"""Puzzles: a position, and a goal to reach in one turn. See docs/puzzles.md."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from importlib.resources.abc import Traversable
from typing import Annotated, Any, ClassVar, Generic

from pydantic import Field, TypeAdapter

from rumpus.core.errors import NotFound
from rumpus.core.models import Model, Whole
from rumpus.core.position import Choice, LayoutT, Position, StateT, side_to_act
from rumpus.core.record import ActionT
from rumpus.core.rulings import Rule, Ruling
from rumpus.core.sides import Side

MAX_PLAYS = 12
MAX_STARS = 3

Fields = dict[str, Any]
Goal = dict[str, Annotated[Whole, Field(ge=1, le=99)]]
"""How many times each of some demands has to be met."""


class Puzzle(Model):
    """A puzzle as a link carries it. It has no words of its own."""

    house: dict[str, Fields] = Field(default_factory=dict)
    """How its rules and equipment differ from the usual ones."""
    set_up: Annotated[tuple[Fields, ...], Field(min_length=1, max_length=2)]
    """The actions that lead to its position."""
    goal: Goal
    solution: Annotated[tuple[Fields, ...], Field(min_length=1, max_length=MAX_PLAYS)]
    """One way to do it: each play's type and values."""

    @property
    def choices(self) -> list[Choice]:
        return [as_choice(play) for play in self.solution]


def as_choice(play: Fields) -> Choice:
    return Choice(play["type"], {name: play[name] for name in play if name != "type"})


class ListedPuzzle(Puzzle):
    """One of a game's own, as scripts/find_puzzles wrote it."""

    chapter: str
    clues: tuple[str, ...] = ()
    """What fills the gaps in its chapter's tip."""
    accepted: tuple[Fields, ...] = ()
    """Where the goal is to find a good move: all that are good enough."""
    solved: dict[str, float] = Field(default_factory=dict)
    """The share of simulated tries that solved it, by the way of shooting."""

    @cached_property
    def key(self) -> str:
        """Its name in addresses and among a player's stars. Only a new task gets a new one."""
        task = json.dumps([self.set_up, self.goal], sort_keys=True).encode()
        return f"{self.chapter}-{hashlib.sha256(task).hexdigest()[:6]}"


@dataclass(frozen=True)
class Chapter:
    """A few puzzles that teach one idea."""

    title: str
    idea: str
    """On the list, and once a puzzle is solved."""
    tip: str
    """The hint in words. It is formatted with a puzzle's clues."""
    task: str | None = None
    """For puzzles with accepted moves. Any other's task follows from its goal."""
    fault: str = ""
    """What is said of a move that is not accepted."""


@dataclass(frozen=True)
class Turn(Generic[StateT, LayoutT, ActionT]):
    """What a side has played since its turn began."""

    start: Position[StateT, LayoutT]
    end: Position[StateT, LayoutT]
    actions: tuple[ActionT, ...]
    rulings: tuple[Ruling, ...]

    @property
    def side(self) -> Side:
        return side_to_act(self.start.state)

    def citing(self, *rules: Rule) -> list[Ruling]:
        return [ruling for ruling in self.rulings if ruling.rule in rules]


@dataclass(frozen=True)
class Demand(Generic[StateT, LayoutT, ActionT]):
    """Something that a goal can ask for."""

    count: Callable[[Turn[StateT, LayoutT, ActionT]], int]
    fault: Callable[[Turn[StateT, LayoutT, ActionT]], str]
    """Why a turn had too few."""
    is_enough: bool = True
    """Whether a turn with this alone makes a puzzle."""


@dataclass(frozen=True)
class PuzzleBook(Generic[StateT, LayoutT, ActionT]):
    """A game's puzzles, and all that it takes to judge them and to make more."""

    HOW_TO_EARN_STARS: ClassVar = (
        "Three stars with no hint, two with a hint, one if you are shown how. Tries are free."
    )

    file: Traversable
    chapters: Mapping[str, Chapter]
    demands: Mapping[str, Demand[StateT, LayoutT, ActionT]]
    """Of those that a turn does not meet, the first is the one that is explained."""
    task: Callable[[Goal], str]
    dare: str
    """What a player has to do in practice, to have a puzzle to send."""
    set_up: Callable[[Position[StateT, LayoutT]], tuple[Fields, ...]]
    """The actions that lead from the opening position to this start of a turn."""

    @cached_property
    def puzzles(self) -> tuple[ListedPuzzle, ...]:
        return TypeAdapter(tuple[ListedPuzzle, ...]).validate_json(self.file.read_bytes())

    def __getstate__(self) -> dict[str, Any]:
        """Without the puzzles, since a match is pickled with its game."""
        return {name: value for name, value in vars(self).items() if name != "puzzles"}

    def step_of(self, key: str) -> int:
        """A puzzle's place in the book, from 1."""
        for step, puzzle in enumerate(self.puzzles, start=1):
            if puzzle.key == key:
                return step
        raise NotFound("service.no-such-puzzle")

    def in_chapter(self, chapter: str) -> list[ListedPuzzle]:
        return [puzzle for puzzle in self.puzzles if puzzle.chapter == chapter]

    def title_of(self, puzzle: ListedPuzzle) -> str:
        number = self.in_chapter(puzzle.chapter).index(puzzle) + 1
        return f"{self.chapters[puzzle.chapter].title} {number}"

    def task_of(self, puzzle: Puzzle) -> str:
        chapter = self.chapters[puzzle.chapter] if isinstance(puzzle, ListedPuzzle) else None
        return (chapter and chapter.task) or self.task(puzzle.goal)

    def of_the_day(self, day: date) -> ListedPuzzle:
        """The days go round the whole book in a shuffled order, so none comes again sooner."""
        shuffled = sorted(self.puzzles, key=lambda puzzle: puzzle.key.rpartition("-")[2])
        return shuffled[day.toordinal() % len(shuffled)]

    def is_solved(self, puzzle: Puzzle, turn: Turn[StateT, LayoutT, ActionT]) -> bool:
        if isinstance(puzzle, ListedPuzzle) and puzzle.accepted:
            played = turn.actions[0].as_json().items()
            return any(move.items() <= played for move in puzzle.accepted)
        return self._lacking(puzzle.goal, turn) is None

    def fault(self, puzzle: Puzzle, turn: Turn[StateT, LayoutT, ActionT]) -> str:
        """Why a turn did not solve a puzzle."""
        if demand := self._lacking(puzzle.goal, turn):
            return demand.fault(turn)
        return self.chapters[puzzle.chapter].fault if isinstance(puzzle, ListedPuzzle) else ""

    def goal_shown_by(self, turn: Turn[StateT, LayoutT, ActionT]) -> Goal | None:
        """All that a turn did, if that is enough to make a puzzle of."""
        counts = {name: int(demand.count(turn)) for name, demand in self.demands.items()}
        goal = {name: count for name, count in counts.items() if count > 0}
        return goal if any(self.demands[name].is_enough for name in goal) else None

    def _lacking(
        self, goal: Goal, turn: Turn[StateT, LayoutT, ActionT]
    ) -> Demand[StateT, LayoutT, ActionT] | None:
        asked = ((demand, goal[name]) for name, demand in self.demands.items() if name in goal)
        return next((demand for demand, least in asked if demand.count(turn) < least), None)
