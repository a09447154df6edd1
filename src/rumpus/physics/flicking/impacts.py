"""What pegs, holes and the board do to the disc."""

import math

from rumpus.physics import GRAVITY
from rumpus.physics.compiling import Struct, inlined
from rumpus.physics.flicking.bodies import Plate
from rumpus.physics.flicking.prediction import braking

MIN_SPEED = 0.002  # m/s
"""The contact guard: the disc leaves every contact at least this fast."""
MIN_HOP_SPEED = 0.15  # m/s
MIN_SHEDDING_SPEED = 0.05  # m/s
"""Across and up, off the domed top of a peg, so that the disc never stays there."""

_LIP_ALLOWANCE = 1.626 / 1.313
"""Holmes's limits for a straight putt in m/s: with the bounce off the far lip, and without."""

# Shares of the speed at which the disc meets a peg or a hole's lip.
_KEPT_AFTER_KNOCK_OUT = 0.3
_TURNED_INTO_HOP = 0.3
_LOST_AT_THE_LIP = 0.75
# On the top of a peg: shares of the falling speed, and of the level speed.
_FALL_TURNED_OUTWARD, _FALL_TURNED_LEVEL, _KEPT_ON_A_PEG = 0.5, 0.4, 0.8


@inlined
def _set_velocity(disc: Struct, x: float, y: float) -> None:
    speed = math.sqrt(x * x + y * y)
    if speed > 0.0:
        disc.heading_x, disc.heading_y = x / speed, y / speed
    disc.speed = max(speed, MIN_SPEED)


@inlined
def outward(disc: Struct, x: float, y: float) -> tuple[float, float]:
    """The unit vector from a point to the disc."""
    dx, dy = disc.x - x, disc.y - y
    distance = math.sqrt(dx * dx + dy * dy)
    if distance == 0.0:
        return disc.heading_x, disc.heading_y
    return dx / distance, dy / distance


@inlined
def _split(disc: Struct, x: float, y: float) -> tuple[float, float]:
    """The velocity along a unit vector, and across it."""
    along, across = disc.heading_x * x + disc.heading_y * y, disc.heading_y * x - disc.heading_x * y
    return disc.speed * along, disc.speed * across


@inlined
def _join(disc: Struct, x: float, y: float, along: float, across: float) -> None:
    _set_velocity(disc, along * x - across * y, along * y + across * x)


@inlined
def turn_over(disc: Struct) -> None:
    disc.flat, disc.turning = not disc.flat, True


@inlined
def strike_peg(disc: Struct, peg: Struct, plate: Plate) -> bool:
    """Bounces the disc off a peg. Returns whether the peg is knocked out."""
    x, y = outward(disc, peg.x, peg.y)
    along, across = _split(disc, x, y)
    closing = -along
    knocked_out = bool(closing > peg.knock_out_speed)
    if knocked_out:
        parting = -_KEPT_AFTER_KNOCK_OUT * closing
    else:
        parting = max(plate.peg_restitution * closing, MIN_SPEED)
    _rebound(disc, x, y, (closing, parting), across, plate)
    if closing > plate.flip_speed:
        disc.vz = max(disc.vz, _TURNED_INTO_HOP * (closing - abs(parting)), MIN_HOP_SPEED)
        turn_over(disc)
    return knocked_out


@inlined
def strike_rim(disc: Struct, is_side: bool, plate: Plate) -> None:
    """Bounces the disc off the rim, which is like a peg that never gives way or flips the disc."""
    x = -math.copysign(1.0, disc.heading_x) if is_side else 0.0
    y = 0.0 if is_side else -math.copysign(1.0, disc.heading_y)
    along, across = _split(disc, x, y)
    _rebound(disc, x, y, (-along, max(-plate.peg_restitution * along, MIN_SPEED)), across, plate)


@inlined
def _rebound(
    disc: Struct, x: float, y: float, speeds: tuple[float, float], across: float, plate: Plate
) -> None:
    """Bounces the disc. `speeds` are those of closing and of parting, along the unit vector."""
    closing, parting = speeds
    # Friction can take at most a third of a disc's speed before its edge rolls on the wood.
    drag = min(plate.peg_friction * (closing + parting), abs(across) / 3.0)
    _join(disc, x, y, parting, across - math.copysign(drag, across))


@inlined
def land_on_peg(disc: Struct, peg: Struct, plate: Plate) -> None:
    x, y = outward(disc, peg.x, peg.y)
    falling, speed = abs(disc.vz), disc.speed
    along, across = _split(disc, x, y)
    _join(disc, x, y, along + _FALL_TURNED_OUTWARD * falling, across)
    shed = math.sqrt((_KEPT_ON_A_PEG * speed) ** 2 + (_FALL_TURNED_LEVEL * falling) ** 2)
    disc.speed = max(shed, MIN_SHEDDING_SPEED)
    disc.z, disc.vz = peg.height, max(plate.board_restitution * falling, MIN_SHEDDING_SPEED)


@inlined
def land(disc: Struct, plate: Plate) -> None:
    falling = -disc.vz
    rebound = plate.board_restitution * falling
    disc.z, disc.vz = 0.0, rebound if rebound >= MIN_HOP_SPEED else 0.0
    disc.speed = max(disc.speed - braking(disc, plate) / GRAVITY * (falling + disc.vz), MIN_SPEED)
    if falling > plate.flip_speed and disc.vz > 0.0:
        turn_over(disc)


@inlined
def capture_speed(aside: float, radius: float, hole_radius: float) -> float:
    """The fastest that a ball drops, on a path that passes `aside` from the hole's centre.

    This is the putting model of Holmes (1991), in the form that Penner (2002) gives it, scaled to
    other sizes by the speed at which a ball falls its own radius before it meets the far lip.
    """
    free_fall = (2.0 * hole_radius - radius) * math.sqrt(GRAVITY / (2.0 * radius))
    return _LIP_ALLOWANCE * free_fall * (1.0 - (aside / hole_radius) ** 2)


@inlined
def strike_far_lip(disc: Struct, x: float, y: float, crossing_time: float, plate: Plate) -> None:
    """Turns and slows a disc that skips a hole, the more so the deeper it sank on its way over."""
    depth = min(0.5 * GRAVITY * crossing_time**2 / plate.radius, 1.0)
    out_x, out_y = outward(disc, x, y)
    along, across = _split(disc, out_x, out_y)
    _join(disc, out_x, out_y, max(along * (1.0 - _LOST_AT_THE_LIP * depth), MIN_SPEED), across)
    hop = _TURNED_INTO_HOP * along * math.sqrt(depth)
    disc.vz = hop if hop >= MIN_HOP_SPEED else 0.0
