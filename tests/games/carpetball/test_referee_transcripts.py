"""What the referee says: its words, as in transcripts.txt, and the rules that it cites."""

from pathlib import Path

import pytest

from tests.games.carpetball.throw_notation import (
    A_CLEARS,
    B_CLEARS,
    action,
    motion,
    place,
    played,
    refusal,
    ties,
)
from tests.games.playing import cited, override
from tests.games.transcripts import NAMES, poster_of, scene, transcript_of, transcripts_in

TRANSCRIPTS = transcripts_in(Path(__file__).with_name("transcripts.txt"))
FREE, COMEBACK = {"placement": "free"}, {"final_throw": "while-downing"}
LAST_BALLS = override(standing={"A": ["A1"], "B": ["B1"]})


def simulated(line, *on_bed):
    return action(line) | {"motion": motion(dict.fromkeys(on_bed, (0, 1)))}


SCENES = {
    "The start": scene(),
    "A miss": scene("A: miss"),
    "A simulated white that stops short": scene(simulated("A: miss")),
    "A simulated white that reaches the pocket": scene(simulated("A: pocket white")),
    "Balls of both sides fall": scene("A: pocket B3 A3 B1 B2"),
    "A ball bounces back onto the bed": scene(simulated("A: pocket B1, hit white B2", "B1", "B2")),
    "One ball of each side is bumped": scene("A: hit white A1, hit white B1"),
    "Two of each are bumped": scene("A: hit A1 A2, hit B1 B2"),
    "Balls fly off": scene("A: off B1 B2 A1"),
    "A ball flies out of the pocket": scene("A: pocket B1, off B1"),
    "A dead ball starts a chain": scene("A: back white, hit white B1, hit B1 B2, pocket B2"),
    "A live rebound, and then an ordinary hit": scene(
        "A: back white, hit white B1, hit B2 B3", rules={"rebounds": "live"}
    ),
    "The white flies off, with nothing down": scene("A: off white"),
    "The white flies off, with one ball down": scene("A: pocket B2, off white"),
    "The white flies off, and is reported again": scene("A: pocket B1 B2, off white, pocket white"),
    "The white off costs a ball": scene("A: off white", rules={"white_off": "lose-ball"}),
    "The white off, with no ball to give": scene(
        A_CLEARS, "B: off white", rules={"white_off": "lose-ball"}
    ),
    "The white off loses": scene("A: miss", "B: off white", rules={"white_off": "lose-game"}),
    "It loses for the first side too": scene("A: off white", rules={"white_off": "lose-game"}),
    "The defender stops the white": scene("A: stop B"),
    "The thrower stops the white": scene("A: stop A"),
    "The thrower fouls": scene("A fouls"),
    "The defender fouls": scene("B fouls"),
    "The first side fouls as the defender": scene("A: miss", "A fouls"),
    "A side is out of balls": scene(A_CLEARS),
    "The same, with no final throw": scene(A_CLEARS, rules={"final_throw": "none"}),
    "The same, for the second side": scene("A: miss", B_CLEARS, rules={"final_throw": "none"}),
    "A comeback begins": scene(A_CLEARS, rules=COMEBACK),
    "A comeback goes on": scene(A_CLEARS, "B: pocket A1", rules=COMEBACK),
    "So does the first side's": scene("A: miss", B_CLEARS, "A: pocket B1", rules=COMEBACK),
    "A foul ends a comeback": scene(A_CLEARS, "B fouls", rules=COMEBACK),
    "A final throw fails": scene(A_CLEARS, "B: miss"),
    "A final throw ties": scene(*ties(1)),
    "Both ends empty at once": scene(LAST_BALLS, "A: halfway A1, pocket B1"),
    "The second overtime": scene(*ties(2)),
    "The third overtime": scene(*ties(3)),
    "The fifteenth overtime": scene(*ties(15)),
    "Setting up": scene(place("B"), rules=FREE),
    "The second side opens an overtime, and so sets up last": scene(
        LAST_BALLS, "A: halfway A1, pocket B1", place("A"), place("A"), rules=FREE
    ),
    "Setting up out of turn": scene(place("A"), rules=FREE),
    "Setting up the other side's ball": scene(place("B", A1=[0, 0]), rules=FREE),
    "Setting up where the X is the rule": scene(place("A")),
    "A ball hits itself": scene("A: hit B1 B1"),
    "A gives up": scene("A resigns"),
    "B has left": scene({"type": "resign", "by": "B", "absent": True}),
    "An override moves balls of both sides": scene(
        "A: pocket B1 B2", override(standing={"A": ["A1", "A2", "A3"], "B": ["B1", "B2", "B3"]})
    ),
    "An override names a winner, with a reason": scene(override(winner="B", note="Lunch")),
    "An override places a ball that is down": scene(
        "A: pocket B1", override(places={"B1": [0, 1]})
    ),
    "An override empties the table": scene(override(standing={"A": [], "B": []})),
    "An override reopens a game, with no turn": scene("A resigns", override()),
}
POSTERS = {
    "The sheet's poster": {},
    "A short game's poster": {"balls": 1, "overtime": "one", "rebounds": "live"},
    "A poster with one overtime count": {"overtime": [2], "final_throw": "none"},
    "A poster with a handicap": {"handicap": {"A": 2}, "overtime": [1, 15], **FREE},
}


@pytest.mark.parametrize("title", SCENES)
def test_the_referee_says(title):
    assert transcript_of(played, *SCENES[title]) == TRANSCRIPTS[title]


@pytest.mark.parametrize("title", POSTERS)
def test_the_poster_says(title):
    poster = poster_of(played(names=NAMES, rules=POSTERS[title]), played(names=NAMES))
    assert list(poster) == TRANSCRIPTS[title]


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("A: pocket B1", "down (rule 2a)"),
        ("A: hit white B1", "moved (rule 2b)"),
        ("A: idle-stop B", "harmless-stop (rule 2c, ours)"),
        ("A: off B1", "ball-off (rule 6)"),
        ("A: off A1", "own-ball-off (rule 6, ours)"),
        ("A: pocket B1, back B1, off B1", "replacing (rule 6, ours)"),
        ("A: back white, hit white B1, pocket B1", "dead-ball (rule 7)"),
        ("A: hit white A1", "own-ball-short (rule 8)"),
        ("A: hit white A1, halfway A1", "own-ball-over (rule 8a)"),
    ],
)
def test_a_throw_with_one_outcome_names_its_rule(line, rule):
    assert cited(played(line)) == [rule]


def test_overtime_held_at_fifteen_is_marked_as_ours():
    assert "ours" in [each.rule.source for each in played(*ties(16)).steps[-1].rulings]


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (["B: miss"], ("turns", "2", "sheet")),
        (["A: pocket B1", "B: hit white B1"], ("down", "2a", "sheet")),
        ([A_CLEARS, "B: miss", "A: miss"], ("win", "3", "sheet")),
    ],
)
def test_a_refusal_names_its_rule(lines, rule):
    named = refusal(*lines).rule
    assert (named.name, named.number, named.source) == rule
