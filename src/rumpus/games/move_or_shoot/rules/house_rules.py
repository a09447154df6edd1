"""What a house may change in Move or Shoot, and the rules that are then in force.

A new house rule is a field here, with the sheet's way as its default, and a line in
`rules_in_force`. Its `Rule` goes in rulebook.py and its effect in the referee. In ui/, its
rulings get their words in move-or-shoot.en.toml, and rules_form.py asks for it.
"""

from typing import Annotated, Literal

from pydantic import Field

from rumpus.core.common_rules import in_full
from rumpus.core.models import Flag, Model, Whole
from rumpus.core.rulings import Rule, Ruling
from rumpus.core.sides import Side, other
from rumpus.games.move_or_shoot.rules import rulebook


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


def rules_in_force(rules: HouseRules) -> list[Ruling]:
    """The poster: a line for each rule, beginning with the goals."""
    is_usual = rules.goals_to_win == HouseRules().goals_to_win
    target = rulebook.WIN if is_usual else rulebook.GOAL_TARGET
    lines = in_full(
        rulebook.GOAL if rules.direct_goals else rulebook.NO_DIRECT_GOALS,
        rulebook.OPENING,
        rulebook.MOVE_OR_SHOOT,
        rulebook.NO_SHOT_IN_ZONE,
        rulebook.PASS,
        rulebook.SAME_PEG,
        rulebook.RICOCHET_GOAL,
        rulebook.SPEED,
        *_path_rules(rules),
        rulebook.RESTART,
        rulebook.KNOCKED_OUT,
        rulebook.CAPTURE,
        rulebook.RECOVERY_EARNED,
        rulebook.HOME_RECOVERY if rules.recovery == "own-zone" else rulebook.RECOVERY,
    )
    if turns := rules.parking_limit:
        lines.append(Ruling("move-or-shoot.parking-limit", rulebook.PARKING, turns=turns))
    return [Ruling("move-or-shoot.target", target, goals=rules.goals_to_win), *lines]


def _path_rules(rules: HouseRules) -> list[Rule]:
    changed = []
    if rules.steps == "up-to":
        changed.append(rulebook.FEWER_STEPS)
    if rules.paths == "straight":
        changed.append(rulebook.STRAIGHT_ONLY)
    return changed or [rulebook.PATH]
