import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import rumpus
from tests.refusals import refused

in_both_spaces = pytest.mark.parametrize("actions", ["discrete", "continuous"])


def started(game, seed=1, **options):
    env = rumpus.env(game, **options)
    env.reset(seed=seed)
    return env


def play_at_random(env, rng):
    """Returns each agent's last reward, and whether it was terminated and truncated."""
    endings = {}
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        if terminated or truncated:
            endings[agent] = reward, terminated, truncated
            env.step(None)
        elif isinstance(seen, dict):
            env.step(rng.choice(np.flatnonzero(seen["action_mask"])))
        else:
            env.step(rng.normal(0, 0.7, env.action_space(agent).shape))
    return endings


@in_both_spaces
# PettingZoo excuses only its own games, by name, from these two remarks on masks.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for")
def test_pettingzoos_api_test_passes(any_game, actions):
    api_test(rumpus.env(any_game.name, actions=actions, cap=150, seed=1), num_cycles=200)


@in_both_spaces
def test_pettingzoos_seed_test_passes(any_game, actions):
    seed_test(lambda: rumpus.env(any_game.name, actions=actions, cap=60), num_cycles=60)


def test_pettingzoos_render_test_passes(any_game):
    render_test(lambda **options: rumpus.env(any_game.name, seed=1, **options))


def test_the_winner_gets_one_and_the_loser_minus_one():
    env = started("carpetball")
    endings = play_at_random(env, np.random.default_rng(0))
    rewards = (1, -1) if env.match.winner == "A" else (-1, 1)
    assert [endings[agent] for agent in env.possible_agents] == [
        (each, True, False) for each in rewards
    ]


@in_both_spaces
def test_any_allowed_action_can_be_played_until_the_cap_cuts_the_game_off(actions):
    env = started("move-or-shoot", actions=actions, cap=400)
    assert set(play_at_random(env, np.random.default_rng(0)).values()) == {(0, False, True)}
    kinds = {action["type"] for action in env.match.record["actions"]}
    assert (len(env.match.steps), kinds) == (400, {"lag", "shot", "move", "recover"})


def test_the_mask_has_a_place_for_every_legal_move():
    env = started("move-or-shoot", first="A")
    moves = [choice for choice in env.match.legal() if choice.type == "move"]
    assert env.observe("player_0")["action_mask"][-7 * 91 :].sum() == len(moves)
    assert not env.observe("player_1")["action_mask"].any()


def test_both_ends_see_the_same_game_and_mean_the_same_by_an_action(game):
    views, inputs = [], []
    for first in "AB":
        env = started(game.name, first=first)
        views.append(env.last()[0])
        env.step(17)
        inputs.append(env.match.steps[0].action.motion.input)
    for part in ("observation", "action_mask"):
        np.testing.assert_allclose(views[0][part], views[1][part], atol=1e-6)
    assert (inputs[0].x, inputs[0].aim) == pytest.approx((-inputs[1].x, inputs[1].aim), abs=1e-4)


def test_one_seed_settles_the_episodes_that_follow_it():
    seeds = []
    for _ in range(2):
        env = started("carpetball", seed=np.int64(5))
        env.reset()
        seeds.append(env.match.seed)
    assert seeds[0] == seeds[1] != 5


def test_the_picture_has_a_at_the_left_and_follows_the_game(game):
    env = started(game.name, first="A", render_mode="rgb_array")
    before = env.render()
    red, blue = (
        (before == colour).all(axis=2).nonzero()[1] for colour in ((198, 61, 30), (34, 96, 191))
    )
    assert red.max() < 400 < blue.min()
    env.step(np.flatnonzero(env.last()[0]["action_mask"])[-8])
    assert (env.render() != before).any()


@pytest.mark.parametrize(
    ("actions", "action", "code"),
    [
        ("discrete", 899, "lab.masked-action"),
        *(("discrete", bad, "lab.bad-action-number") for bad in (-1, 900, 1.5, None, "1")),
        *(("continuous", bad, "lab.bad-action-row") for bad in ([0] * 6, [np.nan] * 7, None)),
    ],
)
def test_a_bad_action_is_refused_and_costs_no_turn(actions, action, code):
    env = started("carpetball", actions=actions)
    with refused(code, rumpus.BadInput):
        env.step(action)
    assert env.match.steps == []


@pytest.mark.parametrize(
    "option", [{"actions": "box"}, {"cap": 0}, {"render_mode": "x"}, {"rules": 3}]
)
def test_a_bad_option_is_named(option):
    with pytest.raises(rumpus.BadInput, match=next(iter(option))):
        rumpus.env("carpetball", **option)


@in_both_spaces
def test_setting_up_is_a_step_where_placement_is_free(actions):
    env = started("carpetball", actions=actions, rules={"placement": "free"}, cap=6)
    play_at_random(env, np.random.default_rng(0))
    assert [step.action.type for step in env.match.steps[:3]] == ["place", "place", "throw"]
