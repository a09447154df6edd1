"""Finds each ball's next event: with a plane in closed form, and otherwise by conservative
advancement, which steps to the root of a parabola that lies below the true gap. So nothing can pass
through anything.
"""

import math

from rumpus.physics.bit_sets import LANES, lowest_bit
from rumpus.physics.compiling import Array, Struct, inlined
from rumpus.physics.rolling.bodies import (
    BACK_WALL,
    CROSS_MIDDLE,
    FLYING,
    INTO_POCKET,
    LANDING,
    LEFT_WALL,
    LIP,
    OFF_TABLE,
    OUT_OF_POCKET,
    PHASE_END,
    RIGHT_WALL,
    STILL,
    Bed,
    acceleration,
    position,
    velocity,
)
from rumpus.physics.rolling.extents import near
from rumpus.physics.rolling.motion import choose_phase, motion_at
from rumpus.physics.rolling.walls import face_of, ground_height
from rumpus.physics.vectors import Vector, dot, plus, time_to_close, travelled

TOUCHING = 1e-9  # m
_CLOSING = -1e-9  # m/s


@inlined
def _time_to_touch(
    away: Vector, moving: Vector, speeding: Vector, reach: float, horizon: float
) -> float:
    """When a point comes within `reach` of the origin, or infinity if not before `horizon`."""
    elapsed = 0.0
    while elapsed < horizon:
        gap, rate = 0.5 * (dot(away, away) - reach * reach), dot(away, moving)
        if gap < TOUCHING * reach and rate < _CLOSING * reach:
            return elapsed
        # The squared distance is a quartic. Its last term is positive, and the one before is
        # taken at its worst until the horizon.
        slowing = min(dot(moving, speeding), 0.0) * (horizon - elapsed)
        bending = dot(away, speeding) + max(dot(moving, moving) + slowing, 0.0)
        step = time_to_close(max(gap, TOUCHING * reach), rate, bending)
        away, moving = travelled(away, moving, speeding, step), plus(moving, speeding, step)
        elapsed += step
    return math.inf


@inlined
def _time_to_ball(ball: Struct, other: Struct, reach: float, now: float, horizon: float) -> float:
    (here, moving), (there, other_moving) = motion_at(ball, now), motion_at(other, now)
    away, moving = plus(here, there, -1.0), plus(moving, other_moving, -1.0)
    speeding = plus(acceleration(ball), acceleration(other), -1.0)
    return now + _time_to_touch(away, moving, speeding, reach, horizon - now)


@inlined
def _offer(ball: Struct, event: int, delay: float) -> None:
    if ball.time + delay < ball.solo_time:
        ball.solo_time, ball.solo_event = ball.time + delay, event


@inlined
def _offer_crossing(ball: Struct, event: int, normal: Vector, offset: float) -> None:
    """The ball's centre passes through a plane, from the side that the normal points to."""
    gap = max(dot(normal, position(ball)) + offset, 0.0)
    rate, speeding = dot(normal, velocity(ball)), dot(normal, acceleration(ball))
    _offer(ball, event, time_to_close(gap, rate, speeding))


@inlined
def _offer_wall(ball: Struct, wall: int, bed: Bed) -> None:
    """Its flat face, and its top edge if the ball is ever above that."""
    normal, offset, top = face_of(wall, ball, bed)
    if ball.phase == FLYING and wall != LIP:
        _offer_crossing(ball, OFF_TABLE, normal, offset)
    clear, above = dot(normal, position(ball)) + offset, ball.z - top
    rate, speeding = dot(normal, velocity(ball)), dot(normal, acceleration(ball))
    gap = clear - bed.radius
    is_now = gap < TOUCHING and rate < _CLOSING
    delay = 0.0 if is_now else time_to_close(max(gap, TOUCHING), rate, speeding)
    if delay < math.inf and above + (ball.vz + 0.5 * ball.az * delay) * delay <= 0.0:
        _offer(ball, wall, delay)
    if 2.0 * bed.gravity * above + max(ball.vz, 0.0) ** 2 > 0.0:
        away, moving = (clear, 0.0, above), (rate, 0.0, ball.vz)
        horizon = ball.solo_time - ball.time
        touch = _time_to_touch(away, moving, (speeding, 0.0, ball.az), bed.radius, horizon)
        _offer(ball, wall, touch)


