"""Rumpus on Windows' Python under Wine, as scripts/bundle installs it there and as the bundle."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.running import as_a_process
from tests.forms import form_in, led_to
from tests.platforms import wine
from tests.platforms.chromium_page import chromium, play_the_computer
from tests.running_server import RunningServer, eventually
from tests.running_tournament import FORTY, RunningTournament

ROOT = Path(__file__).parents[2]
CHECKOUT = wine.HOME / "checkout"
COMMANDS = {
    "python": [CHECKOUT / "build/environment/Scripts/python.exe", "-m", "rumpus"],
    "bundle": [CHECKOUT / "dist/Rumpus/rumpus.exe"],
}


@pytest.fixture(scope="module", autouse=True)
def built():
    """From a wheel that is made here, since Wine cannot run the Node that builds the pages."""
    wine.set_up()
    shutil.rmtree(CHECKOUT, ignore_errors=True)
    shutil.copytree(ROOT / "scripts", CHECKOUT / "scripts")
    shutil.copy(ROOT / "constraints.txt", CHECKOUT)
    subprocess.run([sys.executable, "-m", "build", "--wheel", "-o", CHECKOUT, ROOT], check=True)
    (wheel,) = CHECKOUT.glob("*.whl")
    wine.run(wine.PYTHON, "scripts/bundle", wheel.name, cwd=CHECKOUT)


class ServerUnderWine(RunningServer):
    def __init__(self, way, data_dir):
        super().__init__(data_dir, [*wine.WINE, *COMMANDS[way]], wine.environment(way == "python"))

    def kill(self):
        """Every program under this Wine, as a flat battery would."""
        subprocess.run(["wineserver", "--kill"], env=self.env, check=False)
        super().kill()


@pytest.fixture(params=COMMANDS)
def way(request):
    return request.param


def rumpus(way, *arguments):
    return wine.run(*COMMANDS[way], *map(str, arguments), has_python=way == "python")


def test_it_serves_a_whole_game_survives_a_kill_and_backs_up_and_restores(way, tmp_path):
    with ServerUnderWine(way, tmp_path / "Zoë's data") as server, chromium() as new_page:
        table, host = new_page(), server.host()
        table.page.goto(f"{server.url}/host/{server.host_token}")
        play_the_computer(table)
        record = f"/matches/{table.page.url.rpartition('/')[2]}/record"
        played = host.get(record).json()
        server.kill()
        server.start()
        assert host.get(record).json() == played

        backup = host.get("/hosting/backup").content
        host.go(record.replace("/record", "/delete"))
        led_to(form_in(host, "/hosting", "Restore").send(backup))
        assert host.get(record).json() == played

        rumpus(way, "backup", tmp_path / "camp.backup", "--data-dir", server.data_dir)
        host.go(record.replace("/record", "/delete"))
        server.kill()
        share = wine.HOME / "prefix/dosdevices/unc/office/camp"
        share.mkdir(parents=True, exist_ok=True)
        shutil.copy(tmp_path / "camp.backup", share)
        rumpus(way, "restore", r"\\office\camp\camp.backup", "--data-dir", server.data_dir)
        server.start()
        assert host.get(record).json() == played


def test_it_opens_its_port_again_stays_awake_and_names_a_port_in_use(way, tmp_path):
    with ServerUnderWine(way, tmp_path / "data") as server:
        host = server.host()
        for join in ("yes", "no"):
            host.go("/hosting/phones", join=join)
            assert host.get("/hosting").status_code == 200
        RunningTournament(server, FORTY[:4])
        eventually(lambda: 'data-held="true"' in host.get("/hosting").text)
        with pytest.raises(AssertionError, match="is in use"):
            rumpus(way, "serve", "--no-browser", "--port", server.port, "--data-dir", tmp_path)


def test_a_match_comes_out_as_it_does_on_linux(way):
    flags = "match", "carpetball", "--games", "4", "--seed", "7", "--json"
    assert json.loads(rumpus(way, *flags, "--workers", 2)) == json.loads(
        as_a_process(*flags).stdout
    )


def test_it_reads_a_roster_that_windows_has_saved(way, tmp_path):
    (roster := tmp_path / "roster.csv").write_text("\r\n".join(FORTY), encoding="cp1252")
    assert "Tran" in rumpus(way, "roster", roster)
