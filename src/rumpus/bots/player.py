"""The computer as a player at each level, and as the coach. Each game says what a level does."""

from collections.abc import Callable, Sequence
from functools import partial

from rumpus.core.common_rules import require_unfinished
from rumpus.core.errors import BadInput
from rumpus.core.game import Game
from rumpus.core.match import Match, Step, derived_seed
from rumpus.core.models import Point
from rumpus.core.position import Choice
from rumpus.core.simulator import Advice, Analysis, Skill
from rumpus.core.tracks import Track
from rumpus.core.wording import excerpt

LEVELS = {
    "beginner": "Misses a lot, and never plans",
    "regular": "Aims well, with a shaky hand",
    "strong": "Steady, and thinks ahead",
    "expert": "As steady as you, and sees far",
}
"""Weakest first, with what a player is told."""
USUAL_LEVEL, COACHS_LEVEL = "regular", "expert"


def level_named(name: object) -> str:
    if not isinstance(name, str) or name not in LEVELS:
        raise BadInput("lab.unknown-level", levels=[*LEVELS], found=excerpt(name))
    return name


def level_or_rival(game: Game, name: str) -> str:
    return name if game.presentation.rival(name) else level_named(name)


def skill_at(game: Game, level: str) -> Skill:
    """The skill of a level, or of one of the game's rivals."""
    return game.simulator().skills[level_or_rival(game, level)]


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


def analysis_of(match: Match) -> Analysis:
    """What the best level makes of a match, if both sides play on as well as it does."""
    if match.winner is not None:
        return Analysis.won_by(match.winner)
    skill = skill_at(match.game, COACHS_LEVEL)
    return match.game.simulator().analyse(match.position, skill, thinking_seed(match))


def advising(match: Match) -> Callable[[], Advice]:
    """The coach's search: the best level's choice for a person's hand, with its reason."""
    require_unfinished(match.position.state, match.game.winning_rule)
    skill = skill_at(match.game, COACHS_LEVEL)
    return partial(match.game.simulator().advise, match.position, skill, thinking_seed(match))


def path_of(match: Match, choice: Choice) -> list[Point]:
    """Where the ball that is shot would go with no wobble. Empty for a choice that is no shot."""
    return path_in(match.attempt(choice, shakiness=0, watched=True)[1])


def path_in(tracks: Sequence[Track]) -> list[Point]:
    """Where the ball that was shot went."""
    return [(frame[1], frame[2]) for track in tracks[:1] for frame in track.frames]
