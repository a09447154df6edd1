import numpy as np
import pytest

import rumpus
from rumpus.games.carpetball.ai.evaluation import race_between


def mean_speed(**standing):
    speeds = []
    for seed in range(5):
        match = rumpus.new("carpetball", seed=seed)
        match.declare("override", standing=standing)
        speeds.append(rumpus.suggest(match, "expert").values["speed"])
    return np.mean(speeds)


def test_it_risks_more_on_a_final_throw_than_when_one_ball_is_left_to_win():
    assert mean_speed(A=[], B=["B1", "B2", "B3", "B4"]) > mean_speed(B=["B3"]) + 1.5


@pytest.mark.parametrize("shakiness", [1, 3])
@pytest.mark.parametrize("final_throw", ["one", "while-downing"])
def test_more_own_balls_and_fewer_of_theirs_are_always_better(shakiness, final_throw):
    chances = race_between(shakiness, final_throw).to_throw[:8, 1:8]
    assert (np.diff(chances, axis=0) > 0).all()
    assert (np.diff(chances, axis=1) < 0).all()


def test_it_really_tries_on_a_hopeless_final_throw():
    assert mean_speed(A=[]) > 5
