import json
import math
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from rumpus.games.carpetball.simulation import bed_of
from rumpus.games.carpetball.table import Table
from rumpus.physics import GRAVITY
from rumpus.physics.legs import tracks_of
from rumpus.physics.rolling import bodies
from rumpus.physics.rolling.shots import roll

TABLE = bed_of(Table())
ENDLESS = TABLE._replace(half_length=1e4, half_width=1e4)
R = TABLE.radius
REFERENCE = json.loads((Path(__file__).parent / "reference_shots.json").read_text())


def ball(x, y, vx=0.0, vy=0.0, vz=0.0, roll=1.0):
    return [x, y, vx, vy, vz, -roll * vy / R, roll * vx / R, 0.0]


def events(shot, index=0):
    return [entry["event"] for entry in shot.log if entry["ball"] == index]


@pytest.mark.parametrize("scene", REFERENCE["scenes"], ids=lambda scene: scene["name"])
def test_a_flat_shot_ends_where_pooltool_says(scene):
    given = {
        name: value for name, value in REFERENCE["parameters"].items() if name in TABLE._fields
    }
    starts = [
        [*one["position"][:2], *one["velocity"], *one["angular_velocity"]] for one in scene["balls"]
    ]
    shot = roll(ENDLESS._replace(planar=True, **given), starts)
    hits = shot.log[shot.log["event"] == bodies.HIT]
    assert [sorted(pair) for pair in hits[["ball", "other"]].tolist()] == scene["expect"][
        "contacts"
    ]
    rests = np.array(shot.balls[["x", "y", "z"]].tolist())
    assert rests == pytest.approx(np.array(scene["expect"]["positions"]), abs=5e-5)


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


@pytest.mark.parametrize("seed", range(5))
def test_random_throws_end_with_every_ball_in_the_table_and_clear_of_the_others(seed):
    rng = np.random.default_rng(seed)
    rack = [ball(x, y) for x in (-0.07, 0, 0.07) for y in (1.45, 1.52, 1.59)]
    for _ in range(60):
        speed = rng.uniform(2, 8)
        white = ball(
            0, -1, rng.normal(0, 0.03) * speed, speed, rng.uniform(0, 0.6), rng.uniform(-1, 1)
        )
        ended = roll(TABLE, [white, *rack]).balls
        places = ended[ended["phase"] != bodies.GONE][["x", "y", "z"]].tolist()
        assert all(abs(x) <= TABLE.half_width - R + 1e-6 for x, _, _ in places)
        assert all(z >= R - TABLE.pocket_depth - 1e-6 for _, _, z in places)
        assert min(math.dist(*pair) for pair in combinations(places, 2)) > 2 * R - 1e-6
