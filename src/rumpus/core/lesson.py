"""A game's lesson: a few positions, with one thing to do in each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from rumpus.core.choices import Choice
from rumpus.core.position import AnyPosition
from rumpus.core.rulings import Rule


@dataclass(frozen=True)
class Exercise:
    """A plays it."""

    title: str
    task: str
    set_up: Mapping[str, Any]
    """Fields of an override, from the opening position."""
    goals: tuple[Rule, ...]
    """It is done once a ruling cites any of these."""
    example: tuple[Choice, ...]
    """One way to do it. The player gets as many actions."""
    tip: str
    """For the next try after a miss."""
    moral: str
    """For once it is done."""
    diagnosis: Callable[[Any, AnyPosition], str | None] | None = None
    """What went wrong in a miss, where the action's first ruling would not say it."""
