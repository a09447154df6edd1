"""Measures how well a shot's legs keep to the laws, without using the engine's own predictions.

Two bodies cannot close faster than their speeds allow, so stepping by gap over speed finds every
overlap, to within RESOLUTION.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from rumpus.physics import GRAVITY
from rumpus.physics.flicking import bodies as flicking
from rumpus.physics.rolling import bodies as rolling

RESOLUTION = 1e-5  # metres


class Findings(NamedTuple):
    overlap: float
    """The deepest, in metres."""
    escaped: bool
    """Something is outside the table and was not reported as off it."""
    has_nan: bool


@njit(nogil=True)
def _at(leg, time):
    t = min(max(time - leg.start, 0.0), leg.duration)
    p, v, a = leg.position, leg.velocity, leg.acceleration
    return (
        p[0] + (v[0] + a[0] * t / 2) * t,
        p[1] + (v[1] + a[1] * t / 2) * t,
        p[2] + (v[2] + a[2] * t / 2) * t,
    )


@njit(nogil=True)
def _top_speed(leg):
    v, a, t = leg.velocity, leg.acceleration, leg.duration
    at_end = (v[0] + a[0] * t) ** 2 + (v[1] + a[1] * t) ** 2 + (v[2] + a[2] * t) ** 2
    return np.sqrt(max(v[0] ** 2 + v[1] ** 2 + v[2] ** 2, at_end)) + 1e-12


@njit(nogil=True)
def _deepest_between_balls(legs, reach):
    deepest = 0.0
    for index in range(len(legs)):
        one = legs[index]
        for other in legs[:index]:
            time = max(one.start, other.start)
            end = min(one.start + one.duration, other.start + other.duration)
            if one.body == other.body or time > end:
                continue
            speed = _top_speed(one) + _top_speed(other)
            while time <= end:
                (x, y, z), (u, v, w) = _at(one, time), _at(other, time)
                gap = np.sqrt((x - u) ** 2 + (y - v) ** 2 + (z - w) ** 2) - reach
                deepest = max(deepest, -gap)
                time += (max(gap, 0.0) + RESOLUTION) / speed
    return deepest


@njit(nogil=True)
def _gap_to_table(x, y, z, bed):
    above_walls = max(z - bed.wall_height, 0.0)
    to_side = np.hypot(max(bed.half_width - abs(x), 0.0), above_walls)
    to_back = np.hypot(max(bed.half_length + bed.pocket_length - abs(y), 0.0), above_walls)
    to_bed = np.hypot(max(abs(y) - bed.half_length, 0.0), max(z, 0.0))
    return min(to_side, to_back) - bed.radius, min(to_bed, z + bed.pocket_depth) - bed.radius


@njit(nogil=True)
def _deepest_in_table(legs, bed):
    deepest = 0.0
    for leg in legs:
        time, speed = leg.start, _top_speed(leg)
        is_level = leg.velocity[2] == 0.0 and leg.acceleration[2] == 0.0
        while time <= leg.start + leg.duration:
            x, y, z = _at(leg, time)
            to_walls, to_ground = _gap_to_table(x, y, z, bed)
            deepest = max(deepest, -to_walls, -to_ground)
            if is_level:  # It stays as high above the ground, and can only meet the bed's end.
                to_ground = abs(y) - bed.half_length - bed.radius if z < 0.0 else np.inf
            time += (max(min(to_walls, to_ground), 0.0) + RESOLUTION) / speed
    return deepest


def legs_in_play(shot):
    """Every ball's legs from start to end, without the fall of one that has left the table."""
    legs, log, balls = shot.legs, shot.log, shot.balls
    ends = np.full(len(balls), np.inf)
    gone = log[log["event"] == rolling.OFF_TABLE]
    ends[gone["ball"]] = gone["time"]
    resting = np.zeros(len(balls), legs.dtype)
    resting["body"], resting["start"], resting["duration"] = range(len(balls)), balls["time"], 1e6
    resting["position"] = np.column_stack((balls["x"], balls["y"], balls["z"]))
    every = np.concatenate((legs, resting))
    return every[every["start"] < ends[every["body"]]]


def audit_throw(shot, bed) -> Findings:
    legs = legs_in_play(shot)
    if np.isnan(legs.view(np.float64).reshape(len(legs), len(legs.dtype.names) + 10)[:, 1:]).any():
        return Findings(0.0, escaped=False, has_nan=True)
    overlap = max(_deepest_between_balls(legs, 2 * bed.radius), _deepest_in_table(legs, bed))
    inside = (bed.half_width, bed.half_length + bed.pocket_length)
    stayed = shot.balls[shot.balls["phase"] != rolling.GONE]
    escaped = (
        (abs(stayed["x"]) > inside[0])
        | (abs(stayed["y"]) > inside[1])
        | (stayed["phase"] != rolling.STILL)
    )
    return Findings(overlap, bool(escaped.any()), has_nan=False)


def energy(legs, time, radius):
    """Of all the balls just after a time, in joules a kilogram. One that has left keeps its own."""
    begun = legs[legs["start"] <= time][::-1]
    # Each ball's latest leg. Rounding can make the one before it seem to last a moment longer.
    now = begun[np.unique(begun["body"], return_index=True)[1]]
    elapsed = np.minimum(time - now["start"], now["duration"])[:, None]
    velocity = now["velocity"] + now["acceleration"] * elapsed
    height = (now["position"] + (now["velocity"] + velocity) / 2 * elapsed)[:, 2]
    spin = now["spin"] + (now["final_spin"] - now["spin"]) * elapsed / now["duration"][:, None]
    return (velocity**2).sum() / 2 + radius**2 * (spin**2).sum() / 5 + GRAVITY * height.sum()


@njit(nogil=True)
def _deepest_in_pegs(legs, pegs, knocked_out_at, radius):
    deepest = 0.0
    for leg in legs:
        time, speed = leg.start, _top_speed(leg)
        while leg.body == 0 and time <= leg.start + leg.duration:
            x, y, z = _at(leg, time)
            z -= radius / 2
            nearest = np.inf
            for index, peg in enumerate(pegs):
                if time <= knocked_out_at[index]:
                    beside = np.hypot(x - peg.x, y - peg.y) - peg.radius - radius
                    nearest = min(nearest, max(beside, z - peg.height))
            deepest = max(deepest, -nearest, -z)
            time += (max(nearest, 0.0) + RESOLUTION) / speed
    return deepest


def audit_flick(flick, scene) -> Findings:
    legs, disc, plate = flick.legs, flick.disc, scene.plate
    numbers = legs.view(np.float64).reshape(len(legs), len(legs.dtype.names) + 10)[:, 1:]
    if np.isnan(numbers).any() or np.isnan(disc["x"] + disc["y"]):
        return Findings(0.0, escaped=False, has_nan=True)
    knocked_out_at, flying_pegs = np.full(len(scene.pegs), np.inf), legs[legs["body"] > 0]
    knocked_out_at[flying_pegs["body"] - 1] = flying_pegs["start"]
    at_rest = disc["end"] == flicking.AT_REST
    # The last leg of any other flick is its fall off the board or into a hole.
    overlap = _deepest_in_pegs(
        legs if at_rest else legs[:-1], scene.pegs, knocked_out_at, plate.radius
    )
    outside = abs(disc["x"]) > plate.half_width or abs(disc["y"]) > plate.half_length
    over_hole = any(
        np.hypot(disc["x"] - x, disc["y"] - y) < plate.hole_radius - RESOLUTION
        for x, y in scene.holes
    )
    return Findings(
        overlap, bool(at_rest and (outside or over_hole or disc["z"] != 0)), has_nan=False
    )
