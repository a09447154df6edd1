"""What a screen and the server say to each other. The browser's types are generated from these."""

from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field

from rumpus.core.errors import RumpusError
from rumpus.core.forms import FormField, Kind
from rumpus.core.models import Model, Number, Point, View, Whole
from rumpus.core.position import Choice
from rumpus.core.presentation import Feat, Moment, Status, Way
from rumpus.core.rulings import Source
from rumpus.core.scorekeeping import Pad
from rumpus.core.sides import Side
from rumpus.core.tracks import Track
from rumpus.review.highlights import Kind as HighlightKind


class Message(View):
    """The base of everything that is sent to a screen."""

    @cached_property
    def as_text(self) -> str:
        """Its JSON, written once however many screens it goes to."""
        return self.model_dump_json()


class Act(Model):
    """From a screen: a command, or one of the game's own actions, by its type and values."""

    number: Whole
    """Of the state that it answers."""
    request: Annotated[str, Field(min_length=1, max_length=64)]
    """Chosen by the screen. A repeat of it is not applied again."""
    type: str
    values: dict[str, object]


class Aim(Model, Message):
    """From the side to act, and passed on to the other screens: the shot being lined up."""

    type: Literal["aim"] = "aim"
    number: Whole
    ball: Point | None
    """Where a ball in hand is held."""
    degrees: Annotated[Number, Field(ge=-180, le=180)]
    power: Annotated[Number, Field(ge=0, le=1)] | None
    """None while nothing is pulled back."""


class RuleView(View):
    name: str
    label: str
    source: Source


class RulingView(View):
    text: str
    rule: RuleView
    put_back: list[str]


class Gist(View):
    """An action's rulings in one line. It has its rule only if that is a surprise."""

    text: str
    rule: RuleView | None


class FeedItem(View):
    """An action and its rulings."""

    title: str
    by: Side | None
    rulings: list[RulingView]
    moment: Moment | None
    gist: Gist | None = None
    feat: Feat | None = None


class PuzzleView(View):
    key: str | None
    """None for one that a friend has sent."""
    stars: int | None
    """What this try has earned."""
    best: int
    is_revealed: bool
    """Whether its solution has been drawn."""


class LessonView(View):
    """A step of a lesson, or a puzzle."""

    step: int
    steps: int
    title: str
    text: str
    is_about_a_shot: bool
    way: Way | None
    outcome: Literal["done", "missed"] | None
    puzzle: PuzzleView | None = None


class RivalView(View):
    says: str | None
    stars: int
    """That the player has won."""


class MatchView(View):
    """All that a screen needs to draw one state. The seed is never part of it."""

    number: int
    """Goes up with every change to the match."""
    names: dict[Side, str]
    computer: tuple[Side, ...] = ()
    turn: Side | None
    winner: Side | None
    status: Status
    choices: list[Choice]
    scene: dict[str, object]
    narration: str
    can_undo: bool = False
    can_hand_over: bool = False
    """In practice: whether the other side could be given the turn."""
    rival: RivalView | None = None
    lesson: LessonView | None


class Snapshot(Message):
    """The state as it is: on joining, after an undo, and for an act that is repeated."""

    type: Literal["snapshot"] = "snapshot"
    view: MatchView
    entries: list[FeedItem]


class Played(Message):
    """An action has been saved."""

    type: Literal["played"] = "played"
    view: MatchView
    entry: FeedItem
    tracks: list[Track]


class Missed(Message):
    """For somebody who comes back to a game with no hurry. The present snapshot follows it."""

    type: Literal["missed"] = "missed"
    text: str
    before: Snapshot
    plays: list[Played]


class FormFieldView(View):
    path: str
    label: str
    kind: Kind
    answer: str
    options: dict[str, str]
    hint: str

    @classmethod
    def of(cls, question: FormField) -> Self:
        return cls(**{name: getattr(question, name) for name in cls.model_fields})


class Scoresheet(Message):
    """The present state of a game at a real table."""

    type: Literal["scoresheet"] = "scoresheet"
    number: int
    names: dict[Side, str]
    turn: Side | None
    winner: Side | None
    status: Status
    pads: list[Pad]
    override: list[FormFieldView]
    warning: str | None
    can_undo: bool
    entries: list[FeedItem]


class Advised(Message):
    """The coach's answer, for the screen that asked."""

    type: Literal["advised"] = "advised"
    number: int
    choice: Choice | None
    """None for a hint that is only words."""
    headline: str
    reason: str
    path: list[Point]
    """Of the ball, if the shot had no wobble."""


class DrawnLine(View):
    """A play, as it is drawn on the table."""

    label: str
    choice: Choice
    path: list[Point]


class HighlightView(View):
    """A best shot or a turning point. Its chances are those of the side that it is `by`."""

    number: int
    by: Side
    kind: HighlightKind
    action: str
    title: str
    text: str
    chance: float
    after: float
    played: DrawnLine | None
    better: DrawnLine | None


class ReviewView(Message):
    """A review as far as it has got. It is fetched, and is no update."""

    chances: list[float]
    """A's, in each position from the opening on."""
    summary: str | None = None
    """This and the highlights come once it is whole."""
    highlights: list[HighlightView] = Field(default_factory=list)


class Refused(Message):
    """A refusal: nothing was done or saved."""

    type: Literal["refused"] = "refused"
    code: str
    text: str
    rule: RuleView | None


class Receipt(Message):
    """The last word on an act: it has been done, now or earlier, or else refused."""

    type: Literal["receipt"] = "receipt"
    request: str
    refusal: Refused | None


class Warming(Message):
    """The physics is being compiled, so the first action may have to wait."""

    type: Literal["warming"] = "warming"
    ready: bool


class Presence(Message):
    """Between two devices: who is there, and what they are asking."""

    type: Literal["presence"] = "presence"
    connected: list[Side]
    watchers: int
    may_ask_take_back: list[Side]
    asks_take_back: Side | None
    turned_down: list[Side]
    seconds_to_claim: dict[Side, float | None]
    """Until each side may claim the game as abandoned, if nothing changes."""
    wants_rematch: list[Side]
    rematch: str | None
    """Its id, once both have asked."""


class Closed(Message):
    """The last word on a socket: there is no use in connecting again."""

    type: Literal["closed"] = "closed"
    code: str
    text: str

    @classmethod
    def of(cls, reason: RumpusError) -> Self:
        return cls(code=reason.code, text=str(reason))


class Heartbeat(Message):
    """Sent in a silence, so that a screen can tell one from a dead connection."""

    type: Literal["heartbeat"] = "heartbeat"


Update = (
    Snapshot
    | Played
    | Missed
    | Scoresheet
    | Receipt
    | Advised
    | Refused
    | Warming
    | Aim
    | Presence
    | Closed
    | Heartbeat
)

Screen = Callable[[Update], None]
"""Takes an update without waiting."""
