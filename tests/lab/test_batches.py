import numpy as np
import pytest

import rumpus
from rumpus.games.carpetball.sim.batch import ThrowBatch
from rumpus.physics.grouping import distinct_rows
from rumpus.physics.releases import SPEED
from tests.refusals import refused

# Loose enough that the ball often stops on the home of a peg that it has knocked out.
LOOSE_PEGS = {"small": {"knock_out_speed": 0.1}, "medium": {"knock_out_speed": 0.1}}


def wild_shots(match, count):
    """From all over the legal ranges, but mostly forward, hard and flat."""
    rng, batch = np.random.default_rng(1), match.game.simulator().batch(match.position)
    inputs = {name: rng.uniform(*ends, 3 * count) for name, ends in batch.ranges.items()}
    inputs["aim"] *= 0.1
    inputs["loft"] *= rng.random(3 * count) ** 4
    inputs["speed"] = np.maximum(inputs["speed"], rng.permutation(inputs["speed"]))
    inputs |= {name: values > 0.8 for name, values in inputs.items() if name == "flip"}
    inputs |= {axis: rng.uniform(*getattr(batch.area, axis), 3 * count) for axis in "xy"}
    is_free = [not batch.area.obstacle_at(at) for at in zip(inputs["x"], inputs["y"], strict=True)]
    return {
        name: values[is_free][:count].round(6) if name != "flip" else values[is_free][:count]
        for name, values in inputs.items()
    }


@pytest.mark.parametrize(
    ("name", "fields", "rules_met"),
    [
        ("carpetball", {"first": "B"}, {"dead-ball", "dead-chain", "white-off", "own-ball-over"}),
        (
            "move-or-shoot",
            {"first": "B", "equipment": LOOSE_PEGS},
            {"pass", "flip", "knocked-out", "home-taken", "out"},
        ),
        ("move-or-shoot", {}, {"opening"}),
    ],
    ids=["throws", "flicks", "opening flicks"],
)
def test_a_batch_gives_each_shot_the_result_that_playing_it_does(name, fields, rules_met):
    match = rumpus.new(name, **fields)
    if not fields:
        match.play("flick", speed=1.45)
    inputs, kind, cited = wild_shots(match, 900), match.legal()[0].type, set()
    outcomes = rumpus.try_shots(match, **inputs)
    for index in range(len(outcomes)):
        values = {field: column[index].item() for field, column in inputs.items()}
        step, _ = match.attempt(rumpus.Choice(kind, values), shakiness=0)
        assert outcomes.states[outcomes.state_index[index]] == step.after.state.summary()
        cited |= {ruling.rule.name for ruling in step.rulings}

        rest = step.action.motion.rest
        played = rest if isinstance(rest, dict) else {"ball": rest} if rest else {}
        ended = zip(outcomes.balls, outcomes.rests[index], outcomes.in_play[index], strict=True)
        batched = {ball: pytest.approx(at, abs=1e-6) for ball, at, stays in ended if stays}
        assert played == {ball: at for ball, at in batched.items() if ball != "white"}
    assert cited >= rules_met


@pytest.mark.parametrize("seed", [None, 5])
def test_the_number_of_threads_changes_nothing(any_game, seed):
    match = rumpus.new(any_game.name, first="A")
    count = 3 * any_game.simulator().batch(match.position).chunk_size + 7
    inputs = {"aim": np.linspace(-5, 5, count), "speed": 2.5}
    alone, shared = (rumpus.try_shots(match, seed=seed, threads=each, **inputs) for each in (1, 3))
    assert np.array_equal(alone.rests, shared.rests)
    assert np.array_equal(alone.state_index, shared.state_index)
    assert alone.states == shared.states
    assert match.steps == []


def test_only_a_seed_brings_wobble(any_game):
    match, same = rumpus.new(any_game.name, first="A"), {"aim": np.zeros(50), "speed": 1.2}
    steady, shaky = rumpus.try_shots(match, **same), rumpus.try_shots(match, seed=1, **same)
    assert [len(distinct_rows(each.rests[:, 0])[0]) for each in (steady, shaky)] == [1, 50]


def test_an_empty_batch_has_no_outcomes(any_game):
    outcomes = rumpus.try_shots(rumpus.new(any_game.name), aim=[], speed=[])
    assert (len(outcomes), outcomes.states) == (0, [])


