"""Weighs a throw or a formation that was played against the best one. See docs/review.md."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from rumpus.core.errors import RumpusError
from rumpus.core.position import Choice
from rumpus.core.simulator import Appraisal, Option, Skill
from rumpus.games.carpetball.ai import strategy
from rumpus.games.carpetball.ai.evaluation import CALIBRATION, ThrowWorth, formation_worth
from rumpus.games.carpetball.rules import referee
from rumpus.games.carpetball.rules.layout import TablePosition, settle
from rumpus.games.carpetball.rules.record import AnyAction, Place, Throw
from rumpus.games.carpetball.sim.batch import ThrowBatch
from rumpus.games.carpetball.sim.intents import ThrowIntent, checked_release

_SIMULATIONS, _TRIES = 2400, 700
"""Fewer than the coach's, since throws at full racks are dear, and the graph waits for them."""


def appraise(
    position: TablePosition, action: AnyAction | None, skill: Skill, seed: int
) -> Appraisal:
    best = strategy.analyse(position, replace(skill, simulations=_SIMULATIONS), seed).choices[0]
    if position.state.phase == "place":
        stood = _formation(position, action, skill) if isinstance(action, Place) else None
        return Appraisal.of(best, stood, has_wobble=False)

    batch = ThrowBatch(position)
    worth = ThrowWorth(position.state, batch, skill)

    def tried(throw: Choice) -> Option:
        throws = np.tile([*throw.values.values()], (_TRIES, 1))
        rng = np.random.default_rng([seed, 1])
        return Option(throw, CALIBRATION.chance_of(worth.of(batch.shaken(throws, 1.0, rng)).mean()))

    played = None
    if isinstance(action, Throw) and action.motion:
        with suppress(RumpusError):  # A file may hold a throw that nobody could have chosen.
            intent = ThrowIntent(type="throw", **action.motion.input.model_dump())
            meant = checked_release(position.layout, batch.thrower, intent)
            played = tried(Choice("throw", meant.model_dump()))
    return Appraisal.of(tried(best.choice), played)


def _formation(position: TablePosition, place: Place, skill: Skill) -> Option:
    balls = settle(position, place, referee.judge(position.state, place)).balls
    places = {ball: balls[ball] for ball in position.state.standing_of(place.by)}
    (chance,) = formation_worth(position, np.array([[*places.values()]]), skill)
    return Option(Choice("place", {"places": places}), chance)
