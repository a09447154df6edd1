"""The Gymnasium environments. benchmarks/environments.py checks 1,000 games of each."""

import json
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import rumpus
import rumpus.envs
from rumpus.core.areas import Area, Obstacle
from rumpus.physics.grouping import any_of_each
from rumpus.physics.placing import places_in
from tests.cli.running import invoked
from tests.refusals import refused

IDS = "rumpus/Carpetball-v0", "rumpus/MoveOrShoot-v0"
HOUSES = [
    ("carpetball", {}),
    ("carpetball", {"rules": {"placement": "free", "final_throw": "while-downing", "balls": 2}}),
    ("carpetball", {"rules": {"white_off": "lose-ball", "overtime": [15]}, "wobble": 4}),
    (
        "carpetball",
        {"rules": {"white_off": "lose-game", "rebounds": "live", "final_throw": "none"}},
    ),
    ("carpetball", {"wobble": 4, "opponent": "beginner"}),
    ("move-or-shoot", {"rules": {"goals_to_win": 1}}),
    ("move-or-shoot", {"house": "young-players", "first": "B", "opponent": "beginner", "cap": 20}),
    ("move-or-shoot", {"house": "open-field", "rules": {"recovery": "own-zone", "steps": "up-to"}}),
]


def any_actions(env, rng):
    if isinstance(env.single_action_space, gymnasium.spaces.Discrete):
        return any_of_each(env.action_masks(), rng)
    return rng.normal(0, 0.5, env.action_space.shape)


@pytest.mark.parametrize("actions", ["discrete", "continuous"])
@pytest.mark.parametrize("name", IDS)
def test_gymnasiums_checker_passes(name, actions):
    env = gymnasium.make(name, actions=actions, render_mode="rgb_array")
    check_env(env.unwrapped)
    assert env.unwrapped.match.game.name.replace("-", "") in name.lower()


@pytest.mark.parametrize("actions", ["discrete", "continuous"])
@pytest.mark.parametrize(("name", "settings"), HOUSES)
def test_after_every_step_each_game_is_where_the_referee_has_it(name, settings, actions):
    env = rumpus.vector_env(
        name, 6, **{"cap": 60, **settings}, actions=actions, side="random", seed=1
    )
    rng, ended = np.random.default_rng(1), 0
    for _ in range(40):
        seen, rewards, is_won, is_cut_off, _ = env.step(any_actions(env, rng))
        assert env.observation_space.contains(seen)
        for index, side in enumerate(env.sides):
            match = env.match(index)
            assert rewards[index] == {None: 0, side: 1}.get(match.winner, -1)
            assert is_won[index] == (match.winner is not None)
            if not (is_won | is_cut_off)[index]:
                ours = {x: seen[x][index] for x in seen} if actions == "discrete" else seen[index]
                assert match.turn == side
                assert data_equivalence(ours, rumpus.observe(match, actions), exact=True)
        ended += (is_won | is_cut_off).sum()
    assert ended >= 3


def test_a_finished_game_is_a_record_that_rumpus_referee_accepts(game, tmp_path):
    rules = {"goals_to_win": 1} if game.stalling_rules else {}
    env, rng = rumpus.vector_env(game.name, 32, seed=1, rules=rules), np.random.default_rng(1)
    while not (stepped := env.step(any_actions(env, rng)))[2].any():
        pass
    env.match(index := stepped[2].argmax()).save(tmp_path / "game.json")
    verdict = json.loads(invoked("referee", "--json", tmp_path / "game.json").output)
    assert json.dumps({1: "A", -1: "B"}[stepped[1][index]]) == json.dumps(verdict["winner"])
    assert env.step(any_actions(env, rng))[1][index] == 0
    assert len(env.match(index).steps) == 0


def test_a_seed_repeats_and_looking_at_a_game_changes_nothing(game):
    def played(seed, looks):
        env, rng = gymnasium.make_vec(IDS[game.name != "carpetball"], 4), np.random.default_rng(0)
        env.reset(seed=seed)
        for _ in range(12):
            seen = env.step(any_actions(env, rng))[0]["observation"]
            if looks and (copy := env.match(0)).turn:
                copy.declare("resign")
        return seen.tolist(), env.match(0).record

    assert played(1, False) == played(1, True) != played(2, False)


def test_an_own_policy_sees_the_table_from_its_own_end():
    shown = []

    def first_legal(seen):
        shown.append(seen["observation"])
        return seen["action_mask"].argmax(axis=1)

    env = rumpus.vector_env("carpetball", 3, opponent=first_legal, side="B", wobble=0)
    opening = rumpus.new("carpetball")
    assert (shown[0] == rumpus.observe(opening)["observation"]).all()
    (thrown,) = env.match(2).record["actions"]
    assert thrown["motion"]["input"] == rumpus.to_choice(opening, 0).values
    assert thrown["motion"]["release"]["speed"] == thrown["motion"]["input"]["speed"]


def test_a_masked_action_gives_way_to_a_legal_one_and_says_so():
    env = rumpus.vector_env("carpetball", 2, seed=1)
    assert env.step([0, 899])[4]["was_masked"].tolist() == [False, True]
    assert len(env.match(1).steps) == 2


