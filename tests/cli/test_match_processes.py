"""`rumpus match` as a real process: with own bots, on a cluster, and cut short."""

import csv
import json
import os
import signal
import socket
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from tests.cli.running import COMMAND, as_a_process, complaint
from tests.running_server import PATIENCE

ROOT = Path(__file__).parents[2]
OWN_BOTS = """
import os
import rumpus

class Steady:
    def choose(self, match):
        print("thinking")
        os.write(1, b"aloud")
        return rumpus.Choice("throw", {"speed": 4})

class Crashes:
    def choose(self, match):
        return 1 / 0

class Forgets:
    def choose(self, match):
        pass

class TooHard:
    def choose(self, match):
        return rumpus.Choice("throw", {"speed": 99})

class Cheats(Steady):
    shakiness = 0

class Meddles(Steady):
    def choose(self, match):
        match.play("throw", speed=8)
        return super().choose(match)
"""


@pytest.fixture(autouse=True)
def _beside_own_bots(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(OWN_BOTS)


run = partial(as_a_process, "match")


def test_the_example_bot_plays_each_game_to_its_end(game):
    short = [f"--set={each.name}={min(each.values)}" for each in game.presentation.settings]
    players = "--a", "examples.plain_bot:PlainBot", "--b", "beginner"
    result = run(game.name, *players, *short, "--games", 4, "--seed", 1, "--json", cwd=ROOT)
    report = json.loads(result.stdout)
    assert (report["games"], report["unfinished"]) == (4, 0)
    assert report["wins"]["A"] > 0


def test_a_bot_that_plays_on_its_copy_changes_nothing_and_its_prints_stay_out_of_the_report():
    steady, meddling = (
        json.loads(run("carpetball", "--a", bot, "--games", 2, "--seed", 1, "--json").stdout)
        for bot in ("mine:Steady", "mine:Meddles")
    )
    assert steady | {"levels": None} == meddling | {"levels": None}


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("mine:Crashes", "ZeroDivisionError: division by zero (mine.py, line 13)"),
        ("mine:Forgets", "should return a rumpus.Choice, not None"),
        ("mine:TooHard", "speed: should be from 0.5 to 8"),
        ("mine:Cheats", "shakiness should be from 1"),
        ("mine:Missing", "has no attribute 'Missing'"),
        ("mine.py:Steady", "should be module:Class"),
    ],
)
def test_a_faulty_bot_gets_one_line_that_names_the_cause(bot, cause):
    assert cause in complaint("match", "carpetball", "--a", bot, "--games", 1)


def records_in(folder):
    return [file.read_text() for file in sorted(Path(folder).iterdir())]


def test_a_cluster_plays_the_same_games_as_this_computer():
    from distributed import LocalCluster

    series = "carpetball", "--a", "mine:Steady", "--games", 6, "--seed", 3, "--json"
    here = run(*series, "--save", "here")
    with LocalCluster(2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        there = run(*series, "--save", "there", "--scheduler", cluster.scheduler_address)
    assert (there.returncode, there.stdout) == (0, here.stdout), there.stderr
    assert len(records_in("here")) == 6
    assert records_in("there") == records_in("here")


def test_a_scheduler_that_does_not_answer_is_named():
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unanswered.getsockname()[1]}"
        line = complaint("match", "carpetball", "--scheduler", address)
    assert "No Dask scheduler answers" in line


@pytest.mark.skipif(sys.platform == "win32", reason="It has no process groups to signal.")
def test_ctrl_c_keeps_the_finished_games(tmp_path):
    options = ["--games", "9000", "--save", "games", "--csv", "games.csv", "--json"]
    with subprocess.Popen(
        [*COMMAND, "match", "carpetball", *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background of a shell starts with Ctrl-C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        deadline = time.monotonic() + PATIENCE
        while len(list(tmp_path.glob("games/*.json"))) < 3 and time.monotonic() < deadline:
            time.sleep(0.1)
        os.killpg(process.pid, signal.SIGINT)
        printed, errors = process.communicate(timeout=PATIENCE)
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))
    assert (process.returncode, json.loads(printed)["games"]) == (130, len(rows))
    assert 3 <= len(rows) < 9000
    assert errors.splitlines()[-1] == f"Stopped after {len(rows)} of 9000 games."
    assert "Traceback" not in errors
