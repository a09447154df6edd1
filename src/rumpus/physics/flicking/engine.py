"""Runs the disc from event to event until it stops, drops or falls off."""

import math

from rumpus.physics import GRAVITY
from rumpus.physics.compiling import Array, Struct, inlined
from rumpus.physics.flicking import bodies
from rumpus.physics.flicking.bodies import (
    AT_REST,
    END_WALL,
    HOLE,
    IN_HOLE,
    LANDING,
    MOVING,
    OFF_BOARD,
    PEG_SIDE,
    SIDE_WALL,
    STOP,
    Plate,
)
from rumpus.physics.flicking.impacts import (
    MIN_HOP_SPEED,
    MIN_SPEED,
    capture_speed,
    land,
    land_on_peg,
    outward,
    strike_far_lip,
    strike_peg,
    strike_rim,
    turn_over,
)
from rumpus.physics.flicking.prediction import bearing, braking, is_flying, next_event
from rumpus.physics.legs import write_leg
from rumpus.physics.vectors import time_to_close

MAX_EVENTS = 1000
MAX_LEGS = 2 * MAX_EVENTS + 2

# How things are shown once they no longer matter.
_FALL_TIME = 0.3  # s
_DROP_TIME = 0.12  # s
_DROP_DEPTH = 1.2  # radii
_PEG_FLIGHT_TIME = 0.3  # s
_PEG_FLIGHT_SPEED = 0.25  # m/s
_PEG_TUMBLE = 2.5 * math.pi  # radians


@inlined
def set_up(disc: Struct, start: Array, flat: bool) -> None:
    vx, vy, vz = start[bodies.START_VX], start[bodies.START_VY], start[bodies.START_VZ]
    speed = math.sqrt(vx**2 + vy**2)
    disc.x, disc.y, disc.z, disc.time = start[bodies.START_X], start[bodies.START_Y], 0.0, 0.0
    disc.heading_x, disc.heading_y = (vx / speed, vy / speed) if speed else (0.0, 1.0)
    disc.speed, disc.vz = max(speed, MIN_SPEED), vz if vz >= MIN_HOP_SPEED else 0.0
    disc.min_y, disc.max_y = disc.y, disc.y
    disc.touched, disc.knocked_out, disc.first_peg, disc.last_peg = 0, 0, -1, -1
    disc.end, disc.flat, disc.turning = MOVING, flat, False
    if start[bodies.START_FLIP] and disc.vz:
        turn_over(disc)


@inlined
def run(
    disc: Struct, plate: Plate, pegs: Array, holes: Array, touches: Array, legs: Array
) -> tuple[int, int]:
    """Runs a flick, and counts its `touches` and `legs`. At the cap, the disc is left MOVING.

    The disc is body 0 and the pegs follow. With an empty `legs`, nothing is kept for watching.
    """
    touch_count, kept = 0, 0
    for _ in range(MAX_EVENTS):
        distance, event, index = next_event(disc, plate, pegs, holes)
        kept = _travel(disc, plate, distance, legs, kept)
        if event == LANDING:
            index = _hole_below(disc, plate, holes)
            event = HOLE if index >= 0 else LANDING

        if event == STOP:
            disc.end = AT_REST
        elif event in (SIDE_WALL, END_WALL):
            kept = _meet_edge(disc, plate, event == SIDE_WALL, legs, kept)
        elif event == LANDING:
            land(disc, plate)
        elif event == HOLE:
            kept = _meet_hole(disc, plate, holes[index], index, legs, kept)
        else:
            if index != disc.last_peg:
                touches[touch_count] = index
                touch_count += 1
            kept = _meet_peg(disc, plate, pegs[index], index, event == PEG_SIDE, legs, kept)
        if disc.end != MOVING:
            break
    return touch_count, kept


@inlined
def _travel(disc: Struct, plate: Plate, distance: float, legs: Array, kept: int) -> int:
    if is_flying(disc):
        return _move(disc, plate, distance / disc.speed, 0.0, GRAVITY, legs, kept)
    slowing = braking(disc, plate)
    duration = min(time_to_close(distance, -disc.speed, slowing), disc.speed / slowing)
    return _move(disc, plate, duration, slowing, 0.0, legs, kept)


