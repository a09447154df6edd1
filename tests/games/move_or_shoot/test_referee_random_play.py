"""What holds after every action of many random matches."""

import random
from itertools import product

import pytest

import rumpus
from rumpus.games.move_or_shoot.rules.record import Move, Recover
from tests.games.move_or_shoot.board_notation import SMALL_BOARD, board
from tests.games.random_play import TestAsInAnyGame  # noqa: F401

# Here pegs are soon captured, boxed in and kept from their homes.
CROWDED_BOARD = """
    5   .    ()   .
        -----------
    4   B1s  B2l  B3m
    3   .    .    .
    2   A1m  A2l  A3s
        -----------
    1   .    ()   .
"""
ENDS = ["field"] * 6 + ["zone_A", "zone_B"] * 2 + ["hole_A", "hole_B", "out"]
STEPS = {"large": 1, "medium": 2, "small": 3}


def squares(grid):
    """Every name on the grid, holes included, with its column and row."""
    places = product(range(grid.columns), range(1, grid.rows + 1))
    return {f"{chr(ord('a') + column)}{row}": (column, row) for column, row in places}


def random_shot(chance, state):
    on_board = [peg for peg, space in state.pegs.items() if space]
    own = [peg for peg in on_board if peg[0] == state.turn]
    pegs = own if own and chance.random() < 0.6 else on_board
    touched, end = chance.choices(pegs, k=chance.randrange(3)), chance.choice(ENDS)
    zone = {"field": None, "zone_A": "A", "zone_B": "B"}.get(end, "nowhere")
    coverable = [space for space in state.board.neighbours if state.board.zone_at(space) == zone]
    return {
        "end": end,
        "touched": touched,
        "knocked_out": [peg for peg in touched if chance.random() < 0.2],
        "forward": chance.random() < 0.9,
        "entered_zone": chance.random() < 0.1,
        "covers": chance.choice([None, *coverable]),
        "side_down": chance.choice([None, None, "flat", "round"]),
    }


def random_match(seed):
    chance = random.Random(seed)
    rules = {"goals_to_win": chance.randint(2, 5), "parking_limit": chance.choice([None, 2, 3])}
    grid = board(chance.choice([SMALL_BOARD, CROWDED_BOARD]))
    match = rumpus.new("move-or-shoot", seed=seed, rules=rules, board=grid)
    while match.turn is not None and len(match.steps) < 80:
        legal = match.legal()
        # A flick is one choice among many moves, so it gets a share of its own.
        choice = legal[0] if chance.random() < 0.4 else chance.choice(legal)
        if match.state["phase"] == "lag":
            match.declare("lag", distance=chance.choice([None, 0.01, 0.02]))
        elif choice.type == "flick":
            match.declare("shot", **random_shot(chance, match.position.state))
        else:
            match.declare(choice.type, **choice.values)
    return match


def walks(state, path, steps):
    """The ends of all lawful paths, found without the referee's own search."""
    if steps == 0:
        return {path[-1]}
    if len(path) > 1 and path[-1] in (*state.pegs.values(), state.covers):
        return set()
    places, holes = squares(state.board), (state.board.holes.A, state.board.holes.B)
    x, y = places[path[-1]]
    beside = [name for name, (i, j) in places.items() if abs(i - x) + abs(j - y) == 1]
    onward = (name for name in beside if name not in (*path, *holes))
    return {end for name in onward for end in walks(state, [*path, name], steps - 1)}


@pytest.fixture(scope="module")
def matches():
    return [random_match(seed) for seed in range(50)]


@pytest.fixture(scope="module")
def game(matches):
    return matches[0].game


@pytest.fixture(scope="module")
def steps(matches):
    return [step for match in matches for step in match.steps]


