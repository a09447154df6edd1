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
from tests.games.playing import gist

# Each row is a case, its actions, and then the side to throw and the phase, or else the winner.
STOPPING_THE_WHITE = [
    ("the thrower's stop just passes the turn", "A: stop A", "B throw"),
    ("it was heading for nothing", "A: idle-stop B", "B throw"),
    ("it was dead", "A: back white, stop B", "B throw"),
    ("it was spoiled", "A: back B1, hit B1 white, stop B", "B throw"),
    ("a later dead touch leaves the rethrow", "A: stop B, back B1, hit B1 white", "A throw"),
    ("a rethrow is one throw", "A: stop B; A: miss", "B throw"),
    ("a final throw comes ahead of a rethrow", f"{A_CLEARS}, stop B", "B final_throw"),
]
THE_FINAL_THROW = [
    ("after the very first throw", A_CLEARS, "B final_throw"),
    ("for the side that started", f"A: miss; {B_CLEARS}", "A final_throw"),
    ("for one's own last ball", "A: miss; B: pocket A1 A2 A3 A4; A: halfway A5", "A final_throw"),
    ("it leaves one standing", f"{A_CLEARS}; B: pocket A1 A2 A3 A4", "A wins"),
    ("it clears, but the white flies off", f"{A_CLEARS}; {B_CLEARS}, off white", "A wins"),
    ("the last ball flies off", f"{A_CLEARS}; {B_CLEARS}, off A5", "A wins"),
    ("the leader gives up during it", f"{A_CLEARS}; A resigns", "B wins"),
    ("the defender stops it", f"{A_CLEARS}; B: stop A", "B final_throw"),
    ("the other side starts the overtime", f"A: miss; {B_CLEARS}; {A_CLEARS}", "B throw"),
    ("it fails in overtime", f"{A_CLEARS}; {B_CLEARS}; A: miss; B: pocket A1; A: miss", "B wins"),
]
FOULS = [
    ("the thrower's loses the throw", "A fouls", "B throw"),
    ("on one's own final throw", f"{A_CLEARS}; B fouls", "A wins"),
    ("the defender's leaves a final throw to come", f"{A_CLEARS}; A fouls", "B final_throw"),
]


@pytest.mark.parametrize(("case", "lines", "sequel"), STOPPING_THE_WHITE + THE_FINAL_THROW + FOULS)
def test_what_follows(case, lines, sequel):
    match, (side, phase) = played(*lines.split("; ")), sequel.split()
    wanted = (side, None, "over") if phase == "wins" else (None, side, phase)
    assert (match.state["winner"], *next_up(match)) == wanted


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

    def test_the_defenders_stop_gives_a_rethrow_and_what_fell_stays_down(self):
        match = played("A: pocket B1, stop B")
        assert (next_up(match), standing(match, "B")) == (("A", "throw"), "B2 B3 B4 B5")

    def test_a_throw_out_of_turn_is_refused(self):
        error = refusal("A: miss", "A: miss")
        assert (error.action, gist(error, "turn")) == (2, "out-of-turn B")

    def test_the_first_illegal_action_is_the_one_named(self):
        assert refusal("B: miss", "A: pocket B9").action == 1

    @pytest.mark.parametrize("late", ["A: miss", "B: miss", "A fouls", "A resigns"])
    def test_nothing_is_played_after_the_end(self, late):
        error = refusal(A_CLEARS, "B: miss", late)
        assert (error.action, gist(error, "winner")) == (3, "game-over A")


class TestOvertime:
    @pytest.mark.parametrize("overtime", [1, 2, 3, 6, 15, 16, 18])
    def test_each_adds_a_ball_up_to_fifteen_listed_in_number_order(self, overtime):
        racks = {side: rack(side, min(overtime, 15)) for side in "AB"}
        start = {"winner": None, "turn": "A", "phase": "throw"}
        assert played(*ties(overtime)).state == start | {"overtime": overtime, "standing": racks}

    @pytest.mark.parametrize(
        ("lines", "overtime", "starter"),
        [
            ([A_CLEARS, "B: pocket A1 A2 A3, stop A", "B: pocket A4 A5"], 1, "A"),
            ([A_CLEARS, f"{B_CLEARS}, stop A"], 1, "A"),
            ([*ties(1), "A: hit white A1, halfway A1, hit A1 B1, pocket B1"], 2, "B"),
        ],
        ids=["finished by a rethrow", "ahead of a rethrow", "both ends emptied by one throw"],
    )
    def test_a_tie_leads_to_it(self, lines, overtime, starter):
        match = played(*lines)
        assert (match.state["overtime"], next_up(match)) == (overtime, (starter, "throw"))


class TestFouls:
    def test_after_the_defenders_foul_the_thrower_goes_again(self):
        assert played("B fouls").state == played().state

    @pytest.mark.parametrize("offender", "AB")
    def test_a_foul_leaves_every_ball_as_it_was(self, offender):
        before = played("A: pocket B1", "B: pocket A3")
        after = played("A: pocket B1", "B: pocket A3", f"{offender} fouls")
        assert (after.state["standing"], after.balls) == (before.state["standing"], before.balls)