@inlined
def _move(
    disc: Struct,
    plate: Plate,
    duration: float,
    slowing: float,
    falling: float,
    legs: Array,
    kept: int,
) -> int:
    x, y = disc.heading_x, disc.heading_y
    if duration == 0.0:
        return kept
    if kept < len(legs):
        centre = disc.x, disc.y, disc.z + 0.5 * plate.radius
        moving = x * disc.speed, y * disc.speed, disc.vz
        tumble = math.pi / duration if disc.turning else 0.0
        spin = -y * tumble, x * tumble, 0.0
        motion = centre, moving, (-x * slowing, -y * slowing, -falling)
        write_leg(legs[kept], 0, (disc.time, disc.time + duration), motion, (spin, spin))
        kept += 1
    distance = (disc.speed - 0.5 * slowing * duration) * duration
    disc.x, disc.y, disc.time = disc.x + x * distance, disc.y + y * distance, disc.time + duration
    disc.z += (disc.vz - 0.5 * falling * duration) * duration
    disc.speed, disc.vz = disc.speed - slowing * duration, disc.vz - falling * duration
    disc.turning = False
    if disc.end == MOVING:
        disc.min_y, disc.max_y = min(disc.min_y, disc.y), max(disc.max_y, disc.y)
    return kept


@inlined
def _meet_edge(disc: Struct, plate: Plate, is_side: bool, legs: Array, kept: int) -> int:
    if max(disc.z, 0.0) < plate.rim_height:
        strike_rim(disc, is_side, plate)
        return kept
    disc.end, left_at = OFF_BOARD, (disc.x, disc.y)
    kept = _move(disc, plate, _FALL_TIME, 0.0, GRAVITY, legs, kept)
    disc.x, disc.y = left_at
    return kept


@inlined
def _hole_below(disc: Struct, plate: Plate, holes: Array) -> int:
    for hole in range(len(holes)):
        if (disc.x - holes[hole, 0]) ** 2 + (disc.y - holes[hole, 1]) ** 2 < plate.hole_radius**2:
            return hole
    return -1


@inlined
def _meet_hole(disc: Struct, plate: Plate, hole: Array, index: int, legs: Array, kept: int) -> int:
    ahead, aside = bearing(disc, hole[0], hole[1])
    disc.z, disc.vz = 0.0, 0.0
    if disc.speed <= capture_speed(aside, plate.radius, plate.hole_radius):
        out_x, out_y = outward(disc, hole[0], hole[1])
        disc.end, disc.heading_x, disc.heading_y = IN_HOLE + index, -out_x, -out_y
        disc.speed = math.sqrt(ahead**2 + aside**2) / _DROP_TIME
        falling = 2.0 * _DROP_DEPTH * plate.radius / _DROP_TIME**2
        return _move(disc, plate, _DROP_TIME, 0.0, falling, legs, kept)
    half_chord = math.sqrt(max(plate.hole_radius**2 - aside**2, 0.0))
    crossing_time = max(ahead + half_chord, 0.0) / disc.speed
    kept = _move(disc, plate, crossing_time, 0.0, 0.0, legs, kept)
    strike_far_lip(disc, hole[0], hole[1], crossing_time, plate)
    return kept


@inlined
def _meet_peg(
    disc: Struct, plate: Plate, peg: Struct, index: int, on_side: bool, legs: Array, kept: int
) -> int:
    disc.touched |= 1 << index
    disc.first_peg, disc.last_peg = index if disc.first_peg < 0 else disc.first_peg, index
    if not on_side:
        land_on_peg(disc, peg, plate)
    elif strike_peg(disc, peg, plate):
        disc.knocked_out |= 1 << index
        if kept < len(legs):
            _write_peg_flight(legs[kept], disc, peg, index)
            kept += 1
    return kept


@inlined
def _write_peg_flight(leg: Struct, disc: Struct, peg: Struct, index: int) -> None:
    """Writes a knocked-out peg's flight: up, away from the disc, and down on its side."""
    x, y = outward(disc, peg.x, peg.y)
    rise = 0.5 * GRAVITY * _PEG_FLIGHT_TIME + (peg.radius - 0.5 * peg.height) / _PEG_FLIGHT_TIME
    moving = -x * _PEG_FLIGHT_SPEED, -y * _PEG_FLIGHT_SPEED, rise
    tumble = _PEG_TUMBLE / _PEG_FLIGHT_TIME
    spin = y * tumble, -x * tumble, 0.0
    motion = (peg.x, peg.y, 0.5 * peg.height), moving, (0.0, 0.0, -GRAVITY)
    write_leg(leg, index + 1, (disc.time, disc.time + _PEG_FLIGHT_TIME), motion, (spin, spin))
