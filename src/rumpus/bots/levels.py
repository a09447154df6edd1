"""The computer's levels. Each game says what skill they stand for."""

from rumpus.core.errors import BadInput
from rumpus.core.game import AnyGame
from rumpus.core.simulator import Skill
from rumpus.core.wording import listed, quoted

LEVELS = {
    "beginner": "Misses a lot, and never plans",
    "regular": "Aims well, with a shaky hand",
    "strong": "Steady, and thinks ahead",
    "expert": "As steady as you, and sees far",
}
"""Weakest first, with what a player is told."""
USUAL_LEVEL = "regular"


def level_named(name: object) -> str:
    if not isinstance(name, str) or name not in LEVELS:
        raise BadInput(f"level: should be {listed(map(quoted, LEVELS), 'or')}, not {quoted(name)}.")
    return name


def skill_at(game: AnyGame, level: str) -> Skill:
    return game.simulator().skills[level_named(level)]
