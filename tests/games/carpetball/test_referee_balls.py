"""What one throw does to the balls."""

import pytest

from tests.games.carpetball.throw_notation import A_CLEARS, next_up, played, refusal, standing, ties
from tests.games.transcripts import gist

ALL_OF_A = "A1 A2 A3 A4 A5"
ALL_OF_B = "B1 B2 B3 B4 B5"


class TestPockets:
    def test_a_ball_knocked_into_the_pocket_is_down(self):
        match = played("A: hit white B3, pocket B3, pocket white")
        assert standing(match, "B") == "B1 B2 B4 B5"

    def test_a_ball_that_bounces_out_of_the_pocket_is_still_down(self):
        assert standing(played("A: pocket B3, back B3"), "B") == "B1 B2 B4 B5"

    def test_a_ball_that_strikes_the_back_has_been_in_the_pocket(self):
        assert standing(played("A: back B3"), "B") == "B1 B2 B4 B5"

    def test_the_throwers_own_ball_in_a_pocket_is_down_too(self):
        assert standing(played("A: hit white A2, pocket A2"), "A") == "A1 A3 A4 A5"

    def test_the_white_in_a_pocket_costs_nothing(self):
        match = played("A: pocket B1", "B: miss", "A: pocket white")
        assert (standing(match, "A"), standing(match, "B")) == (ALL_OF_A, "B2 B3 B4 B5")

    def test_a_ball_that_is_only_moved_still_stands(self):
        assert standing(played("A: hit white B3"), "B") == ALL_OF_B

    def test_a_ball_hit_again_after_it_fell_stays_down(self):
        assert standing(played("A: pocket B1, hit white B1"), "B") == "B2 B3 B4 B5"


class TestEventsNameOnlyBallsInPlay:
    @pytest.mark.parametrize(
        "event", ["pocket B1", "back B1", "off B1", "halfway B1", "hit white B1", "hit B1 B2"]
    )
    def test_a_ball_that_fell_on_an_earlier_throw_cannot_be_named(self, event):
        error = refusal("A: pocket B1", "B: miss", f"A: hit white B2, {event}")
        assert (error.action, gist(error, "event", "ball")) == (3, "not-on-the-table 2 B1")

    @pytest.mark.parametrize("ball", ["B6", "B0", "C1", "b1", "White"])
    def test_a_ball_that_was_never_racked_cannot_be_named(self, ball):
        assert gist(refusal(f"A: pocket {ball}"), "ball") == f"not-on-the-table {ball}"

    def test_the_balls_left_out_of_an_overtime_cannot_be_named(self):
        assert refusal(*ties(1), "A: pocket B2").action == 3

    def test_a_ball_cannot_hit_itself(self):
        assert gist(refusal("A: hit B1 B1"), "event", "ball") == "hits-itself 1 B1"


class TestDeadBalls:
    def test_a_dead_white_downs_nothing(self):
        match = played("A: pocket B1, back white, hit white B2, pocket B2")
        assert standing(match, "B") == "B2 B3 B4 B5"

    @pytest.mark.parametrize("pair", ["B2 B1", "B1 B2"])
    def test_a_dead_coloured_ball_downs_nothing_whichever_is_named_first(self, pair):
        assert standing(played(f"A: back B1, hit {pair}, pocket B2"), "B") == "B2 B3 B4 B5"

    def test_a_white_that_leaves_the_pocket_without_striking_the_back_is_alive(self):
        match = played("A: pocket white, hit white B2, pocket B2")
        assert standing(match, "B") == "B1 B3 B4 B5"

    def test_a_fallen_ball_that_never_struck_the_back_still_downs_others(self):
        assert standing(played("A: pocket B1, hit B1 B2, pocket B2"), "B") == "B3 B4 B5"

    def test_a_spoiled_ball_spoils_the_next_one(self):
        match = played("A: back white, hit white B2, hit B2 B3, pocket B3")
        assert standing(match, "B") == ALL_OF_B

    def test_a_spoiled_white_carries_the_chain(self):
        match = played("A: back B1, hit B1 white, hit white B2, pocket B2")
        assert standing(match, "B") == "B2 B3 B4 B5"

    def test_the_chain_does_not_reach_back_to_an_earlier_touch(self):
        match = played("A: hit B2 B3, back white, hit white B2, pocket B2 B3")
        assert standing(match, "B") == "B1 B2 B4 B5"

    def test_a_ball_hit_while_the_white_was_alive_may_fall_after_it_dies(self):
        assert standing(played("A: hit white B1, back white, pocket B1"), "B") == "B2 B3 B4 B5"

    def test_a_ball_on_its_way_down_is_saved_by_a_dead_touch(self):
        match = played("A: hit white B1, back white, hit white B1, pocket B1")
        assert standing(match, "B") == ALL_OF_B

    def test_a_ball_that_fell_before_the_dead_touch_stays_down(self):
        match = played("A: pocket B1, back white, hit white B1")
        assert standing(match, "B") == "B2 B3 B4 B5"

    def test_a_spoiled_ball_that_strikes_the_back_is_not_down_and_still_spoils(self):
        match = played("A: back white, hit white B1, back B1, hit B1 B2, pocket B2")
        assert standing(match, "B") == ALL_OF_B

    def test_a_fallen_ball_that_is_spoiled_and_then_leaves_the_table_stays_down(self):
        match = played("A: pocket B1, back white, hit white B1, off B1")
        assert standing(match, "B") == "B2 B3 B4 B5"

    def test_a_dead_ball_is_not_spoiled_by_another_so_leaving_the_table_counts(self):
        assert standing(played("A: back B1, back white, hit white B1, off B1"), "B") == ALL_OF_B

    def test_a_dead_white_cannot_send_an_own_ball_over_halfway(self):
        assert standing(played("A: back white, hit white A1, halfway A1"), "A") == ALL_OF_A

    def test_an_own_ball_that_crossed_before_the_dead_touch_stays_down(self):
        match = played("A: halfway A1, back white, hit white A1")
        assert standing(match, "A") == "A2 A3 A4 A5"

    def test_nothing_is_dead_or_spoiled_on_the_next_throw(self):
        match = played("A: back white, hit white B1", "B: miss", "A: hit white B1, pocket B1")
        assert standing(match, "B") == "B2 B3 B4 B5"


