"""Goals, passes, flips and knock-outs. Play is on SMALL_BOARD unless drawn."""

import pytest

from tests.games.move_or_shoot.board_notation import (
    move,
    next_up,
    played,
    refusal,
    score,
    shot,
    spaces,
)
from tests.games.playing import gist, override

A_SHOOTS_AGAIN = ("A", "shoot", "field")
B_PLAYS_IT_AS_IT_LIES = ("B", "choose", "field")

TEN_NIL = [shot("A", end="hole_B"), shot("B", end="out")] * 10
TEN_ALL = [shot("A", end="hole_B"), shot("B", end="hole_A")] * 10


# A's shots, and the score after them.
SCORES = {
    "a direct shot": ([shot("A", end="hole_B")], (1, 0)),
    "off an own peg": ([shot("A", "A2", "hole_B")], (1, 0)),
    "off an own peg first": ([shot("A", "A2 B2", "hole_B")], (1, 0)),
    "off an own peg first of many": ([shot("A", "A1 B1 B2 A2", "hole_B")], (1, 0)),
    "off an opposing peg": ([shot("A", "B2", "hole_B")], (0, 0)),
    "off an opposing peg first": ([shot("A", "B2 A2", "hole_B")], (0, 0)),
    "the shot before is not first": ([shot("A", "A2"), shot("A", "B2", "hole_B")], (0, 0)),
    # What would spoil a pass does not spoil a goal.
    "backward": ([shot("A", "A2", "hole_B", forward=False)], (1, 0)),
    "off a repeated peg": ([shot("A", "A2"), shot("A", "A2", "hole_B")], (1, 0)),
    "off a knocked-out peg": ([shot("A", "A2", "hole_B", knocked_out=["A2"])], (1, 0)),
    "through the zone": ([shot("A", end="hole_B", entered_zone=True)], (1, 0)),
    "an own goal": ([shot("A", end="hole_A", forward=False)], (0, 1)),
    "an own goal off an own peg": ([shot("A", "A2", "hole_A", forward=False)], (0, 1)),
    "an own goal off an opposing peg": ([shot("A", "B2", "hole_A", forward=False)], (0, 1)),
    "off the board, even off an own peg": ([shot("A", "A2", "out")], (0, 0)),
}


class TestGoals:
    @pytest.mark.parametrize(("shots", "goals"), SCORES.values(), ids=SCORES)
    def test_the_score_is_this_and_the_other_side_restarts(self, shots, goals):
        match = played(*shots)
        assert (score(match), next_up(match)) == (goals, ("B", "choose", "hand"))

    def test_b_scores_at_the_other_end(self):
        match = played(shot("B", end="hole_A"), first="B")
        assert (score(match), next_up(match)) == ((0, 1), ("A", "choose", "hand"))

    def test_moved_and_captured_pegs_stay_as_they_are_after_a_goal(self):
        match = played(move("A1", "a6"), shot("B", end="hole_A"))
        assert spaces(match, "A1", "B1") == ["a6", None]


WINS = {
    "to nil": ([*TEN_NIL, shot("A", end="hole_B")], (11, 0)),
    "by one": ([*TEN_ALL, shot("A", end="hole_B")], (11, 10)),
    "by an own goal": ([*TEN_NIL, shot("A", end="out"), shot("B", end="hole_B")], (11, 0)),
}


class TestWinning:
    @pytest.mark.parametrize(("shots", "goals"), WINS.values(), ids=WINS)
    def test_the_eleventh_goal_wins_and_ten_are_not_enough(self, shots, goals):
        before, match = played(*shots[:-1]), played(*shots)
        assert (score(before), before.winner) == ((10, goals[1]), None)
        assert (score(match), match.winner, *next_up(match)[:2]) == (goals, "A", None, "over")

    @pytest.mark.parametrize("late", [shot("A"), shot("B"), move("B2", "c5")])
    def test_nothing_is_played_after_the_end(self, late):
        error = refusal(*TEN_NIL, shot("A", end="hole_B"), late)
        assert (error.action, gist(error, "winner")) == (22, "game-over A")


