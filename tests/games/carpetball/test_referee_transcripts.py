"""What the referee says: its words, as in transcripts.txt, and the rules that it cites."""

from pathlib import Path

import pytest

from tests.games.carpetball.throw_notation import (
    A_CLEARS,
    B_CLEARS,
    action,
    motion,
    override,
    place,
    played,
    refusal,
    ties,
)
from tests.games.transcripts import NAMES, cited, poster_of, scene, transcript_of, transcripts_in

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
    "Balls of both sides fall": scene("A: pocket B2 A3 B1"),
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
    "The white flies off, and is reported again": scene("A: pocket B1 B2, off white, pocket white"),
    "The white off costs a ball": scene("A: off white", rules={"white_off": "lose-ball"}),
    "The white off, with no ball to give": scene(
        A_CLEARS, "B: off white", rules={"white_off": "lose-ball"}
    ),
    "The white off loses": scene("A: miss", "B: off white", rules={"white_off": "lose-game"}),
    "It loses for the first side too": scene("A: off white", rules={"white_off": "lose-game"}),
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
    assert poster_of(played(names=NAMES, rules=POSTERS[title])) == TRANSCRIPTS[title]


def test_the_start_names_the_set_up_and_the_starter():
    rules = [each.rule for each in played().rulings]
    assert [(rule.name, rule.number, rule.source) for rule in rules] == [
        ("set-up", "1", "sheet"),
        ("starter", "10", "sheet"),
    ]


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        ("A: miss", ["turns (rule 2)"]),
        ("A: pocket B1", ["down (rule 2a)"]),
        ("A: hit white B1", ["moved (rule 2b)"]),
        ("A: stop B", ["rethrow (rule 2c)"]),
        ("A: stop A", ["harmless-stop (rule 2c, ours)"]),
        ("A: idle-stop B", ["harmless-stop (rule 2c, ours)"]),
        (A_CLEARS, ["down (rule 2a)", "final-throw (rule 4)"]),
        ("A: off white", ["white-off (rule 5)"]),
        ("A: off B1", ["ball-off (rule 6)"]),
        ("A: off A1", ["own-ball-off (rule 6, ours)"]),
        ("A: back white, hit white B1, pocket B1", ["dead-ball (rule 7)"]),
        ("A: hit white A1", ["own-ball-short (rule 8)"]),
        ("A: hit white A1, halfway A1", ["own-ball-over (rule 8a)"]),
        ("A fouls", ["foul (rule 9, ours)"]),
        ("B fouls", ["foul (rule 9, ours)"]),
    ],
)
def test_a_first_action_names_its_rules(line, rules):
    assert cited(played(line)) == rules


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        ([A_CLEARS, "B: miss"], "win (rule 3)"),
        ([A_CLEARS, B_CLEARS], "tie (rule 4a)"),
        ([*ties(1), "A: halfway A1, pocket B1"], "both-out (rule 4a, ours)"),
        (ties(1), "overtime (rule 4b)"),
        (ties(2), "double-overtime (rule 4c)"),
        (ties(3), "later-overtime (rule 4d)"),
    ],
)
def test_the_end_of_a_round_names_its_rule(lines, rule):
    assert rule in cited(played(*lines))


@pytest.mark.parametrize(
    "lines",
    [
        pytest.param(["A: pocket B1, back B1, off B1"], id="off by way of the pocket"),
        pytest.param(["A: back white, hit white B1, hit B1 B2, pocket B2"], id="dead ball's chain"),
        pytest.param(ties(16), id="overtime held at fifteen"),
    ],
)
def test_an_outcome_that_the_sheet_would_not_give_is_marked_as_ours(lines):
    assert "ours" in [each.rule.source for each in played(*lines).steps[-1].rulings]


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


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("A: pocket B3", "Ben's ball 3 is down!"),
        ("A: pocket B3 B1 B2", "Ben's balls 1, 2 and 3 are down!"),
        ("A: halfway A2", "Oops! Ada's ball 2 rolled past halfway, so it is down."),
        ("A: pocket B2, off white", "The white flew off the table! Ben's ball 2 comes back."),
        ("A: stop B", "Ben stopped the white, so Ada throws again."),
    ],
)
def test_a_ruling_calls_sides_by_name_and_balls_by_number(line, text):
    assert text in [each.text for each in played(line, names={"A": "Ada", "B": "Ben"}).rulings]
