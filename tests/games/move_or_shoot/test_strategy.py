from dataclasses import replace

import numpy as np
import pytest

import rumpus
from rumpus.bots.player import LEVELS
from rumpus.games.move_or_shoot.ai.levels import PLANNING, SKILLS
from rumpus.games.move_or_shoot.ai.search import Line
from rumpus.games.move_or_shoot.ai.strategy import Turn
from tests.games.playing import steadily


def position(goals=11, **override):
    """On the open field, with A to play."""
    rules = {"goals_to_win": goals, "parking_limit": 3}
    match = rumpus.new("move-or-shoot", house="open-field", first="A", seed=0, rules=rules)
    match.declare("override", **override)
    return match


def rules_of_its_turn(match):
    return [ruling.rule.name for ruling in match.play(rumpus.suggest(match, "expert"))]


def its_moves(match, turns):
    """Lets A move so many times running, with the ball where it cannot be flicked."""
    for _ in range(turns):
        match.declare("override", ball="zone_B", turn="A")
        match.play(rumpus.suggest(match, "expert"))
    return match.state["pegs"]


def test_it_flicks_near_the_line_in_the_opening():
    distances = []
    for seed in range(9):
        match = rumpus.new("move-or-shoot", seed=seed)
        match.play(rumpus.suggest(match))
        distances.append(match.steps[0].action.distance)
    assert sorted(distances)[4] < 0.06


def test_it_takes_a_loose_peg():
    assert "capture" in rules_of_its_turn(position(ball="zone_B", pegs={"B2": "b5"}))


def test_it_saves_a_peg_that_hangs():
    match = position(pegs={"A4": "d8"})
    match.play(rumpus.suggest(match, "expert"))
    taken = {choice.values.get("to") for choice in match.legal()} & {*match.state["pegs"].values()}
    assert not taken


def test_it_walks_a_peg_home_to_guard_its_hole():
    away = {f"A{number}": f"{column}5" for number, column in enumerate("abcdefg", start=1)}
    assert {"c2", "d2", "e2"} & set(its_moves(position(pegs=away), turns=8).values())


def test_it_crosses_the_line_for_a_lost_peg_and_puts_that_back():
    match = position(ball="zone_B", pegs={"A2": None, "A6": None, "A1": "a10", "B1": "g10"})
    assert "recovery-earned" in rules_of_its_turn(match)
    assert rules_of_its_turn(match) == ["recovery"]


def test_it_passes_up_the_board_from_in_hand():
    match = position(goals=1, pegs={"A4": "d2", "B4": "d12"})
    flick = next(each for each, _ in rumpus.analyse(match).choices if each.type == "flick")
    assert steadily(match, "flick", **flick.values)[0] == "pass"
    assert match.balls["ball"][1] > 0


def test_it_does_not_pass_off_the_peg_that_it_hit_last():
    match = position()
    match.declare("shot", touched=["A4"], end="field", covers="d4")
    for seed in range(5):
        twin = match.fork(seed)
        assert "same-peg" not in steadily(twin, "flick", **rumpus.suggest(twin, "expert").values)


def test_it_shoots_at_an_open_hole_however_long_the_game():
    match = position(ball="field", place=[0.03, 0.235])
    assert steadily(match, "flick", **rumpus.suggest(match, "expert").values)[0] == "goal"


def test_pruning_changes_no_value():
    """Against the same search with no bounds to prune by."""
    match = position(pegs={"A1": "c6", "A2": "e6", "B1": "d8", "B7": "e9"})
    outlook = Turn(match.position, SKILLS["expert"], seed=0).outlook
    search = outlook.search

    def minimax(line, widths):
        moves, values, flick = search.lines_from(line.node)
        pick, sign = (max, -1) if line.node["turn"] == search.side else (min, 1)
        best = np.argsort(sign * values, kind="stable")[: widths[0] if widths else 1]
        lines = [Line(moves[[each]], values[each]) for each in best] + [flick] * bool(flick)
        found = (minimax(each, widths[1:]) if widths else each.value for each in lines)
        return pick(found) + line.offset

    root = Line(outlook.node, 0.5)
    assert search.deepened(root, (4, 3, 2)) == pytest.approx(minimax(root, (4, 3, 2)))


def test_a_level_that_will_not_move_still_makes_a_good_forced_move():
    match = position(ball="zone_B", pegs={"B2": "b5"})
    unwilling = replace(PLANNING[-1], impatience=1000)
    assert Turn(match.position, SKILLS["expert"], 0, unwilling).plays()[0][0].values["to"] == "b5"


def crowded():
    homes = [f"{column}{row}" for row in (3, 4, 17, 18) for column in "abcdefghijklmnop"]
    pegs = {f"{'AB'[n // 32]}{n}": {"size": "small", "home": at} for n, at in enumerate(homes)}
    return {"columns": 16, "rows": 20, "holes": {"A": "a1", "B": "p20"}, "pegs": pegs}


@pytest.mark.parametrize(
    "board",
    [
        {"columns": 2, "rows": 2, "holes": {"A": "a1", "B": "b2"}, "pegs": {}},
        {"columns": 1, "rows": 9, "holes": {"A": "a1", "B": "a9"}, "pegs": {}},
        crowded(),
    ],
    ids=["no field", "one column", "64 pegs"],
)
def test_every_level_plays_on_the_oddest_boards(board):
    match = rumpus.new("move-or-shoot", first="A", seed=0, board=board | {"zone_rows": 1})
    for level in LEVELS:
        assert match.play(rumpus.suggest(match, level))
