"""`Area.nearest_free`, compiled, for many games at once. A test holds the two equal."""

import math
from collections.abc import Sequence

import numpy as np

from rumpus.core.areas import SEARCH_STEP, Area
from rumpus.physics.compiling import Array, inlined, kernel

Box = tuple[float, float, float, float]
"""The least and the most x, and then y."""


def places_in(areas: Sequence[Area], sides: Array, shares: Array, obstacles: Array) -> Array:
    """For each game, the free place in its side's area for two numbers from -1 to 1: left to
    right, and back to front. Each game has its own obstacles, as rows of x, y and clearance."""
    places, boxes = np.empty((len(sides), 2)), np.array([[*each.x, *each.y] for each in areas])
    for side, (area, ahead) in enumerate(zip(areas, (1, -1), strict=True)):
        for axis, ends in enumerate((area.x, area.y)):
            places[sides == side, axis] = np.interp(
                ahead * shares[sides == side, axis], (-1, 1), ends
            )
    _free_all(places, boxes[sides], np.ascontiguousarray(obstacles))
    return places


@kernel
def _free_all(places: Array, boxes: Array, obstacles: Array) -> None:
    for game in range(len(places)):
        box = boxes[game, 0], boxes[game, 1], boxes[game, 2], boxes[game, 3]
        x, y = nearest_free(places[game, 0], places[game, 1], box, obstacles[game])
        places[game, 0], places[game, 1] = x, y


@inlined
def nearest_free(
    wanted_x: float, wanted_y: float, box: Box, obstacles: Array
) -> tuple[float, float]:
    """Or the wanted place itself, if none is free."""
    left, right, back, front = box
    centre_x, centre_y = min(max(wanted_x, left), right), min(max(wanted_y, back), front)
    for ring in range(int(math.hypot(right - left, front - back) / SEARCH_STEP) + 1):
        spokes = 1 if ring == 0 else 8 * min(ring, 12)
        for spoke in range(spokes):
            angle, radius = 2 * math.pi * spoke / spokes, ring * SEARCH_STEP
            x = to_the_micrometre(centre_x + radius * math.cos(angle))
            y = to_the_micrometre(centre_y + radius * math.sin(angle))
            if left <= x <= right and back <= y <= front and _is_clear(x, y, obstacles):
                return x, y
    return wanted_x, wanted_y


@inlined
def _is_clear(x: float, y: float, obstacles: Array) -> bool:
    for index in range(len(obstacles)):
        across, along, clearance = (
            x - obstacles[index, 0],
            y - obstacles[index, 1],
            obstacles[index, 2],
        )
        if (
            abs(across) < clearance
            and abs(along) < clearance
            and math.hypot(across, along) < clearance
        ):
            return False
    return True


@inlined
def to_the_micrometre(metres: float) -> float:
    """As Python's `round`, which settles a seeming tie by what the multiplication has lost."""
    scaled = metres * 1e6
    if scaled - math.floor(scaled) == 0.5:
        split = metres * (2.0**27 + 1)  # Dekker's, into halves whose products are exact.
        high = split - (split - metres)
        scaled += 0.25 * np.sign((high * 1e6 - scaled) + (metres - high) * 1e6)
    return float(np.rint(scaled)) / 1e6 + 0.0
