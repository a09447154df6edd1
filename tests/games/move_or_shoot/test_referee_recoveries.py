"""Winning back a captured peg. Play is on SMALL_BOARD unless drawn."""

import pytest

from tests.games.move_or_shoot.board_notation import (
    move,
    next_up,
    override,
    played,
    recover,
    refusal,
    shot,
    spaces,
)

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

    def test_there_is_no_recovery_without_crossing(self):
        error = refusal(override(pegs={"A1": None}), recover("A1", "b7"))
        assert error.message == "No peg has been won back."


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


class TestMakingIt:
    def test_the_peg_joins_that_zone_and_the_turn_ends(self):
        match = played(*A3_CROSSES, recover("A1", "b7"))
        assert (next_up(match), spaces(match, "A1")) == (("B", "choose", "field"), ["b7"])

    @pytest.mark.parametrize(
        "at", ["b2", "b6", "d8", "c8", "b9"], ids=["own zone", "field", "taken", "hole", "off"]
    )
    def test_it_goes_nowhere_but_a_free_space_of_that_zone(self, at):
        error = refusal(*A3_CROSSES, recover("A1", at))
        assert error.action == 8
        assert error.message == f"It has to go on a free space in B's end zone, so not {at}."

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

    @pytest.mark.parametrize("instead", [shot("A"), move("A2", "c4")])
    def test_it_cannot_be_passed_up(self, instead):
        assert refusal(*A3_CROSSES, instead).message == "A captured peg has to be put back first."

    def test_a_peg_that_is_on_the_board_cannot_be_chosen(self):
        assert refusal(*A3_CROSSES, recover("A2", "b7")).message == "A2 has not been captured."

    def test_an_opposing_peg_cannot_be_chosen(self):
        set_up = override(pegs={"A1": None, "B1": None, "A2": "b6"})
        error = refusal(set_up, move("A2", "b7"), {**recover("B1", "a8"), "by": "A"})
        assert error.message == "A cannot move B's small peg."

    def test_a_recovered_peg_keeps_its_first_home(self):
        knock = shot("B", "A1", knocked_out=["A1"])
        set_up = override(pegs={"A1": None, "A2": "b6"})
        assert spaces(played(set_up, move("A2", "b7"), recover("A1", "a8"), knock), "A1") == ["a3"]
