"""Moves, captures and recoveries. Play is on SMALL_BOARD unless drawn."""

import pytest

from tests.games.move_or_shoot.board_notation import (
    move,
    next_up,
    played,
    reach,
    recover,
    refusal,
    shot,
    spaces,
    starred,
)
from tests.games.playing import gist, override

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


BALL_ON_E4 = shot("A"), shot("B", covers="e4")
A3_ON_E5 = move("A3", "e5"), shot("B")
ALLOWED = {
    "turning a corner": [move("A3", "d4")],
    "going round the ball": [*BALL_ON_E4, move("A3", "d4")],
    "leaving from under the ball": [shot("A", covers="c6"), move("B2", "c5")],
}
REFUSED = {
    "a large peg takes two": ([move("A2", "c5")], "wrong-steps large 1 c3 c5"),
    "a diagonal step": ([move("A2", "d4")], "wrong-steps large 1 c3 d4"),
    "a medium peg stops after one": ([move("A3", "e4")], "wrong-steps medium 2 e3 e4"),
    "staying where it is": ([move("A3", "e3")], "wrong-steps medium 2 e3 e3"),
    "jumping a peg": ([move("A1", "d3")], "blocked small 3 a3 d3"),
    "jumping the ball": ([*BALL_ON_E4, move("A3", "e5")], "blocked medium 2 e3 e5"),
    "ending under the ball": ([shot("A", covers="c5"), move("B2", "c5")], "covered c5"),
    "capturing a covered peg": ([shot("A", covers="a3"), move("B1", "a3")], "covered a3"),
    "capturing too near": ([*A3_ON_E5, move("A3", "e6")], "wrong-steps medium 2 e5 e6"),
    "ending on its own side": ([move("A3", "c3")], "occupied A2 large c3"),
    "ending in a hole": ([move("A2", "c2"), shot("B"), move("A2", "c1")], "no-such-space c1"),
    "leaving the board": ([move("A3", "g3")], "no-such-space g3"),
    "an opposing peg": ([move("B2", "c5") | {"by": "A"}], "not-their-peg B2 large"),
    "a peg that is not in the game": ([move("A9", "c4")], "no-such-peg A9"),
    "a captured peg": ([move("A1", "a6"), move("B1", "b4")], "captured B1"),
}


@pytest.mark.parametrize("actions", ALLOWED.values(), ids=ALLOWED)
def test_a_move_is_made(actions):
    assert spaces(played(*actions), actions[-1]["peg"]) == [actions[-1]["to"]]


@pytest.mark.parametrize(("actions", "why"), REFUSED.values(), ids=REFUSED)
def test_a_move_is_refused_with_its_reason(actions, why):
    error = refusal(*actions)
    assert gist(error, "peg", "size", "steps", "start", "to", "space") == why
    assert error.action == len(actions)


class TestPaths:
    def test_a_small_peg_takes_three_and_no_other_peg_moves(self):
        assert played(move("A1", "b5")).state["pegs"] == {**played().state["pegs"], "A1": "b5"}

    def test_the_ball_goes_on_covering_its_space_while_pegs_move(self):
        match = played(shot("A", covers="c4"), move("B3", "e4"))
        assert reach(match, "A2") == {"b3", "c2", "d3"}

    @pytest.mark.parametrize("later", [shot("B"), shot("B", end="out", covers="c4")])
    def test_the_next_shot_frees_the_space(self, later):
        assert "c4" in reach(played(shot("A", covers="c4"), later), "A2")


class TestCapturing:
    def test_a_peg_at_the_exact_distance_is_taken_and_the_turn_ends(self):
        match = played(move("A1", "a6"))
        assert spaces(match, "A1", "B1") == ["a6", None]
        assert next_up(match) == ("B", "choose", "hand")

    def test_taking_the_last_peg_does_not_win(self):
        match = played(override(pegs={"B2": None, "B3": None}), move("A1", "a6"))
        assert (match.winner, match.turn) == (None, "B")


# B captures A1, and then A3 walks into B's zone.
A3_CROSSES = (
    *(shot("A"), move("B1", "a3")),
    *(move("A3", "d4"), shot("B")),
    *(move("A3", "d6"), shot("B")),
    move("A3", "d8"),
)


def offered(match):
    return {(choice.values["peg"], choice.values["at"]) for choice in match.legal()}


