import random

import numpy as np
import pytest

import rumpus
from rumpus.bots.levels import LEVELS, REGULAR
from rumpus.bots.player import attempt_turn
from rumpus.bots.search import best_shot, judge_once_each


def test_no_level_is_steadier_than_a_person():
    assert all(level.shakiness >= 1 for level in LEVELS.values())


def test_the_search_prefers_a_dependable_shot_to_a_lucky_one():
    rng = np.random.default_rng(0)

    def try_out(shots):
        risk = shots[:, 0]
        return 1 - risk + rng.normal(0, 1, len(shots)) * risk

    best, value = best_shot(lambda count: rng.random((count, 1)), try_out, 3000)
    assert best[0] < 0.25
    assert value == pytest.approx(1 - best[0], abs=0.1)


def test_each_distinct_key_is_judged_once():
    asked = []
    judge = judge_once_each(lambda key: asked.append(key) or sum(key))
    assert judge(np.array([[1, 2], [3, 4], [1, 2]])).tolist() == [3, 7, 3]
    assert judge(np.array([[3, 4]])).tolist() == [7]
    assert asked == [(1, 2), (3, 4)]


def test_the_computer_beats_a_player_who_acts_at_random(game):
    rng, rules = (
        random.Random(0),
        {each.name: min(each.values) for each in game.presentation.settings},
    )
    winners = []
    for seed in range(10):
        match = rumpus.new(
            game.name, seed=seed, first="AB"[seed % 2], rules=rules | game.computer_rules
        )
        while match.turn:
            if match.turn == "A":
                match.accept(attempt_turn(match, REGULAR)[0])
            elif "speed" in (choice := rng.choice(match.legal())).ranges:
                match.play(
                    choice, speed=rng.uniform(*choice.ranges["speed"]), aim=rng.uniform(-8, 8)
                )
            else:
                match.play(choice)
        winners.append(match.winner)
    assert winners.count("A") >= 9
