"""One ball between events, in closed form."""

import math

from rumpus.physics.compiling import Struct, inlined
from rumpus.physics.rolling.bodies import (
    FLYING,
    ROLLING,
    SLIDING,
    SLIP_SHARE,
    SPIN_GAIN,
    STILL,
    Bed,
    acceleration,
    position,
    velocity,
)
from rumpus.physics.vectors import Vector, plus, travelled

_NEGLIGIBLE_SPEED = 1e-9  # m/s


@inlined
def slip(ball: Struct, bed: Bed) -> tuple[float, float]:
    """The velocity of the ball's lowest point."""
    return ball.vx - bed.radius * ball.wy, ball.vy + bed.radius * ball.wx


@inlined
def choose_phase(ball: Struct, bed: Bed) -> float:
    """Set the phase and the acceleration from the velocity. Returns how long the phase lasts."""
    if not ball.grounded:
        ball.phase, ball.ax, ball.ay, ball.az = FLYING, 0.0, 0.0, -bed.gravity
        return math.inf
    x, y = slip(ball, bed)
    phase, braking, share = SLIDING, bed.sliding_friction * bed.gravity, SLIP_SHARE
    if x * x + y * y < _NEGLIGIBLE_SPEED**2:
        x, y = ball.vx, ball.vy
        phase, braking, share = ROLLING, bed.rolling_friction * bed.gravity, 1.0
    speed = math.sqrt(x * x + y * y)
    if speed < _NEGLIGIBLE_SPEED:
        halt(ball)
        return math.inf
    ball.phase, ball.ax, ball.ay, ball.az = phase, -braking * x / speed, -braking * y / speed, 0.0
    return share * speed / braking


@inlined
def halt(ball: Struct) -> None:
    ball.phase = STILL
    ball.vx, ball.vy, ball.vz, ball.wx, ball.wy = 0.0, 0.0, 0.0, 0.0, 0.0
    ball.ax, ball.ay, ball.az = 0.0, 0.0, 0.0


@inlined
def end_phase(ball: Struct, bed: Bed) -> None:
    """Sliding becomes rolling and rolling becomes rest, exactly."""
    if ball.phase == ROLLING:
        halt(ball)
    else:
        ball.wx, ball.wy = -ball.vy / bed.radius, ball.vx / bed.radius


@inlined
def spin_after(ball: Struct, bed: Bed, elapsed: float) -> Vector:
    if not ball.grounded:
        return ball.wx, ball.wy, ball.wz
    gain = (SPIN_GAIN if ball.phase == SLIDING else -1.0) / bed.radius * elapsed
    fade = SPIN_GAIN * bed.spin_friction * bed.gravity / bed.radius * elapsed
    upright = math.copysign(max(abs(ball.wz) - fade, 0.0), ball.wz)
    return ball.wx + gain * ball.ay, ball.wy - gain * ball.ax, upright


@inlined
def motion_at(ball: Struct, time: float) -> tuple[Vector, Vector]:
    """The position and the velocity at a time within the present phase."""
    elapsed, speeding = time - ball.time, acceleration(ball)
    return (
        travelled(position(ball), velocity(ball), speeding, elapsed),
        plus(velocity(ball), speeding, elapsed),
    )


@inlined
def advance(ball: Struct, bed: Bed, time: float) -> None:
    ball.wx, ball.wy, ball.wz = spin_after(ball, bed, time - ball.time)
    (ball.x, ball.y, ball.z), (ball.vx, ball.vy, ball.vz) = motion_at(ball, time)
    ball.time = time
