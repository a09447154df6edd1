"""The host's page. tests/platforms lets a phone in from a real second network."""

import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from rumpus.store.database import FILE_NAME
from tests.forms import form_in, led_to, refusal_in, words_in
from tests.fuzzed_server import ROUTES
from tests.running_server import Device, RunningServer, patched
from tests.running_tournament import FORTY, RunningTournament

RELEASED_BACKUP = Path(__file__).parents[1] / "samples/release-1.0.0/backup.sqlite"
ON_TWO_NETWORKS = (
    "Network = the('rumpus.server.networks:Network')",
    "both = [Network('Wi-Fi', '192.0.2.7'), Network('Cable', '198.51.100.7')]",
    "networks = lambda picked: sorted(both, key=lambda each: each.adapter != picked)",
    "the('rumpus.server.addresses').networks = networks",
    "the('rumpus.server.routes.hosting').networks = networks",
)


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    """A server that no other file's tests are using."""
    command = patched(*ON_TWO_NETWORKS)
    with RunningServer(tmp_path_factory.mktemp("hosting") / "data", command) as running:
        yield running


def listens_on(server):
    connections = psutil.Process(server.process.pid).net_connections()
    return [each.laddr.ip for each in connections if each.status == psutil.CONN_LISTEN]


def restore(server, backup):
    return form_in(server.host(), "/hosting", "Restore").send(backup)


def players_of(device):
    return [name for name in ("Ada", "Bo") if f"<bdi>{name}</bdi>" in device.get("/players").text]


def test_only_the_host_may_use_any_of_it(server, guest):
    routes = [*ROUTES, ("POST", "/hosting/quit"), ("POST", "/hosting/phones")]
    hosts = [(method, path) for method, path in routes if path.startswith("/hosting")]
    refusals = {refusal_in(guest.request(*each)) for each in hosts}
    assert (len(hosts), refusals) == (12, {(403, "server.not-the-host")})
    assert "Let phones join" not in guest.get("/").text


def test_phones_are_let_in_with_no_restart_and_that_and_the_network_are_remembered(own):
    host = own.host()
    invitation = host.new_match("carpetball", opponent="online")
    assert listens_on(own) == ["127.0.0.1"]
    with own.screen(own.new_match("carpetball", start="A")) as screen:
        form = form_in(host, invitation, "Let phones join")
        assert [form.go(), form.go()] == [invitation, invitation]
        assert screen.act("throw", speed=4)["type"] == "played"
    assert listens_on(own) == ["0.0.0.0"]
    assert f"192.0.2.7:{own.port}" in host.get(invitation).text

    form_in(host, "/hosting", "Cable 198.51.100.7").go()
    own.kill()
    own.start()
    assert f"198.51.100.7:{own.port}" in host.get(invitation).text
    assert form.go(back="//other.example") == "/hosting"

    form_in(host, "/hosting", "Keep phones out now").go()
    assert listens_on(own) == ["127.0.0.1"]
    own.kill()
    own.start()
    assert listens_on(own) == ["127.0.0.1"]


def test_a_restore_brings_back_that_moment_while_screens_are_open_and_can_be_undone(own):
    host, child = own.host(), own.stranger()
    child.go("/players", name="Ada")
    path = child.new_match("carpetball", opponent="computer", start="A")
    cup = RunningTournament(own, FORTY[:4])
    download = host.get("/hosting/backup")
    assert "attachment" in download.headers["content-disposition"]
    child.go("/players", name="Bo")
    cup.play(3)
    assert "champion" in host.get(cup.path).text.lower()

    with child.screen(path) as screen:
        screen.act("throw", speed=4)
        assert led_to(restore(own, download.content)) == "/hosting?done=restored"
        with pytest.raises(ConnectionClosed):  # noqa: PT012
            while True:
                screen.receive()
    with child.screen(path) as screen:
        assert screen.view["number"] == 0
    assert (players_of(child), cup.rows_of("results")) == (["Ada"], [])
    assert host.get(f"{cup.path}/revision").text == "0"

    form_in(host, "/hosting", "Go back to this one").go()
    assert (players_of(child), len(cup.rows_of("results"))) == (["Ada", "Bo"], 3)


def test_a_return_code_that_is_newer_than_a_backup_outlives_its_restore(own):
    child, new_phone, third = (own.stranger() for _ in range(3))
    child.go("/players", name="Ada")
    backup = own.host().get("/hosting/backup").content
    new_phone.go("/join", code=(code := child.return_code()))
    led_to(restore(own, backup))
    third.go("/join", code=code)
    assert [players_of(each) for each in (new_phone, third)] == [["Ada"], ["Ada"]]


