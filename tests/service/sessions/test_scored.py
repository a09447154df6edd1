"""Taps at a real table."""

import pytest

from rumpus.files.rules import shipped_houses
from rumpus.games import GAMES
from rumpus.service.sessions.scored import ScoredSession
from tests.refusals import refused
from tests.service.sessions.table import table


def scoring(game="carpetball", house=None):
    return table(ScoredSession, game, fields=house and shipped_houses(GAMES[game])[house].fields)


@pytest.fixture
def at():
    return scoring()


def call(at, button, *picked, **how):
    at.act("call", call=button, picked=picked, **how)


def cited(at):
    return [ruling["rule"]["name"] for ruling in at.view["entries"][-1]["rulings"]]


def headline(at):
    return at.view["pads"][0]["headline"]


@pytest.mark.parametrize(
    ("taps", "rules", "next_up"),
    [
        (["throw"], ["turns"], "Blue to throw"),
        (["throw", "B2", "B4"], ["down"], "Blue to throw"),
        (["throw", "white-off", "B1"], ["down", "white-off"], "Blue to throw"),
        (["throw", "off:B1"], ["ball-off"], "Blue to throw"),
        (["throw", "dead:B1", "B2"], ["down", "dead-ball"], "Blue to throw"),
        (["throw", "halfway:A1"], ["own-ball-over"], "Blue to throw"),
        (["throw", "stopped"], ["rethrow"], "Red to throw"),
        (["foul-B"], ["foul"], "Red to throw"),
        (["throw", "B1", "B2", "B3", "B4", "B5"], ["down", "final-throw"], "Blue to throw"),
    ],
)
def test_each_carpetball_button_gets_its_ruling(at, taps, rules, next_up):
    call(at, *taps)
    assert (cited(at), headline(at)) == (rules, next_up)


@pytest.mark.parametrize(
    ("taps", "code", "details"),
    [
        (["throw", "B1"], "already-down", {"balls": ["B1"]}),
        (["throw", "halfway:A1"], "not-the-throwers", {"side": "B"}),
        (["throw", "B9"], "no-such-ball", {"ball": "B9"}),
        (["juggle"], "no-such-key", {"call": "juggle"}),
    ],
)
def test_a_tap_that_cannot_be_is_refused(at, taps, code, details):
    call(at, "throw", "B1")
    with refused(f"carpetball.{code}", **details):
        call(at, *taps)


def test_free_placement_asks_nothing_of_a_scorer():
    at = scoring(house="free-for-all")
    assert headline(at) == "Red to throw"
    call(at, "throw", "B1")
    assert headline(at) == "Blue to throw"


def test_goals_alone_say_who_restarts_and_never_ask_about_pegs():
    at = scoring("move-or-shoot")
    for button, restarter in (("goal-A", "Blue"), ("own-goal-B", "Red")):
        call(at, button)
        assert headline(at) == f"{restarter} to restart"
    assert at.view["status"]["score"] == {"A": 2, "B": 0}
    assert [each["by"] for each in at.view["entries"]] == [None, "A", "A"]
    asked = [each["path"] for each in at.view["override"]]
    assert asked == ["score.A", "score.B", "turn", "winner", "note"]


def test_every_shot_and_move_can_be_followed():
    at = scoring("move-or-shoot")
    for taps, rule in [
        (["field", "c6", "flipped", "covers:c7"], "pass"),
        (["field", "knocked:d6"], "knocked-out"),
        (["move", "b8", "b6"], "capture"),
        (["hole_B", "a6"], "restart"),
    ]:
        call(at, *taps)
        assert cited(at)[-1] == rule
    at.act("override", answers={"pegs.A1": "A10", "turn": "A"})
    call(at, "move", "a10", "a13")
    call(at, "move", "peg A2", "g12")
    assert at.stored.state["pegs"]["A2"] == "g12"
    with refused("move-or-shoot.empty-space", space="d4"):
        call(at, "move", "d4", "d5")


def test_an_override_stays_in_the_record_with_its_reason(at):
    call(at, "throw", "B1", "B2")
    at.act("override", answers={"standing.B": "B2 B3 B4 B5", "note": "2 was blown in"})
    call(at, "throw")
    match = at.stored
    assert match.state["standing"]["B"] == ["B2", "B3", "B4", "B5"]
    assert '("2 was blown in"). Put back Blue\'s ball 2.' in match.steps[1].rulings[0].text


@pytest.mark.parametrize(
    ("answers", "overtime", "standing"),
    [
        ({"overtime": "2"}, 2, "A1 A2 B1 B2"),
        ({"overtime": "1"}, 1, "A1 B1"),
        ({"overtime": "0", "standing.B": "B1"}, 0, "A1 A2 A3 A4 A5 B1"),
    ],
)
def test_an_override_can_begin_any_round_afresh(at, answers, overtime, standing):
    call(at, "throw", *(f"{side}{ball}" for side in "AB" for ball in range(1, 6)))
    at.act("override", answers={**answers, "turn": "A"})
    match = at.stored
    assert (match.state["overtime"], match.turn) == (overtime, "A")
    assert match.state["standing"]["A"] + match.state["standing"]["B"] == standing.split()
    assert len(set(match.balls.values())) == len(standing.split())


def test_an_override_cannot_stand_a_ball_that_its_round_does_not_have(at):
    with refused("carpetball.not-their-ball", ball="B3"):
        at.act("override", answers={"overtime": "2", "standing.B": "B1 B3"})


@pytest.mark.parametrize(
    ("device", "code"), [("other", "session.another-phone"), ("phone", "session.this-phone")]
)
def test_a_tap_that_was_overtaken_is_refused_with_who_scored_first(at, device, code):
    call(at, "throw", device=device)
    with refused(code):
        call(at, "throw", behind=1)


def test_nobody_is_blamed_for_a_tap_from_before_the_match_was_opened():
    with refused("session.moved-on"):
        call(table(ScoredSession, "carpetball", {"turn": "B"}, number=1), "throw", behind=1)


def offered(pad, picks):
    """The pieces that a phone has once its waiting taps have picked this many things."""
    keys = (key for pieces in pad["pieces"] for key in pieces["keys"])
    return {key["id"] for key in keys if (key.get("spare_until") or 0) <= picks}


@pytest.mark.parametrize("house", [None, "free-for-all", "big-against-small"])
def test_the_first_pad_has_the_balls_of_every_overtime_by_the_time_it_comes(house):
    at = scoring(house=house)
    pad, picks = at.view["pads"][0], 0
    assert offered(pad, picks) <= {f"{side}{ball}" for side in "AB" for ball in range(1, 6)}
    for _ in range(8):
        standing = [ball for end in at.stored.state["standing"].values() for ball in end]
        assert offered(pad, picks) >= set(standing)
        call(at, "throw", *standing)
        picks += len(standing)
    assert at.stored.state["overtime"] == 8


def test_the_first_pad_can_win_back_a_peg_that_is_captured_later():
    at = scoring("move-or-shoot")
    pad = at.view["pads"][1]
    with refused("move-or-shoot.none-captured"):
        call(at, "move", "any A medium", "g12")
    for move in ("b6 b8", "d8 d7", "b8 b10", "a8 b10", "a6 a9", "d7 e7", "a9 a12"):
        call(at, "move", *move.split())
    assert "any A medium" in offered(pad, picks=14)
    call(at, "move", "any A medium", "g12")
    assert at.stored.state["pegs"]["A2"] == "g12"


def test_anybody_else_only_watches():
    with refused("session.not-scoring"):
        call(scoring(), "throw", sides="")
