"""What every game promises to the layers above it."""

import json
import pickle
import random

import pytest

import rumpus
from rumpus.games import open_record
from tests.refusals import refused


@pytest.fixture
def game(any_game):
    return any_game


def played_by_computer(game, actions, seed=1):
    match = rumpus.new(game.name, seed=seed)
    while match.turn and len(match.steps) < actions:
        match.play(rumpus.suggest(match))
    return match


def a_shot(match):
    return next(choice for choice in match.legal() if "speed" in choice.ranges)


def test_the_same_seed_and_inputs_give_the_same_match(game):
    assert played_by_computer(game, 6).record == played_by_computer(game, 6).record


def test_one_input_wobbles_differently_under_another_seed(game):
    matches = [rumpus.new(game.name, seed=seed) for seed in (1, 2)]
    for match in matches:
        match.play(a_shot(match), speed=1.2)
    first, second = (match.record["actions"][0]["motion"] for match in matches)
    assert first["input"] == second["input"]
    for field in ("aim", "speed", "loft"):
        assert len({first["input"][field], first["release"][field], second["release"][field]}) == 3


def test_a_saved_match_plays_on_as_if_it_had_never_stopped(game, tmp_path):
    played_by_computer(game, 2).save(tmp_path / "match.json")
    resumed = rumpus.load(tmp_path / "match.json")
    resumed.play(rumpus.suggest(resumed))
    unbroken = played_by_computer(game, 3)
    assert (resumed.record, resumed.balls) == (unbroken.record, unbroken.balls)


def test_the_facts_alone_give_the_same_verdict_and_the_match_can_go_on(game):
    match = played_by_computer(game, 3)
    record = json.loads(json.dumps(match.record))
    for action in record["actions"]:
        action.pop("motion", None)
    facts_only = open_record(record)
    assert facts_only.state == match.state
    assert facts_only.play(rumpus.suggest(facts_only))


def test_watching_a_shot_does_not_change_it(game):
    match = rumpus.new(game.name, seed=3)
    choice = rumpus.suggest(match)
    (unwatched, no_tracks), (watched, tracks) = (
        match.attempt(choice, watched=on) for on in (False, True)
    )
    assert watched == unwatched
    assert (no_tracks, match.steps) == ([], [])
    times = [frame[0] for frame in tracks[0].frames]
    assert times == sorted(times)
    assert times[-1] > 0.2


def test_every_end_of_every_legal_range_can_be_played(game):
    match = rumpus.new(game.name, seed=1)
    shot = a_shot(match)
    for name, ends in shot.ranges.items():
        for end in ends:
            step, _ = match.attempt(rumpus.Choice(shot.type, {"speed": 1, name: end}))
            assert getattr(step.action.motion.input, name) == end


def test_nothing_can_be_played_once_the_match_is_over(game):
    match = rumpus.new(game.name)
    shot = a_shot(match)
    match.declare("resign", by="A")
    assert match.legal() == []
    for too_late in (lambda: match.play(shot, speed=1), lambda: rumpus.suggest(match)):
        with refused("core.game-over", rumpus.IllegalAction, winner="B"):
            too_late()


def test_a_match_can_be_pickled_and_played_on(game):
    match = played_by_computer(game, 2)
    twin = pickle.loads(pickle.dumps(match))
    assert twin.play(rumpus.suggest(twin)) == match.play(rumpus.suggest(match))


def test_a_recorded_shot_is_reenacted_as_it_was_seen(game):
    match = rumpus.new(game.name, seed=5)
    while match.turn and len(match.steps) < 8:
        step, tracks = match.attempt(rumpus.suggest(match), watched=True)
        match.accept(step)
        reopened = open_record(json.loads(json.dumps(match.record))).steps[-1]
        assert game.simulator().reenact(reopened.before, reopened.action) == tracks


@pytest.mark.parametrize(("moved", "is_shown"), [(0.00002, True), (0.002, False)])
def test_a_throw_from_another_version_is_reenacted_if_it_looks_the_same(moved, is_shown):
    match = rumpus.new("carpetball", seed=5)
    match.play("throw", speed=5)
    record = match.record
    (throw,) = record["actions"]
    throw["motion"]["rest"]["A1"][0] += moved
    throw["events"][0]["at"][0][0] += 0.000001
    (step,) = open_record(record).steps
    assert bool(match.game.simulator().reenact(step.before, step.action)) == is_shown


@pytest.mark.parametrize("change", [{"aim": 20.0}, {"speed": 1e300}, {"x": 1e9}, {"speed": -1.0}])
def test_a_release_that_does_not_lead_to_its_record_is_not_reenacted(game, change):
    record = played_by_computer(game, 1).record
    record["actions"][0]["motion"]["release"] |= change
    (step,) = open_record(record).steps
    assert game.simulator().reenact(step.before, step.action) == []


def test_any_piece_can_be_placed_anywhere_and_play_goes_on(game):
    match, rng = rumpus.new(game.name, first="A", seed=1), random.Random(0)
    scene = game.presentation.scene(match.position)
    # One of several balls is left alone, since an empty table is refused.
    balls = [*match.balls][1:] or [*match.balls] or ["ball"] * 10
    pieces = [*balls, *getattr(scene, "pegs", ())]
    across, along = game.presentation.sketch(match.position)[0].size
    for _ in range(500):
        at = rng.uniform(-0.55, 0.55) * across, rng.uniform(-0.55, 0.55) * along
        match.accept(match.judged(game.placing(match.position, rng.choice(pieces), at)))
    assert open_record(match.record).balls == match.balls
    assert match.play(rumpus.suggest(match))


def test_rule_names_are_distinct(game):
    assert len({rule.name for rule in game.rules}) == len(game.rules)


def test_a_pads_keys_are_distinct(game):
    for pad in game.scorekeeping.pads(rumpus.new(game.name, first="A").position.state):
        pieces = (key for group in pad.pieces for key in group.keys)
        ids = [key.id for key in (*pieces, *pad.calls, *pad.rare_calls, *pad.tags, *pad.flags)]
        assert len(ids) == len(set(ids))
