"""Where knocked-out pegs go. Play is on SMALL_BOARD unless drawn."""

import pytest

from tests.games.move_or_shoot.board_notation import (
    move,
    next_up,
    override,
    played,
    shot,
    spaces,
)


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
