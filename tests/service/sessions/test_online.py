import pytest

from rumpus.service.sessions.online import OnlineSession
from tests.refusals import refused
from tests.service.sessions.table import table


@pytest.fixture
def at():
    return table(OnlineSession)


def throw(at, *sides):
    for side in sides:
        at.act("throw", side, speed=0.5)


@pytest.mark.parametrize("by", ["B", "C", None, ["A"]])
def test_nobody_gives_up_for_another(at, by):
    with refused("session.not-your-side"):
        at.act("resign", "A", by=by)


def test_a_side_can_give_up_out_of_turn_and_behind_the_news(at):
    throw(at, "A")
    assert at.act("resign", "A", behind=1).view.winner == "B"


@pytest.mark.parametrize("kind", ["coach", "undo", "reset", "arrange", "override", "foul"])
def test_there_is_no_coach_no_undo_and_no_declaring(at, kind):
    with refused("session.no-coach" if kind == "coach" else "invalid.unknown-kind"):
        at.act(kind, "A")


@pytest.mark.parametrize("field", ["seed", "shakiness", "release", "motion", "events", "by"])
def test_a_player_chooses_neither_wobble_nor_facts(at, field):
    with refused("invalid.unknown-field", name=field):
        at.act("throw", "A", speed=1, **{field: 0})


def test_a_repeated_request_applies_once_even_while_the_same_side_is_to_act():
    at = table(OnlineSession, "move-or-shoot", {"pegs": {"A3": "c10", "A1": None}})
    assert at.act("move", "A", request="same", peg="A3", to="c11").view.turn == "A"
    assert at.act("recover", "A", request="same", peg="A1", at="a12").type == "snapshot"
    assert at.plays == ["move"]


class TestClaims:
    @pytest.mark.parametrize("plays", ["", "A"])
    def test_two_minutes_away_lose_the_game_whoever_is_to_act(self, at, plays):
        throw(at, *plays)
        at.attend("A", "B")
        at.now = 50
        at.attend("A")
        at.now = 150
        assert at.attend("A").seconds_to_claim["A"] == 20
        with refused("session.not-abandoned"):
            at.act("claim", "A")
        at.now = 171
        ruling = at.act("claim", "A").entry.rulings[0]
        assert ruling.text == "Blue has stopped playing, so Red wins."
        assert at.attend("A").seconds_to_claim["A"] is None

    def test_coming_back_stops_the_clock(self, at):
        at.attend("A")
        at.now = 171
        assert at.attend("A").seconds_to_claim["A"] == 0
        assert at.attend("A", "B").seconds_to_claim["A"] is None

    def test_the_first_one_back_after_an_outage_cannot_claim_at_once(self, at):
        at.now = 5000
        assert at.attend("B").seconds_to_claim["B"] == 120

    def test_ten_minutes_over_one_action_lose_it_too(self, at):
        at.attend("A", "B")
        at.now = 100
        throw(at, "A")
        at.now = 650
        assert at.attend("A", "B").seconds_to_claim == {"A": 50, "B": None}


class TestTakingBack:
    def test_it_needs_the_other_sides_leave_and_brings_new_wobble(self, at):
        with refused("session.no-turn-to-undo"):
            at.act("ask_take_back", "A")
        throw(at, "A", "B")
        seed = at.record["seed"]
        at.act("ask_take_back", "A")
        with refused("session.nobody-asks"):
            at.act("allow_take_back", "A")
        with refused("session.asked-first", opponent="Red"):
            at.act("ask_take_back", "B")
        view = at.act("allow_take_back", "B").view
        assert (view.turn, view.number, at.plays, at.record["seed"] != seed) == ("A", 3, [], True)

    def test_a_no_holds_and_playing_on_ends_the_asking(self, at):
        throw(at, "A")
        at.act("ask_take_back", "A")
        at.act("refuse_take_back", "B")
        assert at.attend("A", "B").turned_down == ["A"]
        with refused("session.turned-down", opponent="Blue"):
            at.act("ask_take_back", "A")
        throw(at, "B")
        at.act("ask_take_back", "B")
        assert at.attend("A", "B").asks_take_back == "B"
        throw(at, "A")
        with refused("session.nobody-asks"):
            at.act("allow_take_back", "A")

    def test_only_the_side_that_asked_withdraws_it(self, at):
        throw(at, "A")
        at.act("ask_take_back", "A")
        with refused("session.not-asking"):
            at.act("withdraw_take_back", "B")
        at.act("withdraw_take_back", "A")
        presence = at.attend("A", "B")
        assert (presence.asks_take_back, presence.may_ask_take_back) == (None, ["A"])
        with refused("session.nobody-asks"):
            at.act("allow_take_back", "B")

    def test_leaving_ends_the_asking(self, at):
        throw(at, "A")
        at.act("ask_take_back", "A")
        assert [at.attend(*here).asks_take_back for here in ("AB", "B", "AB")] == ["A", None, None]
