"""Between a match and the numbers that a learned policy reads and writes."""

import math
from typing import Any

import numpy as np

from rumpus.core.common_rules import require_unfinished
from rumpus.core.errors import BadInput
from rumpus.core.match import Match
from rumpus.core.models import plain
from rumpus.core.position import Choice, side_to_act
from rumpus.core.simulator import Array, Encoding
from rumpus.core.wording import excerpt

MAX_WOBBLE = 10


def observation_of(match: Match, actions: str) -> Any:
    require_one_of("actions", actions, ("discrete", "continuous"))
    encoding = match.game.simulator().encoding(match.position)
    mask = encoding.mask() & (match.turn is not None) if actions == "discrete" else None
    return seen_as(encoding.observation(side_to_act(match.position.state)), mask)


def choice_for(match: Match, action: Any) -> Choice:
    return decoded(_encoding_of(match), action, is_discrete=np.isscalar(action) or _is_bare(action))


def action_for(match: Match, choice: Choice, actions: str) -> Any:
    require_one_of("actions", actions, ("discrete", "continuous"))
    if not isinstance(choice, Choice):
        raise BadInput("lab.no-choice", found=excerpt(choice))
    encoding = _encoding_of(match)
    row = encoding.description(_in_full(match, choice))
    if actions == "continuous":
        return row.astype(np.float32)

    def gap(number: int) -> float:
        return math.dist(row, encoding.description(encoding.numbered(number)))

    return min(np.flatnonzero(encoding.mask()).tolist(), key=gap)


def decoded(encoding: Encoding, action: Any, is_discrete: bool) -> Choice:
    checked = checked_actions(encoding, action, is_discrete, ())
    if not is_discrete:
        return encoding.described(checked)
    if not encoding.mask()[checked]:
        raise BadInput("lab.masked-action", number=int(checked))
    return encoding.numbered(int(checked))


def checked_actions(
    encoding: Encoding, actions: Any, is_discrete: bool, count: tuple[int, ...]
) -> Array:
    """One action, or `count` of them."""
    most, size = encoding.action_count - 1, encoding.action_size
    try:
        given = np.asarray(actions)
    except ValueError:
        given = np.asarray(None)
    found = {"shape": given.shape, "kind": given.dtype.name}
    if is_discrete:
        are_whole = given.shape == count and given.dtype.kind in "iu"
        if are_whole and 0 <= given.min() <= given.max() <= most:
            return given.astype(np.int64)
        strays = given[(given < 0) | (given > most)][:1].tolist() if are_whole else []
        fault = BadInput("lab.bad-action-number", most=most, strays=strays, **found)
    else:
        if given.shape == (*count, size) and given.dtype.kind in "iuf" and np.isfinite(given).all():
            # A Gaussian policy strays outside its box as a matter of course.
            return given.astype(float).clip(-1, 1)
        fault = BadInput("lab.bad-action-row", size=size, **found)
    raise fault.within("lab.in-a-batch", count=count[0]) if count and count[0] > 1 else fault


def seen_as(observation: Array, mask: Array | None) -> Any:
    seen = observation.clip(-1, 1).astype(np.float32)
    return seen if mask is None else {"observation": seen, "action_mask": mask.astype(np.int8)}


def checked_wobble(wobble: object) -> float:
    if type(number := plain(wobble)) not in (int, float) or not 0 <= number <= MAX_WOBBLE:
        raise BadInput("lab.bad-wobble", most=MAX_WOBBLE, found=excerpt(wobble))
    return float(number)


def require_one_of(name: str, value: object, allowed: tuple[str | None, ...]) -> None:
    if not isinstance(value, str | None) or value not in allowed:
        raise BadInput("lab.bad-option", name=name, allowed=allowed, found=excerpt(value))


def _is_bare(action: Any) -> bool:
    """An array or a tensor of no dimensions, as a policy gives."""
    return getattr(action, "ndim", None) == 0


def _encoding_of(match: Match) -> Encoding:
    require_unfinished(match.position.state, match.game.winning_rule)
    return match.game.simulator().encoding(match.position)


def _in_full(match: Match, choice: Choice) -> Choice:
    """With whatever a shot leaves out. The referee refuses one that is not legal."""
    motion = getattr(match.attempt(choice, shakiness=0)[0].action, "motion", None)
    return Choice(choice.type, motion.input.model_dump()) if motion else choice
