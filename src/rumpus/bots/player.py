"""The computer's turn."""

from collections.abc import Sequence

from rumpus.core.choices import Choice
from rumpus.core.common_rules import require_unfinished
from rumpus.core.game import Skill
from rumpus.core.match import Match, Step
from rumpus.core.seeds import derived_seed
from rumpus.core.tracks import Track


def choose(match: Match, skill: Skill) -> Choice:
    """A strategy sees the position and a seed of its own, never the wobble that will be drawn."""
    require_unfinished(match.position.state, match.game.winning_rule)
    seed = derived_seed(match.seed, "thinking", len(match.steps))
    return match.game.simulator().choose(match.position, skill, seed)


def attempt_turn(match: Match, skill: Skill, watched: bool = False) -> tuple[Step, Sequence[Track]]:
    return match.attempt(choose(match, skill), skill.shakiness, watched)
