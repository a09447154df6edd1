"""What the players settle between them: the target, bare goals, resigning and overruling."""

import pytest

from tests.games.move_or_shoot.board_notation import (
    goal,
    lag,
    move,
    next_up,
    played,
    reach,
    refusal,
    resign,
    score,
    shot,
    spaces,
)
from tests.games.playing import cited, gist, override

MIDWAY = {
    "lag": ([lag("A", 0.1)], None),
    "choose": ([], "A"),
    "shoot": ([shot("A", "A2", side_down="round")], "A"),
    "recover": ([override(pegs={"A1": None, "A2": "b6"}), move("A2", "b7")], "A"),
}
in_any_phase = pytest.mark.parametrize(("earlier", "first"), MIDWAY.values(), ids=MIDWAY)


@pytest.mark.parametrize("target", [1, 3, 12])
def test_a_house_rule_sets_the_goals_to_win(target):
    nearly = [shot("A", end="hole_B"), shot("B", end="out")] * (target - 1)
    assert played(*nearly, goals_to_win=target).winner is None
    assert played(*nearly, shot("A", end="hole_B"), goals_to_win=target).winner == "A"


class TestABareGoal:
    @in_any_phase
    @pytest.mark.parametrize(("by", "goals", "restarter"), [("A", (1, 0), "B"), ("B", (0, 1), "A")])
    def test_it_counts_at_any_time_and_the_other_side_restarts(
        self, earlier, first, by, goals, restarter
    ):
        match = played(*earlier, goal(by), first=first)
        assert (score(match), next_up(match)) == (goals, (restarter, "choose", "hand"))
        assert match.state["side_down"] == "flat"

    def test_eleven_of_them_win_and_a_twelfth_is_refused(self):
        assert played(*[goal("B")] * 11).winner == "B"
        assert refusal(*[goal("B")] * 12).action == 12


class TestResigning:
    @in_any_phase
    @pytest.mark.parametrize(("loser", "winner"), ["AB", "BA"])
    def test_either_side_may_give_up_at_any_time(self, earlier, first, loser, winner):
        match = played(*earlier, resign(loser), first=first)
        assert (match.winner, match.turn, match.state["phase"]) == (winner, None, "over")
        assert cited(match) == ["resign (giving-up rule, ours)"]

    def test_the_score_stays_as_it_was(self):
        assert score(played(goal("A"), resign("A"))) == (1, 0)

    def test_a_finished_game_cannot_be_resigned(self):
        assert gist(refusal(resign("A"), resign("B")), "winner") == "game-over B"


class TestOverruling:
    @in_any_phase
    def test_a_fresh_turn_follows(self, earlier, first):
        match = played(*earlier, override(turn="B"), first=first)
        assert next_up(match)[:2] == ("B", "choose")
        assert cited(match) == ["override (override rule, ours)"]

    def test_it_sets_one_sides_score_and_leaves_the_rest(self):
        before = played(goal("B"), shot("A", side_down="round"))
        after = played(goal("B"), shot("A", side_down="round"), override(score={"A": 7}))
        assert after.state == {**before.state, "score": {"A": 7, "B": 1}}
        assert after.balls == before.balls

    def test_it_moves_swaps_lifts_and_returns_pegs(self):
        match = played(move("A1", "a6"), override(pegs={"A2": "e3", "A3": "c3", "B2": None}))
        assert spaces(match, "A1", "A2", "A3", "B2") == ["a6", "e3", "c3", None]
        assert spaces(played(move("A1", "a6"), override(pegs={"B1": "b5"})), "B1") == ["b5"]

    def test_a_ball_put_in_hand_is_flat_side_down(self):
        match = played(shot("A", side_down="round"), override(ball="hand"))
        assert (match.state["ball"], match.state["side_down"], match.balls) == ("hand", "flat", {})

    def test_a_ball_that_is_moved_stops_covering_its_space(self):
        match = played(shot("A", covers="c5"), override(ball="zone_B"))
        assert match.state["ball"] == "zone_B"
        assert "c5" in reach(match, "B2")

    def test_a_ball_that_is_moved_starts_the_parking_count_again(self):
        moved = shot("A", end="zone_A"), override(ball="zone_B"), move("B2", "c5")
        assert next_up(played(*moved, parking_limit=2)) == ("A", "choose", "zone_B")

    def test_a_side_left_with_no_shot_and_no_move_is_skipped(self):
        assert played(override(ball="zone_B", pegs=dict.fromkeys(["A1", "A2", "A3"]))).turn == "B"

    @pytest.mark.parametrize("fields", [{"winner": "B"}, {"score": {"B": 11}}])
    def test_it_can_end_the_game(self, fields):
        match = played(override(**fields))
        assert (match.winner, match.turn, match.state["phase"]) == ("B", None, "over")

    def test_it_can_take_back_a_winning_goal(self):
        match = played(goal("A"), override(score={"A": 0}, turn="B"), goals_to_win=1)
        assert (match.winner, next_up(match)) == (None, ("B", "choose", "hand"))

    def test_a_game_stays_won_while_the_winning_score_stands(self):
        assert played(goal("A"), override(turn="B"), goals_to_win=1).winner == "A"

    @pytest.mark.parametrize(
        ("earlier", "fields", "cause"),
        [
            ([], {"pegs": {"A9": "b4"}}, "no-such-peg A9"),
            ([], {"pegs": {"A1": "c1"}}, "no-such-space c1"),
            ([], {"pegs": {"A1": "f1"}}, "no-such-space f1"),
            ([], {"pegs": {"A1": "c6"}}, "shared-space c6"),
            ([], {"score": {"A": 11, "B": 11}}, "both-win"),
            ([resign("A")], {}, "override-needs-turn"),
        ],
    )
    def test_it_cannot_make_a_position_that_play_could_not_go_on_from(self, earlier, fields, cause):
        error = refusal(*earlier, override(**fields))
        assert (gist(error, "peg", "space"), error.rule.name) == (cause, "override")
