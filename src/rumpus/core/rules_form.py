"""What a game provides for house rules: their form, and the plan that is drawn beside it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from typing import Generic

from rumpus.core.errors import BadInput
from rumpus.core.forms import FormField
from rumpus.core.models import Point
from rumpus.core.position import LayoutT, Position, StateT
from rumpus.core.presentation import Shape
from rumpus.core.rulings import Ruling

PLAYERS = {"A": "First player", "B": "Second player"}
"""What a form calls the sides."""


@dataclass(frozen=True)
class Spot:
    """A place that a handle snaps to."""

    word: str
    """What the handle's field then says."""
    centre: Point
    label: str


@dataclass(frozen=True)
class Handle:
    """Something on a plan that can be dragged. To move it is to change a word in a field."""

    label: str
    path: str
    """Of its field."""
    at: Spot
    track: str
    """Which of the plan's tracks has its spots. No two handles share a spot."""
    ring: Shape
    """What is drawn around it, to take hold of."""
    piece: Shape | None = None
    """At its true size. With none, it is a grip, and its word is all of its field."""


@dataclass(frozen=True)
class Plan:
    """The start of a game from above, to scale and in metres."""

    shapes: Sequence[Shape]
    frame: tuple[float, float]
    """The size of what is on show, about the middle. A grip has to stay within it."""
    caption: str = ""
    marks: Sequence[tuple[str, Point]] = ()
    """Letters and numbers."""
    mark_size: float = 0
    close_ups: Mapping[str, Shape] = field(default_factory=dict)
    """Parts that are drawn again, larger, by their titles."""
    handles: Sequence[Handle] = ()
    tracks: Mapping[str, Sequence[Spot]] = field(default_factory=dict)
    invitation: str = ""
    """What there is to drag."""


# Not lambdas, since a match is pickled with its game.
def _always_level(_: object) -> bool:
    return True


def _as_it_is(error: BadInput) -> BadInput:
    return error


def _no_warnings(_: object) -> list[str]:
    return []


def _nothing_to_move(*_: object) -> dict[str, str]:
    return {}


@dataclass(frozen=True)
class RulesForm(Generic[StateT, LayoutT]):
    """How a house may change the game."""

    presets: Traversable
    """A folder of TOML files."""
    form_fields: Callable[[Position[StateT, LayoutT]], list[FormField]]
    """The form, with the answers that led to this opening position."""
    poster: Callable[[Position[StateT, LayoutT]], list[Ruling]]
    """The rules in force, in a few lines."""
    size: Callable[[Position[StateT, LayoutT]], str]
    """The equipment, in a sentence."""
    is_level: Callable[[Position[StateT, LayoutT]], bool] = _always_level
    """Whether both sides start alike, with no handicap."""
    warnings: Callable[[Position[StateT, LayoutT]], list[str]] = _no_warnings
    """What can be played, but is likely to be a slip."""
    reworded: Callable[[BadInput], BadInput] = _as_it_is
    """An error about a file's fields, without the names that only a file has."""
    usual_preset: str | None = None
    """The preset whose equipment the pages play on, where that is not what programs get."""
    plan: Callable[[Position[StateT, LayoutT]], Plan] | None = None
    """With none, the presentation's sketch is drawn."""
    carried: Callable[[Position[StateT, LayoutT], Mapping[str, str]], dict[str, str]] = (
        _nothing_to_move
    )
    """The answers that carry an opening's pieces over to the size that these answers give.
    It may raise BadInput."""
