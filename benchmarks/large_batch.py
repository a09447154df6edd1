"""The time and memory of a batch of 100,000 shots and of 1,000,000, with every shot judged.

Each runs in a new process. Memory is the growth of its peak, inputs included. It needs Linux or
macOS. Exits non-zero past 300 MB, or if a shot costs 1.25 times as much in the larger batch.
"""

import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
from trial import IS_TRIAL, exit_by_targets, size

import rumpus
from rumpus.games import GAMES

SMALL, LARGE = size((100_000, 1_000_000), (10, 100))


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def measure(game: str, count: int) -> tuple[float, float, float]:
    """Seconds to simulate, seconds to judge, and megabytes."""
    scene, rng = GAMES[game].simulator().benchmark, np.random.default_rng(0)
    match = rumpus.new(game, **scene.fields)
    assert rumpus.try_shots(match, **scene.inputs(10, rng)).states
    at_start_up = peak_megabytes()
    inputs, began = scene.inputs(count, rng), time.perf_counter()
    outcomes = rumpus.try_shots(match, threads=1, **inputs)
    simulated = time.perf_counter()
    assert len(outcomes.state_index) == count
    return simulated - began, time.perf_counter() - simulated, peak_megabytes() - at_start_up


def in_new_process(game: str, count: int) -> tuple[float, float, float]:
    if IS_TRIAL:
        return measure(game, count)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure, game, count).result()


def main() -> bool:
    passed = True
    for game in GAMES:
        in_new_process(game, 10)  # The compiler's own memory would hide a batch's.
        small, large = in_new_process(game, SMALL), in_new_process(game, LARGE)
        for count, (simulating, judging, megabytes) in ((SMALL, small), (LARGE, large)):
            print(f"{game}, {count:,}: {simulating:.2f} s + {judging:.2f} s, {megabytes:.0f} MB")
        growth = large[0] / small[0]
        print(f"{game}: ten times the shots take {growth:.1f} times as long")
        passed &= large[2] < 300 and growth < 12.5
    return passed


if __name__ == "__main__":
    exit_by_targets(main())
