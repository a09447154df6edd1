import pytest

import rumpus
from rumpus.core.simulator import MOST_OPTIONS
from rumpus.files.rules import shipped_houses


def check_and_play(match):
    before, analysis = match.record, rumpus.analyse(match)
    choices, chances = zip(*analysis.choices, strict=True)
    assert (rumpus.analyse(match), match.record) == (analysis, before)
    assert choices[0] == rumpus.suggest(match, "expert")
    assert len(set(map(repr, choices))) == len(choices) <= MOST_OPTIONS
    assert list(chances) == sorted(chances, reverse=True)
    assert 0 <= chances[-1] <= chances[0] == analysis.chances[match.turn] <= 1
    assert sum(analysis.chances.values()) == pytest.approx(1)
    for choice in choices[1:]:
        match.fork(0).play(choice)
    match.play(choices[0])


def test_the_choices_are_legal_and_ranked_and_the_first_is_experts(any_game):
    match = rumpus.new(any_game.name, seed=4)
    while match.turn and len(match.steps) < 6:
        check_and_play(match)


def test_it_works_under_every_preset(game):
    for preset in shipped_houses(game):
        check_and_play(rumpus.new(game.name, house=preset, seed=1, first="B"))


def test_a_finished_match_is_certain_and_has_no_choices(any_game):
    match = rumpus.new(any_game.name)
    match.declare("resign", by="A")
    analysis = rumpus.analyse(match)
    assert (analysis.chances, analysis.choices) == ({"A": 0, "B": 1}, [])
