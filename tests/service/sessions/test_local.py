"""An act is done or refused in words, whatever has happened since its screen last heard."""

import json
from contextlib import contextmanager

import pytest

from rumpus.games import open_record
from rumpus.service.matches.kinds import ONLINE, PRACTICE, TOURNAMENT
from tests.running_server import THINKS_FOR_EVER, RunningServer, patched
from tests.stored_matches import planted, record_at

BEHIND_A_PEG = {"ball": "field", "place": [0.008, -0.12]}
"""From here, a gentle flick straight ahead is a pass."""


def path_of(server, game, *overrides, **fields):
    return planted(server, game, *overrides, **fields).removeprefix(server.url)


def played_at(server, path):
    actions = record_at(server, path)["actions"]
    return [action["type"] for action in actions if action["type"] != "override"]


def act_behind_the_news(screen, kind, **values):
    screen.view["number"] -= 1
    return screen.act(kind, **values)


def pass_the_ball(screen):
    assert screen.act("flick", aim=0, speed=0.7)["entry"]["rulings"][0]["rule"]["name"] == "pass"


@contextmanager
def finished_between_devices(server):
    path, al, bo = server.online_match("carpetball", start="A")
    with al.screen(path) as a, bo.screen(path) as b:
        a.act("resign")
        b.receive()
        yield path, a, b


def test_every_act_gets_one_receipt_after_whatever_it_did(server):
    acts = {"throw": {"speed": 0.5}, "undo": {}, "coach": {}, "nonsense": {}, "resign": {}}
    with server.socket(path_of(server, "carpetball")) as socket:
        for number, (kind, values) in zip((0, 1, 0, 2, 0), acts.items(), strict=True):
            socket.send(
                json.dumps({"number": number, "request": kind, "type": kind, "values": values})
            )
        heard = []
        while len(heard) < 9:
            update = json.loads(socket.recv())
            if update["type"] == "receipt":
                heard.append((update["request"], "refused" if update["refusal"] else "done"))
            elif update["type"] not in ("heartbeat", "warming"):
                heard.append(update["type"])
    assert heard == [
        *("snapshot", "played", ("throw", "done"), "snapshot", ("undo", "done")),
        *(("coach", "refused"), ("nonsense", "refused"), "played", ("resign", "done")),
    ]


@pytest.mark.parametrize("kind", ["local", TOURNAMENT])
def test_at_one_screen_either_side_can_give_up_behind_the_news(server, kind):
    with server.screen(path_of(server, "carpetball", kind=kind)) as screen:
        screen.act("throw", speed=0.5)
        assert act_behind_the_news(screen, "resign", by="A")["view"]["winner"] == "B"
        assert "game is over" in screen.act("resign", by="B")["text"]


@pytest.mark.parametrize("by", ["B", "C", None, ["A"]])
def test_nobody_gives_up_for_another(server, by):
    path, al, _ = server.online_match("carpetball", start="A")
    with al.screen(path) as screen:
        assert screen.act("resign", by=by)["type"] == "refused"
    assert played_at(server, path) == []


def test_a_person_can_undo_and_give_up_while_the_computer_thinks(tmp_path):
    with RunningServer(tmp_path / "data", patched(*THINKS_FOR_EVER)) as server:
        path = server.new_match("carpetball", level="beginner", start="A")
        with server.screen(path) as screen:
            screen.act("throw", speed=0.5)
            assert screen.act("undo")["view"]["turn"] == "A"
            screen.act("throw", speed=0.5)
            assert screen.act("resign")["view"]["winner"] == "B"
        assert played_at(server, path) == ["throw", "resign"]


def test_an_undo_need_not_have_seen_the_computers_answer_but_counts_once(server):
    path = server.new_match("carpetball", level="beginner", start="A")
    with server.screen(path) as screen:
        for _ in range(2):
            screen.act("throw", speed=0.5)
            screen.receive()
        act_behind_the_news(screen, "undo", request="twice")
        assert len(played_at(server, path)) == 2
        screen.act("undo", request="twice")
        assert act_behind_the_news(screen, "undo")["type"] == "refused"
    assert len(played_at(server, path)) == 2


