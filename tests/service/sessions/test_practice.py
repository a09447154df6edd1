import math

import pytest

from rumpus.service.sessions.practice import PracticeSession
from tests.refusals import refused
from tests.service.sessions.table import table


@pytest.fixture
def at():
    return table(PracticeSession)


def shoot(at):
    at.act(at.view["choices"][0]["type"], speed=1.5)


def test_a_retry_restores_the_position_and_draws_other_wobble(game):
    at, releases = table(PracticeSession, game.name), set()
    scene = at.view["scene"]
    for _ in range(3):
        shoot(at)
        (action,) = at.record["actions"]
        releases.add(action["motion"]["release"]["aim"])
        assert at.act("undo").view.scene == scene
    assert len(releases) == 3
    with refused("session.nothing-to-undo"):
        at.act("undo")


def test_a_retry_keeps_the_arrangement_and_a_reset_does_not(at):
    racked = at.view["scene"]["balls"]["B1"]
    at.act("arrange", piece="B1", at=[0.2, 0.5])
    shoot(at)
    assert at.act("undo").view.scene["balls"]["B1"] == [0.2, 0.5]
    assert at.act("reset").view.scene["balls"]["B1"] == racked


def test_a_retry_cannot_cost_an_arrangement(at):
    shoot(at)
    assert at.act("give_turn", side="A").view.can_undo
    assert not at.act("arrange", piece="B1", at=[0.2, 0.5]).view.can_undo


def test_it_is_reset_and_swapped_behind_the_news(at):
    shoot(at)
    assert at.act("give_turn", behind=1, side="A").view.turn == "A"
    at.act("reset", behind=1)
    assert at.record["actions"] == []


def test_the_turn_cannot_be_taken_from_a_side_that_has_its_final_throw(at):
    views = [at.act("arrange", piece=f"B{ball}", at=[0, 9]).view for ball in range(1, 6)]
    assert [view.can_hand_over for view in views] == [True] * 4 + [False]


def test_a_ball_goes_to_the_nearest_free_place_in_its_half_and_the_record_keeps_it(at):
    taken = at.view["scene"]["balls"]["B3"]
    for piece, place in (("B1", taken), ("B2", [0.1, -1]), ("B4", [0, 9])):
        at.act("arrange", piece=piece, at=place)
    balls = at.stored.balls
    assert 0.057 < math.dist(balls["B1"], taken) < 0.07
    assert (balls["B2"], balls["B3"], "B4" in balls) == ((0.1, 0), tuple(taken), False)


def test_pegs_snap_to_free_spaces_and_the_ball_lies_where_it_is_put():
    at = table(PracticeSession, "move-or-shoot")
    d7 = at.view["scene"]["spaces"]["d7"]
    at.act("arrange", piece="ball", at=d7)
    at.act("arrange", piece="A1", at=[d7[0] + 0.01, d7[1]])
    scene = at.act("arrange", piece="B1", at=[5, 0]).view.scene
    assert (scene["ball"], scene["pegs"]["A1"]["space"]) == (d7, "e7")
    assert scene["pegs"]["B1"]["space"] is None
    assert at.act("arrange", piece="ball", at=[5, 0]).view.scene["hand"] is not None


def test_a_bad_placement_is_refused(game):
    at = table(PracticeSession, game.name)
    with refused("invalid.missing", place=["piece"]):
        at.act("arrange")
    with refused("invalid.not-a-list", place=["at"]):
        at.act("arrange", piece="B1", at="here")
    piece = "ball" if game.name == "carpetball" else "peg"
    with refused(f"{game.name}.no-such-{piece}", **{piece: "Z9"}):
        at.act("arrange", piece="Z9", at=[0, 0])
