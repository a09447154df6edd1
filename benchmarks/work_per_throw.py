"""Counts the calls that one benchmark throw makes inside the kernel, by running it uncompiled."""

import cProfile
import os
import pstats

from trial import size

os.environ["NUMBA_DISABLE_JIT"] = "1"

import numpy as np

import rumpus
from rumpus.games import GAMES
from rumpus.physics.rolling import extents, prediction, shots

THROWS = size(200, 2)

# Uncompiled, the kernels can reach a field as an attribute only in arrays of this kind.
for name in ("BALL", "LOG_ENTRY", "ENDING"):
    setattr(shots, name, np.dtype((np.record, getattr(shots, name))))
extents.PAGE = np.dtype((np.record, extents.PAGE))
# And these exist only as machine instructions.
extents.at_most = lambda row, limit: sum(1 << int(x) for x in np.flatnonzero(row <= limit))
extents.at_least = lambda row, limit: sum(1 << int(x) for x in np.flatnonzero(row >= limit))
prediction.lowest_bit = lambda word: int(word & -word).bit_length() - 1

scene = GAMES["carpetball"].simulator().benchmark
match = rumpus.new("carpetball", **scene.fields)
batch = match.game.simulator().batch(match.position)
inputs = scene.inputs(THROWS, np.random.default_rng(0))
releases = np.column_stack(np.broadcast_arrays(*(batch.plain | inputs).values()))

with cProfile.Profile() as profile, np.errstate(invalid="ignore"):
    batch.run(releases)
calls = {
    name: count
    for (file, _, name), (count, *_) in pstats.Stats(profile).stats.items()
    if "rolling" in file
}
for name in sorted(calls, key=calls.get, reverse=True):
    if calls[name] >= THROWS:
        print(f"{calls[name] / THROWS:8.1f}  {name}")
