"""A command is done or refused, whatever has happened since its screen last heard."""

import pytest

from rumpus import Choice, IllegalAction
from rumpus.service.sessions.local import LocalSession
from rumpus.service.sessions.online import OnlineSession
from rumpus.service.sessions.practice import PracticeSession
from rumpus.service.sessions.session import Session
from tests.refusals import refused
from tests.service.sessions.table import table

BEHIND_A_PEG = {"ball": "field", "place": [0.008, -0.12]}
"""From here, a gentle flick straight ahead is a pass."""


def after_a_pass_and_a_flick(kind):
    at = table(kind, "move-or-shoot", BEHIND_A_PEG, fields={"seed": 1})
    assert at.act("flick", "A", aim=0, speed=0.7).entry.rulings[0].rule.name == "pass"
    at.act("flick", "A", aim=180, speed=0.2)
    return at


@pytest.mark.parametrize("kind", [LocalSession, Session])
def test_at_one_screen_either_side_can_give_up_behind_the_news(kind):
    at = table(kind)
    at.act("throw", speed=0.5)
    assert at.act("resign", behind=1, by="A").view.winner == "B"
    with pytest.raises(IllegalAction) as too_late:
        at.act("resign", by="B")
    assert too_late.value.rule == at.session.match.game.winning_rule


def test_an_undo_need_not_have_seen_the_computers_answer_but_counts_once():
    at = table(LocalSession, levels={"B": "beginner"})
    for _ in range(2):
        at.act("throw", "A", speed=0.5)
        at.carry_out(at.session.computer_plays(Choice("throw", {"speed": 0.5}), 1))
    for behind in (1, 0):
        at.act("undo", "A", behind=behind, request="twice")
        assert len(at.plays) == 2
    with refused("session.too-late"):
        at.act("undo", "A", behind=1)


@pytest.mark.parametrize(("kind", "left"), [(LocalSession, []), (PracticeSession, ["shot"])])
def test_an_undo_takes_back_a_pass_with_its_turn_and_a_retry_does_not(kind, left):
    at = after_a_pass_and_a_flick(kind)
    at.act("undo")
    assert at.plays == left


def test_an_undo_between_devices_takes_back_the_whole_turn_too():
    at = after_a_pass_and_a_flick(OnlineSession)
    at.act("ask_take_back", "A")
    at.act("allow_take_back", "B")
    assert at.plays == []


def test_an_undo_takes_back_a_recovery_with_its_move():
    at = table(LocalSession, "move-or-shoot", {"pegs": {"A3": "c10", "A1": None}})
    at.act("move", peg="A3", to="c11")
    at.act("recover", peg="A1", at="a12")
    at.act("undo")
    assert at.plays == []


def test_an_undo_takes_back_every_throw_of_a_comeback():
    two_left = {"standing": {"A": [], "B": ["B1", "B2"]}}
    apart = {"places": {"B1": [0, 1.78], "B2": [0.22, 1.2]}}
    fields = {"seed": 1, "rules": {"final_throw": "while-downing"}}
    at = table(LocalSession, "carpetball", two_left | apart, fields=fields)
    assert at.act("throw", x=0, aim=0, speed=3.5).view.turn == "A"
    at.act("throw", speed=0.5)
    at.act("undo")
    assert at.plays == []


def test_an_undo_of_the_first_turn_leaves_the_opening_flick_before_it():
    at = table(LocalSession, "move-or-shoot", fields={"first": None, "seed": 1})
    for speed in (0.2, 1, 0.2):
        assert at.act("flick", aim=0, speed=speed).type == "played"
    at.act("undo")
    assert (at.stored.turn, at.plays) == ("B", ["lag", "lag"])


@pytest.mark.parametrize("command", ["arrange", "give_turn", "reset"])
def test_a_real_game_cannot_be_arranged(command):
    with refused("invalid.unknown-kind"):
        table(LocalSession).act(command)
