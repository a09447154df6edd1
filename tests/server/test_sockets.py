import json

import pytest

from tests.stored_matches import record_at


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


def test_a_screen_cannot_hand_in_its_own_facts(server, path):
    with server.screen(path) as screen:
        refusal = screen.act("throw", speed=4, tournaments=[{"event": "pocket", "ball": "B1"}])
    assert '"events" is not a field here' in refusal["text"]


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
        assert screen.greeting["text"] == (
            "There is no such game on this computer. It may have been cancelled or deleted."
        )