def test_a_copy_by_hand_is_restored_with_a_warning_and_each_backup_says_what_it_holds(
    own, tmp_path
):
    copy = changed(own.host().get("/hosting/backup").content, tmp_path, "PRAGMA journal_mode = WAL")
    RunningTournament(own, FORTY[:4], name="The Oak Cup").play(2)
    page = own.host().get(led_to(restore(own, copy)))
    assert refusal_in(page) == (200, "server.restored-a-copy")
    assert re.search(r"[1-9]\d* tournament results, up to The Oak Cup", words_in(page))


def test_two_restores_at_once_both_work_and_nobody_is_refused_meanwhile(own):
    backup = own.host().get("/hosting/backup").content
    with ThreadPoolExecutor(4) as pool:
        restores = [pool.submit(restore, own, backup) for _ in range(2)]
        pages = set(pool.map(lambda _: own.get("/").status_code, range(30)))
    assert ([each.result().status_code for each in restores], pages) == ([303, 303], {200})


def test_a_released_backup_is_restored_and_upgraded(own):
    led_to(restore(own, RELEASED_BACKUP.read_bytes()))
    with closing(sqlite3.connect(f"{RELEASED_BACKUP.as_uri()}?immutable=1", uri=True)) as old:
        ids = [each for (each,) in old.execute("SELECT id FROM matches")]
    assert {own.host().get(f"/matches/{each}/record").status_code for each in ids} == {200}


def changed(backup, folder, statement):
    (file := folder / "changed").write_bytes(backup)
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute(statement)
    return file.read_bytes()


def test_a_file_that_is_no_backup_is_refused_by_its_cause_and_changes_nothing(own, tmp_path):
    child, good = own.stranger(), own.host().get("/hosting/backup").content
    child.go("/players", name="Ada")
    before = set(own.data_dir.rglob("*"))
    newer = changed(good, tmp_path, "UPDATE alembic_version SET version_num = '999'")
    foreign = changed(good, tmp_path, "DROP TABLE alembic_version")
    for file in (b"\n", b"Ava Okafor\n" * 500, good[: len(good) // 2], foreign):
        assert refusal_in(restore(own, file)) == (503, "store.unusable-backup")
    assert refusal_in(restore(own, newer)) == (503, "store.newer")
    assert refusal_in(restore(own, None)) == (400, "server.no-file")
    assert (players_of(child), set(own.data_dir.rglob("*"))) == (["Ada"], before)


def test_a_restore_that_finds_the_database_locked_says_so_and_play_goes_on(own):
    backup, child = own.host().get("/hosting/backup").content, own.stranger()
    child.go("/players", name="Ada")
    with closing(sqlite3.connect(own.data_dir / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert refusal_in(restore(own, backup)) == (503, "store.locked")
    child.go("/players", name="Bo")
    assert players_of(child) == ["Ada", "Bo"]


def test_an_erased_name_leaves_the_folder_once_the_backups_are_deleted(own):
    def files_with_it():
        files = (each for each in own.data_dir.rglob("*") if each.is_file())
        return {each.parent.name for each in files if b"Zebedee" in each.read_bytes()}

    child = own.stranger()
    child.go("/players", name="Zebedee")
    led_to(restore(own, own.host().get("/hosting/backup").content))
    assert "/hosting#backups" in child.get("/players").text
    form_in(child, "/players", "Erase for good").go()
    assert files_with_it() == {"backups"}
    own.host().go("/hosting/backups/afresh")
    assert (files_with_it(), len(list(own.data_dir.glob("backups/*")))) == (set(), 1)


def test_two_copies_on_one_computer_leave_each_others_cookie_alone(server, own):
    cookies = {}
    for copy in (server, own):
        cookies |= dict(copy.get(f"/host/{copy.host_token}").cookies)
    assert [Device(x, cookies).get("/hosting").status_code for x in (server, own)] == [200, 200]


def test_quit_says_goodbye_and_stops_quietly_with_a_screen_open(tmp_path):
    with RunningServer(tmp_path / "data") as running:
        with running.screen(running.new_match("carpetball")):
            form = form_in(running.host(), "/hosting", "Quit Rumpus")
            assert "has stopped" in form.send().text
            assert running.process.wait(60) == 0
        assert not (running.data_dir / f"{FILE_NAME}-wal").exists()
        running.kill()
        running.start()
        assert form.go() == "/hosting"
