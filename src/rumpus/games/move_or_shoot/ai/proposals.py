"""Flicks that might be worth trying: at the hole, off a peg, at a guard, or to somewhere safe."""

import numpy as np

from rumpus.bots.search import Rows
from rumpus.core.sides import Side, heading, other, owner
from rumpus.games.move_or_shoot.ai.aiming import glances, grazes, speeds_for, speeds_to_land
from rumpus.games.move_or_shoot.sim.batch import FlickBatch
from rumpus.games.move_or_shoot.sim.intents import MAX_LOFT
from rumpus.physics.compiling import Array
from rumpus.physics.releases import AIM, LOFT, SPEED, aims_at

USUAL_CHIP = 40.0  # degrees

_PASS_SHARE, _SAFE_SHARE, _KNOCK_SHARE = 0.55, 0.1, 0.05
_CHIP_SHARE, _FLIP_SHARE = 0.5, 0.12
"""Their shares of the flicks at the hole."""


def any_flicks(batch: FlickBatch, count: int, rng: np.random.Generator) -> Rows:
    spots = _starting_spots(batch, count, rng)
    if batch.is_lag:
        line = np.full(count, heading(batch.side) * batch.surface.line)
        return _slides(batch, spots, np.column_stack((spots[:, 0], line)), rng)
    shares = np.cumsum((_PASS_SHARE, _SAFE_SHARE, _KNOCK_SHARE))
    off_pegs, away, at_guards, at_hole = np.split(spots, (count * shares).astype(int))
    corner = np.array([batch.surface.half_width, batch.surface.half_length])
    anywhere = rng.uniform(-corner, corner, (len(away), 2))
    for_goal = _at_the_hole if batch.state.rules.direct_goals else _in_off_a_peg
    passing = _passes if batch.area is None else _passes_from_in_hand
    return np.vstack(
        (
            for_goal(batch, at_hole, rng),
            passing(batch, off_pegs, rng),
            _knocks(batch, at_guards, rng),
            _slides(batch, away, anywhere, rng),
        )
    )


def _pegs_of(batch: FlickBatch, side: Side) -> Array:
    return batch.scene.pegs[[owner(peg) == side for peg in batch.pegs]]


def _passes_from_in_hand(batch: FlickBatch, spots: Rows, rng: np.random.Generator) -> Rows:
    """Glances off the pegs near the own line, toward the far one or the hole. Where there is no
    room to put the ball down for that, any pass from the spot."""
    surface, count, ahead = batch.surface, len(spots), heading(batch.side)
    flicks, pegs = _passes(batch, spots, rng), _pegs_of(batch, batch.side)
    if not len(pegs) or batch.area is None:
        return flicks
    run_ups = (ahead * pegs["y"] + surface.line).clip(0) + surface.equipment.pitch
    pegs = pegs[(run_ups * rng.random((count, len(pegs)))).argmin(axis=1)]
    hole = ahead * np.array(surface.hole_of(other(batch.side)))
    across = hole[0] + rng.normal(0, 0.4, count) * surface.half_width
    targets = np.column_stack((across, surface.line * (1 - rng.exponential(0.3, count) - 0.1)))
    targets[rng.random(count) < (0.1 if batch.state.rules.direct_goals else 0.5)] = hole
    places, reaches = (
        np.column_stack((pegs["x"], pegs["y"])),
        pegs["radius"] + batch.scene.plate.radius,
    )
    angles = rng.choice((-1, 1), count) * rng.uniform(6, 32, count)
    beside, aim, slide = grazes(surface, ahead * places, reaches, targets, angles)
    beside = (ahead * beside).round(4)
    fits = batch.area.are_free(beside)
    flicks[fits] = _rows(batch, beside, aim, slide)[fits]
    return flicks


def _knocks(batch: FlickBatch, spots: Rows, rng: np.random.Generator) -> Rows:
    """Hard flicks at the other side's pegs, mostly those near its hole, to send them home."""
    pegs, hole = _pegs_of(batch, other(batch.side)), batch.surface.hole_of(other(batch.side))
    if not len(pegs):
        return _at_the_hole(batch, spots, rng)
    places = np.column_stack((pegs["x"], pegs["y"]))
    picked = (np.hypot(*(places - hole).T) * rng.random((len(spots), len(pegs)))).argmin(axis=1)
    flicks = _slides(batch, spots, places[picked], rng)
    to_spare = pegs["knock_out_speed"][picked] * rng.uniform(1.05, 1.5, len(spots))
    flicks[:, SPEED] = np.hypot(flicks[:, SPEED], to_spare)
    return _within_limits(batch, flicks)


def _passes(batch: FlickBatch, spots: Rows, rng: np.random.Generator) -> Rows:
    """A pass from each spot, mostly glancing off an own peg that is near and ahead."""
    surface, count, ahead = batch.surface, len(spots), heading(batch.side)
    pegs = _pegs_of(batch, batch.side)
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


def are_unlike(flicks: Rows, flick: Rows) -> Array:
    """Which flicks a player would call another shot, and not the same one aimed afresh."""
    return (np.abs(flicks - flick) > (0.03, 0.03, 8, 0.4, 15, 0)).any(axis=1)


def _at_the_hole(batch: FlickBatch, spots: Rows, rng: np.random.Generator) -> Rows:
    hole, radius = batch.surface.hole_of(other(batch.side)), batch.surface.equipment.radius
    targets = hole + rng.normal(0, 0.7 * radius, spots.shape)
    run = np.hypot(*(targets - spots).T) + rng.uniform(-radius, 8 * radius, len(spots))
    trick, lofts = rng.random(len(spots)), 5 * rng.integers(4, int(MAX_LOFT) // 5 + 1, len(spots))
    aim, is_flip = aims_at(spots, targets, heading(batch.side)), trick > 1 - _FLIP_SHARE
    flicks = _rows(batch, spots, aim, run, lofts * (trick < _CHIP_SHARE), is_flip)
    drops_in = (flicks[:, LOFT] > USUAL_CHIP) & (rng.random(len(spots)) < 0.6)
    distance = np.hypot(*(spots[drops_in] - hole).T)
    flicks[drops_in, SPEED] = speeds_to_land(distance, flicks[drops_in, LOFT])
    return _within_limits(batch, flicks)


def _in_off_a_peg(batch: FlickBatch, spots: Rows, rng: np.random.Generator) -> Rows:
    """Glances into the hole, mostly off an own peg that is near it or near the ball."""
    pegs, hole = _pegs_of(batch, batch.side), batch.surface.hole_of(other(batch.side))
    if not len(pegs):
        return _at_the_hole(batch, spots, rng)
    places, equipment = np.column_stack((pegs["x"], pegs["y"])), batch.surface.equipment
    nearness = np.linalg.norm(places - spots[:, None], axis=2) * np.hypot(*(places - hole).T)
    picked = (nearness * rng.random(nearness.shape)).argmin(axis=1)
    reach, holes = pegs["radius"][picked] + equipment.radius, np.tile(hole, (len(spots), 1))
    contacts, slide = glances(equipment, spots, places[picked], reach, holes)
    aim = aims_at(spots, contacts, heading(batch.side))
    lofts = USUAL_CHIP * (rng.random(len(spots)) < _CHIP_SHARE / 2)
    return _rows(batch, spots, aim, slide * rng.uniform(0.9, 1.4, len(spots)), lofts)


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
