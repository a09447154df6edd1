"""What a house may change in Carpetball, and the rules that are then in force.

A new house rule is a field here, with the sheet's way as its default, and a line in
`rules_in_force`. Its `Rule` goes in rulebook.py and its effect in the referee. In ui/, its
rulings get their words in carpetball.en.toml, and rules_form.py asks for it.
"""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from rumpus.core.common_rules import in_full
from rumpus.core.models import Model, Whole, plain, problem
from rumpus.core.rulings import Ruling
from rumpus.core.sides import SIDES, Names, Side
from rumpus.core.wording import excerpt
from rumpus.games.carpetball.rules import rulebook

MAX_BALLS = 15
MAX_LISTED_OVERTIMES = 20


def _overtime_counts(given: Any) -> Any:
    """Checks `overtime` with one refusal for all its forms, where a union would give several."""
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


def rules_in_force(rules: HouseRules, names: Names) -> list[Ruling]:
    """The poster: a line for each rule, beginning with the balls."""
    placements = {"x": (), "free": (rulebook.FREE_PLACEMENT,)}
    final_throws = {
        "one": (rulebook.FINAL_THROW, rulebook.TIE),
        "none": (rulebook.NO_FINAL_THROW,),
        "while-downing": (rulebook.COMEBACK,),
    }
    whites_off = {
        "replace-all": rulebook.WHITE_OFF,
        "lose-ball": rulebook.WHITE_OFF_COSTS_A_BALL,
        "lose-game": rulebook.WHITE_OFF_LOSES,
    }
    return [
        _racks_ruling(rules, names),
        *in_full(*placements[rules.placement]),
        *in_full(rulebook.TURNS, rulebook.DOWN, rulebook.RETHROW, rulebook.WIN),
        *in_full(*final_throws[rules.final_throw]),
        _overtime_ruling(rules),
        *in_full(whites_off[rules.white_off], rulebook.BALL_OFF),
        *in_full(rulebook.DEAD_BALL if rules.rebounds == "dead" else rulebook.LIVE_REBOUNDS),
        Ruling("carpetball.mind-halfway", rulebook.OWN_BALL_OVER),
        *in_full(rulebook.HANDS_OFF),
    ]


def _racks_ruling(rules: HouseRules, names: Names) -> Ruling:
    counts = {side: rules.rack_size(side, overtime=0) for side in SIDES}
    if counts["A"] != counts["B"]:
        return Ruling("carpetball.handicap", rulebook.HANDICAP, names=names, counts=counts)
    rule = rulebook.SET_UP if counts["A"] == HouseRules().balls else rulebook.BALL_COUNT
    return Ruling("carpetball.level-racks", rule, count=counts["A"])


def _overtime_ruling(rules: HouseRules) -> Ruling:
    if rules.overtime == "growing":
        return Ruling("carpetball.overtimes-grow", rulebook.OVERTIME)
    *early, last = (1,) if rules.overtime == "one" else rules.overtime
    if not early:
        return Ruling("carpetball.overtimes-alike", rulebook.OVERTIME_COUNTS, count=last)
    return Ruling("carpetball.overtimes-listed", rulebook.OVERTIME_COUNTS, early=early, last=last)
