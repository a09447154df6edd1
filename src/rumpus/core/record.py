"""The parts of the match record that every game shares. See docs/record.md."""

import unicodedata
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, TypeAdapter, model_validator
from typing_extensions import TypeVar

from rumpus.core.errors import BadInput
from rumpus.core.models import Flag, Model, Number, Whole, problem, validated
from rumpus.core.sides import SIDES, Names, Side, other
from rumpus.core.wording import excerpt, say

FORMAT = 1
MAX_ACTIONS = 10_000
"""One more may follow them, if it gives the game up or names its winner."""
MAX_NAME_LENGTH = 40
MAX_SEED = 2**53 - 1  # The largest whole number that every JSON reader keeps exactly.

_REORDERING = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
"""Marks that come along with pasted text, and would turn the words around a name backward."""
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def _one_line(text: str) -> str:
    text = text.translate(_REORDERING)
    if any(unicodedata.category(each) in ("Cc", "Cs", "Zl", "Zp") for each in text):
        raise problem("invalid.not-one-line")
    if all(_is_unseen(each) for each in text):
        raise problem("invalid.empty")
    return text.strip()


def _is_unseen(letter: str) -> bool:
    return letter.isspace() or letter in _BLANK_LETTERS or unicodedata.category(letter) == "Cf"


def _date_and_time(text: str) -> str:
    with suppress(ValueError):
        when = datetime.fromisoformat(text)
        if when.tzinfo and when.year > 1970:
            return text
    raise problem("invalid.not-a-time", found=excerpt(text))


Name = Annotated[str, Field(max_length=MAX_NAME_LENGTH), AfterValidator(_one_line)]
Note = Annotated[str, Field(max_length=200), AfterValidator(_one_line)]
ACTION_LIST = Field(max_length=MAX_ACTIONS + 1, fail_fast=True)
_NAME = TypeAdapter[str](Name)


def checked_name(text: str, label: str | None = None) -> str:
    """A typed name, tidied. A refusal begins with the label of its field, if it has one."""
    try:
        return validated(_NAME, " ".join(text.split()))
    except BadInput as error:
        raise error.within("invalid.in-a-name", label=label) from None


class Action(Model):
    """One entry of a record: something that a person at the table could see."""

    type: str

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


ActionT = TypeVar("ActionT", bound=Action, default=Action)


class Release(Model):
    """How a shot begins. A game adds its own fields after these."""

    x: Number
    y: Number
    aim: Number
    speed: Number
    loft: Number


class Resign(Action):
    """A side gives up."""

    type: Literal["resign"]
    by: Side
    absent: Flag = False
    """The side left the game or stopped playing, and the other claimed it."""

    @property
    def verb(self) -> str:
        return "stops playing" if self.absent else "gives up"


class Override(Action):
    """The players overrule the referee. Each game adds the parts of its state that can be set."""

    type: Literal["override"]
    note: Note | None = None
    turn: Side | None = None
    winner: Side | None = None


Sign = Literal["rock", "paper", "scissors"]
BEATS: dict[Sign, Sign] = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


class Toss(Model):
    """How the starter was picked."""

    method: Literal["coin", "rock-paper-scissors"]
    hands: dict[Side, Sign] | None = None

    def story(self, names: Names, winner: Side) -> str:
        return say("core.toss", toss=self.model_dump(), names=names, side=winner)


class Record(Model):
    """A whole match. Each game adds its house rules and equipment, and narrows `actions`."""

    format: Literal[1]
    game: str
    house: Name | None = None
    """What its rules and equipment are called."""
    names: dict[Side, Name] | None = None
    computer: dict[Side, Name] | None = None
    """Its level, on each side that it played."""
    played_at: Annotated[str, AfterValidator(_date_and_time)] | None = None
    """When the last action was."""
    first: Side | None = None
    toss: Toss | None = None
    seed: Annotated[Whole, Field(ge=0, le=MAX_SEED)] | None = None
    actions: tuple[Action, ...]

    @model_validator(mode="after")
    def _toss_picked_the_starter(self) -> Self:
        hands = self.toss.hands if self.toss else None
        if hands and self.first and len(hands) == len(SIDES):
            winning, losing = hands[self.first], hands[other(self.first)]
            if BEATS[winning] != losing:
                raise problem("core.wrong-toss", first=self.first, hands=[winning, losing])
        return self

    def side_names(self) -> Names:
        return {side: (self.names or {}).get(side, side) for side in SIDES}

    def header(self) -> dict[str, Any]:
        """All but the actions, with defaults written out so that later ones cannot change it."""
        return self.model_dump(mode="json", exclude={"actions"}, exclude_none=True)
