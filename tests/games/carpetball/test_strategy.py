from itertools import combinations

import numpy as np
import pytest

import rumpus
from rumpus.games.carpetball.ai.evaluation import CALIBRATION, race_between

TELLING = {"x": 0.05, "aim": 0.5, "speed": 1, "loft": 5, "roll": 0.9, "spin": 0.9}
"""Differences between two throws that a player would notice."""


def carpetball(seed, **rules):
    return rumpus.new("carpetball", seed=seed, rules=rules)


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


def chance_of_a(rules=None, **standing):
    match = rumpus.new("carpetball", seed=1, rules=rules)
    match.declare("override", standing=standing)
    return rumpus.analyse(match).chances["A"]


def test_the_chance_of_winning_follows_the_balls_and_the_house_rules():
    hopeless, behind, level = chance_of_a(A=[]), chance_of_a(A=["A1"]), chance_of_a()
    assert hopeless < 0.02 < behind < 0.3 < 0.5 < level < 0.7 < 0.95 < chance_of_a(B=["B1"])
    last_balls = {"A": ["A1"], "B": ["B1"]}
    assert (
        chance_of_a(**last_balls) < 0.75 < 0.9 < chance_of_a({"final_throw": "none"}, **last_balls)
    )


def test_calibrating_keeps_the_order_of_throws_and_what_is_certain():
    chances = [CALIBRATION.chance_of(worth) for worth in np.linspace(0, 1, 21)]
    assert (chances[0], chances[-1], CALIBRATION.chance_of(-1e-4)) == (0, 1, 0)
    assert (np.diff(chances) > 0).all()


def test_no_two_choices_are_the_same_throw_but_for_a_hair():
    for seed in range(3):
        throws = [each.choice.values for each in rumpus.analyse(carpetball(seed)).choices]
        assert len(throws) > 1
        for one, another in combinations(throws, 2):
            assert any(abs(one[name] - another[name]) > least for name, least in TELLING.items())


@pytest.mark.parametrize("balls", [1, 5])
def test_both_sides_set_up_in_different_ways_and_the_opener_is_ahead(balls):
    match = carpetball(0, placement="free", balls=balls)
    for side in "BA":
        analysis = rumpus.analyse(match)
        shapes = {frozenset(each.choice.values["places"].values()) for each in analysis.choices}
        assert (match.turn, len(shapes)) == (side, len(analysis.choices))
        assert 0.5 < analysis.chances["A"] < 0.75
        match.play(analysis.choices[0].choice)