@pytest.fixture(scope="module")
def sample(steps):
    """Unfinished positions for the slower checks: some of each phase."""
    by_phase = {"lag": [], "choose": [], "shoot": [], "recover": []}
    for step in steps:
        by_phase[step.before.state.phase].append(step.before)
    return [each for some in by_phase.values() for each in some[:: max(1, len(some) // 40)]]


def test_random_play_reaches_every_phase_and_ruling(matches, steps):
    phases = {step.after.state.phase for step in steps}
    assert phases == {"lag", "choose", "shoot", "recover", "over"}
    assert {match.winner for match in matches} >= {"A", "B"}
    assert {each.rule.name for step in steps for each in step.rulings} >= {
        *("opening", "opening-details", "goal", "own-goal", "ricochet-goal", "no-goal", "win"),
        *("pass", "no-pass", "opposing-peg", "same-peg", "entered-zone", "out", "flip"),
        *("knocked-out", "home-taken", "capture", "recovery", "hand-over", "skipped", "parking"),
    }


def test_it_is_over_with_no_turn_exactly_when_a_side_has_reached_the_target(steps):
    for state in (step.after.state for step in steps):
        there = [side for side, goals in state.score.items() if goals >= state.rules.goals_to_win]
        assert there == ([state.winner] if state.winner else [])
        assert (state.turn is None) == (state.phase == "over") == bool(there)


def test_each_peg_has_a_space_of_its_own_that_is_not_a_hole(steps):
    for state in (step.after.state for step in steps):
        taken = [space for space in state.pegs.values() if space]
        assert len(set(taken)) == len(taken)
        assert set(taken) <= set(squares(state.board)) - {state.board.holes.A, state.board.holes.B}


def test_only_a_move_takes_a_peg_off_and_only_a_recovery_brings_one_back(steps):
    allowed = {"lag": [0], "shot": [0], "move": [0, 1], "recover": [-1]}
    for step in steps:
        before, after = (
            list(each.state.pegs.values()).count(None) for each in (step.before, step.after)
        )
        assert after - before in allowed[step.action.type]


def test_a_score_only_rises_by_one_and_only_with_the_ball_in_a_hole(steps):
    for step in steps:
        rises = [step.after.state.score[side] - step.before.state.score[side] for side in "AB"]
        holed = step.action.type == "shot" and step.action.end.startswith("hole")
        assert rises in ([[0, 0], [1, 0], [0, 1]] if holed else [[0, 0]])


def test_a_ball_in_hand_is_flat_side_down_and_off_the_board(steps):
    for position in (step.after for step in steps):
        assert (position.state.ball == "hand") == (not position.layout.balls)
        if position.state.ball == "hand":
            assert (position.state.side_down, position.state.covers) == ("flat", None)


def test_the_side_to_act_always_has_a_choice(game, matches, steps):
    assert all(game.choices(step.before) for step in steps)
    assert all(bool(match.legal()) == (match.winner is None) for match in matches)


def test_the_moves_and_recoveries_on_offer_are_accepted_and_all_others_refused(game, sample):
    for position in sample:
        state, accepted = position.state, set()
        for peg, space in product(state.pegs, [*squares(state.board), "z1"]):
            for action in (
                Move(type="move", by=state.turn, peg=peg, to=space),
                Recover(type="recover", by=state.turn, peg=peg, at=space),
            ):
                try:
                    game.judge(state, action)
                except rumpus.IllegalAction:
                    continue
                accepted.add((action.type, peg, space))
        offered = (each for each in game.choices(position) if each.type != "flick")
        assert accepted == {(each.type, *each.values.values()) for each in offered}


def test_the_moves_on_offer_are_those_found_by_walking_every_path(game, sample):
    for position in (each for each in sample if each.state.phase == "choose"):
        state = position.state
        own = {peg: at for peg, at in state.pegs.items() if at and peg[0] == state.turn}
        walked = {
            (peg, end)
            for peg, start in own.items()
            for end in walks(state, [start], STEPS[state.board.pegs[peg].size])
            if end not in (*own.values(), state.covers)
        }
        moves = (each.values for each in game.choices(position) if each.type == "move")
        assert {(each["peg"], each["to"]) for each in moves} == walked
