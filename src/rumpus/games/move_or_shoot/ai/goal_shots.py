"""A quick estimate of the chance of a goal with one flick, straight at the hole."""

import numpy as np

from rumpus.bots.search import Rows
from rumpus.core.sides import heading, other
from rumpus.games.move_or_shoot.rules.equipment import Equipment
from rumpus.games.move_or_shoot.sim.batch import WOBBLE, FlickBatch, awkwardness
from rumpus.physics import GRAVITY
from rumpus.physics.compiling import Array
from rumpus.physics.flicking.lanes import clear_widths, usual_capture_speed

USUAL_CHIP = 40.0  # degrees
_CHIP_FLIES = 0.6
"""The share of its way that such a chip spends above the pegs."""


def goal_chances(batch: FlickBatch, balls: Rows, shakiness: float) -> Rows:
    """From each place, by a slide or a chip, whichever is better."""
    if not batch.state.rules.direct_goals:
        return np.zeros(len(balls))
    surface, scene, equipment = batch.surface, batch.scene, batch.surface.equipment
    hole, friction = surface.hole_of(other(batch.side)), equipment.flat_friction
    distance = np.hypot(balls[:, 0] - hole[0], balls[:, 1] - hole[1]).clip(equipment.radius)
    # The ball drops if it reaches the hole and would not have slid further than this past it.
    leeway = usual_capture_speed(scene.plate) ** 2 / (2 * GRAVITY * friction)

    best = np.zeros(len(balls))
    for loft, flown in ((0.0, 0.0), (USUAL_CHIP, _CHIP_FLIES)):
        power = speeds_for(distance, loft, friction, equipment) / equipment.max_speed
        aim, speed, _ = shakiness * awkwardness(loft, False) * WOBBLE.deviations(power)
        width = clear_widths(scene.plate, scene.pegs, hole, balls, flown)
        on_line = _share_within(width, np.radians(aim) * distance)
        best = np.maximum(
            best, on_line * _share_within(leeway, 2 * speed * distance) * (power <= 1)
        )
    chances: Rows = best * (heading(batch.side) * balls[:, 1] <= surface.line)
    return chances


def speeds_for(distance: Rows, loft: Array, friction: Array, equipment: Equipment) -> Rows:
    """The speed that takes the ball about this far: a flight, one bounce and a slide."""
    level, up = np.cos(np.radians(loft)), np.sin(np.radians(loft))
    bounce = equipment.board_restitution
    after_flight = np.maximum(level - friction * (1 + bounce) * up, 0)
    after_bounce = np.maximum(after_flight - friction * bounce * (1 + bounce) * up, 0)
    reach = 2 * up * (level + bounce * after_flight) + after_bounce**2 / (2 * friction)
    speeds: Rows = np.sqrt(GRAVITY * distance / reach)
    return speeds


def _share_within(width: Array, deviation: Rows) -> Rows:
    """Of a normal spread, in a window about its middle. tanh is within 0.04 of the exact erf."""
    shares: Rows = np.tanh(0.425 * width / deviation)
    return shares
