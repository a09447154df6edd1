import math

import numpy as np
import pytest

import rumpus
from rumpus.bots.player import path_of
from rumpus.games.move_or_shoot.ai.coach import _on_a_peg
from rumpus.games.move_or_shoot.ai.levels import SKILLS
from rumpus.games.move_or_shoot.ai.strategy import Turn


def share_of_plays(match, advice, succeeded, plays=300):
    """Really plays the advice, each time with other wobble."""
    twins = [match.fork(seed) for seed in range(plays)]
    return np.mean([succeeded(twin.play(advice.choice)) for twin in twins])


def citing(*names):
    return lambda rulings: any(ruling.rule.name in names for ruling in rulings)


def carpetball(**standing):
    match = rumpus.new("carpetball", seed=1)
    match.declare("override", standing=standing)
    return match


def move_or_shoot(goals=1, **override):
    match = rumpus.new("move-or-shoot", seed=1, first="A", rules={"goals_to_win": goals})
    match.declare("override", **override)
    return match


@pytest.mark.parametrize(
    ("match", "purpose", "rules"),
    [
        (carpetball(B=["B1"]), "to knock their last ball down", ["final-throw"]),
        (carpetball(A=[], B=["B1", "B2", "B3"]), "to tie", ["tie"]),
        (move_or_shoot(ball="field", place=[0.1, 0.15]), "to score", ["goal", "ricochet-goal"]),
        (move_or_shoot(), "to make a pass", ["pass"]),
    ],
    ids=["last ball", "final throw", "goal", "pass"],
)
def test_the_chance_is_how_often_the_advice_really_works(match, purpose, rules):
    advice = rumpus.advise(match)
    assert advice.purpose == purpose
    assert share_of_plays(match, advice, citing(*rules)) == pytest.approx(advice.chance, abs=0.09)


def test_the_coach_names_the_ball_that_its_path_leads_to():
    match = carpetball(B=["B4"])
    advice = rumpus.advise(match)
    assert "at ball 4." in advice.reason
    assert min(math.dist(at, match.balls["B4"]) for at in path_of(match, advice.choice)) < 0.06


def test_a_forced_move_is_explained_and_has_no_path():
    match = move_or_shoot(11, ball="zone_B")
    advice = rumpus.advise(match)
    assert advice.reason.startswith(f"Capture on {advice.choice.values['to']} ")
    assert path_of(match, advice.choice) == []


@pytest.mark.parametrize(
    ("pegs", "peg", "to", "purpose"),
    [
        ({}, "A4", "d2", "There it guards your hole."),
        ({"A4": "a8"}, "A4", "a7", "That gets a peg out of danger."),
        ({"A2": None, "A1": "d6", "B4": None}, "A1", "d9", "win a peg back."),
    ],
)
def test_a_quiet_move_is_explained(pegs, peg, to, purpose):
    match = rumpus.new("move-or-shoot", house="open-field", first="A")
    match.declare("override", pegs=pegs)
    outlook = Turn(match.position, SKILLS["expert"], seed=0).outlook
    move = rumpus.Choice("move", {"peg": peg, "to": to})
    assert " ".join(_on_a_peg(match.position.state, outlook, move)).endswith(purpose)


@pytest.mark.parametrize("leader", "AB")
def test_an_open_hole_is_shot_at_however_great_the_lead(leader):
    match = move_or_shoot(99, score={leader: 60}, ball="field", place=[0.02, 0.17])
    advice = rumpus.advise(match)
    assert (advice.purpose, advice.chance > 0.8) == ("to score", True)
    assert rumpus.analyse(match).chances[leader] > 0.98


def test_a_poor_opening_flick_costs_the_start_and_some_of_the_chance_of_winning():
    chances = []
    for distance in (0.001, None):
        match = rumpus.new("move-or-shoot", house="open-field", seed=1, rules={"goals_to_win": 1})
        match.declare("lag", distance=distance)
        chances.append(rumpus.analyse(match).chances["A"])
    assert chances[0] > 0.52 > 0.48 > chances[1]


def test_the_second_opening_flick_is_judged_against_the_first():
    chances = []
    for distance in (0.002, 0.3):
        match = rumpus.new("move-or-shoot", seed=1)
        match.declare("lag", distance=distance)
        chances.append(rumpus.advise(match).chance)
    assert chances[0] < 0.2 < 0.9 < chances[1]


def test_the_coach_advises_what_expert_plays_all_through_a_game_and_changes_nothing(any_game):
    match = rumpus.new(any_game.name, seed=4)
    while match.turn and len(match.steps) < 12:
        before, advice = match.record, rumpus.advise(match)
        assert (advice.choice, match.record) == (rumpus.suggest(match, "expert"), before)
        assert 0 <= advice.chance <= 1
        match.play(advice.choice)