def test_practice_is_reset_and_swapped_behind_the_news(server):
    path = path_of(server, "carpetball", kind=PRACTICE)
    with server.screen(path) as screen:
        screen.act("throw", speed=0.5)
        assert act_behind_the_news(screen, "give_turn", side="A")["view"]["turn"] == "A"
        act_behind_the_news(screen, "reset")
    assert record_at(server, path)["actions"] == []


@pytest.mark.parametrize(("kind", "left"), [("local", []), (PRACTICE, ["shot"])])
def test_an_undo_takes_back_a_pass_with_its_turn_and_a_retry_does_not(server, kind, left):
    path = path_of(server, "move-or-shoot", BEHIND_A_PEG, kind=kind)
    with server.screen(path) as screen:
        pass_the_ball(screen)
        screen.act("flick", aim=180, speed=0.2)
        screen.act("undo")
    assert played_at(server, path) == left


def test_an_undo_takes_back_a_recovery_with_its_move(server):
    path = path_of(server, "move-or-shoot", {"pegs": {"A3": "c10", "A1": None}})
    with server.screen(path) as screen:
        screen.act("move", peg="A3", to="c11")
        screen.act("recover", peg="A1", at="a12")
        screen.act("undo")
    assert played_at(server, path) == []


def test_an_undo_takes_back_every_throw_of_a_comeback(server):
    two_left = {"standing": {"A": [], "B": ["B1", "B2"]}}
    apart = {"places": {"B1": [0, 1.78], "B2": [0.22, 1.2]}}
    path = path_of(server, "carpetball", two_left | apart, rules={"final_throw": "while-downing"})
    with server.screen(path) as screen:
        assert screen.act("throw", x=0, aim=0, speed=3.5)["view"]["turn"] == "A"
        screen.act("throw", speed=0.5)
        screen.act("undo")
    assert played_at(server, path) == []


def test_an_undo_of_the_first_turn_leaves_the_opening_flick_before_it(server):
    path = server.new_match("move-or-shoot", opponent="friend")
    with server.screen(path) as screen:
        for kind, speed in (("flick", 0.2), ("flick", 1), ("flick", 0.2)):
            assert screen.act(kind, aim=0, speed=speed)["type"] == "played"
        screen.act("undo")
    assert open_record(record_at(server, path)).turn == "B"
    assert played_at(server, path) == ["lag", "lag"]


def test_an_undo_between_devices_takes_back_the_whole_turn_too(server):
    devices = server.stranger(), server.stranger()
    path = path_of(server, "move-or-shoot", BEHIND_A_PEG, kind=ONLINE, devices=devices)
    with devices[0].screen(path) as red, devices[1].screen(path) as blue:
        pass_the_ball(red)
        red.act("flick", aim=180, speed=0.2)
        red.send("ask_take_back")
        blue.presence(asks_take_back="A")
        blue.act("allow_take_back")
    assert played_at(server, path) == []


def test_a_request_to_undo_is_withdrawn_only_by_the_side_that_made_it(server):
    path, al, bo = server.online_match("carpetball", start="A")
    with al.screen(path) as a, bo.screen(path) as b:
        a.act("throw", speed=0.5)
        a.send("ask_take_back")
        b.presence(asks_take_back="A")
        assert b.act("withdraw_take_back")["type"] == "refused"
        a.send("withdraw_take_back")
        b.presence(asks_take_back=None, may_ask_take_back=["A"])
        assert b.act("allow_take_back")["type"] == "refused"


def test_no_rematch_starts_with_somebody_who_asked_and_left(server):
    with finished_between_devices(server) as (_, a, b):
        a.send("rematch")
        b.presence(wants_rematch=["A"])
        a.socket.close()
        assert b.presence(connected=["B"])["wants_rematch"] == []
        b.send("rematch")
        assert b.presence(wants_rematch=["B"])["rematch"] is None


def test_a_deleted_rematch_is_owned_up_to_and_another_can_be_agreed(server):
    with finished_between_devices(server) as (path, a, b), server.screen(path) as watcher:
        for _ in range(2):
            a.send("rematch")
            b.presence(wants_rematch=["A"], rematch=None)
            b.send("rematch")
            rematch = watcher.presence(wants_rematch=["A", "B"])["rematch"]
            server.host().go(f"/matches/{rematch}/delete")
            assert "deleted" in watcher.act("find_rematch")["text"]
