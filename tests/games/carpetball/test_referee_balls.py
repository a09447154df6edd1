"""What one throw does to the balls. A row is a case, its throws, and all that are then down."""

import pytest

from tests.games.carpetball.throw_notation import A_CLEARS, next_up, played, refusal, ties
from tests.games.playing import gist

DEAD_HIT = "back white, hit white"

POCKETS = [
    ("knocked in", "A: hit white B3, pocket B3, pocket white", "B3"),
    ("bounced out again", "A: pocket B3, back B3", "B3"),
    ("striking the back is being in", "A: back B3", "B3"),
    ("the thrower's own", "A: hit white A2, pocket A2", "A2"),
    ("the white costs nothing", "A: pocket B1; B: miss; A: pocket white", "B1"),
    ("a miss", "A: pocket white", ""),
    ("only moved", "A: hit white B3", ""),
    ("hit again after it fell", "A: pocket B1, hit white B1", "B1"),
]
DEAD_BALLS = [
    ("a dead white downs nothing", f"A: pocket B1, {DEAD_HIT} B2, pocket B2", "B1"),
    ("nor does a dead coloured ball", "A: back B1, hit B1 B2, pocket B2", "B1"),
    ("whichever is named first", "A: back B1, hit B2 B1, pocket B2", "B1"),
    ("a white short of the back is alive", "A: pocket white, hit white B2, pocket B2", "B2"),
    ("so is a fallen ball", "A: pocket B1, hit B1 B2, pocket B2", "B1 B2"),
    ("a spoiled ball spoils the next", f"A: {DEAD_HIT} B2, hit B2 B3, pocket B3", ""),
    ("so does a spoiled white", "A: back B1, hit B1 white, hit white B2, pocket B2", "B1"),
    ("the chain does not reach back", f"A: hit B2 B3, {DEAD_HIT} B2, pocket B2 B3", "B3"),
    ("hit while the white was alive", "A: hit white B1, back white, pocket B1", "B1"),
    ("saved on its way down", f"A: hit white B1, {DEAD_HIT} B1, pocket B1", ""),
    ("fallen before the dead touch", f"A: pocket B1, {DEAD_HIT} B1", "B1"),
    ("spoiled, it strikes the back", f"A: {DEAD_HIT} B1, back B1, hit B1 B2, pocket B2", ""),
    ("fallen, spoiled and then off", f"A: pocket B1, {DEAD_HIT} B1, off B1", "B1"),
    ("a dead ball is not spoiled, so off counts", f"A: back B1, {DEAD_HIT} B1, off B1", ""),
    ("sent over halfway by a dead white", f"A: {DEAD_HIT} A1, halfway A1", ""),
    ("over halfway before the dead touch", f"A: halfway A1, {DEAD_HIT} A1", "A1"),
    ("the next throw is fresh", f"A: {DEAD_HIT} B1; B: miss; A: hit white B1, pocket B1", "B1"),
]
HALFWAY = [
    ("an own ball stops short", "A: hit white A1", ""),
    ("what it knocks in counts", "A: hit white A1, halfway A1, hit A1 B2, pocket B2", "A1 B2"),
    ("it rolls back over the line", "A: halfway A1, halfway A1", "A1"),
    ("it means nothing for the defender's", "A: hit white B1, halfway B1", ""),
    ("which are own follows the thrower", "A: miss; B: halfway A1 B1", "B1"),
]
OFF_THE_TABLE = [
    ("only that ball comes back", "A: pocket B1; B: miss; A: pocket B2, off B3", "B1 B2"),
    ("a defender's, by way of the pocket", "A: pocket B1, back B1, off B1", ""),
    ("an own ball, before halfway", "A: hit white A1, off A1", ""),
    ("an own ball, past halfway on the floor", "A: off A1, halfway A1", ""),
    ("an own ball that had crossed", "A: halfway A1, off A1", "A1"),
    ("an own ball that was pocketed", "A: pocket A1, off A1", "A1"),
    ("an own ball that struck the back", "A: back A1, off A1", "A1"),
]
WHITE_OFF = [
    ("only the defender's return", "A: pocket B1 B2; B: pocket A1; A: pocket B3, off white", "A1"),
    ("a dead white undoes a clearance", f"{A_CLEARS}, back white, off white", ""),
    ("a spoiled white counts too", "A: back B1, hit B1 white, off white", ""),
    ("a ball falls after it has left", "A: hit white B1, off white, pocket B1", ""),
    ("a ball was lost over halfway", "A: miss; B: halfway B1; A: off white", ""),
    ("an own ball is lost on the same throw", "A: halfway A1, off white", "A1"),
    ("in overtime, only that round's", "; ".join([*ties(1), "A: pocket B1, off white"]), ""),
]


@pytest.mark.parametrize(
    ("case", "throws", "down"), POCKETS + DEAD_BALLS + HALFWAY + OFF_THE_TABLE + WHITE_OFF
)
def test_these_balls_are_down_and_the_turn_passes(case, throws, down):
    match = played(*throws.split("; "))
    state = match.position.state
    assert state.racked ^ state.standing == set(down.split())
    assert next_up(match) == ("B" if match.steps[-1].action.by == "A" else "A", "throw")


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
