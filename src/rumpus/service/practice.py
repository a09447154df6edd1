"""What a player may do only in practice: arrange the table, and take shots back."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from rumpus.core.errors import BadInput
from rumpus.core.match import Match, Step
from rumpus.core.models import Model, Point
from rumpus.core.record import Override
from rumpus.core.sides import Side
from rumpus.core.validation import validated
from rumpus.service.messages import Act

ARRANGING, REWINDING = ("place", "give_turn"), ("retry", "reset")


class _Place(Model):
    type: Literal["place"]
    piece: str
    at: Point


class _GiveTurn(Model):
    type: Literal["give_turn"]
    side: Side


_ARRANGEMENT: TypeAdapter[_Place | _GiveTurn] = TypeAdapter(
    Annotated[_Place | _GiveTurn, Field(discriminator="type")]
)


def arranged(match: Match, act: Act) -> Step:
    """The record has it as an override."""
    wanted = validated(_ARRANGEMENT, {**act.values, "type": act.type})
    if match.turn is None:
        raise BadInput("That game is over. Retry the last shot, or reset the table.")
    if isinstance(wanted, _Place):
        return match.judged(match.game.placing(match.position, wanted.piece, wanted.at))
    return match.judged(
        validated(match.game.action_type, {"type": "override", "turn": wanted.side})
    )


def actions_kept(match: Match, act: Act) -> int:
    if act.type == "reset":
        return 0
    last = last_play(match)
    if last is None:
        raise BadInput("There is nothing to retry yet.")
    return last


def last_play(match: Match) -> int | None:
    """The index of the latest step that was played, and not arranged."""
    latest_first = reversed(range(len(match.steps)))
    return next((each for each in latest_first if is_play(match.steps[each])), None)


def is_play(step: Step) -> bool:
    return not isinstance(step.action, Override)
