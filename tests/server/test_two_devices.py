"""Two devices and their watchers, through a real server's sockets."""

import json
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from rumpus.service.matches.kinds import ONLINE
from tests.running_server import RunningServer, patched
from tests.stored_matches import planted, record_at


@pytest.fixture
def table(server):
    path, al, bo = server.online_match("carpetball", start="A")
    with al.screen(path) as a, bo.screen(path) as b, server.host().screen(path) as watcher:
        yield SimpleNamespace(path=path, al=al, bo=bo, a=a, b=b, watcher=watcher)


def throw(thrower, *others):
    played = thrower.act("throw", speed=0.5)
    assert [other.receive() for other in others] == [played] * len(others)


def test_of_many_who_accept_at_once_one_gets_the_seat(server):
    path, guests = server.new_match("carpetball", opponent="online"), range(8)
    devices = [server.stranger() for _ in guests]
    server.go(f"{path}/accept", name="Me again")
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: devices[n].go(f"{path}/accept", name=f"Guest {n}"), guests))
    (seated,) = (n for n in guests if 'data-yours="B"' in devices[n].get(path).text)
    assert record_at(server, path)["names"] == {"A": "Red", "B": f"Guest {seated}"}


def test_only_the_side_to_act_can_act_and_the_host_is_no_exception(table):
    assert table.b.act("throw", speed=1)["text"] == "It is Al's turn."
    for kind in ("throw", "resign", "claim", "rematch", "allow_take_back"):
        assert "You are watching" in table.watcher.act(kind)["text"]
    throw(table.a, table.b, table.watcher)


def test_a_stranger_can_only_watch_a_match_at_one_screen(server):
    path = server.new_match("carpetball", start="A")
    with server.stranger().screen(path) as stranger, server.host().screen(path) as host:
        assert "You are watching" in stranger.act("throw", speed=1)["text"]
        assert host.act("throw", speed=1)["type"] == "played"


@pytest.mark.parametrize("kind", ["coach", "undo", "reset", "arrange", "override", "foul"])
def test_there_is_no_coach_no_undo_and_no_declaring(table, server, kind):
    assert table.a.act(kind)["type"] == "refused"
    assert record_at(server, table.path)["actions"] == []


@pytest.mark.parametrize("field", ["seed", "shakiness", "release", "motion", "events", "by"])
def test_a_player_chooses_neither_wobble_nor_facts(table, field):
    assert f'"{field}" is not a field' in table.a.act("throw", speed=1, **{field: 0})["text"]


def test_nothing_that_can_be_fetched_holds_the_seed_or_a_token(table, server):
    throw(table.a, table.b)
    paths = [table.path + ending for ending in ("", "/record", "/replay", "/replay/1")]
    seen = "".join(table.al.get(path).text for path in (*paths, "/", "/matches"))
    secrets = record_at(server, table.path)["seed"], table.al.token, table.bo.token
    assert [each for each in secrets if str(each) in seen + json.dumps(table.a.view)] == []
    assert "ask-coach" not in seen


def test_online_games_have_a_parking_limit(server):
    path, *_ = server.online_match("move-or-shoot")
    assert record_at(server, path)["rules"]["parking_limit"] == 3


def test_a_repeated_request_applies_once_even_while_the_same_side_is_to_act(server):
    al, bo = server.stranger(), server.stranger()
    near_their_zone = {"pegs": {"A3": "c10", "A1": None}}
    url = planted(server, "move-or-shoot", near_their_zone, kind=ONLINE, devices=(al, bo))
    with al.screen(url.removeprefix(server.url)) as screen:
        assert screen.act("move", request="same", peg="A3", to="c11")["view"]["turn"] == "A"
        assert screen.act("recover", request="same", peg="A1", at="a12")["type"] == "snapshot"
    assert len(record_at(server, url)["actions"]) == 2


def test_only_the_aim_of_the_side_to_act_is_passed_on(table):
    aim = {"type": "aim", "number": 0, "ball": [0.1, -1.6], "degrees": 2.0, "power": 0.5}
    for screen in (table.b, table.watcher):
        screen.socket.send(json.dumps(aim | {"degrees": 9}))
        screen.act("coach")
    table.a.socket.send(json.dumps(aim))
    assert [table.b.receive(), table.watcher.receive()] == [aim, aim]


def test_everybody_hears_who_is_connected(table):
    table.a.presence(connected=["A", "B"], watchers=1)
    table.b.socket.close()
    assert 100 < table.a.presence(connected=["A"])["seconds_to_claim"]["A"] <= 120
    assert table.a.act("claim")["text"] == "This game has not been abandoned."


def test_an_abandoned_game_can_be_claimed(tmp_path):
    command = patched("the('rumpus.service.sessions.online').AWAY_SECONDS = 0")
    with RunningServer(tmp_path / "data", command) as server:
        path, al, _ = server.online_match("carpetball", start="A")
        with al.screen(path) as screen:
            played = screen.act("claim")
        assert played["entry"]["rulings"][0]["text"] == "Bo has stopped playing, so Al wins."


def test_a_side_can_give_up_out_of_turn_and_behind_the_news(table):
    throw(table.a)
    table.a.view["number"] = 0
    assert table.a.act("resign")["view"]["winner"] == "B"


def test_taking_back_needs_the_other_sides_leave_and_brings_new_wobble(table, server):
    assert "no turn to undo" in table.a.act("ask_take_back")["text"]
    throw(table.a, table.b)
    throw(table.b, table.a)
    seed = record_at(server, table.path)["seed"]
    table.a.send("ask_take_back")
    assert "Nobody is asking you" in table.a.act("allow_take_back")["text"]
    view = table.b.act("allow_take_back")["view"]
    record = record_at(server, table.path)
    assert (view["turn"], view["number"], record["actions"]) == ("A", 3, [])
    assert record["seed"] != seed


def test_a_no_holds_and_playing_on_ends_the_asking(table):
    throw(table.a, table.b)
    table.a.send("ask_take_back")
    table.b.presence(asks_take_back="A")
    table.b.send("refuse_take_back")
    table.a.presence(turned_down=["A"])
    assert "Bo has said no" in table.a.act("ask_take_back")["text"]
    throw(table.b, table.a)
    table.b.send("ask_take_back")
    table.a.presence(asks_take_back="B")
    throw(table.a, table.b)
    assert "Nobody is asking you" in table.a.act("allow_take_back")["text"]


def test_leaving_ends_the_asking(table):
    throw(table.a, table.b)
    table.a.send("ask_take_back")
    table.b.presence(asks_take_back="A")
    table.a.socket.close()
    assert table.b.presence(connected=["B"])["asks_take_back"] is None


def test_a_rematch_takes_both_and_swaps_the_sides(table, server):
    assert table.a.act("rematch")["text"] == "Finish this game first."
    table.a.act("resign")
    table.b.receive()
    for _ in range(2):
        table.a.send("rematch")
    table.b.presence(wants_rematch=["A"], rematch=None)
    table.b.send("rematch")
    rematch = table.watcher.presence(wants_rematch=["A", "B"])["rematch"]
    with table.bo.screen(f"/matches/{rematch}") as screen:
        assert screen.view["names"] == {"A": "Bo", "B": "Al"}
        assert screen.act("throw", speed=1)["type"] == "played"
