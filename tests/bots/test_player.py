import random
import subprocess
import sys
from itertools import pairwise

import pytest

import rumpus
from rumpus.bots.player import LEVELS, attempt_turn, skill_at
from tests.refusals import refused


def test_each_level_is_steadier_and_plans_more_and_none_is_steadier_than_a_person(any_game):
    skills = [skill_at(any_game, level) for level in LEVELS]
    for lower, higher in pairwise(skills):
        assert lower.shakiness > higher.shakiness >= 1
        assert lower.simulations < higher.simulations
        assert lower.foresight < higher.foresight


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_plays_what_it_suggests_with_its_own_wobble(game, level):
    match = rumpus.new(game.name, seed=2)
    choice, motion = rumpus.suggest(match, level), attempt_turn(match, level)[0].action.motion
    by_a_person = match.attempt(choice)[0].action.motion
    assert motion.input.model_dump() == choice.values
    errors = [each.release.aim - each.input.aim for each in (motion, by_a_person)]
    assert errors[0] / errors[1] == pytest.approx(skill_at(game, level).shakiness, rel=1e-3)


def test_a_choice_does_not_depend_on_what_was_thought_about_before():
    command = (
        "from rumpus import *; print(suggest(new('move-or-shoot', seed=3, first='B'), 'strong'))"
    )
    rumpus.suggest(rumpus.new("move-or-shoot", seed=8, first="A"), "strong")
    here = rumpus.suggest(rumpus.new("move-or-shoot", seed=3, first="B"), "strong")
    assert subprocess.check_output([sys.executable, "-c", command], text=True).strip() == str(here)


def test_an_unknown_level_is_named():
    with refused("lab.unknown-level", rumpus.BadInput, found="wizard"):
        rumpus.suggest(rumpus.new("carpetball"), "wizard")


def test_the_computer_beats_a_player_who_acts_at_random(any_game):
    shortest = {each.name: min(each.values) for each in any_game.presentation.settings}
    rules = shortest | any_game.stalling_rules
    rng, winners = random.Random(0), []
    for seed in range(10):
        match = rumpus.new(any_game.name, seed=seed, first="AB"[seed % 2], rules=rules)
        while match.turn:
            if match.turn == "A":
                match.accept(attempt_turn(match, "regular")[0])
            elif "speed" in (choice := rng.choice(match.legal())).ranges:
                speed = rng.uniform(*choice.ranges["speed"])
                match.play(choice, speed=speed, aim=rng.uniform(-8, 8))
            else:
                match.play(choice)
        winners.append(match.winner)
    assert winners.count("A") >= 9
