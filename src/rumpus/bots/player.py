"""The computer's turn."""

from collections.abc import Callable, Sequence
from functools import partial

from rumpus.bots.levels import skill_at
from rumpus.core.choices import Choice
from rumpus.core.common_rules import require_unfinished
from rumpus.core.match import Match, Step
from rumpus.core.seeds import derived_seed
from rumpus.core.tracks import Track


def thinking_seed(match: Match) -> int:
    """All the chance that a player is shown. It tells nothing of the wobble that will be drawn."""
    return derived_seed(match.seed, "thinking", len(match.steps))


def choosing(match: Match, level: str) -> Callable[[], Choice]:
    """The search alone, without the match's history, so that another process can do it."""
    skill = skill_at(match.game, level)
    require_unfinished(match.position.state, match.game.winning_rule)
    return partial(match.game.simulator().choose, match.position, skill, thinking_seed(match))


def choose(match: Match, level: str) -> Choice:
    return choosing(match, level)()


def attempt_choice(
    match: Match, choice: Choice, level: str, watched: bool
) -> tuple[Step, Sequence[Track]]:
    return match.attempt(choice, skill_at(match.game, level).shakiness, watched)


def attempt_turn(match: Match, level: str, watched: bool = False) -> tuple[Step, Sequence[Track]]:
    return attempt_choice(match, choose(match, level), level, watched)
