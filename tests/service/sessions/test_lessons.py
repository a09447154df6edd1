import asyncio

import pytest

from rumpus.games import GAMES
from rumpus.service.sessions.lesson import SHAKINESS, LiveLesson, set_up
from rumpus.service.sessions.messages import Act

EXERCISES = [(game, each) for game in GAMES.values() for each in game.presentation.lesson]


@pytest.mark.parametrize(("game", "exercise"), EXERCISES, ids=[each.title for _, each in EXERCISES])
def test_the_example_nearly_always_works(game, exercise):
    def works(match):
        for choice in exercise.example:
            match.accept(match.attempt(choice, SHAKINESS)[0])
        return any(ruling.rule in exercise.goals for ruling in match.rulings)

    assert sum(works(set_up(game, exercise).fork(seed)) for seed in range(50)) >= 45


def updates_from(game, step, *acts):
    lesson, updates = LiveLesson(GAMES[game], step), []
    for kind, values in acts:
        act = Act(number=lesson.present().view.number, request="r", type=kind, values=values)
        asyncio.run(lesson.act(act, updates.append))
    return filter(None, (getattr(each, "refusal", each) for each in updates))


def answers(game, step, *acts):
    updates = updates_from(game, step, *acts)
    return [each.view.lesson.outcome if hasattr(each, "view") else each.text for each in updates]


def test_a_miss_ends_the_try_until_the_step_is_begun_again():
    feeble = ("throw", {"speed": 0.5})
    outcomes = answers("carpetball", 1, feeble, feeble, ("exercise", {"step": 1}))
    assert outcomes == ["missed", "That try is over.", None]


@pytest.mark.parametrize(("to", "outcome"), [("b11", None), ("d9", "missed")])
def test_a_step_of_two_actions_goes_on_only_while_it_can_still_be_done(to, outcome):
    assert answers("move-or-shoot", 5, ("move", {"peg": "A2", "to": to})) == [outcome]


@pytest.mark.parametrize(
    ("game", "step", "act", "what_happened"),
    [
        ("carpetball", 1, ("throw", {"speed": 0.5}), "Try a harder throw"),
        ("carpetball", 4, ("throw", {"x": 0.06, "aim": 0, "speed": 3}), "Only one went down"),
        ("move-or-shoot", 1, ("flick", {"aim": 0, "speed": 0.4}), "stopped short of the hole"),
        ("move-or-shoot", 1, ("flick", {"aim": -20, "speed": 1}), "left of the hole"),
        ("move-or-shoot", 1, ("flick", {"aim": 20, "speed": 1}), "right of the hole"),
        ("move-or-shoot", 1, ("flick", {"aim": 0, "speed": 2.6}), "off the board"),
        ("move-or-shoot", 1, ("move", {"peg": "A2", "to": "b4"}), "You moved a peg"),
        ("move-or-shoot", 2, ("flick", {"aim": 0, "speed": 0.2}), "touched no peg"),
        ("move-or-shoot", 3, ("flick", {"aim": 90, "speed": 0.2}), "missed your peg"),
        ("move-or-shoot", 4, ("flick", {"aim": 0, "speed": 0.2}), "You flicked"),
        ("move-or-shoot", 4, ("move", {"peg": "A2", "to": "b4"}), "did not land on a blue one"),
        ("move-or-shoot", 5, ("move", {"peg": "A2", "to": "d9"}), "did not reach the blue zone"),
    ],
)
def test_a_miss_says_what_happened(game, step, act, what_happened):
    (played,) = updates_from(game, step, act)
    assert played.view.lesson.outcome == "missed"
    assert what_happened in played.view.lesson.text


@pytest.mark.parametrize("step", [0, 5, "1", None, True])
def test_a_step_that_is_not_there_is_refused(step):
    assert answers("carpetball", 1, ("exercise", {"step": step})) == [
        "This lesson has steps 1 to 4."
    ]
