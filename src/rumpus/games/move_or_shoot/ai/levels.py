"""The levels. They play the same game, with a shakier hand and a shorter, hastier look."""

from dataclasses import dataclass, replace

from rumpus.core.simulator import Skill
from rumpus.games.move_or_shoot.ai.styles import RIVALS
from rumpus.games.move_or_shoot.rules.house_rules import HouseRules

SKILLS = {
    "beginner": Skill(shakiness=1.9, simulations=200, foresight=0),
    "regular": Skill(shakiness=1.45, simulations=1000, foresight=1),
    "strong": Skill(shakiness=1.2, simulations=2400, foresight=2),
    "expert": Skill(shakiness=1.0, simulations=12_000, foresight=3),
}
SKILLS |= {**RIVALS, "bear": SKILLS["expert"]}


@dataclass(frozen=True)
class Planning:
    widths: tuple[int, ...]
    """How many moves it follows up at each turn to come. It looks at every reply to the last."""
    misjudgement: float
    """The spread of its errors about a move's worth, in goals."""
    impatience: float
    """What a move has to gain over the best flick, in goals."""
    restlessness: float
    """On its boldest turns it is this much more impatient, which ends any dance of pegs."""
    least_boldness: float
    """At 1 it never plays safe, and at 0 it sometimes does so for all that that is worth."""
    faith_in_passes: float
    """What a goal counts for if it is one pass later. At 1, it would pass to and fro for ever."""
    liking_for_cushions: float = 0.0
    """In goals, what it would give to have a peg in the best place to play off."""


PLANNING = (
    Planning((), 0.25, impatience=0.7, restlessness=0.0, least_boldness=1.0, faith_in_passes=0.15),
    Planning((), 0.1, impatience=0.3, restlessness=0.6, least_boldness=0.9, faith_in_passes=0.45),
    Planning((4,), 0.04, 0.15, restlessness=0.6, least_boldness=0.7, faith_in_passes=0.8),
    Planning((6, 3, 2), 0.005, 0.08, restlessness=0.6, least_boldness=0.3, faith_in_passes=0.92),
)
"""By foresight."""


def planning_for(skill: Skill, rules: HouseRules) -> Planning:
    """A level's planning. Without direct goals, chances are so few that playing safe would always
    seem best, and the network underrates the cure: a peg beside the hole."""
    planning = PLANNING[skill.foresight]
    if rules.direct_goals:
        return planning
    return replace(planning, least_boldness=1.0, faith_in_passes=0.7, liking_for_cushions=5.0)
