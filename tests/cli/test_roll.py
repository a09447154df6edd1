import json
from pathlib import Path

import numpy as np
import pytest

from rumpus import BadInput
from tests.cli.running import invoked, json_lines

REFERENCE = Path(__file__).parent / "reference_shots.json"
R = 0.028575
STILL = {"position": [0, 0, R]}


@pytest.fixture
def roll(tmp_path):
    def with_balls(*balls, options=("--json",), **fields):
        file = tmp_path / "scenes.json"
        file.write_text(json.dumps({"scenes": [{"name": "test", "balls": balls}], **fields}))
        return invoked("roll", file, *options).stdout

    return with_balls


def test_forty_shots_have_the_contacts_and_the_resting_places_that_pooltool_gives():
    scenes = json.loads(REFERENCE.read_text())["scenes"]
    lines = json_lines(invoked("roll", REFERENCE, "--json").stdout)
    assert len(lines) == 40
    for scene, line in zip(scenes, lines, strict=True):
        assert (line["name"], line["contacts"]) == (scene["name"], scene["expect"]["contacts"])
        misses = np.subtract(line["positions"], scene["expect"]["positions"])
        assert np.linalg.norm(misses, axis=1).max() < 5e-5, scene["name"]


def test_the_files_own_gravity_and_friction_are_used(roll):
    rolling = {"position": [0, 0, R], "velocity": [1, 0, 0], "angular_velocity": [0, 1 / R, 0]}
    line = json.loads(roll(rolling, parameters={"gravity": 2, "rolling_friction": 0.1}))
    assert line["positions"][0] == pytest.approx([2.5, 0, R])


def test_a_ball_in_the_air_can_jump_another(roll):
    jumper = {"position": [0, 0, 0.2], "velocity": [3, 0, 0]}
    assert json.loads(roll(jumper, {"position": [0.15, 0, R]}))["contacts"] == []


def test_without_json_it_answers_in_words(roll):
    words = roll(STILL | {"velocity": [1, 0, 0]}, {"position": [0.1, 0, R]}, options=())
    assert words.splitlines()[:2] == ["test", "  Contacts: 0-1"]


@pytest.mark.parametrize(
    ("balls", "fields", "cause"),
    [
        ([STILL], {"parameters": {"radius": 0}}, "parameters, radius: should be at least"),
        ([STILL], {"parameters": {"mass": -1}}, "parameters, mass: should be more than 0"),
        ([STILL], {"parameters": {"gravity": float("inf")}}, "gravity: should be a finite number"),
        ([STILL], {"parameters": {"rolling_friction": 0}}, "rolling_friction: should be at least"),
        ([STILL | {"velocity": [float("nan"), 0, 0]}], {}, "velocity, item 1: should be a finite"),
        ([STILL | {"velocity": [1, 0]}], {}, "velocity, item 3: is missing"),
        ([STILL, {"position": [0.05, 0, R]}], {}, 'scene 1, "test": balls 0 and 1 overlap'),
        ([{"position": [0, 0, 0]}], {}, "ball 0 is in the bed"),
        ([{"position": [0, 0, 1]}], {"planar": True}, "ball 0 is in the air"),
        ([], {}, "scene 1, balls: should not be empty"),
    ],
)
def test_a_scene_that_cannot_be_rolled_is_refused_by_name(roll, balls, fields, cause):
    with pytest.raises(BadInput, match=cause):
        roll(*balls, **fields)


@pytest.mark.parametrize("height", [3 * R, 0.5])
def test_a_ball_that_is_exactly_above_another_ends_perched_on_it(roll, height):
    positions = json.loads(roll(STILL, {"position": [0, 0, height]}))["positions"]
    assert np.array(positions) == pytest.approx(np.array([[0, 0, R], [0, 0, 3 * R]]), abs=1e-4)


def test_a_scene_that_reaches_the_cap_is_reported_and_the_rest_still_roll(tmp_path):
    # Balls that do not bounce push each other along, in a rattle that outlasts the cap.
    line = [{"position": [2 * R * place, 0, R]} for place in range(60)]
    line[0] |= {"velocity": [8, 0, 0]}
    scenes = [{"name": "shunt", "balls": line}, {"name": "plain", "balls": [STILL]}]
    file = tmp_path / "scenes.json"
    file.write_text(json.dumps({"parameters": {"ball_restitution": 0}, "scenes": scenes}))
    result = invoked("roll", file, "--json")
    failed, plain = json_lines(result.stdout)
    assert (result.exit_code, failed["name"], plain["contacts"]) == (1, "shunt", [])
    assert "after 50,000 events" in failed["error"]
