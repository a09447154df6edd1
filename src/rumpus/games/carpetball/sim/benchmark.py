"""The throws that `rumpus bench` times. They are fixed, so that figures can be compared."""

import numpy as np

from rumpus.core.simulator import Benchmark
from rumpus.physics.compiling import Array

_LENGTH, _RACK_DISTANCE, _START_DISTANCE = 3.66, 0.25, 0.48

_TABLE = {
    "length": _LENGTH,
    "width": 0.61,
    "rack_distance": _RACK_DISTANCE,
    "rack_side": 0.12,
    "release_depth": 0.5,
    "sliding_friction": 0.25,
    "rolling_friction": 0.02,
}


def _inputs(count: int, rng: np.random.Generator) -> dict[str, Array]:
    """Rolling from the centre line at about 4 m/s, to within 9 cm of the far X's centre."""
    run = _LENGTH - _RACK_DISTANCE - _START_DISTANCE
    aim = np.degrees(np.arctan(rng.uniform(-0.09, 0.09, count) / run))
    speed = rng.uniform(3.8, 4.2, count)
    return {"x": 0.0, "y": _START_DISTANCE - _LENGTH / 2, "aim": aim, "speed": speed}


BENCHMARK = Benchmark("throws", {"first": "A", "equipment": _TABLE}, _inputs)
