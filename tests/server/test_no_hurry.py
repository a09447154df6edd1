"""Games that are played over days, and what Home says of every game."""

import re

from rumpus.store.backups import back_up, restore
from tests.running_server import RunningServer

NO_HURRY = {"pace": "no-hurry", "start": "A"}


def home_of(device):
    """Each game's path, with how it stands."""
    card = r'href="(/matches/\w+)">\s*(?:<em data-stage="(\w+)")?'
    return re.findall(card, device.get("/").text)


def tap(device, path, kind, **values):
    """Opens the table, does one thing and leaves. Returns what it had missed, if anything."""
    with device.screen(path) as screen:
        missed = screen.greeting if screen.greeting["type"] == "missed" else None
        if missed:
            assert screen.receive()["type"] == "snapshot"
        assert screen.tap(kind, **values) is None
    return missed


def test_both_are_told_before_it_is_accepted_and_only_of_such_a_game(server, guest):
    for form in (NO_HURRY, {}):
        path = guest.new_match("carpetball", opponent="online", **form)
        told = ['id="no-hurry"' in each.get(path).text for each in (guest, server.stranger())]
        assert told == [bool(form)] * 2
        assert (path, "invited") in home_of(guest)
    at_one_screen = guest.new_match("carpetball", opponent="friend", **NO_HURRY)
    assert 'id="no-hurry"' not in guest.get(at_one_screen).text


def test_home_puts_your_turns_first_and_newer_games_crowd_none_out(server):
    path, al, bo = server.online_match("carpetball", **NO_HURRY)
    assert (home_of(al), home_of(bo)) == ([(path, "yours")], [(path, "theirs")])
    for opponent in ("friend", "friend", "computer", "friend", "friend"):
        tap(al, al.new_match("carpetball", opponent=opponent, start="A"), "throw", speed=0.5)
    assert (home_of(al)[0], len(home_of(al))) == ((path, "yours"), 5)
    assert home_of(al)[-1][1] == "turn"
    tap(al, path, "throw", speed=0.5)
    assert ((path, "theirs") in home_of(al), home_of(bo)) == (True, [(path, "yours")])
    assert "Waiting for <bdi>Bo</bdi>" in al.get("/").text


def test_any_game_between_devices_stays_on_home_until_its_end_is_seen(server):
    path, al, bo = server.online_match("carpetball")
    tap(al, path, "resign")
    assert (home_of(al), home_of(bo)) == ([(path, "lost")], [(path, "won")])
    tap(al, path, "seen")
    assert (home_of(al), home_of(bo)) == ([], [(path, "won")])


def test_a_watcher_misses_nothing_and_sees_for_nobody(server, host):
    path, al, bo = server.online_match("carpetball", **NO_HURRY)
    tap(al, path, "throw", speed=3)
    with host.screen(path) as watcher:
        assert (watcher.greeting["type"], watcher.tap("seen")) == ("snapshot", "session.watching")
    assert len(tap(bo, path, "seen")["plays"]) == 1


def test_a_game_goes_on_across_a_restore_to_a_rematch_with_no_hurry(tmp_path):
    with RunningServer(tmp_path / "data") as server:
        path, al, bo = server.online_match("carpetball", **NO_HURRY)
        tap(al, path, "throw", speed=3)
        tap(al, path, "ask_take_back")
        back_up(server.data_dir, tmp_path / "backup")
        server.kill()
        server.data_dir = tmp_path / "elsewhere"
        restore(tmp_path / "backup", server.data_dir)
        server.start()

        assert f"Max-Age={400 * 24 * 3600}" in bo.get("/").headers["set-cookie"]
        assert home_of(bo) == [(path, "undo")]
        assert len(tap(bo, path, "allow_take_back")["plays"]) == 1
        assert tap(al, path, "resign")["plays"] == []
        assert tap(bo, path, "seen")["plays"][0]["view"]["winner"] == "B"
        assert home_of(bo) == []
        tap(al, path, "seen")
        tap(al, path, "rematch")
        assert (home_of(al), home_of(bo)) == ([], [(path, "rematch")])
        tap(bo, path, "seen")
        tap(bo, path, "rematch")
        ((rematch, stage),) = home_of(al)
        assert (stage, home_of(bo)) == ("theirs", [(rematch, "yours")])
        assert 'id="no-hurry"' in al.get(rematch).text
