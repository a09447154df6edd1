"""A moment of a game: what the referee knows, and where things lie."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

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
