"""How to aim a flick so that it ends about where it is wanted. Each function takes arrays."""

import numpy as np

from rumpus.bots.search import Rows
from rumpus.games.move_or_shoot.rules.equipment import Equipment
from rumpus.games.move_or_shoot.rules.surface import Surface
from rumpus.physics import GRAVITY
from rumpus.physics.compiling import Array

_ELBOW_ROOM = 0.002  # m
"""Between a ball that is put down and the peg that it will graze, or the line."""


def speeds_for(distance: Rows, loft: Array, friction: Array, equipment: Equipment) -> Rows:
    """The speed that takes the ball about this far: a flight, one bounce and a slide."""
    level, up = np.cos(np.radians(loft)), np.sin(np.radians(loft))
    bounce = equipment.board_restitution
    after_flight = np.maximum(level - friction * (1 + bounce) * up, 0)
    after_bounce = np.maximum(after_flight - friction * bounce * (1 + bounce) * up, 0)
    reach = 2 * up * (level + bounce * after_flight) + after_bounce**2 / (2 * friction)
    speeds: Rows = np.sqrt(GRAVITY * distance / reach)
    return speeds


def speeds_to_land(distance: Rows, loft: Array) -> Rows:
    """The speed of a chip that first comes down this far away."""
    speeds: Rows = np.sqrt(GRAVITY * distance / np.sin(np.radians(2 * loft)))
    return speeds


def grazes(
    surface: Surface, pegs: Rows, reach: Array, targets: Rows, angles: Rows
) -> tuple[Rows, Rows, Rows]:
    """Passes from in hand that glance off pegs and stop at targets, all as seen from A's end.

    The ball's centre comes within `reach` of the peg's, at an angle to its edge, in degrees: on its
    right if that is positive. Returns where to put the ball, as near the peg as is allowed; the
    aim; and how far so hard a flick would slide with nothing in its way.
    """
    equipment, flank, angle = surface.equipment, np.sign(angles), np.radians(np.abs(angles))
    rebound, along = _leaving(equipment, angle)
    contacts = pegs
    for _ in range(2):  # The way to the target depends a little on where the ball leaves the peg.
        onward = targets - contacts
        edge = np.arctan2(onward[..., 0], onward[..., 1]) - flank * np.arctan2(rebound, along)
        contacts = pegs + np.stack((np.cos(edge), -np.sin(edge)), -1) * (flank * reach)[..., None]
    aim = edge - flank * angle
    to_the_line = (contacts[..., 1] + surface.line + _ELBOW_ROOM) / np.cos(aim).clip(0.1)
    run_up = np.maximum(to_the_line, _ELBOW_ROOM)
    spots = contacts - np.stack((np.sin(aim), np.cos(aim)), -1) * run_up[..., None]
    run_on = np.linalg.norm(targets - contacts, axis=-1) / (along**2 + rebound**2)
    return spots, np.degrees(aim), run_up + run_on


def glances(
    equipment: Equipment, spots: Rows, pegs: Rows, reach: Array, targets: Rows
) -> tuple[Rows, Rows]:
    """Flicks from spots that glance off pegs and stop at targets. Returns the point to aim at, and
    how far so hard a flick would slide with nothing in its way."""
    angles = np.radians(np.arange(1.0, 75))
    rebounds, alongs = _leaving(equipment, angles)
    # As complex numbers, a turn is a quotient.
    spot, peg, target = (each @ (1, 1j) for each in (spots, pegs, targets))
    contact = peg
    for _ in range(3):
        run_up = contact - spot + 1e-9
        turn = np.angle((target - contact) / run_up)
        angle = np.interp(np.abs(turn), angles + np.arctan2(rebounds, alongs), angles)
        contact = peg + reach * np.exp(
            1j * (np.angle(run_up) + np.sign(turn) * (np.pi / 2 + angle))
        )
    kept = np.hypot(*_leaving(equipment, angle))
    slide = np.abs(run_up) + np.abs(target - contact) / kept**2
    return np.column_stack((contact.real, contact.imag)), slide


def _leaving(equipment: Equipment, angle: Rows) -> tuple[Rows, Rows]:
    """The shares of its speed that a ball has away from a peg's edge and along it, after meeting
    it at an angle in radians."""
    rebound = equipment.peg_restitution * np.sin(angle)
    return rebound, np.cos(angle) - equipment.peg_friction * (np.sin(angle) + rebound)
