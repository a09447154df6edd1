"""What a game has to provide. Everything above `rumpus.games` is written against this."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from rumpus.core.models import Point, validated
from rumpus.core.position import Choice, LayoutT, Position, StateT
from rumpus.core.presentation import Presentation, RulesForm
from rumpus.core.record import Action, Record
from rumpus.core.rulings import Rule, Section, Verdict
from rumpus.core.scorekeeping import Scorekeeping
from rumpus.core.simulator import Simulator
from rumpus.core.wording import add_catalogue

RecordT = TypeVar("RecordT", bound=Record)


@dataclass(frozen=True)
class Game(Generic[RecordT, StateT, LayoutT]):
    name: str
    catalogue: Traversable
    """The folder with NAME.en.toml, which has the words for every code that begins "NAME."."""
    rulebook: tuple[Section, ...]
    winning_rule: Rule
    record_model: type[RecordT]
    action_type: TypeAdapter[Any]
    intent_type: TypeAdapter[Any]

    standard_fields: Mapping[str, Any]
    """Fields of a new record that its caller need not give."""
    stalling_rules: Mapping[str, Any]
    """House rules against stalling, for games with the computer or between two devices."""
    needs_toss: bool
    """Whether the starter is picked before the game, and not by playing."""

    start: Callable[[RecordT], Verdict[StateT]]
    judge: Callable[[StateT, Any], Verdict[StateT]]
    """Pure. Raises IllegalAction."""
    lay_out: Callable[[RecordT], LayoutT]
    settle: Callable[[Position[StateT, LayoutT], Any, Verdict[StateT]], LayoutT]
    """Moves things to where an action left them and its rulings send them."""
    choices: Callable[[Position[StateT, LayoutT]], list[Choice]]
    placing: Callable[[Position[StateT, LayoutT], str, Point], Action]
    """For practice: the override that puts a piece as near as it can go to a place."""

    simulator: Callable[[], Simulator[StateT, LayoutT]]
    """A function, so that Numba is imported only when something has to move."""
    presentation: Presentation[StateT, LayoutT]
    rules_form: RulesForm[StateT, LayoutT]
    scorekeeping: Scorekeeping[StateT]

    def __post_init__(self) -> None:
        add_catalogue(self.name, self.catalogue)

    def read_record(self, document: Any) -> RecordT:
        return validated(TypeAdapter(self.record_model), document)

    @property
    def house_parts(self) -> dict[str, Any]:
        """The fields that it adds to a record, with their models."""
        fields = self.record_model.model_fields
        return {name: fields[name].annotation for name in fields if name not in Record.model_fields}

    @property
    def rules(self) -> list[Rule]:
        return [rule for section in self.rulebook for rule in section.rules]


AnyGame = Game[Any, Any, Any]
