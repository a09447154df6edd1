"""The table and the balls, as the kernels hold them."""

from typing import NamedTuple

import numpy as np

from rumpus.physics import GRAVITY
from rumpus.physics.compiling import Struct, inlined
from rumpus.physics.vectors import Vector


class Bed(NamedTuple):
    """The table. The origin is the centre of the bed's surface, and y runs along it."""

    half_length: float
    half_width: float
    wall_height: float
    pocket_length: float
    pocket_depth: float
    radius: float
    ball_restitution: float
    ball_friction: float
    bed_restitution: float
    sliding_friction: float
    rolling_friction: float
    spin_friction: float
    wall_restitution: float
    back_restitution: float
    wall_friction: float
    gravity: float = GRAVITY
    planar: bool = False
    """Drop the vertical velocity after each impact, as flat billiards models do."""


# A solid sphere's moment of inertia is 2/5 m R², and these follow from that.
SPIN_GAIN = 5.0 / 2.0
"""The speed that a push along the surface adds by spin, over what it adds to the centre."""
SLIP_SHARE = 2.0 / 7.0
"""The change in the ball's velocity that stops a slip, as a share of that slip."""

# A ball's phase.
STILL, SLIDING, ROLLING, FLYING, GONE = range(5)

# What can happen to a ball. The log keeps those up to HIT.
INTO_POCKET, BACK_WALL, OFF_TABLE, CROSS_MIDDLE, HIT = range(5)
OUT_OF_POCKET, PHASE_END, LANDING, LEFT_WALL, RIGHT_WALL, LIP = range(5, 11)

_MOTION = ("x", "y", "z", "vx", "vy", "vz", "ax", "ay", "az", "wx", "wy", "wz")

BALL = np.dtype(
    [
        *((name, "f8") for name in _MOTION),
        ("time", "f8"),  # at which the fields above hold
        ("half", "f8"),  # the sign of y
        ("solo_time", "f8"),  # of its next event if no other ball interferes
        *((name, "f8") for name in ("min_x", "max_x", "min_y", "max_y")),  # its extent until then
        ("next_time", "f8"),  # of its next event of any kind
        ("solo_event", "i8"),
        ("partner", "i8"),  # the ball that it meets at next_time, or itself
        ("phase", "i8"),
        ("dawdles", "i8"),  # slow contacts so far, off the bed
        ("grounded", "?"),  # on the bed or the pocket's floor
        ("in_pocket", "?"),  # its centre is past the lip
    ],
    align=True,
)

LOG_ENTRY = np.dtype(
    [
        ("event", "i8"),
        ("ball", "i8"),
        ("other", "i8"),  # in a HIT; otherwise the same ball again
        *((name, "f8") for name in ("time", "x", "y", "other_x", "other_y")),
    ]
)


@inlined
def position(ball: Struct) -> Vector:
    return ball.x, ball.y, ball.z


@inlined
def velocity(ball: Struct) -> Vector:
    return ball.vx, ball.vy, ball.vz


@inlined
def acceleration(ball: Struct) -> Vector:
    return ball.ax, ball.ay, ball.az


@inlined
def spin(ball: Struct) -> Vector:
    return ball.wx, ball.wy, ball.wz
