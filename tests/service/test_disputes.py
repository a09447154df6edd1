import pytest

from rumpus.core.house import house_of
from rumpus.files.rules import shipped_houses
from rumpus.games import GAMES
from rumpus.service.disputes import answers_for


def answer(game, words, **rules):
    topics = answers_for(house_of(GAMES[game], {"rules": rules}))
    (found,) = (each for answers in topics.values() for each in answers if each.words == words)
    return found


@pytest.mark.parametrize(
    ("game", "words", "rules", "cited"),
    [
        ("carpetball", "The white", {}, "white-off"),
        ("carpetball", "The white", {"white_off": "lose-game"}, "white-off-loses"),
        ("carpetball", "The white, and it knocked a ball in", {}, "dead-ball"),
        ("carpetball", "The white, and it knocked a ball in", {"rebounds": "live"}, "down"),
        (
            "carpetball",
            "The defender stopped a rebound on its way to a ball",
            {"balls": 1},
            "harmless-stop",
        ),
        ("carpetball", "The thrower jogged the table", {"placement": "free"}, "foul"),
        ("move-or-shoot", "Straight in, touching no peg", {}, "goal"),
        (
            "move-or-shoot",
            "Straight in, touching no peg",
            {"direct_goals": False},
            "no-direct-goals",
        ),
        ("move-or-shoot", "It hit the same peg as the flick before", {}, "same-peg"),
        ("move-or-shoot", "It knocked out a peg whose home is taken", {}, "home-taken"),
        ("move-or-shoot", "The ball lay against that peg", {}, "covered-peg"),
    ],
)
def test_the_referee_answers_by_the_houses_rules(game, words, rules, cited):
    assert answer(game, words, **rules).rulings[0].rule.name == cited


@pytest.mark.parametrize(
    ("words", "by_the_sheet", "rules"),
    [
        ("It turned a corner", True, {"paths": "straight"}),
        ("It stopped short of its steps", False, {"steps": "up-to"}),
        ("The peg that was won back went in its own zone", False, {"recovery": "own-zone"}),
    ],
)
def test_a_house_can_turn_the_answer_round(words, by_the_sheet, rules):
    assert answer("move-or-shoot", words).is_allowed == by_the_sheet
    assert answer("move-or-shoot", words, **rules).is_allowed != by_the_sheet


def test_a_dispute_that_cannot_come_up_under_a_house_is_left_out():
    topics = answers_for(house_of(GAMES["carpetball"], {"rules": {"final_throw": "none"}}))
    assert [each.words for each in topics["It was nearly the end"] if "final" in each.words] == []


def test_every_preset_has_a_ruling_on_every_topic(any_game):
    for house in shipped_houses(any_game).values():
        for answers in answers_for(house).values():
            assert answers
            assert all(each.rulings for each in answers)


def test_a_ball_that_turns_over_is_neither_a_pass_nor_the_end_of_a_turn():
    game = GAMES["move-or-shoot"]
    for house in (house_of(game, {}), *shipped_houses(game).values()):
        found = answer(game.name, "It turned over", **house.fields["rules"])
        assert [ruling.rule.name for ruling in found.rulings] == ["flip"]
        assert not any(role in found.next for role in game.scorekeeping.roles.values())


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        ("It stopped short of its steps", {}),
        ("It stopped short of its steps", {"paths": "straight"}),
        ("It went diagonally", {}),
        ("It went diagonally", {"steps": "up-to", "paths": "straight"}),
    ],
)
def test_the_wrong_number_of_steps_is_refused_by_the_rule_that_counts_them(words, rules):
    found = answer("move-or-shoot", words, **rules)
    assert (found.is_allowed, [ruling.rule.name for ruling in found.rulings]) == (False, ["speed"])
