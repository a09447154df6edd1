import pytest

import rumpus
from rumpus.service.sessions.commands import HAND_SHAKINESS
from rumpus.service.sessions.local import LocalSession
from rumpus.service.sessions.online import OnlineSession
from tests.refusals import refused
from tests.service.sessions.table import table

SHOT = {"aim": 3, "speed": 1.5}


def shot(kind, game, **manner):
    at = table(kind, game.name, fields={"seed": 5})
    at.act(at.session.match.legal()[0].type, sides="A", **SHOT, **manner)
    return at


def wobble(match):
    release = match.steps[-1].action.motion.release
    return [getattr(release, name) - meant for name, meant in SHOT.items()]


@pytest.mark.parametrize("kind", [LocalSession, OnlineSession])
def test_only_a_shot_by_hand_loses_most_of_the_wobble(kind, game):
    in_python = rumpus.new(game.name, first="A", seed=5)
    in_python.play(in_python.legal()[0], **SHOT)
    usual = wobble(in_python)
    assert all(usual)
    assert wobble(shot(kind, game).stored) == usual
    assert wobble(shot(kind, game, by_hand=False).stored) == usual
    steadied = [HAND_SHAKINESS * each for each in usual]
    assert wobble(shot(kind, game, by_hand=True).stored) == pytest.approx(steadied, abs=2e-6)


def test_a_stored_shot_by_hand_replays(game):
    (step,) = shot(LocalSession, game, by_hand=True).stored.steps
    assert game.simulator().reenact(step.before, step.action)


@pytest.mark.parametrize("claim", ["yes", 1, None])
def test_by_hand_is_true_or_false(game, claim):
    with refused("invalid.not-a-flag", place=["by_hand"]):
        shot(LocalSession, game, by_hand=claim)
