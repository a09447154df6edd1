"""What the players settle between them: the toss, house rules, resigning and overruling."""

import pytest

import rumpus
from tests.games.carpetball.throw_notation import (
    A_CLEARS,
    B_CLEARS,
    events,
    next_up,
    played,
    rack,
    refusal,
    standing,
    ties,
)
from tests.games.playing import cited, gist, override
from tests.games.transcripts import NAMES
from tests.refusals import refused


class TestTheToss:
    def test_a_coin_toss_is_told_with_its_winner(self):
        match = played(first="B", names=NAMES, toss={"method": "coin"})
        assert match.rulings[-1].text == "Ben wins the coin toss. Ben throws first."

    def test_rock_paper_scissors_is_told_with_both_hands(self):
        toss = {"method": "rock-paper-scissors", "hands": {"A": "rock", "B": "paper"}}
        match = played(first="B", names=NAMES, toss=toss)
        assert match.rulings[-1].text == "Ben's paper beats Ada's rock. Ben throws first."

    @pytest.mark.parametrize("hand", ["paper", "rock"])
    def test_hands_that_the_starter_did_not_win_are_refused(self, hand):
        toss = {"method": "rock-paper-scissors", "hands": {"A": "rock", "B": hand}}
        with refused("core.wrong-toss", rumpus.BadInput):
            played(first="A", toss=toss)


class TestTheNumberOfBalls:
    def test_clearing_a_short_rack_brings_the_final_throw(self):
        assert next_up(played("A: pocket B1 B2", rules={"balls": 2})) == ("B", "final_throw")

    def test_the_white_off_the_table_brings_back_that_many(self):
        match = played("A: pocket B1 B7, off white", rules={"balls": 7})
        assert match.state["standing"]["B"] == rack("B", 7)

    def test_overtime_still_starts_from_one_ball(self):
        match = played("A: pocket B1 B2", "B: pocket A1 A2", rules={"balls": 2})
        assert match.state["standing"] == {"A": ["A1"], "B": ["B1"]}


class TestResigning:
    @pytest.mark.parametrize(("loser", "winner"), ["AB", "BA"])
    def test_either_side_may_give_up_whoever_is_to_throw(self, loser, winner):
        match = played(f"{loser} resigns")
        assert (match.winner, next_up(match)) == (winner, (None, "over"))
        assert cited(match) == ["resign (giving-up rule, ours)"]


class TestOverruling:
    def test_it_can_hand_over_the_turn(self):
        match = played(override(turn="B"))
        assert match.state == played("A: miss").state
        assert cited(match) == ["override (override rule, ours)"]

    def test_its_ruling_carries_the_players_note(self):
        match = played(override(turn="B", note="the dog took it"), names=NAMES)
        assert match.rulings[-1].text == (
            'The players overruled the referee ("the dog took it"). It is Ben\'s turn.'
        )

    def test_it_sets_one_sides_balls_and_leaves_the_rest(self):
        match = played("A: pocket B1, halfway A1", override(standing={"B": ["B5", "B1"]}))
        assert (standing(match, "A"), standing(match, "B")) == ("A2 A3 A4 A5", "B1 B5")
        assert next_up(match) == ("B", "throw")

    def test_a_side_has_the_final_throw_for_as_long_as_it_is_left_empty(self):
        assert next_up(played(override(standing={"B": []}))) == ("B", "final_throw")
        assert next_up(played(A_CLEARS, override(standing={"B": ["B2"]}))) == ("B", "throw")

    @pytest.mark.parametrize("earlier", [[], [A_CLEARS, "B: miss"]], ids=["in play", "finished"])
    def test_it_can_name_the_winner(self, earlier):
        match = played(*earlier, override(winner="B"))
        assert (match.winner, next_up(match)) == ("B", (None, "over"))

    def test_it_can_reopen_a_finished_game(self):
        match = played(A_CLEARS, "B: miss", override(turn="B"), B_CLEARS)
        assert (match.winner, match.state["overtime"]) == (None, 1)

    @pytest.mark.parametrize(
        ("earlier", "fields", "cause"),
        [
            ([], {"standing": {"A": ["B1"]}}, "not-their-ball A B1"),
            ([], {"standing": {"A": ["A6"]}}, "not-their-ball A A6"),
            ([], {"standing": {"A": [""]}}, "not-their-ball A "),
            (ties(1), {"standing": {"A": ["A2"]}}, "not-their-ball A A2"),
            ([], {"standing": {"A": [], "B": []}}, "none-standing"),
            ([A_CLEARS], {"turn": "A"}, "final-throw-is-due B"),
            (["A resigns"], {}, "override-needs-turn"),
        ],
    )
    def test_it_cannot_make_a_position_that_play_could_not_go_on_from(self, earlier, fields, cause):
        error = refusal(*earlier, override(**fields))
        assert (gist(error, "side", "ball"), error.rule.name) == (cause, "override")


class TestDeclaring:
    def test_an_action_is_by_the_side_to_throw_and_returns_its_rulings(self):
        match = rumpus.new("carpetball", first="B", names=NAMES)
        rulings = match.declare("throw", events=events("pocket A4"))
        assert [(x.code, x.details["balls"]) for x in rulings] == [("carpetball.down", ["A4"])]
        assert match.record["actions"] == [
            {"type": "throw", "by": "B", "events": [{"event": "pocket", "ball": "A4"}]}
        ]

    def test_a_refused_action_leaves_no_trace(self):
        match = rumpus.new("carpetball")
        before = match.state, match.balls, match.record, match.rulings
        with pytest.raises(rumpus.IllegalAction):
            match.declare("throw", events=events("pocket B1 B9"))
        assert (match.state, match.balls, match.record, match.rulings) == before
