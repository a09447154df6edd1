"""Every ball's extent, in pages that are compared with one ball's a whole row at a time."""

import math

import numpy as np

from rumpus.physics.bit_sets import LANES, at_least, at_most
from rumpus.physics.compiling import Array, Struct, inlined

PAGE = np.dtype([(name, "f8", LANES) for name in ("min_x", "max_x", "min_y", "max_y")])


def room_for_extents(balls: int) -> Array:
    return np.zeros(math.ceil(balls / LANES), PAGE)


@inlined
def note_all(extents: Array, balls: Array) -> None:
    for page in extents:
        page.min_x[:] = math.inf
    for index in range(len(balls)):
        note_extent(extents, index, balls[index])


@inlined
def note_extent(extents: Array, index: int, ball: Struct) -> None:
    page, place = extents[index // LANES], index % LANES
    page.min_x[place], page.max_x[place] = ball.min_x, ball.max_x
    page.min_y[place], page.max_y[place] = ball.min_y, ball.max_y


@inlined
def near(extents: Array, number: int, index: int, ball: Struct) -> int:
    """The set of the other balls on a page whose extents meet this one's."""
    page, itself = extents[number], (index // LANES == number) << index % LANES
    across = at_most(page.min_x, ball.max_x) & at_least(page.max_x, ball.min_x)
    return across & at_most(page.min_y, ball.max_y) & at_least(page.max_y, ball.min_y) & ~itself
