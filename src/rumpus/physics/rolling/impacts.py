"""Instantaneous impulses, with restitution and Coulomb friction. All are per unit of mass."""

from rumpus.physics.compiling import Struct, inlined
from rumpus.physics.rolling.bodies import (
    BACK_WALL,
    LIP,
    SLIP_SHARE,
    SPIN_GAIN,
    Bed,
    acceleration,
    position,
    spin,
    velocity,
)
from rumpus.physics.rolling.walls import contact_normal, ground_height
from rumpus.physics.vectors import Vector, cross, dot, inverse_length, length, plus, scaled

# The contact guard. Bodies that are pressed together would bounce infinitely often, so they part
# at no less than this speed, and fast enough to stay apart for twice this time.
MIN_PARTING_SPEED = 0.002  # m/s
MIN_PARTING_TIME = 0.0025  # s

MIN_HOP_SPEED = 0.1  # m/s
"""A slower hop would be under half a millimetre high, and the carpet swallows it."""

_UP = (0.0, 0.0, 1.0)


@inlined
def _impulse(
    normal: Vector, moving: Vector, parting: float, friction: float, share: float
) -> Vector:
    """The impulse at a contact `moving` at a relative velocity. `share` is ½ between two balls."""
    rate = dot(normal, moving)
    push = share * (parting - rate)
    slip = plus(moving, normal, -rate)
    # Friction is capped where it stops the slip.
    grip, drag = friction * push, share * SLIP_SHARE
    if drag * drag * dot(slip, slip) > grip * grip:
        drag = grip / length(slip)
    return plus(scaled(normal, push), slip, -drag)


@inlined
def _parting_speed(normal: Vector, moving: Vector, speeding: Vector, restitution: float) -> float:
    guard = max(MIN_PARTING_SPEED, -dot(normal, speeding) * MIN_PARTING_TIME)
    return max(-restitution * dot(normal, moving), guard)


@inlined
def _contact_velocity(ball: Struct, normal: Vector, bed: Bed) -> Vector:
    """The velocity of the point of the ball that is opposite `normal`."""
    return plus(velocity(ball), cross(spin(ball), normal), -bed.radius)


@inlined
def _apply(ball: Struct, normal: Vector, impulse: Vector, bed: Bed) -> None:
    ball.vx, ball.vy, ball.vz = plus(velocity(ball), impulse, 1.0)
    ball.wx, ball.wy, ball.wz = plus(spin(ball), cross(normal, impulse), -SPIN_GAIN / bed.radius)


@inlined
def land(ball: Struct, bed: Bed) -> None:
    rebound = -bed.bed_restitution * ball.vz
    ball.grounded = rebound < MIN_HOP_SPEED
    if ball.grounded:
        rebound = 0.0
    if ball.vz < 0.0:
        moving = _contact_velocity(ball, _UP, bed)
        _apply(ball, _UP, _impulse(_UP, moving, rebound, bed.sliding_friction, 1.0), bed)
    ball.z, ball.vz = ground_height(ball, bed), rebound


@inlined
def answer_ground(ball: Struct, bed: Bed) -> None:
    """A ball on the ground that was given a vertical velocity bounces, hops or stays."""
    if not ball.grounded:
        return
    if bed.planar or 0.0 <= ball.vz < MIN_HOP_SPEED:
        ball.vz = 0.0
    elif ball.vz < 0.0:
        land(ball, bed)
    else:
        ball.grounded = False


@inlined
def strike_wall(ball: Struct, wall: int, bed: Bed) -> None:
    restitution, friction = bed.wall_restitution, bed.wall_friction
    if wall == BACK_WALL:
        restitution = bed.back_restitution
    elif wall == LIP:
        restitution, friction = bed.bed_restitution, bed.sliding_friction
    normal = contact_normal(wall, ball, bed)
    moving = _contact_velocity(ball, normal, bed)
    parting = _parting_speed(normal, moving, acceleration(ball), restitution)
    _apply(ball, normal, _impulse(normal, moving, parting, friction, 1.0), bed)
    answer_ground(ball, bed)


@inlined
def collide(ball: Struct, other: Struct, bed: Bed) -> None:
    away = plus(position(ball), position(other), -1.0)
    normal = scaled(away, inverse_length(away))
    opposite = scaled(normal, -1.0)
    moving = plus(
        _contact_velocity(ball, normal, bed), _contact_velocity(other, opposite, bed), -1.0
    )
    speeding = plus(acceleration(ball), acceleration(other), -1.0)
    parting = _parting_speed(normal, moving, speeding, bed.ball_restitution)
    impulse = _impulse(normal, moving, parting, bed.ball_friction, 0.5)
    _apply(ball, normal, impulse, bed)
    _apply(other, opposite, scaled(impulse, -1.0), bed)
    answer_ground(ball, bed)
    answer_ground(other, bed)
