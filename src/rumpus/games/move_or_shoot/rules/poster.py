"""The rules in force, a line each, beginning with the goals."""

from rumpus.core.rulings import Rule, Ruling
from rumpus.core.wording import counted
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.games.move_or_shoot.rules.house_rules import HouseRules


def rules_in_force(rules: HouseRules) -> list[Ruling]:
    is_usual = rules.goals_to_win == HouseRules().goals_to_win
    target = f"First to {counted(rules.goals_to_win, 'goal')} wins."
    in_force = [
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
    ]
    lines = [Ruling(rule, rule.meaning) for rule in in_force]
    if rules.parking_limit:
        text = (
            f"End {counted(rules.parking_limit, 'turn')} with the ball lying in your own zone, "
            "and the other side has it in hand."
        )
        lines.append(Ruling(rulebook.PARKING, text))
    return [Ruling(rulebook.WIN if is_usual else rulebook.GOAL_TARGET, target), *lines]


def _path_rules(rules: HouseRules) -> list[Rule]:
    changed = []
    if rules.steps == "up-to":
        changed.append(rulebook.FEWER_STEPS)
    if rules.paths == "straight":
        changed.append(rulebook.STRAIGHT_ONLY)
    return changed or [rulebook.PATH]