@pytest.mark.parametrize("bad", [0, -1, float("inf"), float("nan")])
def test_an_impossible_speed_is_refused_with_its_place(any_game, bad):
    speeds = np.ones(40_000)
    speeds[37_000] = bad
    with refused("lab.input-out-of-range", name="speed", shot=37_000, found=f"{bad:g}"):
        rumpus.try_shots(rumpus.new(any_game.name), aim=0, speed=speeds)


@pytest.mark.parametrize(
    ("inputs", "code", "details"),
    [
        ({"speed": 1}, "missing-input", {"name": "aim"}),
        ({"speed": [1, 2], "aim": [0] * 3}, "unequal-inputs", {"lengths": {"aim": 3, "speed": 2}}),
        ({"speed": "fast", "aim": 0}, "not-numbers", {"name": "speed"}),
        ({"speed": [[1]], "aim": 0}, "not-numbers", {"name": "speed"}),
        ({"speed": 1, "aim": 0, "power": 1}, "unknown-input", {"name": "power"}),
        ({"speed": 1, "aim": 0, "y": 0}, "input-out-of-range", {"name": "y", "shot": 0}),
        ({"speed": 1, "aim": 0, "x": [0.2, 0], "y": -1.53}, "in-the-way", {"shot": 1}),
        ({"speed": 1, "aim": 0, "threads": 0}, "not-whole", {"name": "threads", "least": 1}),
        ({"speed": np.broadcast_to(1, 10**9), "aim": 0}, "batch-too-large", {"limit": 20_000_000}),
    ],
)
def test_bad_inputs_are_refused_by_name(inputs, code, details):
    with refused(f"lab.{code}", rumpus.BadInput, **details):
        rumpus.try_shots(rumpus.new("carpetball"), **inputs)


def test_a_batch_keeps_to_the_rules_on_where_and_when_to_shoot():
    match = rumpus.new("move-or-shoot", first="A")
    match.declare("override", ball="field")
    with refused("lab.input-out-of-range", name="x", low=match.balls["ball"][0]):
        rumpus.try_shots(match, aim=0, speed=1, x=0.1)
    match.declare("override", ball="zone_B")
    with pytest.raises(rumpus.IllegalAction, match="has to move a peg"):
        rumpus.try_shots(match, aim=0, speed=1)


def test_distinct_rows_agrees_with_numpy():
    rows = np.random.default_rng(0).integers(-3, 3, (5000, 4))
    distinct, groups = distinct_rows(rows)
    assert np.array_equal(distinct[groups], rows)
    assert len(distinct) == len(np.unique(rows, axis=0))


@pytest.mark.parametrize(
    ("name", "shot", "edge"),
    [
        ("carpetball", {"speed": 8, "aim": 45, "loft": 25}, 0.305),
        ("move-or-shoot", {"speed": 2.6, "aim": 90}, 0.21),
    ],
)
def test_a_ball_that_leaves_is_reported_where_it_crossed_the_edge(name, shot, edge):
    outcomes = rumpus.try_shots(rumpus.new(name, first="A"), **shot)
    assert (outcomes.in_play[0, 0], outcomes.rests[0, 0, 0]) == (False, pytest.approx(edge))


def test_half_a_flip_is_refused():
    with refused("lab.not-a-flag", name="flip"):
        rumpus.try_shots(rumpus.new("move-or-shoot"), speed=1, aim=0, flip=[0, 0.5])


def test_a_shot_that_reaches_the_cap_is_named_by_its_place_in_the_whole_batch(monkeypatch):
    def fail_at_speed_two(batch, releases):
        if 2 in releases[:, SPEED]:
            raise rumpus.SimulationFailed(9, int(releases[:, SPEED].argmax()))
        return run(batch, releases)

    run, speeds = ThrowBatch.run, np.ones(1500)
    monkeypatch.setattr(ThrowBatch, "run", fail_at_speed_two)
    speeds[1400] = 2
    with pytest.raises(rumpus.SimulationFailed, match=r"Shot 1400, released as .*'speed': 2\.0"):
        rumpus.try_shots(rumpus.new("carpetball"), speed=speeds, aim=0)