class TestEarningOne:
    def test_crossing_into_the_opposing_zone_earns_one(self):
        match = played(*A3_CROSSES)
        assert (next_up(match), spaces(match, "A1")) == (("A", "recover", "field"), [None])

    def test_b_earns_one_at_the_other_end(self):
        match = played(move("A1", "a6"), override(pegs={"B2": "b3"}), move("B2", "b2"))
        assert next_up(match) == ("B", "recover", "hand")

    def test_crossing_with_nothing_captured_just_ends_the_turn(self):
        match = played(move("A1", "b5"), shot("B"), move("A1", "b8"))
        assert next_up(match) == ("B", "choose", "field")

    def test_the_other_sides_captured_pegs_earn_nothing(self):
        assert played(override(pegs={"B1": None, "A2": "b6"}), move("A2", "b7")).turn == "B"

    @pytest.mark.parametrize(
        ("start", "to"),
        [("b7", "b8"), ("b7", "b6"), ("b5", "b6"), ("b3", "b2")],
        ids=["within their zone", "out of their zone", "up to the line", "into one's own zone"],
    )
    def test_no_other_move_earns_one(self, start, to):
        match = played(override(pegs={"A1": None, "A2": start}), move("A2", to))
        assert next_up(match) == ("B", "choose", "hand")

    def test_passing_through_the_zone_earns_nothing(self):
        # With b5 taken, the only way to a6 is by b7 and a7.
        match = played(override(pegs={"A1": "b6", "A2": None, "A3": "b5"}), move("A1", "a6"))
        assert (spaces(match, "A1", "B1"), match.turn) == (["a6", None], "B")

    def test_a_capture_in_the_zone_earns_one_as_well(self):
        match = played(override(pegs={"A1": None, "A2": "b6", "B1": "b7"}), move("A2", "b7"))
        assert (spaces(match, "B1"), match.state["phase"]) == ([None], "recover")


class TestAFullZone:
    TWO_SPACES = """
        5   .    ()   .
            -----------
        4   A1l  .    .
        3   .    .    B1l
        2   A2l  .    .
            -----------
        1   .    ()   .
    """

    def test_one_free_space_is_enough(self):
        match = played(override(pegs={"A2": None}), move("A1", "a5"), on=self.TWO_SPACES)
        assert offered(match) == {("A2", "c5")}

    def test_nothing_is_earned_if_a_peg_has_the_last_space(self):
        set_up = override(pegs={"A2": None, "B1": "c5"})
        match = played(set_up, move("A1", "a5"), on=self.TWO_SPACES)
        assert (next_up(match), spaces(match, "A2")) == (("B", "choose", "hand"), [None])

    def test_nothing_is_earned_if_the_ball_covers_the_last_space(self):
        set_up = override(pegs={"A2": None}, turn="B"), shot("B", end="zone_B", covers="c5")
        match = played(*set_up, move("A1", "a5"), on=self.TWO_SPACES)
        assert next_up(match) == ("B", "choose", "zone_B")


NO_RECOVERY = {
    "without crossing": ([override(pegs={"A1": None}), recover("A1", "b7")], "no-recovery-due"),
    "in its own zone": ([*A3_CROSSES, recover("A1", "b2")], "bad-recovery B b2"),
    "in the field": ([*A3_CROSSES, recover("A1", "b6")], "bad-recovery B b6"),
    "on a taken space": ([*A3_CROSSES, recover("A1", "d8")], "bad-recovery B d8"),
    "in the hole": ([*A3_CROSSES, recover("A1", "c8")], "bad-recovery B c8"),
    "off the board": ([*A3_CROSSES, recover("A1", "b9")], "bad-recovery B b9"),
    "of a peg on the board": ([*A3_CROSSES, recover("A2", "b7")], "not-captured A2"),
    "passed up for a shot": ([*A3_CROSSES, shot("A")], "recovery-first"),
    "passed up for a move": ([*A3_CROSSES, move("A2", "c4")], "recovery-first"),
}


class TestMakingIt:
    def test_the_peg_joins_that_zone_and_the_turn_ends(self):
        match = played(*A3_CROSSES, recover("A1", "b7"))
        assert (next_up(match), spaces(match, "A1")) == (("B", "choose", "field"), ["b7"])

    @pytest.mark.parametrize(("actions", "why"), NO_RECOVERY.values(), ids=NO_RECOVERY)
    def test_it_is_refused_with_its_reason(self, actions, why):
        error = refusal(*actions)
        assert (error.action, gist(error, "side", "peg", "zone", "space")) == (len(actions), why)

    def test_any_captured_peg_may_take_any_free_space(self):
        set_up = override(pegs={"A1": None, "A3": None, "A2": "b6", "B1": "a8"}, turn="B")
        match = played(set_up, shot("B", end="zone_B", covers="e7"), move("A2", "b7"))
        free = ["a7", "c7", "d7", "b8", "d8", "e8"]
        assert offered(match) == {(peg, at) for peg in ("A1", "A3") for at in free}

    def test_one_crossing_brings_back_one_peg_and_passes_on_a_ball_in_hand(self):
        set_up = override(pegs={"A1": None, "A3": None, "A2": "b6"})
        match = played(set_up, move("A2", "b7"), recover("A3", "a8"))
        assert spaces(match, "A1", "A3") == [None, "a8"]
        assert next_up(match) == ("B", "choose", "hand")

    def test_an_opposing_peg_cannot_be_chosen(self):
        set_up = override(pegs={"A1": None, "B1": None, "A2": "b6"})
        error = refusal(set_up, move("A2", "b7"), {**recover("B1", "a8"), "by": "A"})
        assert gist(error, "side", "peg") == "not-their-peg A B1"

    def test_a_recovered_peg_keeps_its_first_home(self):
        knock = shot("B", "A1", knocked_out=["A1"])
        set_up = override(pegs={"A1": None, "A2": "b6"})
        assert spaces(played(set_up, move("A2", "b7"), recover("A1", "a8"), knock), "A1") == ["a3"]