PASSES = {
    "forward off an own peg": [shot("A", "A2")],
    "off two": [shot("A", "A1 A3")],
    "with a flip": [shot("A", "A2", side_down="round")],
    "a rattle is one touch": [shot("A", "A2 A2 A2")],
    "a peg again, after another": [shot("A", "A1"), shot("A", "A2"), shot("A", "A1")],
    "the other peg ends the first shot": [shot("A", "A1 A2"), shot("A", "A1")],
    "the other peg begins the second": [shot("A", "A1"), shot("A", "A2 A1")],
}
NO_PASSES = {
    "backward": [shot("A", "A2", forward=False)],
    "touching nothing": [shot("A")],
    **{f"off {pegs}": [shot("A", pegs)] for pegs in ("A2 B2", "B2", "B2 A2", "A1 B2 A2")},
    "into their zone and out again": [shot("A", "A2", entered_zone=True)],
    "the peg that ended one shot begins the next": [shot("A", "A1 A2"), shot("A", "A2")],
    "going on to another peg does not mend it": [shot("A", "A2"), shot("A", "A2 A1")],
}


class TestPassing:
    @pytest.mark.parametrize("case", PASSES | NO_PASSES)
    def test_a_pass_keeps_the_ball_and_any_other_shot_loses_it(self, case):
        wanted = A_SHOOTS_AGAIN if case in PASSES else B_PLAYS_IT_AS_IT_LIES
        assert next_up(played(*(PASSES | NO_PASSES)[case])) == wanted

    def test_a_pass_may_end_in_the_shooters_own_zone(self):
        assert next_up(played(shot("A", "A2", "zone_A"))) == ("A", "shoot", "zone_A")

    @pytest.mark.parametrize("facts", [{}, {"entered_zone": False}])
    def test_a_ball_that_ends_in_the_opposing_zone_has_entered_it(self, facts):
        assert next_up(played(shot("A", "A2", "zone_B", **facts))) == ("B", "choose", "zone_B")

    @pytest.mark.parametrize("end", ["field", "out", "hole_B"])
    def test_a_new_possession_forgets_the_last_peg(self, end):
        match = played(shot("A", "A2"), shot("A", end=end), shot("B"), shot("A", "A2"))
        assert next_up(match) == A_SHOOTS_AGAIN


class TestFlips:
    FLIP = shot("A", side_down="round")

    @pytest.mark.parametrize("later", [shot("B"), move("B2", "c5")])
    def test_the_ball_keeps_the_side_that_it_landed_on(self, later):
        assert played(self.FLIP, later).state["side_down"] == "round"

    def test_it_can_be_flipped_back(self):
        assert played(self.FLIP, shot("B", side_down="flat")).state["side_down"] == "flat"

    @pytest.mark.parametrize("facts", [{}, {"side_down": "round"}])
    @pytest.mark.parametrize("end", ["out", "hole_A", "hole_B"])
    def test_a_ball_in_hand_is_flat_side_down(self, end, facts):
        assert played(self.FLIP, shot("B", end=end, **facts)).state["side_down"] == "flat"


class TestFactsThatCannotBe:
    @pytest.mark.parametrize("field", ["touched", "knocked_out"])
    @pytest.mark.parametrize("peg", ["A9", "B1", ""], ids=["unknown", "captured", "no name"])
    def test_a_shot_names_only_pegs_on_the_board(self, field, peg):
        error = refusal(override(pegs={"B1": None}), shot("A", **{field: [peg]}))
        assert (error.action, gist(error, "peg")) == (2, f"peg-not-in-play {peg}")

    @pytest.mark.parametrize("space", ["c1", "f4", "a9", "a0"])
    def test_the_ball_covers_only_a_space(self, space):
        assert gist(refusal(shot("A", covers=space)), "space") == f"covers-no-space {space}"


