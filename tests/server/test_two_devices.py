"""Two devices and their watchers, through a real server's sockets."""

import json
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from tests.stored_matches import record_at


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
    assert table.b.act("throw", speed=1)["code"] == "session.not-your-turn"
    for kind in ("throw", "resign", "claim", "rematch", "allow_take_back"):
        assert table.watcher.act(kind)["code"] == "session.watching"
    throw(table.a, table.b, table.watcher)


def test_a_stranger_can_only_watch_a_match_at_one_screen(server):
    path = server.new_match("carpetball", start="A")
    with server.stranger().screen(path) as stranger, server.host().screen(path) as host:
        assert stranger.act("throw", speed=1)["code"] == "session.watching"
        assert host.act("throw", speed=1)["type"] == "played"


def test_nothing_that_can_be_fetched_holds_the_seed_or_a_token(table, server):
    throw(table.a, table.b)
    paths = [table.path + ending for ending in ("", "/record", "/replay", "/replay/1")]
    seen = "".join(table.al.get(path).text for path in (*paths, "/", "/matches"))
    secrets = record_at(server, table.path)["seed"], table.al.token, table.bo.token
    assert [each for each in secrets if str(each) in seen + json.dumps(table.a.view)] == []
    assert "ask-coach" not in seen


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
    assert table.a.act("claim")["code"] == "session.not-abandoned"


def test_a_rematch_takes_both_and_swaps_the_sides(table, server):
    assert table.a.act("rematch")["code"] == "session.unfinished"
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


def test_no_rematch_starts_with_somebody_who_asked_and_left(table):
    table.a.act("resign")
    table.a.send("rematch")
    table.b.presence(wants_rematch=["A"])
    table.a.socket.close()
    assert table.b.presence(connected=["B"])["wants_rematch"] == []
    table.b.send("rematch")
    assert table.b.presence(wants_rematch=["B"])["rematch"] is None


def test_a_deleted_rematch_is_owned_up_to_and_another_can_be_agreed(table, server):
    table.a.act("resign")
    for _ in range(2):
        table.a.send("rematch")
        table.b.presence(wants_rematch=["A"], rematch=None)
        table.b.send("rematch")
        rematch = table.watcher.presence(wants_rematch=["A", "B"])["rematch"]
        server.host().go(f"/matches/{rematch}/delete")
        assert table.watcher.act("find_rematch")["code"] == "session.rematch-deleted"
