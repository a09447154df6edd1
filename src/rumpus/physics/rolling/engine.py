"""Runs the balls from event to event until all are still."""

import math

from rumpus.physics.compiling import Array, Struct, inlined
from rumpus.physics.legs import write_leg
from rumpus.physics.rolling.bodies import (
    CROSS_MIDDLE,
    GONE,
    HIT,
    INTO_POCKET,
    LANDING,
    OFF_TABLE,
    OUT_OF_POCKET,
    PHASE_END,
    Bed,
    acceleration,
    position,
    spin,
    velocity,
)
from rumpus.physics.rolling.extents import note_all, note_extent
from rumpus.physics.rolling.impacts import answer_ground, collide, land, strike_wall
from rumpus.physics.rolling.motion import advance, end_phase, halt, spin_after
from rumpus.physics.rolling.prediction import TOUCHING, mark_extent, plan_meetings, plan_solo
from rumpus.physics.vectors import dot

MAX_EVENTS = 50_000
MAX_LEGS = 2 * MAX_EVENTS + 64

# A ball that is wedged in a pocket or perched on others would rattle for ever, so one that dawdles
# is stopped. A slow contact counts for far less higher up, because tipping off a perch takes many.
_DAWDLING_SPEED = 0.25  # m/s
_MAX_DAWDLES = 2000
_SUNK_DAWDLE = 100

_FALL_TIME = 0.45  # s
"""How long a ball that has left the table is still shown."""


@inlined
def set_up(ball: Struct, start: Array, bed: Bed) -> None:
    """Gives a ball on or above the bed its `start`: position, velocity and spin."""
    ball.x, ball.y, ball.z = start[0], start[1], max(start[2], bed.radius)
    ball.vx, ball.vy, ball.vz = start[3], start[4], start[5]
    ball.wx, ball.wy, ball.wz = start[6], start[7], start[8]
    ball.time, ball.half, ball.dawdles = 0.0, math.copysign(1.0, ball.y), 0
    ball.grounded, ball.in_pocket = ball.z < bed.radius + TOUCHING, False
    answer_ground(ball, bed)
    plan_solo(ball, bed)


@inlined
def run(balls: Array, extents: Array, bed: Bed, log: Array, legs: Array) -> tuple[bool, int, int]:
    """Runs a shot. Returns whether all came to rest, and how much of `log` and `legs` it filled.

    With an empty `legs`, nothing is kept for watching.
    """
    logged, legs_kept = 0, 0
    note_all(extents, balls)
    for index in range(len(balls)):
        plan_meetings(balls, extents, index, bed, 0.0)

    for _ in range(MAX_EVENTS):
        first = _earliest(balls)
        now, second = balls[first].next_time, balls[first].partner
        if now == math.inf:
            return True, logged, legs_kept
        ball, other = balls[first], balls[second]
        event = ball.solo_event if second == first else HIT

        legs_kept = _bring_to(now, ball, first, bed, legs, legs_kept)
        legs_kept = _bring_to(now, other, second, bed, legs, legs_kept)
        if event <= HIT:
            _write_entry(log[logged], event, first, second, ball, other)
            logged += 1

        if event == OFF_TABLE:
            legs_kept = _keep_leg(now + _FALL_TIME, ball, first, bed, legs, legs_kept)
            ball.phase, ball.solo_time = GONE, math.inf
            ball.min_x, ball.max_x = math.inf, -math.inf
        elif event == HIT:
            collide(ball, other, bed)
            _replan(ball, bed)
            _replan(other, bed)
        else:
            _resolve_solo(ball, event, bed)
            _replan(ball, bed)

        note_extent(extents, first, ball)
        note_extent(extents, second, other)
        for index in range(len(balls)):
            partner = balls[index].partner
            # One branch, since the processor guesses these badly.
            if (index == first) | (index == second) | (partner == first) | (partner == second):
                plan_meetings(balls, extents, index, bed, now)
    return False, logged, legs_kept


@inlined
def _earliest(balls: Array) -> int:
    earliest, soonest = 0, math.inf
    for index in range(len(balls)):
        if balls[index].next_time < soonest:
            earliest, soonest = index, balls[index].next_time
    return earliest


@inlined
def _bring_to(time: float, ball: Struct, index: int, bed: Bed, legs: Array, kept: int) -> int:
    if time != ball.time:
        kept = _keep_leg(time, ball, index, bed, legs, kept)
        advance(ball, bed, time)
    return kept


@inlined
def _keep_leg(until: float, ball: Struct, index: int, bed: Bed, legs: Array, kept: int) -> int:
    if kept == len(legs):
        return kept
    motion = position(ball), velocity(ball), acceleration(ball)
    spins = spin(ball), spin_after(ball, bed, until - ball.time)
    write_leg(legs[kept], index, (ball.time, until), motion, spins)
    return kept + 1


@inlined
def _write_entry(
    entry: Struct, event: int, first: int, second: int, ball: Struct, other: Struct
) -> None:
    entry.event, entry.time, entry.ball, entry.other = event, ball.time, first, second
    entry.x, entry.y, entry.other_x, entry.other_y = ball.x, ball.y, other.x, other.y


@inlined
def _resolve_solo(ball: Struct, event: int, bed: Bed) -> None:
    if event == PHASE_END:
        end_phase(ball, bed)
    elif event == LANDING:
        land(ball, bed)
    elif event == CROSS_MIDDLE:
        ball.half = -ball.half
    elif event in (INTO_POCKET, OUT_OF_POCKET):
        ball.in_pocket, ball.grounded = event == INTO_POCKET, False
    else:
        strike_wall(ball, event, bed)


@inlined
def _replan(ball: Struct, bed: Bed) -> None:
    is_slow = dot(velocity(ball), velocity(ball)) < _DAWDLING_SPEED**2
    if is_slow and (ball.in_pocket or not ball.grounded):
        ball.dawdles += _SUNK_DAWDLE if ball.z < 0.5 * bed.radius else 1
        if ball.dawdles > _MAX_DAWDLES:
            halt(ball)
            ball.solo_time = math.inf
            mark_extent(ball, bed)
            return
    plan_solo(ball, bed)
