"""Real flicks, from the intent through the physics to the ruling."""

import math

import pytest

import rumpus
from tests.games.move_or_shoot.pinned_board import PINNED
from tests.games.playing import steadily
from tests.refusals import refused


def from_hand(x, aim, speed, y=-0.205, **more):
    return {"x": x, "y": y, "aim": aim, "speed": speed, **more}


def new(**fields):
    return rumpus.new("move-or-shoot", first="A", **PINNED | fields)


GOAL = from_hand(0.083, -9, 1.62)
PASS_OFF_D3 = from_hand(0, 0, 0.45)

FLICKS = [
    ("goal", GOAL),
    ("own-goal", from_hand(0, 180, 0.62)),
    ("entered-zone", from_hand(0.1375, 0, 1.55)),
    ("pass", PASS_OFF_D3),
    ("no-pass", from_hand(0.0275, 0, 0.8)),
    ("opposing-peg", from_hand(-0.036, 15, 1.7)),
    ("ricochet-goal", from_hand(0.178, -47, 1.83)),
    ("no-goal", from_hand(0.151, -15, 2.44)),
    ("out", from_hand(0.1375, 90, 1.5)),
    ("restart", GOAL),
    ("flip", from_hand(0.0275, 0, 0.8, flip=True)),
    ("flip", from_hand(-0.1, -13, 2.28)),
    ("knocked-out", from_hand(0.165, 0, 1.6)),
]


@pytest.mark.parametrize(("rule", "flick"), FLICKS, ids=[rule for rule, _ in FLICKS])
def test_a_real_flick_triggers_the_rule(rule, flick):
    assert rule in steadily(new(), "flick", **flick)


def test_a_real_goal_wins_the_game():
    match = new(rules={"goals_to_win": 1})
    assert steadily(match, "flick", **GOAL) == ["goal", "win"]


def test_a_real_second_pass_off_the_same_peg_loses_the_ball():
    match = new()
    steadily(match, "flick", **PASS_OFF_D3)
    assert steadily(match, "flick", aim=0, speed=0.45) == ["same-peg"]


def test_a_real_backward_flick_off_an_own_peg_is_no_pass():
    match = new()
    match.declare("override", pegs={"A1": "a1"})
    assert steadily(match, "flick", **from_hand(-0.165, 180, 0.6)) == ["no-pass"]
    assert match.steps[-1].action.touched == ("A1",)


def test_a_real_goal_stands_although_it_knocked_a_peg_out():
    match = new()
    match.declare("override", pegs={"A1": "d10", "B4": None, "A4": None})
    assert "goal-stands" in steadily(match, "flick", **from_hand(0, 0, 2.12))


def test_a_really_knocked_out_peg_goes_home_or_else_beside_it():
    for pegs, rule, space in (({}, "knocked-out", "g3"), ({"A1": "g3"}, "home-taken", "g2")):
        match = new()
        match.declare("override", pegs={"A7": "g1", **pegs})
        assert rule in steadily(match, "flick", **from_hand(0.1, 90, 1.8, y=-0.275))
        assert match.state["pegs"]["A7"] == space


def test_a_real_chip_jumps_a_peg_that_a_flat_flick_would_hit():
    match = new()
    steadily(match, "flick", **from_hand(0.165, 0, 1.3, y=-0.24, loft=45))
    assert match.steps[0].action.touched == ()
    assert match.balls["ball"][1] > -0.1


def test_a_ball_that_really_stops_on_a_space_covers_it():
    match = new()
    steadily(match, "flick", **from_hand(0.1375, -11.3, 0.88))
    assert match.steps[0].action.covers == "f5"
    match.play("move", peg="B1", to="a6")
    with refused("move-or-shoot.covered", rumpus.IllegalAction, space="f5"):
        match.play("move", peg="A6", to="f5")


def test_real_flicks_that_leave_the_ball_at_home_reach_the_parking_limit():
    match = new(rules={"parking_limit": 3})
    assert steadily(match, "flick", **from_hand(0.1, 90, 0.1)) == ["no-pass"]
    match.play("move", peg="B4", to="d8")
    steadily(match, "flick", aim=90, speed=0.1)
    match.play("move", peg="B4", to="d9")
    assert steadily(match, "flick", aim=90, speed=0.1) == ["no-pass", "parking"]


def test_a_ball_really_in_the_opposing_zone_cannot_be_flicked():
    match = new()
    steadily(match, "flick", **from_hand(0.1375, 0, 1.55))
    match.play("move", peg="B4", to="d8")
    with refused("move-or-shoot.must-move", rumpus.IllegalAction):
        match.play("flick", speed=1)


def test_opening_flicks_pass_through_pegs_and_the_closer_one_starts():
    match = rumpus.new("move-or-shoot")
    steadily(match, "flick", **from_hand(0, 0, 1.4))
    assert steadily(match, "flick", **from_hand(0, 0, 1.5, y=0.205)) == ["opening", "opening"]
    slid = [speed**2 / (2 * 0.28 * 9.81) for speed in (1.4, 1.5)]
    distances = [step.action.distance for step in match.steps]
    assert distances == pytest.approx([abs(each - 0.205 - 0.1925) for each in slid], abs=1e-4)
    assert match.turn == "B"


def test_two_opening_flicks_off_the_board_are_taken_again():
    match = rumpus.new("move-or-shoot")
    steadily(match, "flick", speed=2.6)
    assert steadily(match, "flick", speed=2.6) == ["opening", "opening-details"]


def test_one_figure_of_a_peg_can_be_changed_alone():
    match = new(equipment={"large": {"knock_out_speed": 0.2}})
    assert "knocked-out" in steadily(match, "flick", **PASS_OFF_D3)
    assert match.record["equipment"]["large"]["diameter"] == 0.018


def test_a_ball_in_hand_goes_on_a_free_place_in_the_own_zone():
    with refused("move-or-shoot.not-in-own-zone", rumpus.IllegalAction):
        new().play("flick", **from_hand(0, 0, 1, y=0))
    with refused("move-or-shoot.no-room", rumpus.IllegalAction, obstacle="hole"):
        new().play("flick", **from_hand(0, 0, 1, y=-0.275))


def test_a_ball_in_play_cannot_be_picked_up():
    match = new()
    steadily(match, "flick", **PASS_OFF_D3)
    with refused("move-or-shoot.not-in-hand", rumpus.IllegalAction):
        match.play("flick", **from_hand(0.1, 0, 1))


def test_a_peg_is_never_put_back_on_top_of_the_ball():
    beside = 0
    for speed in range(131, 180):
        match = new(equipment={"small": {"knock_out_speed": 0.3}})
        steadily(match, "flick", **from_hand(0.165, 0, speed / 200))
        surface, space = match.position.layout.surface, match.state["pegs"]["A7"]
        assert match.steps[0].action.knocked_out == ("A7",)
        assert math.dist(match.balls["ball"], surface.centre_of(space)) >= 0.011 + 0.005
        beside += space != "g3"
    assert beside > 0