@pytest.mark.parametrize("make", [rumpus.env, rumpus.vector_env])
def test_a_game_starts_from_any_position_and_an_unknown_option_is_named(make):
    start = rumpus.new("move-or-shoot", house="open-field", first="B")
    start.declare("override", score={"A": 10, "B": 3}, turn="A")

    def match_in(env):
        return env.match(0) if callable(env.match) else env.match

    env = make("move-or-shoot", house="open-field")
    with pytest.warns(UserWarning, match="strat"):
        env.reset(options={"start": start, "strat": 1})
    assert match_in(env).state == match_in(make("move-or-shoot", start=start)).state == start.state
    env.reset()
    assert match_in(env).steps == []
    with refused("lab.start-of-another-house", rumpus.BadInput, part="board"):
        make("move-or-shoot").reset(options={"start": start})


def test_only_the_games_in_a_reset_mask_begin_again():
    env = rumpus.vector_env("carpetball", 2, seed=1, wobble=0)
    env.step([0, 0])
    env.reset(options={"reset_mask": np.array([True, False])})
    assert [len(env.match(each).steps) for each in range(2)] == [0, 2]


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"num_envs": 0}, "lab.bad-num-envs"),
        ({"opponent": "owl"}, "lab.bad-opponent"),
        ({"opponent": lambda seen: 0, "side": "B"}, "lab.bad-action-number"),
        ({"side": "C"}, "lab.bad-option"),
        ({"wobble": float("nan")}, "lab.bad-wobble"),
        ({"start": "game.json"}, "lab.bad-start"),
        ({"side": "B", "cap": 1}, "lab.never-to-act"),
    ],
)
def test_a_bad_setting_is_refused_by_name(settings, code):
    with refused(code, rumpus.BadInput):
        rumpus.vector_env("carpetball", **settings)


@pytest.mark.parametrize("actions", [[0], [0, 900], [0.0, 1.0], [[0], 1], None])
def test_bad_actions_are_refused_and_change_nothing(actions):
    env = rumpus.vector_env("carpetball", 2)
    with refused("lab.bad-action-number", rumpus.BadInput):
        env.step(actions)
    assert env.match(0).steps == []


def test_an_action_and_its_choice_lead_to_each_other(any_game):
    match, rng = rumpus.new(any_game.name, seed=1, first="A"), np.random.default_rng(1)
    legal = np.flatnonzero(rumpus.observe(match)["action_mask"])
    for action in (rng.choice(legal), legal[-1]):
        choice = rumpus.to_choice(match, action)
        assert rumpus.to_choice(match, rumpus.to_action(match, choice)) == choice
        again = rumpus.to_choice(match, rumpus.to_action(match, choice, "continuous"))
        assert (again.type, again.values) == (choice.type, pytest.approx(choice.values, abs=1e-4))


def test_the_compiled_search_for_a_free_place_finds_what_an_area_does():
    rng, sides = np.random.default_rng(0), np.zeros(200, int)
    obstacles = np.dstack((rng.uniform(-0.2, 0.2, (200, 4, 2)).round(6), np.full((200, 4), 0.057)))
    shares, box = rng.choice([-0.5, 0.5, 0.85, 0.123], (200, 2)), (-0.276425, 0.276425)
    found = places_in([Area(box, box, ())] * 2, sides, shares, obstacles)
    for place, share, each in zip(found.tolist(), shares, obstacles.tolist(), strict=True):
        area = Area(box, box, tuple(Obstacle("", (x, y), clearance) for x, y, clearance in each))
        assert tuple(place) == area.nearest_free(np.interp(share, (-1, 1), box).tolist())


def test_a_step_that_was_cut_short_is_not_gone_on_from():
    env = rumpus.vector_env("carpetball", 2, opponent=lambda _: None)
    with refused("lab.bad-action-number"):
        env.step([0, 0])
    env.opponent = "random"
    with refused("lab.interrupted"):
        env.step([4, 4])
    env.reset()
    env.step([4, 4])
    assert [each["by"] for each in env.match(0).record["actions"]] == ["A", "B"]


def test_an_opponent_that_ignores_its_mask_is_warned_of():
    env = rumpus.vector_env("carpetball", 2, opponent=lambda seen: seen["action_mask"].argmin(1))
    with pytest.warns(UserWarning, match="masked"):
        env.step([0, 0])


@pytest.mark.parametrize("name", IDS)
def test_a_pickled_one_goes_on_as_the_first_does(name):
    env, rng = gymnasium.make_vec(name, 3, seed=1), np.random.default_rng(1)
    env.step(any_actions(env, rng))
    twin, actions = pickle.loads(pickle.dumps(env)), any_actions(env, rng)
    assert data_equivalence(env.step(actions), twin.step(actions))


def test_a_start_is_taken_as_it_was_when_it_was_given():
    start = rumpus.new("carpetball")
    env = rumpus.vector_env("carpetball", start=start)
    start.play("throw", speed=5)
    env.reset()
    assert env.match(0).record["actions"] == []


def test_a_misspelt_keyword_is_told_the_environments_own():
    with pytest.raises(rumpus.BadInput, match=r"wobbel.*cap.*wobble"):
        rumpus.vector_env("carpetball", wobbel=1)
