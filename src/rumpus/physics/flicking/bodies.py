"""The board, the pegs and the half ball, as the kernels hold them."""

from typing import NamedTuple

import numpy as np


class Plate(NamedTuple):
    """The board and its ball. The origin is the centre of the board's surface."""

    half_width: float
    half_length: float
    radius: float
    hole_radius: float
    flat_friction: float
    round_friction: float
    peg_restitution: float
    peg_friction: float
    board_restitution: float
    flip_speed: float
    rim_height: float = 0.0


# The columns of a flick's start. With START_FLIP at 1, the disc turns over as it leaves.
START_X, START_Y, START_VX, START_VY, START_VZ, START_FLIP = range(6)

PEG = np.dtype([(name, "f8") for name in ("x", "y", "radius", "height", "knock_out_speed")])

# How a flick ends. Hole number n is IN_HOLE + n.
MOVING, AT_REST, OFF_BOARD, IN_HOLE = range(4)

# What ends a leg.
STOP, LANDING, END_WALL, SIDE_WALL, HOLE, PEG_SIDE, PEG_TOP = range(7)

DISC = np.dtype(
    [
        *((name, "f8") for name in ("x", "y", "z", "time")),
        *((name, "f8") for name in ("heading_x", "heading_y", "speed", "vz")),
        *((name, "f8") for name in ("min_y", "max_y")),  # over the whole flick
        ("touched", "i8"),  # a bit for each peg
        ("knocked_out", "i8"),
        ("first_peg", "i2"),  # or -1
        ("last_peg", "i2"),
        ("end", "i2"),
        ("flat", "?"),  # flat side down
        ("turning", "?"),  # it turns over during the present leg
    ],
    align=True,
)
