"""Where pegs can go. Play is on SMALL_BOARD unless drawn."""

import pytest

from tests.games.move_or_shoot.board_notation import (
    move,
    next_up,
    override,
    played,
    reach,
    refusal,
    shot,
    spaces,
    starred,
)

# In each drawing the stars are all the spaces that A1 can move to.
REACHES = {
    "a large peg takes one step": """
        5   .    ()   .
            -----------
        4   .    *    .
        3   *    A1l  *
        2   .    *    .
            -----------
        1   .    ()   .
    """,
    "a medium peg takes two, and never back to its start": """
        7   .    .    ()   .    .
            ---------------------
        6   .    .    *    .    .
        5   .    *    .    *    .
        4   *    .    A1m  .    *
        3   .    *    .    *    .
        2   .    .    *    .    .
            ---------------------
        1   .    .    ()   .    .
    """,
    "a small peg takes three, and can curl round to a neighbour": """
        7   ()   .    .    *    .    .    .
            -------------------------------
        6   .    .    *    .    *    .    .
        5   .    *    .    *    .    *    .
        4   *    .    *    A1s  *    .    *
        3   .    *    .    *    .    *    .
        2   .    .    *    .    *    .    .
            -------------------------------
        1   ()   .    .    *    .    .    .
    """,
    "a small peg cannot use up steps by doubling back": """
        7   ()
            ---
        6   .
        5   *
        4   .
        3   .
        2   A1s
            ---
        1   ()
    """,
    "pegs of either side block the way": """
        6   .    .    ()   .    .
            ---------------------
        5   .    .    .    .    .
        4   .    .    B1l  *    .
        3   .    A2l  A1m  .    *
        2   .    *    .    *    .
            ---------------------
        1   .    .    ()   .    .
    """,
    "a hole cannot be crossed": """
        4   .    ()   .
            -----------
        3   *    .    .
        2   .    *    .
            -----------
        1   A1m  ()   .
    """,
    "a capture comes from any side, but not from a corner": """
        5   .     ()    .
            -------------
        4   B5l   B1s*  .
        3   B2m*  A1l   B3l*
        2   .     B4l*  .
            -------------
        1   .     ()    .
    """,
    "a capture may turn a corner, but an own peg is not taken": """
        5   .     ()    .
            -------------
        4   B1l*  .     A2l
        3   .     A1m   .
        2   *     .     *
            -------------
        1   .     ()    .
    """,
}


@pytest.mark.parametrize("drawing", REACHES.values(), ids=REACHES)
def test_a_peg_reaches_the_starred_spaces_and_no_others(drawing):
    assert reach(played(on=drawing), "A1") == starred(drawing)


class TestSteps:
    def test_a_large_peg_cannot_take_two(self):
        error = refusal(move("A2", "c5"))
        assert error.action == 1
        assert "large peg takes exactly 1 step " in error.message

    def test_a_step_is_never_diagonal(self):
        assert "along rows and columns" in refusal(move("A2", "d4")).message

    def test_a_medium_peg_cannot_stop_after_one(self):
        assert "medium peg takes exactly 2 steps" in refusal(move("A3", "e4")).message

    def test_a_peg_cannot_stay_where_it_is(self):
        assert "from e3 to e3" in refusal(move("A3", "e3")).message

    def test_a_path_may_turn_a_corner(self):
        assert spaces(played(move("A3", "d4")), "A3") == ["d4"]

    def test_a_small_peg_takes_three_and_no_other_peg_moves(self):
        assert played(move("A1", "b5")).state["pegs"] == {**played().state["pegs"], "A1": "b5"}


class TestWhatIsInTheWay:
    BALL_ON_E4 = (shot("A"), shot("B", covers="e4"))

    def test_a_peg_cannot_jump_another(self):
        assert refusal(move("A1", "d3")).message == "Every way from a3 to d3 is blocked."

    def test_a_peg_cannot_jump_the_ball(self):
        error = refusal(*self.BALL_ON_E4, move("A3", "e5"))
        assert (error.action, error.message) == (3, "Every way from e3 to e5 is blocked.")

    def test_a_peg_can_go_round_the_ball(self):
        assert spaces(played(*self.BALL_ON_E4, move("A3", "d4")), "A3") == ["d4"]

    def test_a_peg_cannot_end_under_the_ball(self):
        assert refusal(shot("A", covers="c5"), move("B2", "c5")).message == "The ball covers c5."

    def test_the_ball_goes_on_covering_its_space_while_pegs_move(self):
        match = played(shot("A", covers="c4"), move("B3", "e4"))
        assert reach(match, "A2") == {"b3", "c2", "d3"}

    @pytest.mark.parametrize("later", [shot("B"), shot("B", end="out", covers="c4")])
    def test_the_next_shot_frees_the_space(self, later):
        assert "c4" in reach(played(shot("A", covers="c4"), later), "A2")

    def test_a_peg_cannot_end_on_its_own_side(self):
        assert refusal(move("A3", "c3")).message == "A's large peg is already on c3."

    def test_a_peg_cannot_end_in_a_hole(self):
        error = refusal(move("A2", "c2"), shot("B"), move("A2", "c1"))
        assert (error.action, error.message) == (3, "c1 is a hole or off the board.")

    def test_a_peg_cannot_leave_the_board(self):
        assert refusal(move("A3", "g3")).message == "g3 is a hole or off the board."


class TestWhosePeg:
    def test_an_opposing_peg_cannot_be_moved(self):
        assert refusal({**move("B2", "c5"), "by": "A"}).message == "A cannot move B's large peg."

    def test_a_peg_that_is_not_in_the_game_cannot_be_moved(self):
        assert refusal(move("A9", "c4")).message == 'There is no peg "A9" on this board.'

    def test_a_captured_peg_cannot_be_moved(self):
        assert refusal(move("A1", "a6"), move("B1", "b4")).message == "B1 has been captured."


class TestCapturing:
    def test_a_peg_at_the_exact_distance_is_taken_and_the_turn_ends(self):
        match = played(move("A1", "a6"))
        assert spaces(match, "A1", "B1") == ["a6", None]
        assert next_up(match) == ("B", "choose", "hand")

    def test_a_peg_that_is_too_near_is_safe(self):
        assert refusal(move("A3", "e5"), shot("B"), move("A3", "e6")).action == 3

    def test_a_peg_that_the_ball_covers_is_safe(self):
        error = refusal(shot("A", covers="a3"), move("B1", "a3"))
        assert (error.message, error.rule.name) == ("The ball covers a3.", "covered-peg")

    def test_a_peg_that_the_ball_covers_may_move_away(self):
        assert spaces(played(shot("A", covers="c6"), move("B2", "c5")), "B2") == ["c5"]

    def test_taking_the_last_peg_does_not_win(self):
        match = played(override(pegs={"B2": None, "B3": None}), move("A1", "a6"))
        assert (match.winner, match.turn) == (None, "B")
