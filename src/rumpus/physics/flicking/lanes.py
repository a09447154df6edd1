"""The lanes that flicks take: which spaces of a grid would have a peg in their way."""

from typing import NamedTuple

import numpy as np

from rumpus.physics.compiling import Array, Struct, inlined, kernel
from rumpus.physics.flicking.bodies import DISC, OFF_BOARD, Plate
from rumpus.physics.flicking.engine import MAX_EVENTS, MAX_LEGS
from rumpus.physics.flicking.shots import Scene, run_flicks
from rumpus.physics.legs import LEG

TRIES = 64
"""Of each flick, so that a set of them is one word."""


class Spaces(NamedTuple):
    """A grid that is centred on the board, and the peg that is imagined on each of its spaces."""

    columns: int
    rows: int
    pitch: float
    peg_radius: float
    peg_height: float


def sweep(scene: Scene, spaces: Spaces, starts: Array) -> tuple[Array, Array]:
    """Runs groups of flicks, with `starts` by group, flick and try. A scene that has pegs has one
    for each group, which meets that peg alone.

    Returns each try's disc; and by group, space and flick, the tries that a peg there would meet.
    Those that leave the board are not followed.
    """
    groups, flicks = starts.shape[:2]
    discs = np.zeros((groups, flicks, TRIES), DISC)
    met = np.zeros((groups, spaces.columns * spaces.rows, flicks), np.uint64)
    holes, touches = np.array(scene.holes), np.empty(MAX_EVENTS, np.int64)
    legs = np.empty(MAX_LEGS, LEG)
    _sweep(scene.plate, scene.pegs, holes, spaces, starts, discs, met, touches, legs)
    return discs, met


@kernel
def _sweep(
    plate: Plate,
    pegs: Array,
    holes: Array,
    spaces: Spaces,
    starts: Array,
    discs: Array,
    met: Array,
    touches: Array,
    legs: Array,
) -> None:
    for group, flick, each in np.ndindex(discs.shape):
        start, disc = starts[group, flick, each : each + 1], discs[group, flick, each : each + 1]
        _, count = run_flicks(
            plate, pegs[group : group + 1], holes, True, start, disc, touches, legs
        )
        for leg in range(0 if disc[0].end == OFF_BOARD else count):
            if legs[leg].body == 0:
                _mark(legs[leg], plate.radius, spaces, met[group, :, flick], 1 << each)


_SAMPLES_A_SPACE = 4


@inlined
def _mark(leg: Struct, radius: float, spaces: Spaces, met: Array, bit: int) -> None:
    at, moving, slowing = leg.position, leg.velocity, leg.acceleration
    longest = (moving[0] ** 2 + moving[1] ** 2) ** 0.5 * leg.duration
    samples = 1 + int(min(longest / spaces.pitch, spaces.rows) * _SAMPLES_A_SPACE)
    step, scale = leg.duration / samples, 1 / spaces.pitch
    for sample in range(samples):
        time = step * sample
        x = (at[0] + (moving[0] + 0.5 * slowing[0] * time) * time) * scale + spaces.columns / 2
        y = (at[1] + (moving[1] + 0.5 * slowing[1] * time) * time) * scale + spaces.rows / 2
        z = at[2] + (moving[2] + 0.5 * slowing[2] * time) * time - 0.5 * radius
        if z < spaces.peg_height and 0 <= x < spaces.columns and 0 <= y < spaces.rows:
            apart = (x - int(x) - 0.5) ** 2 + (y - int(y) - 0.5) ** 2
            if apart < ((radius + spaces.peg_radius) * scale) ** 2:
                met[int(y) * spaces.columns + int(x)] |= np.uint64(bit)
