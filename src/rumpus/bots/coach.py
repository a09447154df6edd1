"""The coach: the best level's choice for a person's hand, with its reasons."""

from collections.abc import Callable
from functools import partial

from rumpus.bots.levels import skill_at
from rumpus.bots.player import thinking_seed
from rumpus.core.advice import Advice
from rumpus.core.choices import Choice
from rumpus.core.common_rules import require_unfinished
from rumpus.core.match import Match
from rumpus.core.models import Point

_LEVEL = "expert"


def advising(match: Match) -> Callable[[], Advice]:
    """The search alone, so that another process can do it."""
    require_unfinished(match.position.state, match.game.winning_rule)
    skill = skill_at(match.game, _LEVEL)
    return partial(match.game.simulator().advise, match.position, skill, thinking_seed(match))


def path_of(match: Match, choice: Choice) -> list[Point]:
    """Where the ball that is shot would go with no wobble. Empty for a choice that is no shot."""
    _, tracks = match.attempt(choice, shakiness=0, watched=True)
    return [(frame[1], frame[2]) for track in tracks[:1] for frame in track.frames]
