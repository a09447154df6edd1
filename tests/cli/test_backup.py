import pytest

from rumpus.store.database import FILE_NAME, Database
from tests.cli.running import invoked
from tests.running_server import RunningServer


def run(command, file, folder):
    """What it printed, or its refusal."""
    result = invoked(command, file, "--data-dir", folder, catch_exceptions=True)
    return str(result.exception or result.output)


def test_a_backup_made_while_serving_restores_that_moment_with_its_seats(tmp_path):
    backup = tmp_path / "camp.backup"
    with RunningServer(tmp_path / "data") as server:
        path, al, bo = server.online_match("carpetball", start="A")
        with al.screen(path) as first, bo.screen(path) as second:
            then = first.act("throw", speed=4)["view"]
            assert "Backed up" in run("backup", backup, server.data_dir)
            second.receive()
            second.act("throw", speed=4)
        assert "Another Rumpus is using" in run("restore", backup, server.data_dir)
        server.kill()
        assert "from before is in" in run("restore", backup, server.data_dir)
        server.start()
        with bo.screen(path) as screen:
            assert screen.view == then
            assert screen.act("throw", speed=1)["type"] == "played"
    assert len(list(server.data_dir.glob(f"replaced-*/{FILE_NAME}"))) == 1
    assert al.token.encode() not in backup.read_bytes()


@pytest.mark.parametrize(
    ("command", "file", "folder", "cause"),
    [
        ("backup", "notes", ".", "already exists"),
        ("backup", "new", "elsewhere", "There is no database in"),
        ("backup", "nowhere/new", ".", "Nothing can be written in"),
        ("restore", "notes", ".", "damaged, or no database"),
        ("restore", "missing", ".", "is not a backup"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(tmp_path, command, file, folder, cause):
    Database(tmp_path).close()
    (tmp_path / "notes").write_text("a shopping list " * 100)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert cause in run(command, tmp_path / file, tmp_path / folder)
    assert {path: path.read_bytes() for path in before} == before
