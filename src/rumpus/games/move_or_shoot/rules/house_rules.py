"""What a house may change in the rules of Move or Shoot. Every default is the sheet's."""

from typing import Annotated, Literal

from pydantic import Field

from rumpus.core.models import Flag, Model, Whole
from rumpus.core.sides import Side, other


class HouseRules(Model):
    goals_to_win: Annotated[Whole, Field(ge=1, le=99)] = 11
    steps: Literal["exact", "up-to"] = "exact"
    paths: Literal["corners", "straight"] = "corners"
    direct_goals: Flag = True
    """Whether a shot that touches no peg can score."""
    recovery: Literal["opposing-zone", "own-zone"] = "opposing-zone"
    parking_limit: Annotated[Whole, Field(ge=1, le=99)] | None = None

    def recovery_zone(self, side: Side) -> Side:
        """Whose zone this side's recovered pegs go in."""
        return side if self.recovery == "own-zone" else other(side)
