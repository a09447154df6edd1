"""What a game provides for people to read and see: its status, lesson and sketch."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from typing import Any, Generic, Literal

from pydantic import BaseModel

from rumpus.core.errors import BadInput
from rumpus.core.models import Point
from rumpus.core.position import Choice, LayoutT, Position, StateT
from rumpus.core.record import ActionT
from rumpus.core.rivals import Rival, Trail
from rumpus.core.rulings import Rule, Ruling
from rumpus.core.sides import Side

SIDE_COLOURS: dict[Side, str] = {"A": "#c63d1e", "B": "#2260bf"}
IVORY, WOOD, DARK = "#fff8e7", "#d9ab6b", "#241a12"

Way = Literal["hand", "assisted"]
"""How a person shoots on screen: by a swipe, or by pulling back along an aim line."""


@dataclass(frozen=True)
class Shape:
    """A rectangle or a disc, in metres. A sketch lists them bottom first, the largest leading."""

    centre: Point
    size: tuple[float, float]
    colour: str
    is_round: bool = False
    bold_colour: str | None = None
    """For a screen, where `colour` is pale for the sake of paper."""
    piece: str | None = None
    """Its name, if it is one."""


def disc(centre: Point, diameter: float, colour: str, piece: str | None = None) -> Shape:
    return Shape(centre, (diameter, diameter), colour, is_round=True, piece=piece)


@dataclass(frozen=True)
class Exercise(Generic[StateT, LayoutT, ActionT]):
    """One step of a game's lesson: a position, and a task for A to do in it."""

    title: str
    task: str
    set_up: Mapping[str, Any]
    """Fields of an override, from the opening position."""
    goals: tuple[Rule, ...]
    """It is done once a ruling cites any of these."""
    example: tuple[Choice, ...]
    """One way to do it. The player gets as many actions."""
    tip: str
    """Advice for the next try after a miss."""
    moral: str
    """What is said once it is done."""
    diagnosis: Callable[[ActionT, Position[StateT, LayoutT]], str | None] | None = None
    """What went wrong in a miss, where the action's first ruling would not say it."""
    way: Way | None = None
    """The way that it teaches. With none, the player picks."""
    trick: str | None = None
    """A value that the shot must have, such as "flip"."""


@dataclass(frozen=True)
class Status:
    """What is always on show beside the table."""

    headline: str
    score: dict[Side, int]
    score_label: str
    stage: str | None = None
    """A part of the game that deserves a banner, such as overtime."""
    is_mid_turn: bool = False
    """Whether the side to act is carrying on with its turn, as after a pass."""


@dataclass(frozen=True)
class Moment:
    """Something to make a fuss of."""

    title: str
    mood: Literal["cheer", "suspense", "strike", "groan"]


@dataclass(frozen=True)
class Feat:
    """A shot that came off. With a title it is a great one, which can be watched again."""

    title: str
    size: int
    """From 0 for an everyday success to 3. From 2 up, the camera lingers on it."""
    pieces: tuple[str, ...]
    """The ones that decided it."""


def _no_feat(*_: object) -> None:
    return None


@dataclass(frozen=True)
class Setting:
    """A house rule that can be picked before a game. The first value is picked to begin with."""

    name: str
    label: str
    values: tuple[int, ...]
    hint: str = ""

    def value_in(self, answers: Mapping[str, Any]) -> int:
        offered = {str(value): value for value in self.values}
        picked = answers.get(self.name, str(self.values[0]))
        if picked not in offered:
            raise BadInput("core.not-a-setting", label=self.label, options=sorted(offered.values()))
        return offered[picked]


@dataclass(frozen=True)
class Presentation(Generic[StateT, LayoutT, ActionT]):
    """The face of a game that people read."""

    title: str
    tagline: str
    credit: str
    picture: Traversable
    how_to_play: Mapping[str, str]
    """Tips, each by the name of the icon that it wears."""
    settings: tuple[Setting, ...]
    describe: Callable[[StateT, ActionT], str]
    """An action in a few words, given the state before it."""
    status: Callable[[StateT], Status]
    narrate: Callable[[Position[StateT, LayoutT]], str]
    """Where everything is, for a screen reader."""
    moments: Mapping[Rule, Moment]
    """What to make a fuss of. Of an action's rulings, the last that is here counts."""
    lesson: tuple[Exercise[StateT, LayoutT, ActionT], ...]
    scene_type: type[BaseModel]
    scene: Callable[[Position[StateT, LayoutT]], BaseModel]
    """What the game's view in the browser draws."""
    sketch: Callable[[Position[StateT, LayoutT]], list[Shape]]
    feat: Callable[[Position[StateT, LayoutT], ActionT, Sequence[Ruling]], Feat | None] = _no_feat
    """What an action achieved, given the position before it and its rulings."""
    everyday: Collection[Rule] = ()
    """Rules that surprise nobody, and so are not named during play."""
    asides: Collection[Rule] = ()
    """More of those, whose rulings are told only if an action has no other."""
    trail: Trail[StateT] | None = None

    def is_surprise(self, rule: Rule) -> bool:
        return rule not in self.everyday and rule not in self.asides

    def gist(self, rulings: Sequence[Ruling]) -> Ruling | None:
        """The one ruling to tell during play: the last surprise, or else the last of any weight."""

        def weight(ruling: Ruling) -> tuple[bool, bool]:
            return self.is_surprise(ruling.rule), ruling.rule not in self.asides

        return max(reversed(rulings), key=weight, default=None)

    def rival(self, level: str | None) -> Rival | None:
        """The rival that a seat's level names, if it names one."""
        return self.trail.rival(level) if self.trail else None

    def rules_in(self, answers: Mapping[str, Any]) -> dict[str, int]:
        """What a form has picked for each setting."""
        return {setting.name: setting.value_in(answers) for setting in self.settings}
