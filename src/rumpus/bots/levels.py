"""The computer's skill levels."""

from rumpus.core.errors import BadInput
from rumpus.core.game import Skill
from rumpus.core.wording import listed, quoted

REGULAR = Skill("regular", shakiness=1.5, simulations=900)

LEVELS = {level.name: level for level in (REGULAR,)}


def level_named(name: str) -> Skill:
    if name not in LEVELS:
        raise BadInput(f"level: should be {listed(map(quoted, LEVELS), 'or')}, not {quoted(name)}.")
    return LEVELS[name]
