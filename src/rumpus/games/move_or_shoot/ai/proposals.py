"""Flicks that might be worth trying: at the hole, off a peg, or to somewhere safe."""

import math
from functools import partial

import numpy as np

from rumpus.bots.search import Rows
from rumpus.core.models import Point
from rumpus.core.sides import heading, other, owner
from rumpus.games.move_or_shoot.rules.equipment import Equipment
from rumpus.games.move_or_shoot.sim.batch import WOBBLE, FlickBatch, awkwardness
from rumpus.games.move_or_shoot.sim.intents import MAX_LOFT
from rumpus.physics import GRAVITY
from rumpus.physics.compiling import Array
from rumpus.physics.flicking.lanes import clear_widths, usual_capture_speed
from rumpus.physics.releases import AIM, SPEED, aims_at

USUAL_CHIP = 40.0  # degrees
_CHIP_FLIES = 0.6
"""The share of its way that such a chip spends above the pegs."""


def goal_chances(batch: FlickBatch, balls: Rows, shakiness: float) -> Rows:
    """The chance of a direct goal from each place, by a slide or a chip, whichever is better."""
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
    """The share of a normal spread in a central window. tanh is within 0.04 of the exact erf."""
    shares: Rows = np.tanh(0.425 * width / deviation)
    return shares


_PASS_SHARE, _SAFE_SHARE = 0.6, 0.12
_CHIP_SHARE, _FLIP_SHARE = 0.3, 0.2
"""Their shares of the flicks at the hole."""


def any_flicks(batch: FlickBatch, count: int, rng: np.random.Generator) -> Rows:
    spots = _starting_spots(batch, count, rng)
    if batch.is_lag:
        line = np.full(count, heading(batch.side) * batch.surface.line)
        return _slides(batch, spots, np.column_stack((spots[:, 0], line)), rng)
    passing, safe = int(count * _PASS_SHARE), int(count * _SAFE_SHARE)
    off_pegs, away, at_hole = np.split(spots, [passing, passing + safe])
    corner = np.array([batch.surface.half_width, batch.surface.half_length])
    anywhere = rng.uniform(-corner, corner, (safe, 2))
    for_goal = _at_the_hole if batch.state.rules.direct_goals else _in_off_a_peg
    return np.vstack(
        (
            for_goal(batch, at_hole, rng),
            passes(batch, off_pegs, rng),
            _slides(batch, away, anywhere, rng),
        )
    )


def passes(batch: FlickBatch, spots: Rows, rng: np.random.Generator) -> Rows:
    """A pass from each spot, mostly glancing off an own peg that is near and ahead."""
    surface, count, ahead = batch.surface, len(spots), heading(batch.side)
    pegs = batch.scene.pegs[[owner(peg) == batch.side for peg in batch.pegs]]
    if not len(pegs):
        return _at_the_hole(batch, spots, rng)
    across, along = pegs["x"] - spots[:, :1], pegs["y"] - spots[:, 1:]
    distances, reaches = np.hypot(across, along), pegs["radius"] + surface.equipment.radius
    is_behind = ahead * along < -reaches
    reluctance = distances * rng.uniform(0.15, 1, distances.shape) + is_behind * surface.half_length
    picked = reluctance.argmin(axis=1)

    peg_places = np.column_stack((pegs["x"], pegs["y"]))[picked]
    to_peg = distances[np.arange(count), picked]
    thinness = rng.choice((-1, 1), count) * rng.random(count) ** 0.3
    glance = np.arcsin(thinness * np.minimum(reaches[picked] / to_peg.clip(1e-9), 1))
    to_hole = np.hypot(*(peg_places - surface.hole_of(other(batch.side))).T)
    # A thick contact takes more of the speed away.
    run_on = to_hole * rng.uniform(0.15, 1.1, count) / (0.4 + 0.6 * thinness**2)
    aim = aims_at(spots, peg_places, ahead) + np.degrees(glance)
    return _rows(batch, spots, aim, to_peg + run_on)


