"""The opening, what a turn allows, skipping and parking. Play is on SMALL_BOARD unless drawn."""

import pytest

from tests.games.move_or_shoot.board_notation import (
    lag,
    move,
    next_up,
    played,
    recover,
    refusal,
    shot,
)
from tests.games.playing import cited, gist, override


def kinds_offered(match):
    return {choice.type for choice in match.legal()}


class TestTheOpening:
    def test_pegs_start_on_their_homes_and_a_flicks_first(self):
        assert played(first=None).state == {
            "winner": None,
            "turn": "A",
            "phase": "lag",
            "score": {"A": 0, "B": 0},
            "ball": "hand",
            "side_down": "flat",
            "pegs": {"A1": "a3", "A2": "c3", "A3": "e3", "B1": "a6", "B2": "c6", "B3": "e6"},
        }

    @pytest.mark.parametrize("first", "AB")
    def test_naming_the_starter_replaces_the_flicks(self, first):
        settled = {"turn": first, "phase": "choose"}
        assert played(first=first).state == played(first=None).state | settled

    @pytest.mark.parametrize(("closer", "further"), [(0.01, 0.04), (0, 0.001), (0, 1), (0.3, None)])
    @pytest.mark.parametrize("starter", "AB")
    def test_the_closer_flick_starts_and_one_off_the_board_loses(self, closer, further, starter):
        a, b = (closer, further) if starter == "A" else (further, closer)
        assert next_up(played(lag("A", a), lag("B", b), first=None)) == (starter, "choose", "hand")

    def test_b_still_has_to_flick_after_a_has_gone_off(self):
        assert next_up(played(lag("A", None), first=None)) == ("B", "lag", "hand")

    @pytest.mark.parametrize("both", [0.02, 0, None])
    def test_a_draw_is_flicked_again(self, both):
        assert next_up(played(lag("A", both), lag("B", both), first=None)) == ("A", "lag", "hand")

    def test_a_drawn_distance_is_forgotten(self):
        flicks = lag("A", 0.01), lag("B", 0.01), lag("A", None), lag("B", 0.5)
        assert played(*flicks, first=None).turn == "B"

    def test_b_cannot_flick_first(self):
        assert gist(refusal(lag("B", 0.1), first=None), "turn") == "out-of-turn A"

    @pytest.mark.parametrize("early", [shot("A"), move("A2", "c4")])
    def test_nothing_else_is_played_until_it_is_settled(self, early):
        assert gist(refusal(early, first=None)) == "lags-first"
        assert kinds_offered(played(first=None)) == {"flick"}

    def test_there_is_no_opening_flick_once_play_has_begun(self):
        assert gist(refusal(lag("A", 0.1))) == "lags-over"


class TestATurn:
    def test_it_offers_a_move_or_a_shot(self):
        assert kinds_offered(played()) == {"move", "flick"}

    def test_a_move_ends_it_and_passes_on_a_ball_in_hand(self):
        assert next_up(played(move("A2", "c4"))) == ("B", "choose", "hand")

    def test_a_move_leaves_a_lying_ball_where_it_is(self):
        match = played(shot("A"), move("B2", "c5"))
        assert next_up(match) == ("A", "choose", "field")
        assert match.balls == played(shot("A")).balls

    def test_no_peg_moves_after_a_pass(self):
        assert refusal(shot("A", "A2"), move("A2", "c4")).action == 2
        assert kinds_offered(played(shot("A", "A2"))) == {"flick"}

    @pytest.mark.parametrize("action", [shot("B"), move("B2", "c5")])
    def test_the_other_side_has_to_wait(self, action):
        error = refusal(action)
        assert (error.action, gist(error, "turn")) == (1, "out-of-turn A")

    def test_there_is_no_shot_from_the_opposing_zone(self):
        earlier = shot("A", end="zone_B"), move("B2", "c5")
        assert refusal(*earlier, shot("A")).action == 3
        assert kinds_offered(played(*earlier)) == {"move"}

    def test_a_side_may_shoot_from_its_own_zone(self):
        assert next_up(played(shot("A", end="zone_B"), shot("B", "B2"))) == ("B", "shoot", "field")


