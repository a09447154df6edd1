import subprocess
import sys
from pathlib import Path

import numpy as np

from rumpus.games.move_or_shoot.ai.engine.network import Network, trained_network

SCRIPT = Path(__file__).parents[3] / "scripts/self_play"


def test_a_seed_gives_the_same_weights_however_many_workers_play(tmp_path):
    networks = []
    for workers in "12":
        options = "--generations", "1", "--turns", "4", "--workers", workers
        subprocess.run([sys.executable, SCRIPT, *options, "--out", tmp_path / "w.npz"], check=True)
        with np.load(tmp_path / "w.npz") as layers:
            networks.append(Network(**layers))
    for one, other, shipped in zip(*networks, trained_network(), strict=True):
        assert np.isfinite(one).all()
        assert np.array_equal(one, other)
        assert (one.shape, one.dtype) == (shipped.shape, shipped.dtype)
