"""What a game has to provide. Everything above `rumpus.games` is written against this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from typing import Any, Generic, Literal, Protocol, TypeVar

from pydantic import BaseModel, TypeAdapter

from rumpus.core.advice import Advice
from rumpus.core.areas import Area
from rumpus.core.choices import Choice, Ranges
from rumpus.core.lesson import Exercise
from rumpus.core.models import Point
from rumpus.core.questions import Question
from rumpus.core.record import Action, Record
from rumpus.core.rulings import Rule, Ruling, Section, Verdict
from rumpus.core.scoring import Scoring
from rumpus.core.sides import Names, Side
from rumpus.core.sketch import Shape
from rumpus.core.tracks import Track
from rumpus.core.validation import validated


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


class Layout(Protocol):
    """The equipment, and where the balls lie on it."""

    @property
    def balls(self) -> Mapping[str, Point]: ...


RecordT = TypeVar("RecordT", bound=Record)
StateT = TypeVar("StateT", bound=State)
LayoutT = TypeVar("LayoutT", bound=Layout)


@dataclass(frozen=True)
class Position(Generic[StateT, LayoutT]):
    state: StateT
    layout: LayoutT


@dataclass(frozen=True)
class Skill:
    """How well the computer plays."""

    shakiness: float
    """Its wobble as a multiple of a person's, so never under 1."""
    simulations: int
    """About how many shots it tries before it chooses one."""
    foresight: int
    """How far it plans, from 0 for this shot alone to 3."""


@dataclass(frozen=True)
class Attempt:
    """The chance in one release, and whether anybody will watch it."""

    seed: int
    shakiness: float = 1.0
    watched: bool = False


Array = Any
"""A NumPy array. This layer does not import NumPy."""


class Batch(Protocol):
    """Many shots from one position. A release is a row of numbers, one for each field."""

    ranges: Ranges
    balls: tuple[str, ...]
    chunk_size: int
    """Enough shots that Python's share of the time is small."""

    @property
    def plain(self) -> dict[str, float]:
        """Every field of a release, in order, as it is when nobody sets it."""

    @property
    def area(self) -> Area | None:
        """Where the ball may start, if the player gets to say."""

    def shaken(self, releases: Array, shakiness: float, rng: Any) -> Array: ...
    def run(self, releases: Array) -> tuple[Array, Array, Array]:
        """For each release: a key of its facts, where each ball ended, and which are in play."""

    def action(self, key: Sequence[int]) -> Action:
        """An action that leads to the same summary as every shot with this key."""


class Encoding(Protocol):
    """One position as numbers from -1 to 1. The sizes hold for a whole match."""

    action_count: int
    """Of the numbered actions."""
    action_size: int
    """Of an action that is described by a row of numbers."""

    def observation(self, side: Side) -> Array:
        """As seen from that side's end."""

    def mask(self) -> Array:
        """Which numbered actions are legal."""

    def numbered(self, action: int) -> Choice: ...
    def described(self, action: Array) -> Choice:
        """Every row means something legal."""


@dataclass(frozen=True)
class Benchmark:
    """A fixed scene for `rumpus bench`."""

    shots_are_called: str
    fields: Mapping[str, Any]
    """Of the record."""
    inputs: Callable[[int, Any], dict[str, Array]]
    """Makes this many shots with this NumPy generator."""


@dataclass(frozen=True)
class Simulator(Generic[StateT, LayoutT]):
    """The face of a game that needs physics."""

    perform: Callable[[Position[StateT, LayoutT], Any, Attempt], tuple[Action, list[Track]]]
    """Carries out an intent for the side to act, and returns the facts and the motion."""
    reenact: Callable[[Position[StateT, LayoutT], Any], list[Track]]
    """A recorded action's motion, if simulating its release again ends as the record says."""
    skills: Mapping[str, Skill]
    """For each level."""
    choose: Callable[[Position[StateT, LayoutT], Skill, int], Choice]
    """The computer's choice, given a seed for its thinking."""
    advise: Callable[[Position[StateT, LayoutT], Skill, int], Advice]
    """That same choice, with its chance in a person's hand and the reason for it."""
    encoding: Callable[[Position[StateT, LayoutT]], Encoding]
    batch: Callable[[Position[StateT, LayoutT]], Batch]
    """Raises IllegalAction if the side to act may not shoot."""
    benchmark: Benchmark


@dataclass(frozen=True)
class Status:
    """What is always on show beside the table."""

    headline: str
    score: dict[Side, int]
    score_label: str
    stage: str | None = None
    """A part of the game that deserves a banner, such as overtime."""


@dataclass(frozen=True)
class Moment:
    """Something to make a fuss of."""

    title: str
    mood: Literal["cheer", "suspense", "strike", "groan"]


@dataclass(frozen=True)
class Setting:
    """A house rule that can be picked before a game. The first value is the sheet's."""

    name: str
    label: str
    values: tuple[int, ...]


@dataclass(frozen=True)
class Presentation(Generic[StateT, LayoutT]):
    """The face of a game that people read."""

    title: str
    tagline: str
    credit: str
    picture: Traversable
    how_to_play: tuple[str, ...]
    settings: tuple[Setting, ...]
    describe: Callable[[StateT, Any], str]
    """An action in a few words, given the state before it."""
    status: Callable[[StateT], Status]
    narrate: Callable[[Position[StateT, LayoutT]], str]
    """Where everything is, for a screen reader."""
    moments: Mapping[Rule, Moment]
    """Of an action's rulings, the last that is here counts."""
    lesson: tuple[Exercise, ...]
    scene_type: type[BaseModel]
    scene: Callable[[Position[StateT, LayoutT]], BaseModel]
    """What the game's view in the browser draws."""
    sketch: Callable[[Position[StateT, LayoutT]], list[Shape]]


@dataclass(frozen=True)
class Customs(Generic[StateT, LayoutT]):
    """How a house may change the game."""

    presets: Traversable
    """A folder of TOML files."""
    questions: Callable[[Position[StateT, LayoutT]], list[Question]]
    """The form, with the answers that led to this opening position."""
    poster: Callable[[Position[StateT, LayoutT]], list[Ruling]]
    """The rules in force, in a few lines."""
    size: Callable[[Position[StateT, LayoutT]], str]
    """The equipment, in a sentence."""


@dataclass(frozen=True)
class Game(Generic[RecordT, StateT, LayoutT]):
    name: str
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
    customs: Customs[StateT, LayoutT]
    scoring: Scoring[StateT]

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
AnyPosition = Position[Any, Any]
