"""Each ruling and refusal names its rule, and whose that is. Play is on SMALL_BOARD."""

import pytest

from tests.games.move_or_shoot.board_notation import (
    goal,
    lag,
    move,
    override,
    played,
    recover,
    refusal,
    resign,
    shot,
)
from tests.games.transcripts import cited

RESTART = "restart (rule 6)"
CROSSING = (override(pegs={"A1": None, "A2": "b6"}, ball="field"), move("A2", "b7"))


def test_the_start_names_the_set_up_and_the_opening():
    rules = [each.rule for each in played().rulings]
    assert [(rule.name, rule.number, rule.source) for rule in rules] == [
        ("set-up", "2", "sheet"),
        ("win", "1", "sheet"),
        ("opening", "3", "sheet"),
    ]


@pytest.mark.parametrize(
    ("second", "rule"), [(0.2, "opening (rule 3)"), (0.1, "opening-details (rule 3, ours)")]
)
def test_the_opening_flicks_name_their_rule(second, rule):
    assert cited(played(lag("A", 0.1), lag("B", second), first=None))[-1] == rule


@pytest.mark.parametrize(
    ("actions", "rules"),
    [
        ([shot("A", end="hole_B")], ["goal (rule 1)", RESTART]),
        ([goal("A")], ["goal (rule 1)", RESTART]),
        ([goal("A")] * 11, ["goal (rule 1)", "win (rule 1)"]),
        ([shot("A", end="hole_A")], ["own-goal (rule 1, later edition)", RESTART]),
        ([shot("A", "A2", "zone_B")], ["entered-zone (rule 3)"]),
        ([shot("A", "A2")], ["pass (rule 4)"]),
        ([shot("A")], ["no-pass (rule 4)"]),
        ([shot("A", "A2", forward=False)], ["no-pass (rule 4)"]),
        ([shot("A", "A2 B2")], ["opposing-peg (rule 4)"]),
        ([shot("A", "A2")] * 2, ["same-peg (rule 4)"]),
        ([shot("A", "A2", "hole_B")], ["ricochet-goal (rule 4)", RESTART]),
        ([shot("A"), move("B2", "c5")], ["speed (rule 5)"]),
        ([shot("A", end="out")], ["out (rule 6)", RESTART]),
        ([move("A2", "c4")], ["speed (rule 5)", "hand-over (rule 6, ours)"]),
        ([shot("A", "A2", side_down="round")], ["flip (rule 6)", "pass (rule 4)"]),
        ([shot("A", "A2", side_down="flat")], ["pass (rule 4)"]),
        ([shot("A", "A2", knocked_out=["A2"])], ["knocked-out (rule 7)"] * 2),
        (
            [shot("A", "A2", knocked_out=["A2"], covers="c3")],
            ["home-taken (rule 7, ours)", "knocked-out (rule 7)"],
        ),
        ([shot("A"), move("B1", "a3")], ["speed (rule 5)", "capture (rule 8)"]),
        (CROSSING, ["speed (rule 5)", "recovery-earned (rule 8)"]),
        ([*CROSSING, recover("A1", "a8")], ["recovery (rule 8, ours)"]),
    ],
)
def test_the_last_action_names_its_rules(actions, rules):
    assert cited(played(*actions)) == rules


def test_a_goal_that_does_not_count_names_its_rule():
    assert cited(played(shot("A", "B2", "hole_B")))[0] == "no-goal (rule 4)"


@pytest.mark.parametrize(
    "actions",
    [
        pytest.param([shot("A", "A2", "hole_B", forward=False)], id="goal off a backward flick"),
        pytest.param([shot("A", "A2"), shot("A", "A2", "hole_B")], id="goal off a repeated peg"),
        pytest.param([shot("A", "A2", "hole_B", knocked_out=["A2"])], id="goal with a knock-out"),
        pytest.param([shot("A", "B2", "hole_B")], id="ball in hand after no goal"),
    ],
)
def test_an_outcome_that_the_sheet_does_not_give_is_marked_as_ours(actions):
    assert "ours" in [each.rule.source for each in played(*actions).steps[-1].rulings]


@pytest.mark.parametrize(
    ("actions", "rule"),
    [
        ([resign("A"), shot("B")], ("win", "1", "sheet")),
        ([lag("A", 0.1)], ("opening", "3", "sheet")),
        ([shot("B")], ("move-or-shoot", "3", "sheet")),
        ([shot("A", "A2"), move("A2", "c4")], ("move-or-shoot", "3", "sheet")),
        ([override(ball="zone_B"), shot("A")], ("no-shot-in-zone", "3", "sheet")),
        ([move("A2", "d4")], ("speed", "5", "sheet")),
        ([move("A1", "d3")], ("path", "5", "later edition")),
        ([move("A2", "c1")], ("path-details", "5", "ours")),
        ([move("A1", "a6"), move("B1", "b4")], ("capture", "8", "sheet")),
        ([shot("A", covers="a3"), move("B1", "a3")], ("covered-peg", "8", "ours")),
        ([recover("A1", "a8")], ("recovery-earned", "8", "sheet")),
        ([*CROSSING, recover("A1", "a2")], ("recovery", "8", "ours")),
    ],
)
def test_a_refusal_names_its_rule(actions, rule):
    named = refusal(*actions).rule
    assert (named.name, named.number, named.source) == rule
