"""How much room a sliding disc has on its way to a hole. This is geometry, with no motion."""

import math

import numpy as np

from rumpus.physics.compiling import Array, kernel
from rumpus.physics.flicking.bodies import Plate
from rumpus.physics.flicking.impacts import capture_speed

_MOUTH = 0.85
"""The share of a hole's width that is worth aiming at. Nearer its edge, most discs lip out."""


def clear_widths(
    plate: Plate, pegs: Array, hole: tuple[float, float], starts: Array, flown: float = 0.0
) -> Array:
    """For each start, how wide a part of the hole a straight path can reach past the pegs.

    Pegs in the first share `flown` of the path are jumped over.
    """
    widths, from_hole = np.empty(len(starts)), np.ascontiguousarray(starts - np.array(hole))
    places = np.column_stack((pegs["x"] - hole[0], pegs["y"] - hole[1], pegs["radius"]))
    _measure(from_hole, places, plate.radius, _MOUTH * plate.hole_radius, flown, widths)
    return widths


def usual_capture_speed(plate: Plate) -> float:
    """The fastest that a disc drops when it is a little off centre, as most are."""
    in_python = getattr(capture_speed, "py_func", capture_speed)
    return float(in_python(plate.hole_radius / 3, plate.radius, plate.hole_radius))


@kernel
def _measure(
    starts: Array, pegs: Array, radius: float, mouth: float, flown: float, widths: Array
) -> None:
    """Measures what pegs leave of a hole at the origin. Each shadows it from the left or right."""
    for index in range(len(starts)):
        x, y = starts[index, 0], starts[index, 1]
        distance = max(math.sqrt(x * x + y * y), radius)
        left, right = -mouth, mouth
        for peg in range(len(pegs)):
            peg_x, peg_y = pegs[peg, 0], pegs[peg, 1]
            along = 1.0 - (peg_x * x + peg_y * y) / distance**2
            if flown < along < 1.0:
                aside, reach = (peg_x * y - peg_y * x) / distance, pegs[peg, 2] + radius
                if aside > 0.0:
                    right = min(right, (aside - reach) / along)
                else:
                    left = max(left, (aside + reach) / along)
        widths[index] = max(right - left, 0.0)
