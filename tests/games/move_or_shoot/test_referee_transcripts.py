"""The referee's words, as in transcripts.txt, and the rules that it cites, on SMALL_BOARD."""

from pathlib import Path

import pytest

from tests.games.move_or_shoot.board_notation import (
    goal,
    lag,
    move,
    played,
    recover,
    refusal,
    resign,
    shot,
)
from tests.games.playing import cited, override
from tests.games.transcripts import poster_of, scene, transcript_of, transcripts_in

TRANSCRIPTS = transcripts_in(Path(__file__).with_name("transcripts.txt"))
LYING, PASS = override(ball="field"), shot("A", "A2")
CROSSING = override(pegs={"A1": None, "A2": "b6"}, ball="field"), move("A2", "b7")
RESTART = "restart (rule 6)"
OFF_NO_PASS = ["ricochet-goal (rule 4)", "goal-stands (rule 1, ours)", RESTART]
NO_PEGS = {"A1": None, "A2": None, "A3": None}
FULL_BOARD = """
    2   B1l  ()
        -------
    1   ()   A1l
"""

SCENES = {
    "The start, with opening flicks": scene(first=None),
    "The start, with a house rule": scene(first="B", steps="up-to"),
    "An opening flick": scene(lag("A", 0.123), first=None),
    "The second leaves the board": scene(lag("A", 0.1), lag("B", None), first=None),
    "The second is further": scene(lag("A", 0.1), lag("B", 0.2), first=None),
    "The opening is drawn": scene(lag("A", 0.1), lag("B", 0.1), first=None),
    "A shot before the opening": scene(shot("A"), first=None),
    "A pass that flips": scene(shot("A", "A2", side_down="round")),
    "No peg": scene(shot("A")),
    "Backward": scene(shot("A", "A2", forward=False)),
    "Their peg": scene(shot("A", "B2")),
    "Their zone": scene(shot("A", "A2", "zone_B")),
    "The same peg": scene(PASS, PASS),
    "A knock-out": scene(shot("A", "A2", knocked_out=["A2"])),
    "A knock-out whose home is covered": scene(shot("A", "A2", knocked_out=["A2"], covers="c3")),
    "A knock-out on a board with no free space": scene(
        override(pegs={"A1": "a2", "B1": "b1"}),
        shot("A", knocked_out=["A1", "B1"], covers="a2"),
        on=FULL_BOARD,
    ),
    "Off the board": scene(shot("A", end="out")),
    "A direct goal": scene(shot("A", end="hole_B")),
    "A direct goal, where those do not count": scene(shot("A", end="hole_B"), direct_goals=False),
    "In off their peg": scene(shot("A", "B2", "hole_B")),
    "In off the same peg, and then another": scene(PASS, shot("A", "A2 A1", "hole_B")),
    "An own goal": scene(shot("A", end="hole_A")),
    "The winning goal": scene(goal("B"), goal("B"), goals_to_win=2),
    "A shot from their zone": scene(override(ball="zone_A", turn="B"), shot("B")),
    "The same by the first side": scene(override(ball="zone_B"), shot("A")),
    "A shot at a peg that is not there": scene(shot("A", "A9")),
    "A ball that covers a hole": scene(shot("A", covers="c1")),
    "A turn is missed": scene(override(pegs=NO_PEGS, ball="zone_B")),
    "A reaches the parking limit": scene(shot("A", end="zone_A"), parking_limit=1),
    "B reaches the parking limit": scene(
        shot("A", end="out"), shot("B", end="zone_B"), parking_limit=1
    ),
    "A restart leaves the whole parking limit": scene(
        shot("A", end="out"), shot("B", end="zone_B"), parking_limit=2
    ),
    "A moves with the ball in hand": scene(move("A2", "c4")),
    "B moves with the ball in hand": scene(move("B2", "c5"), first="B"),
    "A capture": scene(LYING, move("A1", "a6")),
    "Crossing the line": scene(*CROSSING),
    "A recovery": scene(*CROSSING, recover("A1", "a8")),
    "A recovery of a peg on the board": scene(*CROSSING, recover("A2", "a8")),
    "A shot while a recovery is due": scene(*CROSSING, shot("A")),
    "A move after a pass": scene(PASS, move("A2", "c4")),
    "A move of no peg": scene(move("A9", "c4")),
    "A move of their peg": scene(move("B2", "c5") | {"by": "A"}),
    "A move past the last row": scene(override(pegs={"A2": "a8"}), move("A2", "a9")),
    "A move past the last column": scene(override(pegs={"A2": "e4"}), move("A2", "f4")),
    "A move before the first row": scene(override(pegs={"A2": "a1"}), move("A2", "a0")),
    "A move onto an own peg": scene(move("A3", "c3")),
    "A move with a step to spare": scene(move("A1", "a5")),
    "A detour that is blocked": scene(override(pegs={"A2": "b3", "A3": "b4"}), move("A1", "a4")),
    "A move too far, with fewer steps allowed": scene(move("A2", "c5"), steps="up-to"),
    "A corner, where pegs go straight": scene(move("A3", "d4"), paths="straight"),
    "An override of the score and two pegs": scene(
        override(score={"B": 3}, pegs={"A1": None, "A2": "b4"}, turn="B")
    ),
    "An override to a winning score": scene(override(score={"A": 11})),
    "An override to two": scene(override(score={"A": 11, "B": 11})),
    "An override covers a space": scene(override(ball="field", covers="c4"), move("A2", "c4")),
    "An override covers a hole": scene(override(ball="zone_A", covers="c1")),
    "An override covers a space with no ball": scene(override(covers="c4")),
    "An override places a ball in hand": scene(override(ball="hand", place=[0, 0])),
    "An override captures one peg and stacks another": scene(
        override(pegs={"A1": None, "A2": "e3"})
    ),
}
POSTERS = {
    "The sheet's poster": {},
    "A house's poster": {
        "steps": "up-to",
        "paths": "straight",
        "direct_goals": False,
        "recovery": "own-zone",
        "parking_limit": 2,
    },
}


