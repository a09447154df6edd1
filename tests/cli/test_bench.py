import json
from types import SimpleNamespace

import numpy as np
import pytest

import rumpus
from rumpus.core.machine import core_count
from rumpus.games import GAMES
from rumpus.lab import speed
from tests.cli.running import invoked


def test_it_reports_the_shots_that_were_run_over_the_time_that_they_took(monkeypatch):
    clock = SimpleNamespace(now=0.0, perf_counter=lambda: clock.now)

    def run_batch(match, inputs, threads):
        shots = len(real(match, inputs, threads=threads))
        clock.now += shots / threads / {"carpetball": 4000, "move-or-shoot": 500}[match.game.name]

    real, cores = speed.run_batch, core_count()
    for name, value in {"_ROUND_SECONDS": 0, "time": clock, "run_batch": run_batch}.items():
        monkeypatch.setattr(speed, name, value)
    assert json.loads(invoked("bench", "--json").stdout) == {
        "cores": cores,
        "throws_per_second": 4000,
        "throws_per_second_all_cores": 4000 * cores,
        "flicks_per_second": 500,
        "flicks_per_second_all_cores": 500 * cores,
    }


def test_the_throw_scene_is_the_one_that_the_manual_describes():
    scene = GAMES["carpetball"].simulator().benchmark
    match = rumpus.new("carpetball", **scene.fields)
    inputs = scene.inputs(2000, np.random.default_rng(0))
    assert (match.balls["B3"], match.balls["A5"]) == ((0, 1.58), (-0.06, -1.64))
    assert (inputs["x"], inputs["y"]) == pytest.approx((0, -1.35))
    aimed_at = np.tan(np.radians(inputs["aim"])) * (1.58 + 1.35)
    assert (aimed_at.min(), aimed_at.max()) == pytest.approx((-0.09, 0.09), abs=0.001)
    assert (inputs["speed"].min(), inputs["speed"].max()) == pytest.approx((3.8, 4.2), abs=0.01)
