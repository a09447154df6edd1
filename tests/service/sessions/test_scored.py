"""Taps at a real table, through the socket."""

from contextlib import contextmanager

import pytest

from rumpus.games import open_record
from rumpus.service.matches.kinds import SCORED
from tests.stored_matches import planted, record_at


@pytest.fixture
def scoring(server):
    @contextmanager
    def at_a_real_table(game="carpetball", **form):
        path = server.new_match(game, opponent="real", start="A", **form)
        with server.screen(path) as screen:
            screen.path, screen.match = path, lambda: open_record(record_at(server, path))
            yield screen

    return at_a_real_table


def cited(screen):
    return [ruling["rule"]["name"] for ruling in screen.view["entries"][-1]["rulings"]]


def headline(screen):
    return screen.view["pads"][0]["headline"]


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
        (
            ["throw", "B1", "B2", "B3", "B4", "B5"],
            ["down", "final-throw"],
            "Blue to throw",
        ),
    ],
)
def test_each_carpetball_button_gets_its_ruling(scoring, taps, rules, next_up):
    with scoring() as screen:
        assert screen.call(*taps) is None
        assert (cited(screen), headline(screen)) == (rules, next_up)


@pytest.mark.parametrize(
    ("taps", "cause"),
    [
        (["throw", "B1"], "Blue's ball 1 was already down."),
        (["throw", "halfway:A1"], "It was Blue's throw, and halfway counts only for their balls."),
        (["throw", "B9"], 'There is no ball "B9" in this round.'),
        (["juggle"], 'There is no button "juggle".'),
    ],
)
def test_a_tap_that_cannot_be_is_refused_in_a_scorers_words(scoring, taps, cause):
    with scoring() as screen:
        screen.call("throw", "B1")
        assert (screen.call(*taps), len(screen.match().steps)) == (cause, 1)


def test_free_placement_asks_nothing_of_a_scorer(scoring):
    with scoring(house="free-for-all") as screen:
        assert (headline(screen), screen.call("throw", "B1"), headline(screen)) == (
            "Red to throw",
            None,
            "Blue to throw",
        )


def test_goals_alone_say_who_restarts_and_never_ask_about_pegs(scoring):
    with scoring("move-or-shoot") as screen:
        assert (screen.call("goal-A"), headline(screen)) == (None, "Blue to restart")
        assert (screen.call("own-goal-B"), headline(screen)) == (None, "Red to restart")
        assert screen.view["status"]["score"] == {"A": 2, "B": 0}
        assert [each["by"] for each in screen.view["entries"]] == [None, "A", "A"]
        assert [each["path"] for each in screen.view["override"]] == [
            "score.A",
            "score.B",
            "turn",
            "winner",
            "note",
        ]


def test_every_shot_and_move_can_be_followed(scoring):
    with scoring("move-or-shoot") as screen:
        for taps, rule in [
            (["field", "c6", "flipped", "covers:c7"], "pass"),
            (["field", "knocked:d6"], "knocked-out"),
            (["move", "b8", "b6"], "capture"),
            (["hole_B", "a6"], "restart"),
        ]:
            assert (screen.call(*taps), cited(screen)[-1]) == (None, rule)
        screen.tap("override", answers={"pegs.A1": "A10", "turn": "A"})
        screen.call("move", "a10", "a13")
        assert screen.call("move", "peg A2", "g12") is None
        assert screen.match().state["pegs"]["A2"] == "g12"
        assert screen.call("move", "d4", "d5") == 'No peg stood on "d4".'


def test_an_override_stays_in_the_record_with_its_reason(scoring):
    with scoring() as screen:
        screen.call("throw", "B1", "B2")
        screen.tap("override", answers={"standing.B": "B2 B3 B4 B5", "note": "2 was blown in"})
        screen.call("throw")
        match = screen.match()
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
def test_an_override_can_begin_any_round_afresh(scoring, answers, overtime, standing):
    with scoring() as screen:
        screen.call("throw", *(f"{side}{ball}" for side in "AB" for ball in range(1, 6)))
        assert screen.tap("override", answers={**answers, "turn": "A"}) is None
        match = screen.match()
        assert (match.state["overtime"], match.turn) == (overtime, "A")
        assert match.state["standing"]["A"] + match.state["standing"]["B"] == standing.split()
        assert len(set(match.balls.values())) == len(standing.split())


def test_an_override_cannot_stand_a_ball_that_its_round_does_not_have(scoring):
    with scoring() as screen:
        assert "B3" in screen.tap("override", answers={"overtime": "2", "standing.B": "B1 B3"})
        assert screen.match().steps == []


def test_a_repeated_tap_or_undo_counts_once_even_after_the_match_was_closed(scoring, server):
    with scoring() as screen:
        for request in "ab":
            screen.tap("call", request=request, call="throw", picked=[])
        screen.tap("undo", request="c")
    with server.screen(screen.path) as again:
        assert again.tap("undo", request="c") is None
        assert again.tap("call", request="a", call="throw", picked=[]) is None
    assert len(screen.match().steps) == 1


def test_a_tap_that_another_phone_got_ahead_of_is_refused(scoring, server):
    with scoring() as screen, server.host().screen(screen.path) as other:
        other.call("throw")
        assert "Another phone" in screen.call("throw")


def test_a_phone_that_got_ahead_of_itself_is_not_told_of_another(scoring, server):
    with scoring() as screen, server.screen(screen.path) as second_tab:
        second_tab.call("throw")
        assert "This phone" in screen.call("throw")
        assert len(screen.match().steps) == 1


def test_nobody_is_blamed_for_a_tap_from_before_the_match_was_opened(server):
    path = planted(server, "carpetball", {"turn": "B"}, kind=SCORED).removeprefix(server.url)
    with server.screen(path) as screen:
        screen.view["number"] -= 1
        assert "phone" not in screen.call("throw")


def offered(pad, picks):
    """The pieces that a phone has once its waiting taps have picked this many things."""
    keys = (key for pieces in pad["pieces"] for key in pieces["keys"])
    return {key["id"] for key in keys if (key.get("spare_until") or 0) <= picks}


@pytest.mark.parametrize("house", ["sheet", "free-for-all", "big-against-small"])
def test_the_first_pad_has_the_balls_of_every_overtime_by_the_time_it_comes(scoring, house):
    with scoring(house=house) as screen:
        pad, picks = screen.view["pads"][0], 0
        assert offered(pad, picks) <= {f"{side}{ball}" for side in "AB" for ball in range(1, 6)}
        for _ in range(8):
            standing = [ball for end in screen.match().state["standing"].values() for ball in end]
            assert offered(pad, picks) >= set(standing)
            assert screen.call("throw", *standing) is None
            picks += len(standing)
        assert screen.match().state["overtime"] == 8


def test_the_first_pad_can_win_back_a_peg_that_is_captured_later(scoring):
    with scoring("move-or-shoot") as screen:
        pad = screen.view["pads"][1]
        assert screen.call("move", "any A medium", "g12") == "No such peg had been captured."
        for move in ("b6 b8", "d8 d7", "b8 b10", "a8 b10", "a6 a9", "d7 e7", "a9 a12"):
            assert screen.call("move", *move.split()) is None
        assert "any A medium" in offered(pad, picks=14)
        assert screen.call("move", "any A medium", "g12") is None
        assert screen.match().state["pegs"]["A2"] == "g12"


def test_anybody_else_only_watches(scoring, server):
    with scoring() as screen, server.stranger().screen(screen.path) as watcher:
        assert watcher.call("throw") == "This phone is not scoring this game."
