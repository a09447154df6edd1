"""Each ruling and refusal names its rule, and says whether that is the sheet's or ours."""

import pytest

from tests.games.carpetball.throw_notation import A_CLEARS, B_CLEARS, played, refusal, ties
from tests.games.transcripts import cited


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
