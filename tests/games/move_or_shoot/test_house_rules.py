"""Each house rule, beside what the sheet says of the same play."""

import pytest

import rumpus
from tests.games.move_or_shoot.board_notation import (
    goal,
    move,
    next_up,
    played,
    reach,
    recover,
    refusal,
    score,
    shot,
)
from tests.games.playing import cited, gist, override, steadily

OPEN_BOARD = """
    8   .    .    ()   .    .
    7   .    .    .    .    .
        ---------------------
    6   .    .    .    .    B2l
    5   .    .    B1l  .    .
    4   .    .    A1m  .    A2l
    3   .    .    .    .    .
        ---------------------
    2   .    .    .    .    .
    1   .    .    ()   .    .
"""


def test_a_house_picks_the_goals_to_win():
    assert played(goal("A"), goal("A")).winner is None
    match = played(goal("A"), goal("A"), goals_to_win=2)
    assert (match.winner, gist(match.rulings[1], "goals")) == ("A", "target 2")
    assert match.rulings[1].rule.label == "rule 1, house"


@pytest.mark.parametrize(
    ("rules", "spaces"),
    [
        ({}, "a4 b3 b5 c2 d3 d5"),
        ({"steps": "up-to"}, "a4 b3 b5 c2 d3 d5 b4 c3 c5 d4"),
        ({"paths": "straight"}, "a4 c2"),
        ({"steps": "up-to", "paths": "straight"}, "a4 c2 b4 c3 c5 d4"),
    ],
)
def test_steps_and_corners_set_where_a_peg_can_go(rules, spaces):
    assert reach(played(on=OPEN_BOARD, **rules), "A1") == set(spaces.split())


def test_a_peg_that_may_stop_short_captures_its_neighbour():
    match = played(move("A1", "c5"), on=OPEN_BOARD, steps="up-to")
    assert cited(match)[:2] == ["fewer-steps (rule 5, house)", "capture (rule 8)"]


@pytest.mark.parametrize(
    ("rules", "play", "rule"),
    [
        ({"paths": "straight"}, move("A3", "d4"), "straight-only"),
        ({"paths": "straight"}, move("A1", "a4"), "speed"),
        ({"steps": "up-to"}, move("A2", "c5"), "speed"),
    ],
)
def test_a_refused_move_names_the_rule_that_forbids_it(rules, play, rule):
    assert refusal(play, **rules).rule.name == rule


def test_without_direct_goals_the_ball_has_to_go_in_off_an_own_peg():
    assert score(played(shot("A", end="hole_B"))) == (1, 0)
    match = played(shot("A", end="hole_B"), direct_goals=False)
    assert (score(match), next_up(match)) == ((0, 0), ("B", "choose", "hand"))
    assert cited(match)[0] == "no-direct-goals (rule 1, house)"
    assert score(played(shot("A", "A1", end="hole_B"), direct_goals=False)) == (1, 0)
    assert score(played(shot("A", end="hole_A"), direct_goals=False)) == (0, 1)


def test_a_recovered_peg_can_go_in_its_own_zone():
    raid = override(pegs={"A1": None, "A2": "b6"}), move("A2", "b7")
    assert refusal(*raid, recover("A1", "a1")).rule.name == "recovery"
    assert played(*raid, recover("A1", "a1"), recovery="own-zone").state["pegs"]["A1"] == "a1"
    assert refusal(*raid, recover("A1", "a8"), recovery="own-zone").rule.name == "home-recovery"


def test_a_bare_own_goal_is_restarted_as_a_followed_one_is():
    bare, followed = played(goal("B") | {"own": True}), played(shot("A", end="hole_A"))
    assert (bare.state, cited(bare)) == (followed.state, cited(followed))


@pytest.mark.parametrize(
    ("rim_height", "loft", "ball"), [(0, 0, "hand"), (0.015, 0, "zone_A"), (0.015, 45, "hand")]
)
def test_a_rim_keeps_the_ball_on_the_board_unless_it_jumps(rim_height, loft, ball):
    match = rumpus.new("move-or-shoot", first="A", equipment={"rim_height": rim_height})
    steadily(match, "flick", aim=90, speed=1.6, loft=loft)
    assert match.state["ball"] == ball
