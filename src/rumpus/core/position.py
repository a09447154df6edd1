"""A moment of a game: what the referee knows, and where things lie."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from rumpus.core.errors import BadInput
from rumpus.core.models import Point
from rumpus.core.sides import Names, Side


class State(Protocol):
    """All that the referee knows between two actions."""

    @property
    def names(self) -> Names: ...
    @property
    def turn(self) -> Side | None: ...
    @property
    def winner(self) -> Side | None: ...
    def summary(self) -> dict[str, Any]:
        """The verdict that `rumpus referee --json` prints."""


def side_to_act(state: State) -> Side:
    """A stands in once the game is over, for code that only shows a position or will be refused."""
    return state.turn or "A"


class Layout(Protocol):
    """The equipment, and where the balls lie on it."""

    @property
    def balls(self) -> Mapping[str, Point]: ...


StateT = TypeVar("StateT", bound=State)
LayoutT = TypeVar("LayoutT", bound=Layout)


@dataclass(frozen=True)
class Position(Generic[StateT, LayoutT]):
    state: StateT
    layout: LayoutT


AnyPosition = Position[Any, Any]


Ranges = dict[str, tuple[float, float]]


@dataclass(frozen=True)
class Choice:
    """A kind of action, with the `values` that are settled and the `ranges` that are free."""

    type: str
    values: dict[str, Any] = field(default_factory=dict)
    ranges: Ranges = field(default_factory=dict)

    def __repr__(self) -> str:
        settled = [f"{name}={value!r}" for name, value in self.values.items()]
        free = [f"{name}={low:.4g}..{high:.4g}" for name, (low, high) in self.ranges.items()]
        return f"{self.type}({', '.join(settled + free)})"


def require_within(ranges: Ranges, intent: object) -> None:
    for name, (low, high) in ranges.items():
        value = getattr(intent, name)
        if value is not None and not low <= value <= high:
            raise BadInput(f"{name}: should be from {low:g} to {high:g}, not {value:.12g}.")
