"""Splits each action's effect on the chance of winning into choice and luck. See docs/review.md."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from rumpus.bots.player import COACHS_LEVEL, skill_at
from rumpus.core.errors import BadInput
from rumpus.core.match import Match, derived_seed
from rumpus.core.position import Choice, Position, side_to_act
from rumpus.core.sides import Side
from rumpus.core.simulator import Appraisal

MAX_REVIEWED = 2_000
"""The most actions in a game that is reviewed."""
_DIGITS = 4

Appraisals = Sequence[Appraisal | None]
"""One for each position so far, from the opening on. A position that is won has None."""


@dataclass(frozen=True)
class Rating:
    """One action, in chances that the side it is `by` wins: `chance - loss + luck` is `after`."""

    number: int
    by: Side
    chance: float
    loss: float
    luck: float
    after: float
    is_rated: bool
    """Whether the record says what was chosen. If not, `loss` and `luck` are 0 and say nothing."""


def require_reviewable(actions: int) -> None:
    if actions > MAX_REVIEWED:
        raise BadInput("review.too-long", limit=MAX_REVIEWED, actions=actions)


def appraising(match: Match, played: int) -> Callable[[], Appraisal | None]:
    """The search in the position after so many actions, so that another process can do it."""
    position = position_after(match, played)
    if position.state.winner:
        return _nothing
    action = match.steps[played].action if played < len(match.steps) else None
    skill = skill_at(match.game, COACHS_LEVEL)
    return partial(match.game.simulator().appraise, position, action, skill, _seed_for(played))


def explaining(match: Match, played: int, choice: Choice) -> Callable[[], str]:
    """The same for the coach's reason for a choice there."""
    position, skill = position_after(match, played), skill_at(match.game, COACHS_LEVEL)
    return partial(match.game.simulator().explain, position, choice, skill, _seed_for(played))


def position_after(match: Match, played: int) -> Position:
    return match.steps[played].before if played < len(match.steps) else match.position


def chances_along(match: Match, appraisals: Appraisals) -> list[float]:
    """A's chance of winning in each position that has been appraised.

    A play with no wobble has no luck. So the chance before it is taken from the chance after it,
    which has seen further, and what the play gave up.
    """
    chances: list[float] = []
    for played, appraisal in reversed(list(enumerate(appraisals))):
        state = position_after(match, played).state
        side = side_to_act(state)
        if appraisal is None:
            side, chance = "A", float(state.winner == "A")
        elif chances and appraisal.played and not appraisal.has_wobble:
            chance = seen_by(side, chances[-1]) + appraisal.loss
        else:
            chance = appraisal.chance
        chances.append(seen_by(side, min(max(chance, 0.0), 1.0)))
    return chances[::-1]


def ratings_of(match: Match, appraisals: Appraisals) -> list[Rating]:
    chances, ratings = chances_along(match, appraisals), []
    for played, (step, appraisal) in enumerate(zip(match.steps, appraisals[:-1], strict=False)):
        by = getattr(step.action, "by", side_to_act(step.before.state))
        chance, after = (seen_by(by, each) for each in chances[played : played + 2])
        loss = luck = 0.0
        is_rated = bool(appraisal and appraisal.played)
        if appraisal and is_rated:
            loss = _rounded(min(appraisal.loss, chance) if appraisal.has_wobble else chance - after)
            luck = _rounded(after - chance + loss)
        ratings.append(Rating(played + 1, by, chance, loss, luck, after, is_rated))
    return ratings


def seen_by(side: Side, chance: float) -> float:
    """A's chance as this side's, or the other way about."""
    return _rounded(chance if side == "A" else 1 - chance)


def _rounded(chance: float) -> float:
    return round(chance, _DIGITS) + 0.0  # Adding turns -0.0 into 0.0.


def _seed_for(played: int) -> int:
    """Not from the match's seed, which a record need not have."""
    return derived_seed(0, "review", played)


def _nothing() -> None:
    return None
