import json

import numpy as np
import pytest
from typer.testing import CliRunner

import rumpus
from rumpus.cli import app
from rumpus.games import GAMES
from rumpus.lab import speed


def test_it_reports_both_games_on_one_core_and_on_all(monkeypatch):
    monkeypatch.setattr(speed, "_ROUND_SECONDS", 0)
    figures = json.loads(CliRunner().invoke(app, ["bench", "--json"]).stdout)
    rates = [
        f"{shots}_per_second{on}" for shots in ("throws", "flicks") for on in ("", "_all_cores")
    ]
    assert list(figures) == ["cores", *rates]
    assert min(figures.values()) >= 1


def test_the_throw_scene_is_the_one_that_the_manual_describes():
    scene = GAMES["carpetball"].simulator().benchmark
    match, inputs = (
        rumpus.new("carpetball", **scene.fields),
        scene.inputs(2000, np.random.default_rng(0)),
    )
    assert (match.balls["B3"], match.balls["A5"]) == ((0, 1.58), (-0.06, -1.64))
    assert (inputs["x"], inputs["y"]) == pytest.approx((0, -1.35))
    aimed_at = np.tan(np.radians(inputs["aim"])) * (1.58 + 1.35)
    assert (aimed_at.min(), aimed_at.max()) == pytest.approx((-0.09, 0.09), abs=0.001)
    assert (inputs["speed"].min(), inputs["speed"].max()) == pytest.approx((3.8, 4.2), abs=0.01)
