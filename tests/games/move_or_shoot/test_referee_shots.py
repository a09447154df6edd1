"""Goals, passes, flips and knock-outs. Play is on SMALL_BOARD unless drawn."""

import pytest

from tests.games.move_or_shoot.board_notation import (
    move,
    next_up,
    override,
    played,
    refusal,
    score,
    shot,
    spaces,
)
from tests.games.transcripts import gist

A_SHOOTS_AGAIN = ("A", "shoot", "field")
B_PLAYS_IT_AS_IT_LIES = ("B", "choose", "field")
B_HAS_IT_IN_HAND = ("B", "choose", "hand")

TEN_NIL = [shot("A", end="hole_B"), shot("B", end="out")] * 10


class TestGoals:
    def test_a_direct_shot_scores_and_the_other_side_restarts(self):
        match = played(shot("A", end="hole_B"))
        assert (score(match), next_up(match)) == ((1, 0), B_HAS_IT_IN_HAND)

    def test_b_scores_at_the_other_end(self):
        match = played(shot("B", end="hole_A"), first="B")
        assert (score(match), next_up(match)) == ((0, 1), ("A", "choose", "hand"))

    @pytest.mark.parametrize("touching", ["A2", "A2 B2", "A1 B1 B2 A2"])
    def test_a_ricochet_scores_if_an_own_peg_came_first(self, touching):
        assert score(played(shot("A", touching, "hole_B"))) == (1, 0)

    @pytest.mark.parametrize("touching", ["B2", "B2 A2"])
    def test_it_is_no_goal_if_an_opposing_peg_came_first(self, touching):
        match = played(shot("A", touching, "hole_B"))
        assert (score(match), next_up(match)) == ((0, 0), B_HAS_IT_IN_HAND)

    def test_an_own_peg_on_the_shot_before_does_not_count_as_first(self):
        assert score(played(shot("A", "A2"), shot("A", "B2", "hole_B"))) == (0, 0)

    @pytest.mark.parametrize(
        "shots",
        [
            [shot("A", "A2", "hole_B", forward=False)],
            [shot("A", "A2"), shot("A", "A2", "hole_B")],
            [shot("A", "A2", "hole_B", knocked_out=["A2"])],
            [shot("A", end="hole_B", entered_zone=True)],
        ],
        ids=["backward", "repeated peg", "knocked-out peg", "through the zone"],
    )
    def test_what_would_spoil_a_pass_does_not_spoil_a_goal(self, shots):
        assert score(played(*shots)) == (1, 0)

    @pytest.mark.parametrize("touching", ["", "A2", "B2"])
    def test_an_own_goal_gives_the_other_side_the_goal_and_the_ball(self, touching):
        match = played(shot("A", touching, "hole_A", forward=False))
        assert (score(match), next_up(match)) == ((0, 1), B_HAS_IT_IN_HAND)

    def test_moved_and_captured_pegs_stay_as_they_are_after_a_goal(self):
        match = played(move("A1", "a6"), shot("B", end="hole_A"))
        assert spaces(match, "A1", "B1") == ["a6", None]


class TestWinning:
    def test_ten_goals_are_not_enough(self):
        match = played(*TEN_NIL)
        assert (score(match), match.winner) == ((10, 0), None)

    def test_the_eleventh_goal_wins(self):
        state = played(*TEN_NIL, shot("A", end="hole_B")).state
        assert (state["winner"], state["turn"], state["phase"]) == ("A", None, "over")
        assert state["score"] == {"A": 11, "B": 0}

    def test_a_lead_of_one_is_enough(self):
        match = played(*[shot("A", end="hole_B"), shot("B", end="hole_A")] * 10, TEN_NIL[0])
        assert (score(match), match.winner) == ((11, 10), "A")

    def test_an_own_goal_can_win_it_for_the_other_side(self):
        match = played(*TEN_NIL, shot("A", end="out"), shot("B", end="hole_B"))
        assert (score(match), match.winner, match.turn) == ((11, 0), "A", None)

    @pytest.mark.parametrize("late", [shot("A"), shot("B"), move("B2", "c5")])
    def test_nothing_is_played_after_the_end(self, late):
        error = refusal(*TEN_NIL, shot("A", end="hole_B"), late)
        assert (error.action, gist(error, "winner")) == (22, "game-over A")


