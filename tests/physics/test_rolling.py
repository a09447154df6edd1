import math

import numpy as np
import pytest

from rumpus.games.carpetball.rules.table import Table
from rumpus.games.carpetball.sim.batch import bed_of
from rumpus.physics import GRAVITY
from rumpus.physics.legs import tracks_of
from rumpus.physics.rolling import bodies
from rumpus.physics.rolling.shots import roll

TABLE = bed_of(Table())
ENDLESS = TABLE._replace(half_length=1e4, half_width=1e4)
R = TABLE.radius


def ball(x, y, vx=0.0, vy=0.0, vz=0.0, roll=1.0):
    return [x, y, R, vx, vy, vz, -roll * vy / R, roll * vx / R, 0.0]


def events(shot, index=0):
    return [entry["event"] for entry in shot.log if entry["ball"] == index]


def test_a_skidding_ball_starts_to_roll_at_five_sevenths_of_its_speed():
    sliding, rolling = roll(ENDLESS, [ball(0, 1, vy=3.5, roll=0)], watched=True).legs
    assert rolling["velocity"] == pytest.approx([0, 2.5, 0])
    assert sliding["duration"] == pytest.approx(1.0 / (TABLE.sliding_friction * GRAVITY))


def test_a_rolling_ball_stops_where_its_energy_is_spent():
    (stopped,) = roll(ENDLESS, [ball(0, 1, vy=2)]).balls
    assert stopped["y"] - 1 == pytest.approx(2**2 / (2 * TABLE.rolling_friction * GRAVITY))


def test_each_bounce_is_a_quarter_as_high_as_the_last():
    legs = roll(ENDLESS, [ball(0, 1, vy=1, vz=2)], watched=True).legs
    heights = legs["velocity"][:3, 2] ** 2 / (2 * GRAVITY)
    assert heights == pytest.approx(2**2 / (2 * GRAVITY) * np.array([1, 1 / 4, 1 / 16]))
    assert legs["duration"][0] == pytest.approx(2 * 2 / GRAVITY)


def test_a_side_wall_turns_a_ball_back():
    shot = roll(TABLE, [ball(0, -1, vx=1)], watched=True)
    assert shot.legs["position"][:, 0].max() == pytest.approx(TABLE.half_width - R)
    assert shot.balls[0]["x"] < TABLE.half_width - R - 0.05


def test_a_slow_ball_tips_over_the_lip_and_rests_on_the_pockets_floor():
    shot = roll(TABLE, [ball(0, TABLE.half_length - 0.01, vy=0.12)])
    assert events(shot)[0] == bodies.INTO_POCKET
    assert shot.balls[0]["z"] == pytest.approx(R - TABLE.pocket_depth, abs=1e-3)


def test_a_fast_ball_strikes_the_back_and_bounces_out_onto_the_bed():
    shot = roll(TABLE, [ball(0, 1, vy=5)])
    assert events(shot)[:2] == [bodies.INTO_POCKET, bodies.BACK_WALL]
    assert shot.on_bed()[0]


def test_a_ball_that_clears_the_wall_has_left_the_table():
    assert events(roll(TABLE, [ball(0, -1, vx=2, vz=2)])) == [bodies.OFF_TABLE]


def test_a_track_shows_the_ball_turning_as_it_rolls():
    speed = math.sqrt(2 * TABLE.rolling_friction * GRAVITY * math.pi * R)
    (track,) = tracks_of(roll(TABLE, [ball(0, 1, vy=speed)], watched=True).legs, ["white"])
    assert track.frames[0] == pytest.approx((0, 0, 1, R, 0, 0, 0, 1), abs=1e-4)
    assert track.frames[-1][1:] == pytest.approx((0, 1 + math.pi * R, R, -1, 0, 0, 0), abs=1e-3)


PERFECT_BALLS = ENDLESS._replace(ball_restitution=1.0, ball_friction=0.0)


def heading_once_rolling(shot, index):
    """In degrees from the y axis."""
    x, y, _ = shot.legs[shot.legs["body"] == index][-1]["velocity"]
    return math.degrees(math.atan2(x, y))


def cut(degrees, roll_share):
    """A ball that is just about to meet another, at this angle to the line of their centres."""
    angle = math.radians(degrees)
    struck = ball(2 * R * math.sin(angle), 1 + 2 * R * math.cos(angle))
    return roll(PERFECT_BALLS, [ball(0, 1, vy=2, roll=roll_share), struck], watched=True)


@pytest.mark.parametrize("degrees", [10, 30, 60, 80])
def test_the_ninety_degree_rule_for_a_skidding_ball(degrees):
    shot = cut(degrees, roll_share=0)
    assert heading_once_rolling(shot, 1) == pytest.approx(degrees)
    assert heading_once_rolling(shot, 0) == pytest.approx(degrees - 90)


@pytest.mark.parametrize(("degrees", "deflection"), [(14.48, 27.6), (30, 33.7), (48.59, 27.3)])
def test_the_thirty_degree_rule_for_a_rolling_ball_from_three_quarters_to_a_quarter_full(
    degrees, deflection
):
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    found = -heading_once_rolling(cut(degrees, roll_share=1), 0)
    assert found == pytest.approx(math.degrees(math.atan(sine * cosine / (sine**2 + 2 / 5))))
    assert found == pytest.approx(deflection, abs=0.05)


def test_a_ball_that_skids_exactly_head_on_stops_dead():
    white, struck = cut(0, roll_share=0).balls
    assert (white["x"], white["y"], struck["x"]) == (0, 1, 0)
    assert struck["y"] > 3


def test_a_knock_passes_down_five_touching_balls_to_the_last():
    line = [ball(0, 1 + 2 * R * place) for place in range(1, 6)]
    ended = roll(PERFECT_BALLS, [ball(0, 1, vy=2, roll=0), *line]).balls
    assert ended["y"][1:5] == pytest.approx([start[1] for start in line[:4]], abs=1e-6)
    assert ended["y"][5] > 3


def test_a_ball_that_stands_right_on_the_lip_stays_until_it_is_touched():
    on_the_lip = ball(0, TABLE.half_length)
    assert roll(TABLE, [ball(0.2, 1, vy=0.5), on_the_lip]).on_bed()[1]
    assert not roll(TABLE, [ball(0, TABLE.half_length - 2 * R, vy=0.05), on_the_lip]).on_bed()[1]


@pytest.mark.parametrize("count", [15, 16, 17, 33, 100])
def test_a_push_goes_down_a_line_of_any_length_in_any_order(count):
    order = np.random.default_rng(count).permutation(count)
    starts = [ball(0, 1 + place * 2.02 * R, vy=0 if place else 3, roll=0) for place in order]
    bed = ENDLESS._replace(planar=True, ball_restitution=1.0, ball_friction=0.0)
    shot = roll(bed, starts)
    pairs = [sorted(order[[entry["ball"], entry["other"]]]) for entry in shot.log]
    assert pairs[: count - 1] == [[place, place + 1] for place in range(count - 1)]
    assert np.diff(shot.balls["y"][np.argsort(order)]).min() > 2 * R - 1e-6
