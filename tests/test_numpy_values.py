"""NumPy's scalars and arrays do wherever Python's own do."""

import json

import numpy as np
import pytest

import rumpus


def as_numpy(value):
    """With every scalar as NumPy's, at any depth."""
    if isinstance(value, dict):
        return {key: as_numpy(each) for key, each in value.items()}
    if isinstance(value, list):
        return [as_numpy(each) for each in value]
    return np.float32(value) if isinstance(value, float) else np.array(value)[()]


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("carpetball", {"first": "B", "names": {"A": "Al"}, "house": "quick"}),
        ("carpetball", {"rules": {"balls": 4, "overtime": [1, 3], "handicap": {"A": 1}}}),
        ("carpetball", {"rules": {"overtime": "one"}, "equipment": {"length": 3.5}}),
        ("move-or-shoot", {"rules": {"goals_to_win": 3, "direct_goals": False, "steps": "up-to"}}),
    ],
)
def test_a_match_begins_the_same(name, fields):
    fields = {"seed": 7, **fields}
    record = rumpus.new(np.str_(name), **as_numpy(fields)).record
    assert json.dumps(record) == json.dumps(rumpus.new(name, **fields).record)


def test_an_array_does_for_a_list():
    match = rumpus.new("carpetball", rules={"overtime": np.array([1, 3])})
    assert match.record["rules"]["overtime"] == [1, 3]


def test_actions_are_played_and_declared_the_same():
    def played(given):
        match = rumpus.new("move-or-shoot", first="A", seed=1)
        match.play(given("flick"), **given({"speed": 1, "aim": 2.5, "flip": True}))
        match.declare("override", **given({"score": {"A": 2}, "ball": "field", "turn": "B"}))
        match.play("move", **given({"peg": "B3", "to": "c9"}))
        match.declare("goal", **given({"by": "A", "own": True}))
        return json.dumps(match.record)

    assert played(as_numpy) == played(lambda value: value)


def test_an_environment_is_seeded_and_cut_off():
    env = rumpus.env("carpetball", seed=np.int64(7), cap=np.int32(1), actions=np.str_("discrete"))
    assert env.match.seed == 7
    env.reset(seed=np.uint32(8))
    env.step(np.int64(0))
    assert (env.match.seed, env.truncations["player_0"]) == (8, True)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"seed": np.float32(7.5)}, "seed: should be a whole number, not 7.5"),
        ({"seed": np.True_}, "seed: should be a whole number, not true"),
        ({"seed": np.arange(2)}, "seed: should be a whole number, not a list"),
        ({"rules": {"balls": np.int8(9)}}, "balls: should be at most 7, not 9"),
        ({"rules": {"overtime": np.zeros(2)}}, "overtime: should be"),
    ],
)
def test_a_wrong_one_is_refused_as_pythons_own_would_be(fields, cause):
    with pytest.raises(rumpus.BadInput, match=cause):
        rumpus.new("carpetball", **fields)