def neighbours(batch: FlickBatch, flicks: Rows, rng: np.random.Generator) -> Rows:
    varied = flicks.copy()
    varied[:, AIM] += rng.normal(0, 1.0, len(flicks))
    varied[:, SPEED] *= rng.normal(1, 0.03, len(flicks))
    return _within_limits(batch, varied)


def _at_the_hole(batch: FlickBatch, spots: Rows, rng: np.random.Generator) -> Rows:
    hole, radius = batch.surface.hole_of(other(batch.side)), batch.surface.equipment.radius
    return _toward(batch, spots, hole, (-radius, 2 * radius), 0.4, rng)


def _in_off_a_peg(batch: FlickBatch, spots: Rows, rng: np.random.Generator) -> Rows:
    """Slides and chips at the own peg that is nearest the hole."""
    hole = batch.surface.hole_of(other(batch.side))
    own = (space for space, peg in batch.state.peg_on.items() if owner(peg) == batch.side)
    cushion = min(map(batch.surface.centre_of, own), key=partial(math.dist, hole), default=hole)
    gap = math.dist(cushion, hole)
    return _toward(batch, spots, cushion, (gap / 2, 3 * gap), 1.2, rng)


def _toward(
    batch: FlickBatch,
    spots: Rows,
    at: Point,
    run_on: tuple[float, float],
    scatter: float,
    rng: np.random.Generator,
) -> Rows:
    """Flicks at a place. `scatter` is in ball radii, and `run_on` in metres past the target."""
    count, radius = len(spots), batch.surface.equipment.radius
    targets = at + rng.normal(0, scatter * radius, (count, 2))
    distance = np.hypot(*(targets - spots).T) + rng.uniform(*run_on, count)
    trick = rng.random(count)
    loft = np.where(trick < _CHIP_SHARE, 5 * rng.integers(4, int(MAX_LOFT) // 5 + 1, count), 0)
    aim = aims_at(spots, targets, heading(batch.side))
    return _rows(batch, spots, aim, distance, loft, flip=trick > 1 - _FLIP_SHARE)


def _slides(batch: FlickBatch, spots: Rows, targets: Rows, rng: np.random.Generator) -> Rows:
    distance = np.hypot(*(targets - spots).T) * rng.uniform(0.96, 1.04, len(spots))
    return _rows(batch, spots, aims_at(spots, targets, heading(batch.side)), distance)


def _rows(
    batch: FlickBatch, spots: Rows, aim: Rows, distance: Rows, loft: Array = 0, flip: Array = False
) -> Rows:
    equipment = batch.surface.equipment
    friction = np.where(flip != batch.scene.flat, equipment.flat_friction, equipment.round_friction)
    speed = speeds_for(distance.clip(0), loft, friction, equipment)
    rows = np.column_stack((spots, *np.broadcast_arrays(aim, speed, loft, flip)))
    return _within_limits(batch, rows)


def _within_limits(batch: FlickBatch, flicks: Rows) -> Rows:
    flicks[:, AIM] = ((flicks[:, AIM] + 180) % 360 - 180).round(2)
    flicks[:, SPEED] = flicks[:, SPEED].round(3).clip(*batch.ranges["speed"])
    return flicks


def _starting_spots(batch: FlickBatch, count: int, rng: np.random.Generator) -> Rows:
    area, usual = batch.area, (batch.plain["x"], batch.plain["y"])
    if area is None:
        return np.tile(usual, (count, 1))
    # Mostly near the line, which is nearest to everything worth hitting.
    depth = (area.y[1] - area.y[0]) * rng.random(count) ** 4
    y = -heading(batch.side) * (batch.surface.line + depth)
    spots = np.column_stack((rng.uniform(*area.x, count), y)).round(4)
    spots[~area.are_free(spots)] = usual
    return spots
