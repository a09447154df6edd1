import math

import numpy as np
import pytest

from rumpus.physics import GRAVITY
from rumpus.physics.flicking import bodies
from rumpus.physics.flicking.shots import Scene, flick, flick_many

PLATE = bodies.Plate(
    half_width=2.0,
    half_length=2.0,
    radius=0.011,
    hole_radius=0.0145,
    flat_friction=0.28,
    round_friction=0.17,
    peg_restitution=0.65,
    peg_friction=0.1,
    board_restitution=0.3,
    flip_speed=1.1,
)
PEG_RADIUS, PEG_HEIGHT, KNOCK_OUT_SPEED = 0.007, 0.02, 1.6
REACH = PLATE.radius + PEG_RADIUS


def flicked(vy, x=0.0, vz=0.0, flip=False, pegs=(), holes=(), flat=True, plate=PLATE):
    shapes = np.array([(*at, PEG_RADIUS, PEG_HEIGHT, KNOCK_OUT_SPEED) for at in pegs], bodies.PEG)
    return flick(Scene(plate, shapes, holes, flat), [x, 0, 0, vy, vz, flip], watched=True)


@pytest.mark.parametrize(("flat", "friction"), [(True, 0.28), (False, 0.17)])
def test_each_side_slides_as_far_as_its_friction_allows(flat, friction):
    disc = flicked(1.2, flat=flat).disc
    assert (disc["end"], disc["flat"]) == (bodies.AT_REST, flat)
    assert disc["y"] == pytest.approx(1.2**2 / (2 * friction * GRAVITY))


def test_a_ball_that_passes_the_edge_is_off_the_board():
    assert flicked(4).disc["end"] == bodies.OFF_BOARD


def test_a_ricochet_leaves_at_the_angle_that_restitution_and_friction_give():
    incidence = math.radians(30)
    after = flicked(1, x=REACH * math.sin(incidence), pegs=[(0, 0.03)]).legs[1]["velocity"]
    normal = np.array([math.sin(incidence), -math.cos(incidence), 0])
    leaving = math.acos(after @ normal / np.linalg.norm(after))
    assert math.tan(leaving) == pytest.approx((math.tan(incidence) - 0.1 * 1.65) / 0.65)


@pytest.mark.parametrize(
    ("speed", "flipped", "knocked_out"),
    [(1.0, False, False), (1.3, True, False), (1.7, True, True)],
)
def test_a_harder_knock_flips_the_ball_and_then_pops_the_peg(speed, flipped, knocked_out):
    result = flicked(speed, pegs=[(0, REACH)])
    assert result.touches == [0]
    assert (not result.disc["flat"], bool(result.disc["knocked_out"])) == (flipped, knocked_out)
    assert (result.disc["y"] > 0) == knocked_out


@pytest.mark.parametrize(("rise", "touches"), [(0.3, [0]), (0.9, [])])
def test_a_chip_clears_a_peg_only_if_it_is_high_enough(rise, touches):
    assert flicked(0.9, vz=rise, pegs=[(0, 0.08)]).touches == touches


def test_a_ball_that_lands_on_top_of_a_peg_falls_off_it():
    fall_time = (1 + math.sqrt(1 - 2 * GRAVITY * PEG_HEIGHT)) / GRAVITY
    result = flicked(0.3, vz=1, pegs=[(0, 0.3 * fall_time)])
    assert (result.touches, result.disc["z"]) == ([0], 0)
    assert abs(result.disc["y"] - 0.3 * fall_time) >= REACH - 1e-9


def test_a_flip_on_purpose_turns_the_ball_over_from_either_side():
    assert not flicked(0.8, vz=0.45, flip=True, flat=True).disc["flat"]
    assert flicked(0.8, vz=0.45, flip=True, flat=False).disc["flat"]


@pytest.mark.parametrize(
    ("aside", "limit"), [(0, 1.63), (0.0135, 1.53), (0.027, 1.22), (0.0405, 0.71)]
)
def test_a_putt_drops_up_to_the_published_speed_and_no_faster(aside, limit):
    green = PLATE._replace(radius=0.02135, hole_radius=0.054)
    hole = [(0, math.sqrt(0.054**2 - aside**2))]
    slower, faster = (
        flicked(limit + more, aside, holes=hole, plate=green) for more in (-0.01, 0.01)
    )
    assert (slower.disc["end"], faster.disc["end"]) == (bodies.IN_HOLE, bodies.AT_REST)


def test_a_speed_that_drops_in_the_middle_lips_out_at_the_edge_and_curls_round_the_hole():
    hole = [(0, PLATE.hole_radius)]
    assert flicked(0.36, holes=hole).disc["end"] == bodies.IN_HOLE
    lipped = flicked(0.36, x=0.011, holes=hole).disc
    assert lipped["end"] == bodies.AT_REST
    assert lipped["heading_x"] < -0.2


def test_a_fast_ball_skips_the_hole_and_loses_a_little_way():
    skipped, clear = flicked(2, holes=[(0, 0.1)]).disc, flicked(2).disc
    assert skipped["end"] == bodies.AT_REST
    assert 0.7 * clear["y"] < skipped["y"] < clear["y"]


def test_a_rim_sends_the_ball_back_as_a_peg_would():
    walled = PLATE._replace(half_length=0.1, rim_height=0.015)
    disc, contact = flicked(1.0, plate=walled).disc, 0.1 - PLATE.radius
    left_to_slide = 1.0**2 / (2 * 0.28 * GRAVITY) - contact
    assert disc["y"] == pytest.approx(contact - 0.65**2 * left_to_slide)


def test_no_slide_gets_past_a_rim():
    walled = PLATE._replace(half_width=0.05, half_length=0.08, rim_height=0.001)
    starts = np.zeros((2000, 6))
    starts[:, 2:4] = np.random.default_rng(0).uniform(-3, 3, (2000, 2))
    discs = flick_many(Scene(walled, np.array([], bodies.PEG), [], True), starts)
    assert (discs["end"] == bodies.AT_REST).all()
    assert np.abs(discs["x"]).max() <= 0.05 - PLATE.radius + 1e-9
    assert np.abs(discs["y"]).max() <= 0.08 - PLATE.radius + 1e-9
