"""What a player may do only in practice: arrange the table."""

from itertools import takewhile
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from rumpus.core.errors import BadInput, RumpusError
from rumpus.core.match import Match, Step
from rumpus.core.models import Model, Point
from rumpus.core.record import Override
from rumpus.core.sides import Side, other
from rumpus.core.validation import validated
from rumpus.service.messages import Act

ACTS = ("place", "give_turn", "reset")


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
    return _giving_turn(match, wanted.side)


def can_hand_over(match: Match) -> bool:
    """Whether the side that is not to act could be given the turn."""
    try:
        return (
            match.turn is not None
            and _giving_turn(match, other(match.turn)).after.state.turn != match.turn
        )
    except RumpusError:
        return False


def has_placed_since_playing(match: Match) -> bool:
    arranging = takewhile(lambda step: not is_play(step), reversed(match.steps))
    return any(step.action.as_json().keys() - {"type", "turn"} for step in arranging)


def _giving_turn(match: Match, side: Side) -> Step:
    return match.judged(validated(match.game.action_type, {"type": "override", "turn": side}))


def is_play(step: Step) -> bool:
    return not isinstance(step.action, Override)
