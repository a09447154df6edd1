"""What a screen is told to say in one line, and to make a fuss of."""

import pytest

import rumpus
from rumpus.core.position import Choice
from rumpus.service.sessions.views import entry_of
from tests.games.carpetball.throw_notation import A_CLEARS, played


def last_entry(match):
    return entry_of(match, match.steps[-1])


def fuss(match):
    feat = last_entry(match).feat
    return feat and (feat.title, feat.size)


@pytest.mark.parametrize(
    ("throw", "expected"),
    [
        ("A: miss", None),
        ("A: pocket A1 A2", None),
        ("A: pocket B1 B2 B3, off white", None),
        ("A: pocket B1 A1", ("", 0)),
        ("A: pocket B1 B2", ("Double!", 1)),
        ("A: back white, hit white B3, pocket B1 B2 B3", ("Double!", 1)),
        ("A: pocket B1 B2 B3", ("Triple!", 2)),
        ("A: pocket B1 B2 B3 B4", ("4 at once!", 3)),
        (A_CLEARS, ("Cleared!", 3)),
    ],
)
def test_a_throw_is_as_great_as_the_balls_that_it_downs_for_good(throw, expected):
    assert fuss(played(throw)) == expected


@pytest.mark.parametrize("side", "AB")
def test_only_a_throw_off_a_wall_is_a_bank_shot(side):
    def titles(aims):
        for aim in aims:
            match = rumpus.new("carpetball", first=side, seed=1)
            match.accept(match.attempt(Choice("throw", {"aim": aim, "speed": 5}), 0)[0])
            yield (fuss(match) or [None])[0]

    straight, banked = (set(titles(first + step / 2 for step in range(8))) for first in (-4, 14))
    assert "Bank shot!" in banked - straight
    assert straight - {None}


@pytest.mark.parametrize(
    ("flicks", "goals", "expected"),
    [
        ([("field", [])], 3, None),
        ([("field", ["A1"])], 3, ("", 0)),
        ([("field", ["A1"]), ("field", ["A2"])], 3, ("Pass chain!", 1)),
        ([("hole_B", [])], 3, ("Goal!", 2)),
        ([("hole_B", ["A1"])], 3, ("Ricochet goal!", 3)),
        ([("field", ["A1"]), ("hole_B", [])], 3, ("Pass and goal!", 3)),
        ([("hole_B", [])], 1, ("Winning goal!", 3)),
        ([("hole_B", ["B1"])], 3, None),
        ([("hole_A", [])], 1, None),
    ],
)
def test_a_flick_is_great_if_it_scores_or_keeps_passes_going(flicks, goals, expected):
    match = rumpus.new("move-or-shoot", first="A", rules={"goals_to_win": goals})
    for end, touched in flicks:
        match.declare("shot", by="A", end=end, touched=touched)
    assert fuss(match) == expected


@pytest.mark.parametrize(
    ("throw", "code", "rule"),
    [
        ("A: miss", "miss", None),
        ("A: hit white B2, pocket B1", "down", None),
        ("A: hit white B2", "moved", None),
        ("A: hit white B2, pocket B1, off B3", "off", "ball-off"),
        (A_CLEARS, "final-throw", "final-throw"),
        ("A fouls", "throwers-foul", "foul"),
    ],
)
def test_one_ruling_is_told_and_its_rule_is_named_only_if_it_surprises(throw, code, rule):
    match = played(throw)
    (told,) = (each for each in match.steps[-1].rulings if each.code == f"carpetball.{code}")
    gist = last_entry(match).gist
    assert (gist.text, gist.rule and gist.rule.name) == (told.text, rule)
