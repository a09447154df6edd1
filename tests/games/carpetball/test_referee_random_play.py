"""What holds after every action of many random matches."""

import math
import random
from itertools import combinations

import pytest

import rumpus
from tests.games.carpetball.throw_notation import rack
from tests.games.random_play import TestAsInAnyGame  # noqa: F401


def random_events(chance, match):
    balls = list(match.balls)
    defenders = [ball for ball in balls if ball[0] != match.turn]
    # Without whole clearances, a match would hardly ever get to overtime.
    sweep = defenders if chance.random() < 0.45 else []
    events = [{"event": "pocket", "ball": ball} for ball in sweep]
    for _ in range(chance.randrange(7)):
        kind = chance.choice(["hit", "hit", "hit", "pocket", "back", "off", "halfway", "stopped"])
        if kind == "hit":
            event = {"balls": chance.sample(["white", *balls], 2)}
        elif kind == "stopped":
            event = {"by": chance.choice("AB"), "toward_ball": chance.random() < 0.7}
        else:
            event = {"ball": chance.choice(["white", *balls])}
        events.insert(chance.randint(0, len(events)), {"event": kind, **event})
    return events


def random_match(seed):
    chance = random.Random(seed)
    rules = {"balls": chance.randint(1, 7)}
    match = rumpus.new("carpetball", seed=seed, first=chance.choice("AB"), rules=rules)
    while match.turn is not None and len(match.steps) < 60:
        roll, side = chance.random(), chance.choice("AB")
        if roll < 0.005:
            match.declare("resign", by=side)
        elif roll < 0.03:
            match.declare("override", standing={side: [f"{side}1"]})
        elif roll < 0.1:
            match.declare("foul", by=side)
        else:
            match.declare("throw", events=random_events(chance, match))
    return match


@pytest.fixture(scope="module")
def matches():
    return [random_match(seed) for seed in range(200)]


@pytest.fixture(scope="module")
def steps(matches):
    return [step for match in matches for step in match.steps]


def test_random_play_reaches_every_phase_and_ruling(matches, steps):
    assert {step.after.state.phase for step in steps} == {"throw", "final_throw", "over"}
    assert {match.winner for match in matches} >= {"A", "B"}
    assert {each.rule.name for step in steps for each in step.rulings} >= {
        *("turns", "down", "moved", "rethrow", "harmless-stop", "foul", "resign", "override"),
        *("win", "final-throw", "tie", "both-out", "overtime", "double-overtime", "later-overtime"),
        *("white-off", "ball-off", "own-ball-off", "dead-ball", "own-ball-short", "own-ball-over"),
    }


def test_the_turn_is_empty_and_there_is_a_winner_exactly_when_it_is_over(steps):
    for state in (step.after.state for step in steps):
        assert (state.turn is None) == (state.phase == "over") == (state.winner is not None)


def test_standing_balls_belong_to_the_rounds_rack(steps):
    for state in (step.after.state for step in steps):
        size = min(state.overtime, 15) or state.rules.balls
        assert state.standing <= {*rack("A", size), *rack("B", size)}


def test_only_a_side_with_no_balls_has_a_final_throw(steps):
    for state in (step.after.state.summary() for step in steps):
        empty = [side for side, balls in state["standing"].items() if not balls]
        if state["phase"] != "over":
            assert empty == ([state["turn"]] if state["phase"] == "final_throw" else [])


def test_overtime_rises_by_one_and_the_other_side_starts_it(steps):
    for step in steps:
        before, after = step.before.state, step.after.state
        if after.overtime != before.overtime:
            assert (after.overtime, after.phase) == (before.overtime + 1, "throw")
            assert after.turn != before.turn


def test_within_a_round_only_a_white_off_the_table_stands_a_ball_up(steps):
    for step in steps:
        before, after = step.before.state, step.after.state
        risen = after.standing - before.standing
        if risen and step.action.type != "override" and after.overtime == before.overtime:
            assert {"event": "off", "ball": "white"} in step.action.as_json()["events"]
            assert before.turn not in {ball[0] for ball in risen}


def test_the_balls_on_the_table_are_the_standing_ones_and_none_overlap(steps):
    for position in (step.after for step in steps):
        balls, diameter = position.layout.balls, position.layout.table.ball_diameter
        assert set(balls) == position.state.standing
        assert all(math.dist(*pair) >= diameter for pair in combinations(balls.values(), 2))


def test_the_side_to_act_can_always_throw(matches, steps):
    choices = matches[0].game.choices
    for position in (step.after for step in steps if step.after.state.turn):
        assert [choice.type for choice in choices(position)] == ["throw"]
    assert all(match.legal() == [] for match in matches if match.winner)
