"""Practice: a match at one screen in which the table can be arranged."""

import asyncio
from itertools import takewhile
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from rumpus.core.errors import BadInput, RumpusError
from rumpus.core.match import Match, Step
from rumpus.core.models import Model, Point, validated
from rumpus.core.sides import SIDES, Side, other
from rumpus.service.matches.live_match import Sides
from rumpus.service.sessions.local import LocalMatch
from rumpus.service.sessions.messages import Act, MatchView, Screen


class _Arrange(Model):
    type: Literal["arrange"]
    piece: str
    at: Point


class _GiveTurn(Model):
    type: Literal["give_turn"]
    side: Side


_ARRANGEMENT: TypeAdapter[_Arrange | _GiveTurn] = TypeAdapter(
    Annotated[_Arrange | _GiveTurn, Field(discriminator="type")]
)


class Practice(LocalMatch):
    _TIMELESS = ("reset", "give_turn")

    async def _carry_out(self, act: Act, screen: Screen, sides: Sides) -> None:
        if act.type == "reset":
            await self._rewind(0, act.request)
        elif act.type in ("arrange", "give_turn"):
            await self._save(await asyncio.to_thread(_arranged, self.match, act), act.request)
            self._tell(self._present())
        else:
            await super()._carry_out(act, screen, sides)

    def _undo_point(self) -> int | None:
        """One shot or move, and not a whole turn, so that each can be tried again."""
        if _has_placed_since_playing(self.match):
            return None
        return self._before_last_play_by(self._people)

    def _view(self) -> MatchView:
        return super()._view().model_copy(update={"can_hand_over": _can_hand_over(self.match)})


def _arranged(match: Match, act: Act) -> Step:
    """The record has it as an override."""
    wanted = validated(_ARRANGEMENT, {**act.values, "type": act.type})
    if match.turn is None:
        raise BadInput("That game is over. Retry the last shot, or reset the table.")
    if isinstance(wanted, _Arrange):
        return match.judged(match.game.placing(match.position, wanted.piece, wanted.at))
    return _giving_turn(match, wanted.side)


def _can_hand_over(match: Match) -> bool:
    """Whether the side that is not to act could be given the turn."""
    try:
        return (
            match.turn is not None
            and _giving_turn(match, other(match.turn)).after.state.turn != match.turn
        )
    except RumpusError:
        return False


def _has_placed_since_playing(match: Match) -> bool:
    arranging = takewhile(lambda step: not step.is_play_by(SIDES), reversed(match.steps))
    return any(step.action.as_json().keys() - {"type", "turn"} for step in arranging)


def _giving_turn(match: Match, side: Side) -> Step:
    return match.judged(validated(match.game.action_type, {"type": "override", "turn": side}))
