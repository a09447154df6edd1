"""Finds each ball's next event, by conservative advancement.

The distance from a point to a convex body is a convex function, so with n the present contact
normal the gap stays above gap + (n·v)t + ½(n·a)t². Stepping to that root and repeating cannot
pass through anything.
"""

import math

from rumpus.physics.compiling import Array, Struct, inlined
from rumpus.physics.rolling.bodies import (
    BACK_WALL,
    CROSS_MIDDLE,
    FLYING,
    GONE,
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
from rumpus.physics.rolling.motion import choose_phase, motion_at
from rumpus.physics.rolling.walls import away_from, face_of, ground_height
from rumpus.physics.vectors import Vector, dot, length, plus, time_to_close, travelled

TOUCHING = 1e-9  # m
_CLOSING = -1e-9  # m/s


@inlined
def _safe_step(away: Vector, reach: float, moving: Vector, speeding: Vector) -> float:
    """How long two bodies `away` apart surely stay out of `reach`; 0 if they collide now."""
    distance = length(away)
    gap, rate = distance - reach, dot(away, moving)
    if gap < TOUCHING and rate < _CLOSING * distance:
        return 0.0
    # All three terms are times the distance, which leaves the root as it is and saves dividing.
    return time_to_close(max(gap, TOUCHING) * distance, rate, dot(away, speeding))


@inlined
def _time_to_ball(ball: Struct, other: Struct, reach: float, now: float, horizon: float) -> float:
    (here, moving), (there, other_moving) = motion_at(ball, now), motion_at(other, now)
    away, moving = plus(here, there, -1.0), plus(moving, other_moving, -1.0)
    speeding = plus(acceleration(ball), acceleration(other), -1.0)
    elapsed = 0.0
    while now + elapsed < horizon:
        apart = travelled(away, moving, speeding, elapsed)
        safe = _safe_step(apart, reach, plus(moving, speeding, elapsed), speeding)
        if safe == 0.0:
            return now + elapsed
        elapsed += safe
    return math.inf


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
    face, speeding = face_of(wall, ball, bed), acceleration(ball)
    if ball.phase == FLYING and wall != LIP:
        _offer_crossing(ball, OFF_TABLE, face[0], face[1])
    elapsed = 0.0
    while ball.time + elapsed < ball.solo_time:
        away = away_from(face, travelled(position(ball), velocity(ball), speeding, elapsed))
        safe = _safe_step(away, bed.radius, plus(velocity(ball), speeding, elapsed), speeding)
        if safe == 0.0:
            _offer(ball, wall, elapsed)
            return
        elapsed += safe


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
def _extents_meet(ball: Struct, other: Struct) -> bool:
    across = (ball.min_x <= other.max_x) & (other.min_x <= ball.max_x)
    return bool(across & (ball.min_y <= other.max_y) & (other.min_y <= ball.max_y))


@inlined
def _reaches(ball: Struct, wall: int, bed: Bed) -> bool:
    if wall == LEFT_WALL:
        return bool(ball.min_x <= -bed.half_width)
    if wall == RIGHT_WALL:
        return bool(ball.max_x >= bed.half_width)
    near, far = (ball.min_y, ball.max_y) if ball.half > 0.0 else (-ball.max_y, -ball.min_y)
    if wall == BACK_WALL:
        return bool(ball.in_pocket and far >= bed.half_length + bed.pocket_length)
    return bool(ball.in_pocket and near <= bed.half_length)


@inlined
def _offer_crossings(ball: Struct, bed: Bed) -> None:
    if ball.phase == FLYING:
        _offer_crossing(ball, LANDING, (0.0, 0.0, 1.0), -ground_height(ball, bed))
    outward, inward = (0.0, ball.half, 0.0), (0.0, -ball.half, 0.0)
    if ball.in_pocket:
        _offer_crossing(ball, OUT_OF_POCKET, outward, -bed.half_length)
    else:
        _offer_crossing(ball, INTO_POCKET, inward, bed.half_length)
        _offer_crossing(ball, CROSS_MIDDLE, outward, 0.0)


@inlined
def plan_solo(ball: Struct, bed: Bed) -> None:
    """Choose the ball's phase, and find its next event if no other ball interferes."""
    ball.solo_time, ball.solo_event = ball.time + choose_phase(ball, bed), PHASE_END
    if ball.phase != STILL:
        _offer_crossings(ball, bed)
        mark_extent(ball, bed)
        for wall in (BACK_WALL, LIP, LEFT_WALL, RIGHT_WALL):
            if _reaches(ball, wall, bed):
                _offer_wall(ball, wall, bed)
    mark_extent(ball, bed)


@inlined
def plan_meetings(balls: Array, index: int, bed: Bed, now: float) -> None:
    """Find the ball's next event of any kind. A meeting is noted on one of its two balls only."""
    ball = balls[index]
    ball.next_time, ball.partner = ball.solo_time, -1
    if ball.phase == GONE:
        return
    for other_index in range(len(balls)):
        other = balls[other_index]
        if not _extents_meet(ball, other) or other_index == index:
            continue
        if other.phase == GONE or ball.phase == other.phase == STILL:
            continue
        horizon = min(ball.next_time, other.solo_time)
        meeting = _time_to_ball(ball, other, 2.0 * bed.radius, now, horizon)
        if meeting < ball.next_time:
            ball.next_time, ball.partner = meeting, other_index
