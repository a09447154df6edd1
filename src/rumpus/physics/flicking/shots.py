"""The way in: one flick in full, or many in outline. Both run the same kernel."""

from dataclasses import dataclass

import numpy as np

from rumpus.core.errors import SimulationFailed
from rumpus.physics.compiling import Array, Struct, kernel
from rumpus.physics.flicking.bodies import DISC, MOVING, Plate
from rumpus.physics.flicking.engine import MAX_EVENTS, MAX_LEGS, run, set_up
from rumpus.physics.legs import LEG


@dataclass(frozen=True)
class Scene:
    plate: Plate
    pegs: Array
    """Of PEG, and no more than 64."""
    holes: Array
    """Rows of x and y."""
    flat: bool


@dataclass(frozen=True)
class Flick:
    disc: Struct
    """As it ended."""
    touches: list[int]
    """Pegs in order of contact. A rattle on one peg is one touch."""
    legs: Array


def flick(scene: Scene, start: Array, watched: bool = False) -> Flick:
    """One flick in full. `bodies` names the columns of `start`."""
    legs = np.empty(MAX_LEGS if watched else 0, LEG)
    discs, touches, legs_kept = _run_all(scene, np.array([start]), legs)
    return Flick(discs[0], touches.tolist(), legs[:legs_kept])


def flick_many(scene: Scene, starts: Array) -> Array:
    """The disc as each start left it."""
    return _run_all(scene, starts, np.empty(0, LEG))[0]


def _run_all(scene: Scene, starts: Array, legs: Array) -> tuple[Array, Array, int]:
    discs, touches = np.zeros(len(starts), DISC), np.empty(MAX_EVENTS, np.int64)
    starts, holes = np.ascontiguousarray(starts, np.float64), np.array(scene.holes, np.float64)
    touch_count, legs_kept = run_flicks(
        scene.plate, scene.pegs, holes.reshape(-1, 2), scene.flat, starts, discs, touches, legs
    )
    unfinished = discs["end"] == MOVING
    if unfinished.any():
        raise SimulationFailed(MAX_EVENTS, int(unfinished.argmax()))
    return discs, touches[:touch_count], legs_kept


@kernel
def run_flicks(
    plate: Plate,
    pegs: Array,
    holes: Array,
    flat: bool,
    starts: Array,
    discs: Array,
    touches: Array,
    legs: Array,
) -> tuple[int, int]:
    """Runs every flick. The last stays in `touches` and `legs`, and its counts are returned."""
    filled = 0, 0
    for shot in range(len(starts)):
        set_up(discs[shot], starts[shot], flat)
        filled = run(discs[shot], plate, pegs, holes, touches, legs)
    return filled
