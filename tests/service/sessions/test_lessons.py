import pytest

import rumpus
from rumpus.games import GAMES
from rumpus.service.sessions.exercise import SHAKINESS
from rumpus.service.sessions.lesson import LessonSession
from tests.refusals import refused
from tests.service.sessions.table import Table

EXERCISES = [(game, each) for game in GAMES.values() for each in game.presentation.lesson]


@pytest.mark.parametrize(("game", "exercise"), EXERCISES, ids=[each.title for _, each in EXERCISES])
def test_the_example_nearly_always_works(game, exercise):
    def works(match):
        for choice in exercise.example:
            match.accept(match.attempt(choice, SHAKINESS)[0])
        return any(ruling.rule in exercise.goals for ruling in match.rulings)

    set_up = LessonSession.begin(game, game.presentation.lesson.index(exercise) + 1, 0).match
    assert sum(works(set_up.fork(seed)) for seed in range(50)) >= 45


def lesson(game, step):
    return Table(LessonSession.begin(GAMES[game], step, seed=1))


def test_a_miss_ends_the_try_until_the_step_is_begun_again():
    at = lesson("carpetball", 1)
    assert at.act("throw", speed=0.5).view.lesson.outcome == "missed"
    with refused("session.try-over"):
        at.act("throw", speed=0.5)
    assert at.act("exercise", step=1).view.lesson.outcome is None


def test_each_lesson_teaches_both_ways_and_then_leaves_the_choice(game):
    ways = [lesson(game.name, step).view["lesson"]["way"] for step in (1, 2, 3, 4)]
    assert list(dict.fromkeys(ways)) == ["hand", "assisted", None]


def test_move_or_shoot_is_taught_on_the_open_field():
    taught = lesson("move-or-shoot", 1).session.match.position.layout.surface
    assert taught == rumpus.new("move-or-shoot", house="open-field").position.layout.surface


def test_the_flip_scores_with_a_flick_that_would_otherwise_stop_short():
    plain, flipped = (lesson("move-or-shoot", n).session.exercise.example[0] for n in (1, 4))
    for values, outcome in ((flipped.values, "done"), (plain.values, "missed")):
        assert lesson("move-or-shoot", 4).act("flick", **values).view.lesson.outcome == outcome
    unflipped = lesson("move-or-shoot", 1).act("flick", **flipped.values | {"flip": False})
    assert "stopped short" in unflipped.view.lesson.text


def test_a_step_of_two_actions_goes_on_only_while_it_can_still_be_done():
    at = lesson("move-or-shoot", 6)
    assert at.act("move", **at.session.exercise.example[0].values).view.lesson.outcome is None


@pytest.mark.parametrize(
    ("game", "step", "act", "what_happened"),
    [
        ("carpetball", 1, ("throw", {"speed": 0.5}), "Try a harder throw"),
        ("carpetball", 5, ("throw", {"x": 0.06, "aim": 0, "speed": 3}), "Only one went down"),
        ("move-or-shoot", 1, ("flick", {"aim": 0, "speed": 0.4}), "stopped short of the hole"),
        ("move-or-shoot", 1, ("flick", {"aim": -20, "speed": 1}), "left of the hole"),
        ("move-or-shoot", 1, ("flick", {"aim": 20, "speed": 1}), "right of the hole"),
        ("move-or-shoot", 1, ("flick", {"aim": 0, "speed": 2.6}), "off the board"),
        ("move-or-shoot", 1, ("move", {"peg": "A7"}), "You moved a peg"),
        ("move-or-shoot", 2, ("flick", {"aim": 0, "speed": 0.2}), "touched no peg"),
        ("move-or-shoot", 3, ("flick", {"aim": 90, "speed": 0.2}), "missed your peg"),
        ("move-or-shoot", 4, ("flick", {"aim": 0, "speed": 0.2}), "That was no flip"),
        ("move-or-shoot", 4, ("flick", {"aim": 0, "speed": 0.2, "flip": True}), "stopped short"),
        ("move-or-shoot", 5, ("flick", {"aim": 0, "speed": 0.2}), "You flicked"),
        ("move-or-shoot", 5, ("move", {"peg": "A7"}), "did not land on a blue one"),
        ("move-or-shoot", 6, ("move", {"peg": "A7"}), "did not reach the blue zone"),
    ],
)
def test_a_miss_says_what_happened(game, step, act, what_happened):
    at, (kind, values) = lesson(game, step), act
    if kind == "move":
        moves = (each.values for each in at.session.match.legal() if each.type == "move")
        values = next(each for each in moves if each["peg"] == values["peg"])
    played = at.act(kind, **values)
    assert played.view.lesson.outcome == "missed"
    assert what_happened in played.view.lesson.text


@pytest.mark.parametrize("step", [0, 6, "1", None, True])
def test_a_step_that_is_not_there_is_refused(step):
    with refused("session.no-such-exercise", steps=5):
        lesson("carpetball", 1).act("exercise", step=step)