class TestHalfway:
    def test_an_own_ball_that_stops_short_of_halfway_stands(self):
        assert standing(played("A: hit white A1"), "A") == ALL_OF_A

    def test_an_own_ball_over_halfway_is_down_and_what_it_knocks_in_counts(self):
        match = played("A: hit white A1, halfway A1, hit A1 B2, pocket B2")
        assert (standing(match, "A"), standing(match, "B")) == ("A2 A3 A4 A5", "B1 B3 B4 B5")

    def test_an_own_ball_that_rolls_back_over_the_line_is_still_down(self):
        assert standing(played("A: halfway A1, halfway A1"), "A") == "A2 A3 A4 A5"

    def test_halfway_means_nothing_for_the_defenders_balls(self):
        assert standing(played("A: hit white B1, halfway B1"), "B") == ALL_OF_B

    def test_which_balls_are_own_follows_the_thrower(self):
        match = played("A: miss", "B: halfway A1 B1")
        assert (standing(match, "A"), standing(match, "B")) == (ALL_OF_A, "B2 B3 B4 B5")


class TestAColouredBallOffTheTable:
    def test_only_the_ball_that_left_comes_back(self):
        match = played("A: pocket B1", "B: miss", "A: pocket B2, off B3")
        assert standing(match, "B") == "B3 B4 B5"

    def test_a_defenders_ball_comes_back_even_by_way_of_the_pocket(self):
        assert standing(played("A: pocket B1, back B1, off B1"), "B") == ALL_OF_B

    def test_an_own_ball_that_leaves_before_halfway_comes_back(self):
        assert standing(played("A: hit white A1, off A1"), "A") == ALL_OF_A

    def test_an_own_ball_that_passes_halfway_on_the_floor_comes_back(self):
        assert standing(played("A: off A1, halfway A1"), "A") == ALL_OF_A

    @pytest.mark.parametrize("downed_by", ["halfway", "pocket", "back"])
    def test_an_own_ball_that_was_already_down_stays_down(self, downed_by):
        assert standing(played(f"A: {downed_by} A1, off A1"), "A") == "A2 A3 A4 A5"


class TestTheWhiteOffTheTable:
    def test_every_fallen_ball_of_the_defender_comes_back_and_none_of_the_throwers(self):
        match = played("A: pocket B1 B2", "B: pocket A1", "A: pocket B3, off white")
        assert (standing(match, "A"), standing(match, "B")) == ("A2 A3 A4 A5", ALL_OF_B)
        assert next_up(match) == ("B", "throw")

    def test_a_dead_white_undoes_a_clearance(self):
        match = played(f"{A_CLEARS}, back white, off white")
        assert standing(match, "B") == ALL_OF_B
        assert next_up(match) == ("B", "throw")

    def test_a_spoiled_white_brings_them_back_too(self):
        assert standing(played("A: back B1, hit B1 white, off white"), "B") == ALL_OF_B

    def test_a_ball_that_falls_after_the_white_has_left_comes_back(self):
        assert standing(played("A: hit white B1, off white, pocket B1"), "B") == ALL_OF_B

    def test_a_ball_that_the_defender_lost_over_halfway_comes_back(self):
        assert standing(played("A: miss", "B: halfway B1", "A: off white"), "B") == ALL_OF_B

    def test_an_own_ball_lost_on_the_same_throw_stays_down(self):
        assert standing(played("A: halfway A1, off white"), "A") == "A2 A3 A4 A5"

    def test_in_overtime_only_that_rounds_balls_come_back(self):
        match = played(*ties(1), "A: pocket B1, off white")
        assert standing(match, "B") == "B1"
        assert next_up(match) == ("B", "throw")