@inlined
def _span(at: float, rate: float, speeding: float, duration: float) -> tuple[float, float]:
    """The least and the most that one coordinate can be during the coming time."""
    end = at + (rate + 0.5 * speeding * duration) * duration
    # A parabola lies within the triangle of its two ends and the meeting of their tangents.
    corner = at + 0.5 * rate * duration
    return min(at, corner, end), max(at, corner, end)


@inlined
def mark_extent(ball: Struct, bed: Bed) -> None:
    """Box in all of the ball until its next solo event. Most contacts are ruled out by that."""
    duration = 0.0 if ball.phase == STILL else ball.solo_time - ball.time
    reach = bed.radius + 2.0 * TOUCHING
    low, high = _span(ball.x, ball.vx, ball.ax, duration)
    ball.min_x, ball.max_x = low - reach, high + reach
    low, high = _span(ball.y, ball.vy, ball.ay, duration)
    ball.min_y, ball.max_y = low - reach, high + reach


@inlined
def _from_the_middle(ball: Struct) -> tuple[float, float]:
    """The near and the far end of the ball's extent along the table."""
    return (ball.min_y, ball.max_y) if ball.half > 0.0 else (-ball.max_y, -ball.min_y)


@inlined
def _reaches(ball: Struct, wall: int, bed: Bed) -> bool:
    if wall == LEFT_WALL:
        return bool(ball.min_x <= -bed.half_width)
    if wall == RIGHT_WALL:
        return bool(ball.max_x >= bed.half_width)
    nearest, furthest = _from_the_middle(ball)
    if wall == BACK_WALL:
        return bool(ball.in_pocket and furthest >= bed.half_length + bed.pocket_length)
    return bool(ball.in_pocket and nearest <= bed.half_length)


@inlined
def _offer_crossings(ball: Struct, bed: Bed) -> None:
    outward, inward = (0.0, ball.half, 0.0), (0.0, -ball.half, 0.0)
    nearest, furthest = _from_the_middle(ball)
    if ball.in_pocket and nearest <= bed.half_length - bed.radius:
        _offer_crossing(ball, OUT_OF_POCKET, outward, -bed.half_length)
    if not ball.in_pocket and furthest >= bed.half_length + bed.radius:
        _offer_crossing(ball, INTO_POCKET, inward, bed.half_length)
    if not ball.in_pocket and nearest <= -bed.radius:
        _offer_crossing(ball, CROSS_MIDDLE, outward, 0.0)


@inlined
def plan_solo(ball: Struct, bed: Bed) -> None:
    """Choose the ball's phase, and find its next event if no other ball interferes."""
    ball.solo_time, ball.solo_event = ball.time + choose_phase(ball, bed), PHASE_END
    if ball.phase != STILL:
        if ball.phase == FLYING:
            _offer_crossing(ball, LANDING, (0.0, 0.0, 1.0), -ground_height(ball, bed))
        mark_extent(ball, bed)
        _offer_crossings(ball, bed)
        for wall in (BACK_WALL, LIP, LEFT_WALL, RIGHT_WALL):
            if _reaches(ball, wall, bed):
                _offer_wall(ball, wall, bed)
    mark_extent(ball, bed)


@inlined
def plan_meetings(balls: Array, extents: Array, index: int, bed: Bed, now: float) -> None:
    """Find the ball's next event of any kind. A meeting is noted on one of its two balls only."""
    ball = balls[index]
    soonest, partner = ball.solo_time, index
    for number in range(len(extents)):
        others = near(extents, number, index, ball)
        while others:
            other_index, others = number * LANES + lowest_bit(others), others & (others - 1)
            other = balls[other_index]
            if ball.phase == other.phase == STILL:
                continue
            horizon = min(soonest, other.solo_time)
            meeting = _time_to_ball(ball, other, 2.0 * bed.radius, now, horizon)
            if meeting < soonest:
                soonest, partner = meeting, other_index
    ball.next_time, ball.partner = soonest, partner
