from itertools import pairwise

import numpy as np
import pytest

import rumpus
from rumpus.games.move_or_shoot.ai import proposals
from rumpus.games.move_or_shoot.ai.attack import results_of
from rumpus.games.move_or_shoot.ai.outlook import race
from rumpus.games.move_or_shoot.sim.batch import FlickBatch
from tests.games.move_or_shoot.pinned_board import PINNED
from tests.games.playing import steadily


def position(fields=(), **override):
    match = rumpus.new("move-or-shoot", first="A", seed=0, **dict(fields))
    match.declare("override", **override)
    return match


def rules_of_its_turn(match):
    return [ruling.rule.name for ruling in match.play(rumpus.suggest(match, "expert"))]


def test_it_flicks_near_the_line_in_the_opening():
    distances = []
    for seed in range(9):
        match = rumpus.new("move-or-shoot", seed=seed)
        match.play(rumpus.suggest(match))
        distances.append(match.steps[0].action.distance)
    assert sorted(distances)[4] < 0.06


def test_it_captures_when_it_has_to_move():
    assert "capture" in rules_of_its_turn(position(ball="zone_B"))


def test_it_blocks_an_open_way_to_its_hole():
    match = position(PINNED, ball="zone_B", pegs={"B1": "d4"})
    assert rumpus.suggest(match, "expert").values["to"] == "d2"


def test_it_crosses_the_line_for_a_lost_peg_and_puts_that_back():
    lost = dict.fromkeys(("A1", "A2", "A6", "A7"))
    match = position(ball="zone_B", pegs={**lost, "A4": "b10", "B1": "b11"})
    assert "recovery-earned" in rules_of_its_turn(match)
    assert rules_of_its_turn(match) == ["recovery"]


def test_it_chains_passes_off_different_pegs():
    match = rumpus.new("move-or-shoot", first="A", seed=1)
    turns = [rules_of_its_turn(match)[0] for _ in range(30)]
    assert ("pass", "pass") in pairwise(turns)
    assert "same-peg" not in turns


@pytest.mark.parametrize(("goals", "kind"), [(1, "flick"), (11, "move")])
def test_it_spends_a_turn_on_a_capture_only_with_time_to_profit(goals, kind):
    match = rumpus.new("move-or-shoot", first="A", seed=1, rules={"goals_to_win": goals})
    assert rumpus.suggest(match, "expert").type == kind


def test_it_shoots_at_an_open_hole_however_long_the_game():
    match = rumpus.new("move-or-shoot", first="A", seed=1)
    match.declare("override", ball="field", place=[0, 0.18])
    assert steadily(match, "flick", **rumpus.suggest(match, "expert").values)[0] == "goal"


def test_a_race_to_one_goal_is_a_geometric_series():
    ours, theirs = 0.3, 0.5
    assert race(1, 1, ours, theirs).we_restart == pytest.approx(ours / (1 - 0.7 * 0.5))


def test_leaving_a_flicks_details_out_changes_no_verdict():
    match = position(pegs={"A1": "b5", "B1": "c7"})
    batch = FlickBatch(match.position)
    flicks = proposals.any_flicks(batch, 1500, np.random.default_rng(0))
    results = results_of(batch, flicks)
    outcomes = rumpus.try_shots(match, **dict(zip(batch.plain, flicks.T, strict=True)))
    states = [outcomes.states[index] for index in outcomes.state_index]
    assert results.passed.tolist() == [state["phase"] == "shoot" for state in states]
    assert results.scored.tolist() == [state["score"]["A"] == 1 for state in states]