class TestPassing:
    @pytest.mark.parametrize("touching", ["A2", "A1 A3"])
    def test_a_forward_flick_off_own_pegs_keeps_the_ball(self, touching):
        assert next_up(played(shot("A", touching))) == A_SHOOTS_AGAIN

    def test_a_pass_may_end_in_the_shooters_own_zone(self):
        assert next_up(played(shot("A", "A2", "zone_A"))) == ("A", "shoot", "zone_A")

    def test_a_backward_flick_is_no_pass(self):
        assert next_up(played(shot("A", "A2", forward=False))) == B_PLAYS_IT_AS_IT_LIES

    def test_a_flick_that_touches_nothing_is_no_pass(self):
        assert next_up(played(shot("A"))) == B_PLAYS_IT_AS_IT_LIES

    @pytest.mark.parametrize("touching", ["A2 B2", "B2", "B2 A2", "A1 B2 A2"])
    def test_any_opposing_peg_loses_the_ball(self, touching):
        assert next_up(played(shot("A", touching))) == B_PLAYS_IT_AS_IT_LIES

    def test_going_into_the_opposing_zone_and_out_again_loses_the_ball(self):
        assert next_up(played(shot("A", "A2", entered_zone=True))) == B_PLAYS_IT_AS_IT_LIES

    @pytest.mark.parametrize("facts", [{}, {"entered_zone": False}])
    def test_a_ball_that_ends_in_the_opposing_zone_has_entered_it(self, facts):
        assert next_up(played(shot("A", "A2", "zone_B", **facts))) == ("B", "choose", "zone_B")

    def test_a_ball_off_the_board_is_lost_even_off_an_own_peg(self):
        match = played(shot("A", "A2", "out"))
        assert (score(match), next_up(match)) == ((0, 0), B_HAS_IT_IN_HAND)


class TestTheSamePegTwice:
    def test_the_peg_that_ended_one_shot_cannot_begin_the_next(self):
        assert next_up(played(shot("A", "A1 A2"), shot("A", "A2"))) == B_PLAYS_IT_AS_IT_LIES

    def test_going_on_to_another_peg_does_not_mend_it(self):
        assert next_up(played(shot("A", "A2"), shot("A", "A2 A1"))) == B_PLAYS_IT_AS_IT_LIES

    def test_a_peg_may_be_used_again_after_another(self):
        assert next_up(played(shot("A", "A1"), shot("A", "A2"), shot("A", "A1"))) == A_SHOOTS_AGAIN

    @pytest.mark.parametrize(("first", "second"), [("A1 A2", "A1"), ("A1", "A2 A1")])
    def test_the_other_peg_may_be_part_of_either_shot(self, first, second):
        assert next_up(played(shot("A", first), shot("A", second))) == A_SHOOTS_AGAIN

    def test_a_rattle_within_one_shot_is_one_touch(self):
        assert next_up(played(shot("A", "A2 A2 A2"))) == A_SHOOTS_AGAIN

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

    def test_a_flip_does_not_spoil_a_pass(self):
        assert next_up(played(shot("A", "A2", side_down="round"))) == A_SHOOTS_AGAIN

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


def test_an_opposing_peg_goes_home():
    match = played(shot("A"), move("B2", "c5"), knocking_out("B2"))
    assert (spaces(match, "B2"), next_up(match)) == (["c6"], ("B", "choose", "field"))


def test_an_own_peg_goes_home_and_the_ball_is_lost():
    match = played(move("A2", "c4"), shot("B"), knocking_out("A2"))
    assert (spaces(match, "A2"), next_up(match)) == (["c3"], ("B", "choose", "field"))


def test_a_peg_knocked_out_of_its_home_goes_straight_back():
    assert spaces(played(knocking_out("A2")), "A2") == ["c3"]


def test_a_peg_listed_twice_is_put_back_once():
    match = played(override(pegs={"A2": "c4"}), knocking_out("A2 A2"))
    assert spaces(match, "A2") == ["c3"]


@pytest.mark.parametrize("end", ["out", "hole_A", "hole_B", "zone_B"])
def test_a_peg_goes_home_however_the_shot_ends(end):
    assert spaces(played(override(pegs={"A2": "c4"}), knocking_out("A2", end=end)), "A2") == ["c3"]


def test_a_peg_whose_home_the_ball_covers_goes_one_step_toward_its_own_end():
    match = played(move("A2", "c4"), knocking_out("A2", by="B", covers="c3"))
    assert spaces(match, "A2") == ["c2"]


def test_for_b_that_is_one_step_up_the_board():
    assert spaces(played(knocking_out("B2", covers="c6")), "B2") == ["c7"]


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


def test_the_lowest_column_is_column_a_for_b_as_well():
    match = played(override(pegs={"A1": "c7"}), knocking_out("B2", covers="c6"))
    assert spaces(match, "B2") == ["b6"]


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
