"""The compiled rules against the referee, and the shot book against the simulator."""

from collections import Counter

import numpy as np
import pytest

import rumpus
from rumpus.games.move_or_shoot.ai import proposals
from rumpus.games.move_or_shoot.ai.engine import features, field
from rumpus.games.move_or_shoot.ai.engine.network import chances_of, trained_network
from rumpus.games.move_or_shoot.ai.engine.nodes import OVER, choice_for, grid_of, node_of
from rumpus.games.move_or_shoot.ai.engine.successors import after_flicks, after_moves
from rumpus.games.move_or_shoot.sim.batch import FlickBatch
from rumpus.physics.flicking.shots import flick_many


def any_match(rng):
    """A small, crowded board, with any rules, on which the rare rulings come often."""
    columns, rows = int(rng.integers(1, 6)), int(rng.integers(4, 9))
    spaces = [f"{'abcde'[x]}{y + 1}" for y in range(rows) for x in range(columns)]
    holes = {"A": spaces.pop(rng.integers(columns)), "B": spaces.pop(-1 - rng.integers(columns))}
    homes = rng.permutation(spaces)[: rng.integers(1, min(len(spaces), 12) + 1)].tolist()
    pegs = {
        f"{rng.choice(['A', 'B'])}{number}": {
            "size": rng.choice(["small", "medium", "large"]).item(),
            "home": home,
        }
        for number, home in enumerate(homes)
    }
    size = {"columns": columns, "rows": rows, "zone_rows": int(rng.integers(1, 3))}
    unusual = {"steps": "up-to", "paths": "straight", "recovery": "own-zone"}
    unusual |= {"direct_goals": False, "parking_limit": 2, "goals_to_win": 2}
    return rumpus.new(
        "move-or-shoot",
        first="A",
        seed=0,
        board=size | {"holes": holes, "pegs": pegs},
        rules={name: value for name, value in unusual.items() if rng.random() < 0.4},
        equipment={"rim_height": 0.02 * (rng.random() < 0.5)},
    )


def facts(node):
    if node["phase"] == OVER:
        return node["needs"].tolist()
    names = "at", "needs", "turn", "phase", "lie", "covers", "last_peg", "parked", "flat"
    return {name: node[name].tolist() for name in names}


def compiled_successors(match, rng):
    """Every move and some flicks, each with the node that the compiled rules give it."""
    state, node = match.position.state, node_of(match.position)
    grid = grid_of(match.position.layout.surface, state.rules)
    found = [(choice_for(state.board, node, each), each) for each in after_moves(grid, node)]
    legal = [choice for choice in match.legal() if choice.type != "flick"]
    assert sorted(repr(choice) for choice, _ in found) == sorted(map(repr, legal))
    if len(legal) == len(match.legal()):
        return found
    batch = FlickBatch(match.position)
    if batch.area and not batch.area.are_free(np.array([[batch.plain["x"], batch.plain["y"]]])):
        return found
    flicks = proposals.any_flicks(batch, 20, rng)
    discs = flick_many(batch.scene, batch.starts(flicks))
    nodes = after_flicks(grid, node, discs, np.abs(flicks[:, 2]) < 90)
    choices = (rumpus.Choice("flick", batch.values_of(flick)) for flick in flicks)
    return [*found, *zip(choices, nodes, strict=True)]


def test_the_compiled_rules_agree_with_the_referee():
    rng, met = np.random.default_rng(0), Counter()
    for _ in range(40):
        match = any_match(rng)
        while match.turn and len(match.steps) < 12 and (found := compiled_successors(match, rng)):
            steps = [match.attempt(choice, shakiness=0)[0] for choice, _ in found]
            for step, (_, node) in zip(steps, found, strict=True):
                assert facts(node) == facts(node_of(step.after)[0]), step.action
                met.update(each.code.removeprefix("move-or-shoot.") for each in step.rulings)
            match.accept(steps[rng.integers(len(steps))])
    rare = "recovered skipped parked home-taken own-goal no-direct-goal in-off-their-peg same-peg"
    assert set(rare.split()) | {"win", "not-forward", "flipped"} <= set(met)


def open_field(**override):
    match = rumpus.new("move-or-shoot", first="A", seed=0, house="open-field")
    match.declare("override", **override)
    return match


def field_of(match):
    return field.field_of(match.position.layout.surface, match.position.state.rules)


def chance_of(match, side=0):
    return chances_of(trained_network(), field_of(match), node_of(match.position), side)[0].item()


@pytest.mark.parametrize("guard", [None, "d12", "c11"])
@pytest.mark.parametrize("place", [(0.0, 0.16), (0.12, 0.1), (-0.05, -0.06)])
def test_the_books_chance_of_a_goal_is_near_the_best_that_the_simulator_finds(place, guard):
    match = rumpus.new("move-or-shoot", first="A", seed=0)
    pegs = dict.fromkeys(match.state["pegs"]) | {"B2": guard}
    match.declare("override", pegs=pegs, ball="field", place=place)
    flicks = proposals.any_flicks(FlickBatch(match.position), 150, np.random.default_rng(0))
    columns = dict(zip(("x", "y", "aim", "speed", "loft", "flip"), flicks.T, strict=True))
    tried = rumpus.try_shots(match, seed=1, **{k: v.repeat(200) for k, v in columns.items()})
    goals = np.array([state["score"]["A"] for state in tried.states])[tried.state_index]
    by_the_book = features.features_of(field_of(match), node_of(match.position))
    best = goals.reshape(-1, 200).mean(axis=1).max()
    assert by_the_book[0, features.AT_ONCE] == pytest.approx(best, abs=0.15)


def test_the_two_sides_are_valued_alike():
    assert chance_of(open_field(turn="A")) == pytest.approx(
        chance_of(open_field(turn="B"), 1), 0.01
    )


def test_goals_and_pegs_raise_the_chance_of_winning():
    by_score = [chance_of(open_field(score={"A": goals, "B": 5})) for goals in range(11)]
    by_pegs = [
        chance_of(open_field(pegs=dict.fromkeys(f"B{each}" for each in range(2, lost + 2))))
        for lost in (0, 2, 4)
    ]
    assert np.diff(by_score).min() > 0 < np.diff(by_pegs).min()
