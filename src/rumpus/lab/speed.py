"""Measures how many shots a second the batch call simulates."""

import time
from dataclasses import dataclass

import numpy as np

from rumpus.core.game import Game
from rumpus.core.machine import core_count
from rumpus.core.match import Match
from rumpus.lab.batches import run_batch

_ROUNDS = 5
_ROUND_SECONDS = 0.6


@dataclass(frozen=True)
class Speed:
    """In shots a second."""

    shots_are_called: str
    one_core: float
    all_cores: float


def measure(game: Game) -> Speed:
    """The best of several rounds, since all that disturbs a round makes it slower."""
    simulator = game.simulator()
    scene, cores = simulator.benchmark, core_count()
    match = Match.begin(game, scene.fields)

    def rate(count: int, threads: int) -> float:
        inputs = scene.inputs(count, np.random.default_rng(0))
        start = time.perf_counter()
        run_batch(match, inputs, threads=threads)
        return count / (time.perf_counter() - start)

    chunk = simulator.batch(match.position).chunk_size
    rate(1, 1)  # Compiles the kernel, or loads it.
    count = chunk * max(1, round(rate(chunk, 1) * _ROUND_SECONDS / chunk))
    rounds = [(rate(count, 1), rate(count * cores, cores)) for _ in range(_ROUNDS)]
    one_core, all_cores = np.max(rounds, axis=0).tolist()
    return Speed(scene.shots_are_called, one_core, all_cores)
