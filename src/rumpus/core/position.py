"""A moment of a game: what the referee knows, where things lie, and what may be played."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol

from typing_extensions import TypeVar

from rumpus.core.errors import BadInput, IllegalAction
from rumpus.core.models import Model, Point
from rumpus.core.rulings import PutBack, Rule, Ruling
from rumpus.core.sides import Names, Side


@dataclass(frozen=True, kw_only=True)
class State:
    """All that a referee knows between two actions. Each game adds its own fields."""

    names: Names
    turn: Side | None
    winner: Side | None = None

    def summary(self) -> dict[str, Any]:
        """The verdict that `rumpus referee --json` prints."""
        return {"winner": self.winner, "turn": self.turn}

    def ruling(
        self, code: str, rule: Rule, /, put_back: Iterable[PutBack] = (), **details: object
    ) -> Ruling:
        """A ruling that has the sides' names among its details."""
        return Ruling(code, rule, put_back, names=self.names, **details)

    def refusal(self, code: str, rule: Rule, /, **details: object) -> IllegalAction:
        """The same for an action that the rules forbid."""
        return IllegalAction(code, rule, None, names=self.names, **details)


def side_to_act(state: State) -> Side:
    """Whose turn it is. Once the game is over A stands in, for code that only shows a position."""
    return state.turn or "A"


class Layout(Protocol):
    """The equipment, and where the balls lie on it."""

    @property
    def balls(self) -> Mapping[str, Point]: ...


class Intent(Model):
    """A player's choice, once it has been checked. The simulator makes an action of it."""

    type: str


StateT = TypeVar("StateT", bound=State, default=State)
LayoutT = TypeVar("LayoutT", bound=Layout, default=Layout)
IntentT = TypeVar("IntentT", bound=Intent, default=Intent)


@dataclass(frozen=True)
class Position(Generic[StateT, LayoutT]):
    """A state with its layout."""

    state: StateT
    layout: LayoutT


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


def with_values(choice: Choice | str, values: Mapping[str, Any]) -> Choice:
    """A choice, or a type of one, with these values settled too."""
    if not isinstance(choice, Choice):
        choice = Choice(choice)
    return Choice(choice.type, {**choice.values, **values})


def require_within(ranges: Ranges, intent: Intent) -> None:
    for name, (low, high) in ranges.items():
        value = getattr(intent, name)
        if value is not None and not low <= value <= high:
            fault = BadInput("invalid.out-of-range", low=low, high=high, found=value)
            raise fault.within("invalid.at", place=[name])
