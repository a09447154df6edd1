"""A draft is a position with a solution, which has yet to be proved."""

from collections.abc import Callable
from typing import NamedTuple

from proof import Random

from rumpus.core.puzzles import ListedPuzzle


class Draft(NamedTuple):
    puzzle: ListedPuzzle
    promise: float = 1.0
    """How often the search saw it solved."""


class Recipe(NamedTuple):
    """How to fill one chapter."""

    draft: Callable[[list[ListedPuzzle], Random], Draft | None]
    """One random try at the chapter's next puzzle, given those before it."""
    least_promise: float = 0.0
    """A draft with less is not worth the cost of a proof."""


def unsolved(chapter: str, play: str, goal: dict[str, int], **override: object) -> ListedPuzzle:
    """With a solution that says only what kind of play ends it."""
    set_up = ({"type": "override", **override},)
    return ListedPuzzle(chapter=chapter, set_up=set_up, goal=goal, solution=({"type": play},))


def solved_by(puzzle: ListedPuzzle, plays: list[dict], *clues: object, **more) -> ListedPuzzle:
    found = {"solution": tuple(plays), "clues": tuple(map(str, clues))}
    return puzzle.model_copy(update=found | more)


def side_of(across: float) -> str:
    return "left" if across < 0 else "right"
