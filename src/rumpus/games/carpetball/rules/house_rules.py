"""What a house may change in Carpetball. Every default is the sheet's."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from rumpus.core.models import Model, Whole, plain, problem
from rumpus.core.sides import SIDES, Side
from rumpus.core.wording import excerpt

MAX_BALLS = 15
MAX_LISTED_OVERTIMES = 20


def _overtime_counts(given: Any) -> Any:
    """One message for all the forms, where a union would give its first member's."""
    is_list = isinstance(given, list | tuple) and 1 <= len(given) <= MAX_LISTED_OVERTIMES
    if is_list and all(type(plain(each)) is int and 1 <= each <= MAX_BALLS for each in given):
        return [int(each) for each in given]
    if given in ("growing", "one"):
        return given
    limits = {"longest": MAX_LISTED_OVERTIMES, "most": MAX_BALLS}
    raise problem("carpetball.bad-overtime", found=excerpt(given), **limits)


class Handicap(Model):
    """How many balls fewer each side starts with. Overtime is always level."""

    A: Annotated[Whole, Field(ge=0)] = 0
    B: Annotated[Whole, Field(ge=0)] = 0


class HouseRules(Model):
    balls: Annotated[Whole, Field(ge=1, le=7)] = 5
    placement: Literal["x", "free"] = "x"
    final_throw: Literal["one", "none", "while-downing"] = "one"
    overtime: Annotated[
        Literal["growing", "one"] | tuple[int, ...], BeforeValidator(_overtime_counts)
    ] = "growing"
    """A list gives the balls of each overtime, and its last number repeats."""
    white_off: Literal["replace-all", "lose-ball", "lose-game"] = "replace-all"
    rebounds: Literal["dead", "live"] = "dead"
    handicap: Handicap = Handicap()

    def rack_size(self, side: Side, overtime: int) -> int:
        if not overtime:
            return self.balls - (self.handicap.A if side == "A" else self.handicap.B)
        if isinstance(self.overtime, tuple):
            return self.overtime[min(overtime, len(self.overtime)) - 1]
        return min(overtime, MAX_BALLS) if self.overtime == "growing" else 1

    def racks(self, overtime: int) -> frozenset[str]:
        """The balls that a round begins with."""
        return frozenset(
            f"{side}{number + 1}"
            for side in SIDES
            for number in range(self.rack_size(side, overtime))
        )

    @model_validator(mode="after")
    def _leaves_a_ball(self) -> Self:
        if any(self.rack_size(side, overtime=0) < 1 for side in SIDES):
            raise problem("carpetball.handicap-too-large", balls=self.balls)
        return self
