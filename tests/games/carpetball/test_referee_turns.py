"""Who throws next, and who wins."""

import pytest

from tests.games.carpetball.throw_notation import (
    A_CLEARS,
    B_CLEARS,
    next_up,
    played,
    rack,
    refusal,
    standing,
    ties,
)
from tests.games.transcripts import gist


class TestTakingTurns:
    def test_a_match_starts_with_five_balls_a_side(self):
        assert played().state == {
            "winner": None,
            "turn": "A",
            "phase": "throw",
            "overtime": 0,
            "standing": {"A": rack("A", 5), "B": rack("B", 5)},
        }

    def test_the_record_says_who_starts(self):
        assert next_up(played(first="B")) == ("B", "throw")

    def test_a_miss_passes_the_turn(self):
        match = played("A: pocket white")
        assert next_up(match) == ("B", "throw")
        assert standing(match, "B") == "B1 B2 B3 B4 B5"

    def test_downing_a_ball_earns_no_second_throw(self):
        assert next_up(played("A: pocket B1")) == ("B", "throw")

    def test_a_throw_out_of_turn_is_refused(self):
        error = refusal("A: miss", "A: miss")
        assert (error.action, gist(error, "turn")) == (2, "out-of-turn B")

    def test_the_first_illegal_action_is_the_one_named(self):
        assert refusal("B: miss", "A: pocket B9").action == 1


class TestStoppingTheWhite:
    def test_the_defenders_stop_gives_a_rethrow_and_what_fell_stays_down(self):
        match = played("A: pocket B1, stop B")
        assert next_up(match) == ("A", "throw")
        assert standing(match, "B") == "B2 B3 B4 B5"

    def test_a_thrower_who_stops_the_white_just_passes_the_turn(self):
        assert next_up(played("A: stop A")) == ("B", "throw")

    def test_stopping_a_white_that_is_heading_for_nothing_changes_nothing(self):
        assert next_up(played("A: idle-stop B")) == ("B", "throw")

    def test_stopping_a_dead_white_changes_nothing(self):
        assert next_up(played("A: back white, stop B")) == ("B", "throw")

    def test_stopping_a_spoiled_white_changes_nothing(self):
        assert next_up(played("A: back B1, hit B1 white, stop B")) == ("B", "throw")

    def test_a_dead_touch_after_the_stop_does_not_take_the_rethrow_away(self):
        assert next_up(played("A: stop B, back B1, hit B1 white")) == ("A", "throw")

    def test_a_rethrow_is_one_throw(self):
        assert next_up(played("A: stop B", "A: miss")) == ("B", "throw")

    def test_a_final_throw_comes_ahead_of_a_rethrow(self):
        assert next_up(played(f"{A_CLEARS}, stop B")) == ("B", "final_throw")


class TestTheFinalThrow:
    def test_a_side_cleared_by_the_very_first_throw_still_gets_it(self):
        match = played(A_CLEARS)
        assert next_up(match) == ("B", "final_throw")
        assert match.winner is None

    def test_the_side_that_started_gets_it_too(self):
        assert next_up(played("A: miss", B_CLEARS)) == ("A", "final_throw")

    def test_a_side_that_downs_its_own_last_ball_throws_again_at_once(self):
        match = played("A: miss", "B: pocket A1 A2 A3 A4", "A: hit white A5, halfway A5")
        assert next_up(match) == ("A", "final_throw")

    def test_it_loses_if_one_ball_is_left_standing(self):
        match = played(A_CLEARS, "B: pocket A1 A2 A3 A4")
        assert (match.state["winner"], next_up(match)) == ("A", (None, "over"))

    def test_it_loses_if_it_clears_the_table_but_the_white_flies_off(self):
        match = played(A_CLEARS, f"{B_CLEARS}, off white")
        assert (match.winner, next_up(match)) == ("A", (None, "over"))

    def test_it_loses_if_the_last_ball_flies_off(self):
        assert played(A_CLEARS, f"{B_CLEARS}, off A5").winner == "A"

    def test_it_is_thrown_again_if_the_defender_stops_it(self):
        assert next_up(played(A_CLEARS, "B: stop A")) == ("B", "final_throw")

    def test_its_rethrow_can_finish_what_it_began(self):
        match = played(A_CLEARS, "B: pocket A1 A2 A3, stop A", "B: pocket A4 A5")
        assert match.state["overtime"] == 1

    def test_a_tie_comes_ahead_of_a_rethrow(self):
        match = played(A_CLEARS, f"{B_CLEARS}, stop A")
        assert (match.state["overtime"], next_up(match)) == (1, ("A", "throw"))

    @pytest.mark.parametrize("late", ["A: miss", "B: miss", "A fouls", "A resigns"])
    def test_nothing_is_played_after_the_end(self, late):
        error = refusal(A_CLEARS, "B: miss", late)
        assert (error.action, gist(error, "winner")) == (3, "game-over A")


class TestOvertime:
    def test_the_first_has_one_ball_a_side(self):
        assert played(A_CLEARS, B_CLEARS).state == {
            "winner": None,
            "turn": "A",
            "phase": "throw",
            "overtime": 1,
            "standing": {"A": ["A1"], "B": ["B1"]},
        }

    def test_the_second_has_two(self):
        state = played(A_CLEARS, B_CLEARS, "A: pocket B1", "B: pocket A1").state
        assert (state["overtime"], state["standing"]) == (2, {"A": ["A1", "A2"], "B": ["B1", "B2"]})

    @pytest.mark.parametrize(("overtime", "balls"), [(3, 3), (6, 6), (15, 15), (16, 15), (18, 15)])
    def test_each_adds_a_ball_up_to_fifteen_listed_in_number_order(self, overtime, balls):
        state = played(*ties(overtime)).state
        assert state["overtime"] == overtime
        assert state["standing"] == {"A": rack("A", balls), "B": rack("B", balls)}

    def test_the_side_that_did_not_throw_last_starts_it(self):
        assert next_up(played("A: miss", B_CLEARS, A_CLEARS)) == ("B", "throw")

    def test_it_ends_when_a_final_throw_fails(self):
        match = played(*ties(1), "A: miss", "B: pocket A1", "A: miss")
        assert (match.winner, next_up(match)) == ("B", (None, "over"))

    def test_one_throw_that_empties_both_ends_is_a_tie(self):
        match = played(*ties(1), "A: hit white A1, halfway A1, hit A1 B1, pocket B1")
        assert (match.state["overtime"], next_up(match)) == (2, ("B", "throw"))


class TestFouls:
    def test_after_the_defenders_foul_the_thrower_goes_again(self):
        assert played("B fouls").state == played().state

    def test_the_throwers_foul_loses_the_throw(self):
        assert next_up(played("A fouls")) == ("B", "throw")

    @pytest.mark.parametrize("offender", "AB")
    def test_a_foul_leaves_every_ball_as_it_was(self, offender):
        before = played("A: pocket B1", "B: pocket A3")
        after = played("A: pocket B1", "B: pocket A3", f"{offender} fouls")
        assert (after.state["standing"], after.balls) == (before.state["standing"], before.balls)

    def test_a_foul_on_ones_own_final_throw_loses_the_game(self):
        match = played(A_CLEARS, "B fouls")
        assert (match.winner, next_up(match)) == ("A", (None, "over"))

    def test_the_defenders_foul_leaves_a_final_throw_to_come(self):
        assert next_up(played(A_CLEARS, "A fouls")) == ("B", "final_throw")
