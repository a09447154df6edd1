import json

import pytest

from tests.stored_matches import planted, record_at


@pytest.fixture
def path(server):
    return server.new_match("carpetball", opponent="friend", start="A")


def test_every_screen_sees_a_throw_with_its_motion_and_its_ruling(server, path):
    with server.screen(path) as thrower, server.screen(path) as watcher:
        played = thrower.act("throw", speed=0.5)
        assert watcher.receive() == played
    assert [track["piece"] for track in played["tracks"]] == ["white"]
    assert played["entry"]["rulings"][0]["rule"]["label"] == "rule 2"
    assert played["view"]["turn"] == "B"


def test_the_seed_never_leaves_the_server(server, path):
    seed = record_at(server, path)["seed"]
    with server.screen(path) as screen:
        told = json.dumps([screen.greeting, screen.act("throw", speed=4)])
    assert str(seed) not in told + server.get(path).text + server.get("/").text


def test_a_refusal_gives_its_rule(server, path):
    with server.screen(path) as screen:
        refusal = screen.act("throw", speed=4, y=0)
    assert (refusal["type"], refusal["rule"]["label"]) == ("refused", "rule 2, ours")


@pytest.mark.parametrize(
    "message", ["", "{", "[]", '{"number": "0"}', "[" * 4000, b"\x00"], ids=len
)
def test_a_broken_message_is_refused_and_play_goes_on(server, path, message):
    with server.screen(path) as screen:
        screen.socket.send(message)
        assert screen.receive()["type"] == "refused"
        assert screen.act("throw", speed=1)["type"] == "played"


def test_the_socket_of_an_unknown_match_says_so(server):
    with server.screen("/matches/unknown") as screen:
        assert screen.greeting["code"] == "service.no-such-match"


def test_only_the_screen_that_asks_hears_the_coach_and_no_turn_is_spent(server, game):
    path = server.new_match(game.name, opponent="friend")
    with server.screen(path) as asker, server.screen(path) as other:
        advised = asker.act("coach")
        kind, values = advised["choice"]["type"], advised["choice"]["values"]
        assert advised["path"][0] == pytest.approx([values["x"], values["y"]], abs=1e-3)
        assert asker.act(kind, **values)["view"]["number"] == 1
        assert other.receive()["type"] == "played"


def test_a_tournaments_game_has_no_coach(server):
    path = planted(server, "carpetball", kind="tournament").removeprefix(server.url)
    assert "ask-coach" not in server.get(path).text
    with server.screen(path) as screen:
        assert screen.act("coach")["code"] == "session.no-coach"


def test_home_leads_back_to_a_practice_table_which_is_as_it_was_left(server):
    path = server.go("/games/carpetball/practice")
    with server.screen(path) as screen:
        screen.act("throw", speed=1.5)
        left = screen.act("undo")["view"]
    with server.screen(path) as screen:
        assert (screen.view, left["number"]) == (left, 2)
    assert path in server.get("/").text


def test_a_repeated_tap_or_undo_counts_once_even_after_the_match_was_closed(server):
    path = server.new_match("carpetball", opponent="real")
    with server.screen(path) as screen:
        for request in "ab":
            screen.tap("call", request=request, call="throw", picked=[])
        screen.tap("undo", request="c")
    with server.screen(path) as again:
        assert again.tap("undo", request="c") is None
        assert again.tap("call", request="a", call="throw", picked=[]) is None
    assert len(record_at(server, path)["actions"]) == 1