class TestSkipping:
    B_IS_BOXED_IN = """
        5   B1s  ()   .
            -----------
        4   A1l  .    .
        3   .    .    .
        2   .    .    A2l
            -----------
        1   .    ()   .
    """

    def test_a_side_that_can_neither_shoot_nor_move_misses_its_turn(self):
        match = played(shot("A", end="zone_A"), on=self.B_IS_BOXED_IN)
        assert next_up(match) == ("A", "choose", "zone_A")
        assert cited(match)[-1] == "skipped (rule 3, ours)"

    def test_the_missed_turn_is_not_in_the_record(self):
        match = played(shot("A", end="zone_A"), move("A2", "c3"), on=self.B_IS_BOXED_IN)
        assert [action["by"] for action in match.record["actions"]] == ["A", "A"]

    def test_a_side_that_can_shoot_is_not_skipped(self):
        match = played(shot("A"), on=self.B_IS_BOXED_IN)
        assert (match.turn, kinds_offered(match)) == ("B", {"flick"})

    def test_a_side_plays_again_once_it_has_a_move(self):
        assert played(shot("A", end="zone_A"), move("A1", "b4"), on=self.B_IS_BOXED_IN).turn == "B"

    def test_a_side_with_every_peg_captured_is_skipped_and_has_not_lost(self):
        match = played(override(pegs={"B1": None, "B2": None, "B3": None}), shot("A", end="zone_A"))
        assert (match.turn, match.winner) == ("A", None)

    def test_the_turn_after_a_skip_is_a_new_possession(self):
        same_peg = shot("A", "A2", "zone_A")
        match = played(same_peg, same_peg, same_peg, on=self.B_IS_BOXED_IN)
        assert next_up(match) == ("A", "shoot", "zone_A")

    def test_a_side_that_is_never_answered_still_runs_into_the_parking_limit(self):
        match = played(*[shot("A", end="zone_A")] * 3, on=self.B_IS_BOXED_IN, parking_limit=3)
        assert next_up(match) == ("B", "choose", "hand")


PARK = shot("A", end="zone_A")
TWO_TURNS = PARK, move("B2", "c5"), move("A2", "c4"), move("B2", "c6")
AFTER_TWO_PARKED_TURNS = {
    "a pass in the zone raises no count": ([shot("A", "A1", "zone_A")], "A shoot zone_A"),
    "nor does it clear it": ([shot("A", "A1", "zone_A"), PARK], "B choose hand"),
    "a pass out of the zone does": ([shot("A", "A1"), PARK], "B choose zone_A"),
    "so does reaching the limit": ([PARK, shot("B", end="zone_B")], "A choose zone_B"),
    "it is not passed on": ([shot("A", end="zone_B"), move("B2", "c5")], "A choose zone_B"),
}


class TestParking:
    def test_by_the_sheet_a_side_may_sit_on_the_ball(self):
        assert next_up(played(*TWO_TURNS, PARK)) == ("B", "choose", "zone_A")

    def test_one_parked_turn_fewer_than_the_limit_is_allowed(self):
        assert next_up(played(PARK, parking_limit=2)) == ("B", "choose", "zone_A")
        assert next_up(played(*TWO_TURNS[:3], parking_limit=3)) == ("B", "choose", "zone_A")

    @pytest.mark.parametrize("third", [PARK, move("A2", "c3")])
    def test_the_third_gives_the_other_side_the_ball_in_hand(self, third):
        match = played(*TWO_TURNS, third, parking_limit=3)
        assert next_up(match) == ("B", "choose", "hand")
        assert cited(match)[-1] == "parking (parking rule, ours)"

    @pytest.mark.parametrize("side_down", [None, "round"])
    def test_the_ball_is_handed_over_flat_side_down(self, side_down):
        match = played(shot("A", end="zone_A", side_down=side_down), parking_limit=1)
        assert (next_up(match), match.state["side_down"]) == (("B", "choose", "hand"), "flat")

    @pytest.mark.parametrize("case", AFTER_TWO_PARKED_TURNS)
    def test_the_count(self, case):
        later, wanted = AFTER_TWO_PARKED_TURNS[case]
        assert " ".join(next_up(played(*TWO_TURNS, *later, parking_limit=3))) == wanted

    @pytest.mark.parametrize("end", ["field", "zone_B", "out", "hole_B"])
    def test_a_shot_that_ends_anywhere_else_clears_the_count(self, end):
        away_and_back = shot("A", end=end), shot("B", end="zone_A")
        two_more = PARK, move("B2", "c5"), PARK
        match = played(*TWO_TURNS, *away_and_back, *two_more, parking_limit=3)
        assert next_up(match) == ("B", "choose", "zone_A")
        assert "parking" not in [each.rule.name for each in match.rulings]

    def test_a_ball_in_hand_is_not_parked(self):
        assert cited(played(move("A2", "c4"), parking_limit=1))[-1] == "hand-over (rule 6, ours)"

    def test_a_move_and_its_recovery_count_as_one_turn(self):
        set_up = override(pegs={"A1": None, "A2": "b6"}, ball="zone_A")
        turn = set_up, move("A2", "b7"), recover("A1", "a8")
        assert next_up(played(*turn[:2], parking_limit=1)) == ("A", "recover", "zone_A")
        assert next_up(played(*turn, parking_limit=1)) == ("B", "choose", "hand")
        assert next_up(played(*turn, parking_limit=2)) == ("B", "choose", "zone_A")