def knocking_out(pegs, by="A", **facts):
    return shot(by, pegs, knocked_out=pegs.split(), **facts)


@pytest.mark.parametrize(
    ("earlier", "peg", "home"),
    [([shot("A"), move("B2", "c5")], "B2", "c6"), ([move("A2", "c4"), shot("B")], "A2", "c3")],
)
def test_a_peg_of_either_side_goes_home_and_the_ball_is_lost(earlier, peg, home):
    match = played(*earlier, knocking_out(peg))
    assert (spaces(match, peg), next_up(match)) == ([home], B_PLAYS_IT_AS_IT_LIES)


@pytest.mark.parametrize("end", ["out", "hole_A", "hole_B", "zone_B"])
def test_a_peg_goes_home_however_the_shot_ends(end):
    assert spaces(played(override(pegs={"A2": "c4"}), knocking_out("A2", end=end)), "A2") == ["c3"]


RESEATED = {
    "from its home, straight back": ([knocking_out("A2")], "c3"),
    "listed twice, put back once": ([override(pegs={"A2": "c4"}), knocking_out("A2 A2")], "c3"),
    "covered, toward its own end": ([move("A2", "c4"), knocking_out("A2", "B", covers="c3")], "c2"),
    "which for B is up the board": ([knocking_out("B2", covers="c6")], "c7"),
    "then toward column a": ([override(pegs={"A1": "c7"}), knocking_out("B2", covers="c6")], "b6"),
}


@pytest.mark.parametrize(("actions", "space"), RESEATED.values(), ids=RESEATED)
def test_where_a_knocked_out_peg_goes(actions, space):
    assert spaces(played(*actions), actions[-1]["knocked_out"][0]) == [space]


@pytest.mark.parametrize("end", ["field", "out"])
def test_where_the_ball_lay_before_the_shot_does_not_matter(end):
    match = played(move("A2", "c4"), shot("B", covers="c3"), knocking_out("A2", end=end))
    assert spaces(match, "A2") == ["c3"]


@pytest.mark.parametrize(
    ("taken", "wanted"),
    [
        ("c3", "c2"),
        ("c3 c2", "b3"),
        ("c3 c2 b3", "d3"),
        ("c3 c2 b3 d3", "c4"),
        # c1 would be next, but it is the hole.
        ("c3 c2 b3 d3 c4", "b2"),
    ],
)
def test_the_fewest_steps_come_first_then_the_owners_end_then_the_lowest_column(taken, wanted):
    blockers = dict(zip(["A1", "A3", "B1", "B2", "B3"], taken.split(), strict=False))
    match = played(override(pegs={"A2": "e5", **blockers}), knocking_out("A2"))
    assert spaces(match, "A2") == [wanted]


def test_all_are_lifted_before_any_is_put_back():
    match = played(override(pegs={"A1": "c3", "A2": "a3"}), knocking_out("A1 A2"))
    assert spaces(match, "A1", "A2") == ["a3", "c3"]


@pytest.mark.parametrize(("order", "wanted"), [("A1 A2", ["b2", "a2"]), ("A2 A1", ["a3", "b2"])])
def test_they_are_put_back_in_the_order_listed(order, wanted):
    one_home_behind_the_other = """
        5   .    ()   .
            -----------
        4   .    .    .
        3   .    A1l  .
        2   .    A2l  .
            -----------
        1   .    ()   .
    """
    knock = shot("A", "A1 A2", knocked_out=order.split(), covers="b3")
    assert spaces(played(knock, on=one_home_behind_the_other), "A1", "A2") == wanted


def test_on_a_board_with_no_free_space_the_peg_is_still_put_back():
    full = """
        3   ()   B1l
            --------
        2   A1l  B2l
            --------
        1   ()   A2l
    """
    assert spaces(played(knocking_out("A1", covers="a2"), on=full), "A1") == ["a2"]
