"""The Linux bundle, as a camp would have it: read-only, with no Python and no network."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from tests.cli.running import as_a_process
from tests.platforms.chromium_page import chromium, play_the_computer
from tests.platforms.namespaces import computer
from tests.running_server import PATIENCE, eventually
from tests.running_tournament import FORTY
from tests.workbooks import Tab, ods, xls, xlsx

DIST = Path(__file__).parents[2] / "dist"


@pytest.fixture(scope="module")
def stick(tmp_path_factory):
    """The folder, taken out of its archive. Root can write anywhere, so it is mounted read-only."""
    (folder := tmp_path_factory.mktemp("bundle") / "USB stick").mkdir()
    (archive,) = DIST.glob("Rumpus-*-linux-*.tar.gz")
    shutil.unpack_archive(archive, folder)
    subprocess.run(["mount", "--bind", "--read-only", folder, folder], check=True)
    try:
        assert not os.access(folder, os.W_OK)
        yield folder / "Rumpus"
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


class Laptop:
    """It has nothing on its PATH, and a browser that only notes what it is asked to open."""

    def __init__(self, stick, home):
        self.program, self.home, self._opened = stick / "rumpus", home, home / "opened"
        self._opened.touch()
        (browser := home / "browser").write_text(f'#!/bin/sh\necho "$1" >> {self._opened}\n')
        browser.chmod(0o755)
        self.env = {"HOME": str(home), "PATH": str(home / "nothing"), "BROWSER": str(browser)}
        self.env |= {"TMPDIR": str(home), "NUMBA_DEBUG_CACHE": "1"}

    @property
    def opened(self):
        return self._opened.read_text().split()

    def run(self, *arguments):
        options = {
            "env": self.env | {"NUMBA_DEBUG_CACHE": "0"},
            "cwd": self.home,
            "timeout": PATIENCE,
        }
        return subprocess.run([self.program, *arguments], capture_output=True, text=True, **options)


@pytest.fixture
def laptop(stick, tmp_path):
    with computer() as offline, offline.sat_at():
        yield Laptop(stick, tmp_path)


def test_a_double_click_plays_both_games_and_a_second_one_opens_the_same_rumpus(laptop):
    log = laptop.home / "log"
    with log.open("w") as out, chromium() as new_page:
        running = psutil.Popen([laptop.program], env=laptop.env, stdout=out, stderr=out)
        try:
            eventually(lambda: laptop.opened)
            table = new_page()
            for game in ("carpetball", "move-or-shoot"):
                table.page.goto(laptop.opened[0])
                play_the_computer(table, game)
            table.page.goto(f"{table.page.url}/review")
            expect(table.page.locator("#graph-words")).to_contain_text("It ended at")
            assert any("anyio.to_process" in each.cmdline() for each in running.children())

            assert laptop.run().returncode == 0
            assert laptop.opened[1:] == laptop.opened[:1]
            table.page.goto("http://127.0.0.1:8642/hosting")
            table.page.get_by_text("Quit", exact=True).click()
            table.page.wait_for_timeout(500)  # Any sooner might be a double tap.
            table.tap_button("Quit Rumpus")
            assert running.wait(PATIENCE) == 0
        finally:
            if running.poll() is None:
                running.kill()
    assert ("data loaded" in log.read_text(), "Traceback" in log.read_text()) == (True, False)


def test_it_is_the_whole_command_and_plays_the_games_that_the_source_does(laptop, game):
    flags = "match", game.name, "--games", "4", "--seed", "7", "--cap", "60", "--json"
    ours = laptop.run(*flags, "--workers", "2", "--plot", "games.png", "--save", "records")
    assert ours.returncode == 0, ours.stderr
    assert json.loads(ours.stdout) == json.loads(as_a_process(*flags).stdout)
    assert (laptop.home / "games.png").read_bytes().startswith(b"\x89PNG")
    for command in ("referee", "review"):
        assert laptop.run(command, min(laptop.home.glob("records/*"))).returncode == 0


def test_it_reads_every_kind_of_roster(laptop):
    for kind in (ods, xls, xlsx):
        (laptop.home / f"roster.{kind.__name__}").write_bytes(kind(Camp=Tab([["Chloé Tran"]])))
    (laptop.home / "roster.csv").write_text("\n".join(FORTY), encoding="cp1252")
    for roster in laptop.home.glob("roster.*"):
        assert "Chloé Tran" in laptop.run("roster", roster).stdout


def test_a_double_click_that_fails_says_why_in_the_browser(laptop):
    (data := laptop.home / ".local/share/rumpus").mkdir(parents=True)
    (data / "rumpus.sqlite3").write_text("a shopping list " * 100)
    assert laptop.run().returncode == 1
    (page,) = laptop.opened
    assert "The database is damaged" in Path(page.removeprefix("file://")).read_text()


def test_the_licences_travel_with_it_and_it_has_no_links(stick):
    licences = (stick / "Licences.txt").read_text()
    wanted = "rumpus 1.", "numba", "llvmlite", "Python 3.", "libssl", "three.js", "pyinstaller"
    assert [each for each in wanted if each not in licences] == []
    assert [each for each in stick.rglob("*") if each.is_symlink()] == []
