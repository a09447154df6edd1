"""Real throws, from the intent through the physics to the ruling."""

import math
from collections import Counter

import pytest

import rumpus
from tests.games.playing import steadily
from tests.refusals import refused

MISS = {"x": 0.2, "aim": 0, "speed": 1}

THROWS = {
    "turns": MISS,
    "down": {"x": -0.2, "y": -1.53, "aim": 5.2, "speed": 6},
    "moved": {"x": -0.2, "y": -1.53, "aim": 5.2, "speed": 6},
    "stays-down": {"x": 0.26, "y": -1.75, "aim": -5.2, "speed": 8, "loft": 10},
    "white-off": {"x": 0.2, "aim": 0, "speed": 8, "loft": 20},
    "ball-off": {"x": -0.23, "y": -1.75, "aim": 3.4, "speed": 8, "loft": 10},
    "replacing": {"x": -0.25, "y": -1.75, "aim": 5.6, "speed": 8},
    "own-ball-off": {"x": 0.07, "y": -1.75, "aim": -0.5, "speed": 7, "loft": 8},
    "dead-ball": {"x": 0.19, "y": -1.53, "aim": -0.9, "speed": 7},
    "dead-chain": {"x": 0.05, "y": -1.75, "aim": -0.3, "speed": 8},
    "own-ball-short": {"x": 0.06, "y": -1.75, "aim": 0, "speed": 0.8},
    "own-ball-over": {"x": -0.07, "y": -1.53, "aim": 2.7, "speed": 3},
}


@pytest.mark.parametrize("rule", THROWS)
def test_a_real_throw_triggers_the_rule(rule):
    assert rule in steadily(rumpus.new("carpetball"), "throw", **THROWS[rule])


def test_real_throws_bring_a_final_throw_and_then_a_win():
    match = rumpus.new("carpetball", rules={"balls": 1})
    assert steadily(match, "throw", speed=4) == ["down", "final-throw"]
    assert steadily(match, "throw", **MISS) == ["turns", "win"]
    assert match.winner == "A"


@pytest.mark.parametrize(
    ("ties", "rule"), [(0, "overtime"), (1, "double-overtime"), (2, "later-overtime")]
)
def test_a_real_final_throw_ties_and_the_racks_grow(ties, rule):
    match = rumpus.new("carpetball", rules={"balls": 1})
    for _ in range(2 * ties):
        falling = match.state["standing"]["B" if match.turn == "A" else "A"]
        match.declare("throw", events=[{"event": "pocket", "ball": ball} for ball in falling])
    match.declare("override", standing={"A": ["A1"], "B": []})
    assert steadily(match, "throw", speed=4) == ["down", "tie", rule]
    assert len(match.balls) == 2 * (ties + 1)


def test_one_real_throw_can_empty_both_ends():
    match = rumpus.new("carpetball", rules={"balls": 1})
    assert "both-out" in steadily(match, "throw", x=0, y=-1.75, aim=0, speed=6)


def test_a_white_off_the_table_stands_fallen_balls_on_their_spots_again():
    match = rumpus.new("carpetball")
    racked = match.balls
    match.declare("override", standing={"B": ["B3"]})
    steadily(match, "throw", **THROWS["white-off"])
    assert match.balls == racked


def test_balls_that_a_dead_white_scattered_go_back_to_where_they_were():
    match = rumpus.new("carpetball")
    racked = match.balls
    assert steadily(match, "throw", **THROWS["dead-ball"]) == ["dead-ball"]
    assert match.steps[0].action.motion.rest != racked
    assert match.balls == racked


def test_the_two_ends_of_the_table_play_alike():
    from_a, from_b = rumpus.new("carpetball", first="A"), rumpus.new("carpetball", first="B")
    steadily(from_a, "throw", x=0.2, y=-1.6, aim=-3.5, speed=4, spin=0.5)
    steadily(from_b, "throw", x=-0.2, y=1.6, aim=-3.5, speed=4, spin=0.5)
    swapped = {"AB"[ball[0] == "A"] + ball[1:]: (-x, -y) for ball, (x, y) in from_b.balls.items()}
    assert len(swapped) < 10
    assert swapped == {ball: pytest.approx(at, abs=1e-5) for ball, at in from_a.balls.items()}


def test_full_power_risks_both_off_table_rules_and_a_firm_throw_does_not():
    def chances(speed):
        cited = Counter()
        for seed in range(400):
            rulings = rumpus.new("carpetball", seed=seed).play("throw", x=0.16, aim=-3, speed=speed)
            cited.update({ruling.rule.number for ruling in rulings})
        return cited["5"] / 400, cited["6"] / 400

    assert max(chances(4)) == 0
    assert min(chances(8)) > 0.03


def test_with_no_y_the_white_starts_behind_a_ball_that_is_in_the_way():
    assert "own-ball-over" in steadily(rumpus.new("carpetball"), "throw", x=0, speed=4)


@pytest.mark.parametrize(
    ("values", "code", "details"),
    [
        ({"speed": 9}, "invalid.out-of-range", {"place": ["speed"], "low": 0.5, "high": 8}),
        ({"speed": float("nan")}, "invalid.not-finite", {"place": ["speed"]}),
        ({"speed": 4, "loft": -1}, "invalid.out-of-range", {"place": ["loft"], "high": 25}),
        ({"speed": 4, "power": 1}, "invalid.unknown-field", {"name": "power"}),
        ({}, "invalid.missing", {"place": ["speed"]}),
        ({"speed": 4, "y": 0}, "carpetball.not-at-own-end", {}),
        ({"speed": 4, "x": 0, "y": -1.53}, "carpetball.no-room", {"obstacle": "A3"}),
    ],
)
def test_a_throw_outside_the_limits_is_refused_and_not_recorded(values, code, details):
    match = rumpus.new("carpetball")
    with refused(code, rumpus.BadInput if "invalid" in code else rumpus.IllegalAction, **details):
        match.play("throw", **values)
    assert match.record["actions"] == []


def test_a_ball_replaced_onto_a_taken_spot_stands_beside_it_and_can_be_thrown_at():
    match = rumpus.new("carpetball", rules={"balls": 2})
    spots = match.balls
    moved = {"event": "hit", "balls": ["white", "B1"], "at": [[0, 1.7], spots["B2"]]}
    match.declare(
        "throw",
        events=[{"event": "pocket", "ball": "B2"}, {"event": "back", "ball": "white"}, moved],
    )
    match.declare("foul")
    steadily(match, "throw", **THROWS["white-off"])
    assert match.balls["B1"] == spots["B2"]
    assert math.dist(match.balls["B1"], match.balls["B2"]) == pytest.approx(0.058, abs=0.001)
    match.declare("foul")
    assert "down" in steadily(match, "throw", speed=5)
