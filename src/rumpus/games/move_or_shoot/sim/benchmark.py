"""The flicks that `rumpus bench` times. They are fixed, so that figures can be compared."""

import numpy as np

from rumpus.core.simulator import Benchmark
from rumpus.physics.compiling import Array


def _inputs(count: int, rng: np.random.Generator) -> dict[str, Array]:
    """From all along the line in the opening position. A fifth are chips, and a tenth flips."""
    return {
        "x": rng.uniform(-0.19, 0.19, count),
        "y": -0.205,
        "aim": rng.uniform(-45, 45, count),
        "speed": rng.uniform(0.4, 2.6, count),
        "loft": rng.uniform(10, 60, count) * (rng.random(count) < 0.2),
        "flip": rng.random(count) < 0.1,
    }


BENCHMARK = Benchmark("flicks", {"first": "A"}, _inputs)
