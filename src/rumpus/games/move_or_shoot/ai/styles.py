"""The rivals' skills, and the styles that draw each to plays of its own kind."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from rumpus.bots.search import Rows
from rumpus.core.simulator import Skill
from rumpus.games.move_or_shoot.ai.engine import features
from rumpus.games.move_or_shoot.ai.engine.features import A_SIDE
from rumpus.games.move_or_shoot.ai.engine.nodes import CHOOSE, NONE, SHOOT
from rumpus.physics.compiling import Array
from rumpus.physics.releases import LOFT


@dataclass(frozen=True)
class Style:
    """What a play is liked for, in goals, beside what it is worth."""

    moves: float = 0.0
    changes: Mapping[int, float] = field(default_factory=dict)
    """For a move that raises a feature by 1."""
    jumps: float = 0.0
    knocks: float = 0.0
    passes: float = 0.0
    """For a turn's first. If every pass were liked, the turn would never end."""
    often: float = 1.0
    """The share of turns on which it has its likings. On the others it plays for the goal."""

    def liking_for_moves(self, changes: Array) -> Rows:
        liked: Rows = changes[:, list(self.changes)] @ np.array(list(self.changes.values()))
        return liked + self.moves

    def liking_for_flicks(self, before: Array, releases: Rows, after: Array) -> Rows:
        has_passed = (before["phase"] == CHOOSE) & (after["phase"] == SHOOT)
        has_knocked = after["reseated"] != NONE
        has_jumped = releases[:, LOFT] > 0
        liked: Rows = self.jumps * has_jumped + self.knocks * has_knocked + self.passes * has_passed
        return liked


PLAIN = Style()
_THEIR_PEGS = (A_SIDE + features.SMALL + size for size in range(3))
_STYLES = {
    "flicker": Style(moves=-100),
    "jumper": Style(jumps=1.0, often=0.85),
    "basher": Style(knocks=2.0, often=0.5),
    "hunter": Style(changes={**dict.fromkeys(_THEIR_PEGS, -3.0), features.HAS_LOOSE: 0.5}),
    "goalkeeper": Style(
        changes={features.GUARDING: 0.6, features.GUARDS: 2.0, features.GUARDS + 1: 2.0}
    ),
    "raider": Style(
        changes={features.RAIDERS: 4.0, features.FORWARDS: 0.6, features.CROSSING: 6.0}, often=0.45
    ),
    "passer": Style(passes=0.5),
}

RIVALS = {
    "mouse": Skill(shakiness=7.0, simulations=32, foresight=0, style="flicker"),
    "squirrel": Skill(shakiness=2.6, simulations=200, foresight=0, style="jumper"),
    "boar": Skill(shakiness=1.5, simulations=400, foresight=1, style="basher"),
    "badger": Skill(shakiness=1.6, simulations=600, foresight=1, style="hunter"),
    "beaver": Skill(shakiness=1.35, simulations=1000, foresight=1, style="goalkeeper"),
    "raccoon": Skill(shakiness=1.3, simulations=1600, foresight=2, style="raider"),
    "wolf": Skill(shakiness=1.12, simulations=3500, foresight=2, style="passer"),
}
"""All but the last, who is `expert`."""


def style_for_a_turn(skill: Skill, rng: np.random.Generator) -> Style:
    style = _STYLES.get(skill.style)
    return style if style and rng.random() < style.often else PLAIN
