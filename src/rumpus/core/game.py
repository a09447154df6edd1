"""What a game has to provide. Everything above `rumpus.games` is written against this."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib.resources.abc import Traversable
from typing import Any, Generic, get_type_hints

from pydantic import TypeAdapter
from typing_extensions import TypeVar

from rumpus.core.measuring import Measuring
from rumpus.core.models import Model, Point, validated
from rumpus.core.position import Choice, IntentT, LayoutT, Position, StateT
from rumpus.core.presentation import Presentation
from rumpus.core.puzzles import PuzzleBook
from rumpus.core.record import ActionT, Record
from rumpus.core.rules_form import RulesForm
from rumpus.core.rulings import Rule, Section, Verdict
from rumpus.core.scorekeeping import Scorekeeping
from rumpus.core.simulator import Simulator
from rumpus.core.wording import add_catalogue

RecordT = TypeVar("RecordT", bound=Record, default=Record)


@dataclass(frozen=True, eq=False)
class Game(Generic[StateT, LayoutT, ActionT, IntentT, RecordT]):
    """One game's referee, simulator and presentation.

    A game fills in the type parameters with its own classes. Everything else says plain `Game`,
    which sees them as their bases: `State`, `Layout`, `Action`, `Intent` and `Record`.
    """

    name: str
    catalogue: Traversable
    """The folder with NAME.en.toml, which has the words for every code that begins "NAME."."""
    rulebook: tuple[Section, ...]
    winning_rule: Rule
    record_model: type[RecordT]
    action_type: TypeAdapter[ActionT]
    intent_type: TypeAdapter[IntentT]

    standard_fields: Mapping[str, Any]
    """Fields of a new record that its caller need not give."""
    stalling_rules: Mapping[str, Any]
    """House rules against stalling, for games with the computer or between two devices."""
    needs_toss: bool
    """Whether the starter is picked before the game, and not by playing."""

    start: Callable[[RecordT], Verdict[StateT]]
    judge: Callable[[StateT, ActionT], Verdict[StateT]]
    """The referee: a pure function, which raises IllegalAction."""
    lay_out: Callable[[RecordT], LayoutT]
    settle: Callable[[Position[StateT, LayoutT], ActionT, Verdict[StateT]], LayoutT]
    """Moves things to where an action left them and its rulings send them."""
    choices: Callable[[Position[StateT, LayoutT]], list[Choice]]
    placing: Callable[[Position[StateT, LayoutT], str, Point], ActionT]
    """For practice: the override that puts a piece as near as it can go to a place."""

    simulator: Callable[[], Simulator[StateT, LayoutT, ActionT, IntentT]]
    """Loads the simulator, so that Numba is imported only when something has to move."""
    presentation: Presentation[StateT, LayoutT, ActionT]
    rules_form: RulesForm[StateT, LayoutT]
    scorekeeping: Scorekeeping[StateT]
    puzzles: PuzzleBook[StateT, LayoutT, ActionT] | None = None
    measuring: Measuring[StateT, LayoutT] | None = None

    def __post_init__(self) -> None:
        add_catalogue(self.name, self.catalogue)

    def read_record(self, document: object) -> RecordT:
        return validated(TypeAdapter(self.record_model), document)

    @cached_property
    def house_parts(self) -> dict[str, type[Model]]:
        """The fields that it adds to a record, with their models."""
        models = get_type_hints(self.record_model)
        added = (name for name in self.record_model.model_fields if name not in Record.model_fields)
        return {name: models[name] for name in added}

    @property
    def rules(self) -> list[Rule]:
        return [rule for section in self.rulebook for rule in section.rules]
