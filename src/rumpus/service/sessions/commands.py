"""What a screen can ask of a match, as types."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    Field,
    TypeAdapter,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from rumpus.core.models import Flag, Model, Point, Whole, validated
from rumpus.core.position import Choice
from rumpus.core.sides import Side
from rumpus.service.sessions.messages import Act

HAND_SHAKINESS = 0.25
"""The share of the usual wobble that a shot by hand keeps. The hand brings the rest itself."""


@WrapValidator
def _or_none(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    """Leaves a bad value for its session to refuse, which knows what would have been right."""
    with suppress(ValidationError):
        return validate(value)
    return None


@dataclass(frozen=True)
class Play:
    """One of the game's own actions, such as a throw. Only the game can check it."""

    choice: Choice
    shakiness: float = 1.0


class _Manner(BaseModel):
    """What a play's values may say beside the game's own."""

    by_hand: Flag = False


_MANNER = TypeAdapter(_Manner)


class GiveUp(BaseModel):
    type: Literal["resign"]
    by: Annotated[Side | None, _or_none] = None
    """A screen that plays both sides says which. If it does not, it is the side to act."""


class Coach(BaseModel):
    type: Literal["coach"]


class Reveal(BaseModel):
    """Asks for a puzzle's solution to be drawn, where the coach gives only words."""

    type: Literal["reveal"]


class Undo(BaseModel):
    type: Literal["undo"]


class Reset(BaseModel):
    type: Literal["reset"]


class Arrange(Model):
    type: Literal["arrange"]
    piece: str
    at: Point


class GiveTurn(Model):
    type: Literal["give_turn"]
    side: Side


class TakeBack(BaseModel):
    """A step in agreeing on an undo between two devices."""

    type: Literal["ask_take_back", "allow_take_back", "refuse_take_back"]


class WithdrawTakeBack(BaseModel):
    type: Literal["withdraw_take_back"]


class Claim(BaseModel):
    type: Literal["claim"]


class Rematch(BaseModel):
    type: Literal["rematch"]


class FindRematch(BaseModel):
    """Asks whether the agreed rematch is still there."""

    type: Literal["find_rematch"]


class Seen(BaseModel):
    """Says that the state which it answers has been shown to its player."""

    type: Literal["seen"]


class Call(Model):
    """A scorer's tap: a button, and the pieces that were picked before it."""

    type: Literal["call"]
    call: str
    picked: list[str]


class Overrule(Model):
    """The answers in a scorer's form for putting the game right."""

    type: Literal["override"]
    answers: dict[str, str]


class BeginExercise(BaseModel):
    type: Literal["exercise"]
    step: Annotated[Whole | None, _or_none] = None


_AtOneScreen = GiveUp | Coach | Reveal | Undo | Reset | Arrange | GiveTurn | BeginExercise
_BetweenDevices = TakeBack | WithdrawTakeBack | Claim | Rematch | FindRematch | Seen
Command = Play | _AtOneScreen | _BetweenDevices | Call | Overrule
CommandTypes = tuple[type, ...]


def command_in(act: Act, offered: CommandTypes) -> Command:
    """Reads an act as one of the offered commands. Any other is the game's, if `Play` is one."""
    adapter, names = _reader_of(offered)
    if Play in offered and act.type not in names:
        values = {name: value for name, value in act.values.items() if name != "by_hand"}
        is_by_hand = validated(_MANNER, act.values).by_hand
        return Play(Choice(act.type, values), HAND_SHAKINESS if is_by_hand else 1.0)
    return validated(adapter, {**act.values, "type": act.type})


@cache
def _reader_of(offered: CommandTypes) -> tuple[TypeAdapter[Command], set[str]]:
    members = reduce(or_, (each for each in offered if each is not Play))
    union: Any = Annotated[members, Field(discriminator="type")]
    adapter = TypeAdapter[Command](union)
    return adapter, set(adapter.json_schema()["discriminator"]["mapping"])