@pytest.mark.parametrize("title", SCENES)
def test_the_referee_says(title):
    assert transcript_of(played, *SCENES[title]) == TRANSCRIPTS[title]


@pytest.mark.parametrize("title", POSTERS)
def test_the_poster_says(title):
    assert list(poster_of(played(**POSTERS[title]), played())) == TRANSCRIPTS[title]


@pytest.mark.parametrize(
    ("actions", "rules"),
    [
        ([goal("A")], ["goal (rule 1)", RESTART]),
        ([goal("A")] * 11, ["goal (rule 1)", "win (rule 1)"]),
        ([shot("A", "A2 B2")], ["opposing-peg (rule 4)"]),
        ([PASS], ["pass (rule 4)"]),
        ([shot("A", "A2", side_down="flat")], ["pass (rule 4)"]),
        ([shot("A", "A2", "hole_B")], ["ricochet-goal (rule 4)", RESTART]),
        ([shot("A", "A2", "hole_B", forward=False)], OFF_NO_PASS),
        ([PASS, shot("A", "A2", "hole_B")], OFF_NO_PASS),
        ([shot("A", "A2", "hole_B", knocked_out=["A2"])], ["knocked-out (rule 7)", *OFF_NO_PASS]),
        ([shot("A"), move("B2", "c5")], ["speed (rule 5)"]),
        ([shot("A"), move("B1", "a3")], ["speed (rule 5)", "capture (rule 8)"]),
    ],
)
def test_the_last_action_names_its_rules(actions, rules):
    assert cited(played(*actions)) == rules


@pytest.mark.parametrize(
    ("actions", "rule"),
    [
        ([resign("A"), shot("B")], ("win", "1", "sheet")),
        ([lag("A", 0.1)], ("opening", "3", "sheet")),
        ([shot("B")], ("move-or-shoot", "3", "sheet")),
        ([move("A2", "d4")], ("speed", "5", "sheet")),
        ([move("A1", "d3")], ("path", "5", "later edition")),
        ([move("A2", "c1")], ("path-details", "5", "ours")),
        ([move("A1", "a6"), move("B1", "b4")], ("capture", "8", "sheet")),
        ([shot("A", covers="a3"), move("B1", "a3")], ("covered-peg", "8", "ours")),
        ([recover("A1", "a8")], ("recovery-earned", "8", "sheet")),
        ([*CROSSING, recover("A1", "a2")], ("recovery", "8", "ours")),
    ],
)
def test_a_refusal_names_its_rule(actions, rule):
    named = refusal(*actions).rule
    assert (named.name, named.number, named.source) == rule
