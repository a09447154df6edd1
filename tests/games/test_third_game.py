"""Bullseye goes through the command, the server and the store, none of which has heard of it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.running_server import RunningServer, patched
from tests.running_tournament import RunningTournament

ROOT = Path(__file__).parents[2]


def rumpus(*arguments):
    command = sys.executable, "-m", "tests.bullseye.command", *map(str, arguments), "--json"
    return [json.loads(line) for line in subprocess.check_output(command, cwd=ROOT).splitlines()]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    command = patched(f"import sys;sys.path.append({str(ROOT)!r})", "the('tests.bullseye.command')")
    with RunningServer(tmp_path_factory.mktemp("bullseye") / "data", command) as running:
        yield running


def test_rumpus_match_plays_it_by_a_preset_and_rumpus_referee_agrees(tmp_path):
    options = "--a", "expert", "--b", "beginner", "--games", 20, "--seed", 1, "--save", tmp_path
    (report,) = rumpus("match", "bullseye", *options, "--rules", "sudden-death")
    winners = [verdict["winner"] for verdict in rumpus("referee", *tmp_path.iterdir())]
    assert report["house_rules"] == {"target": 1}
    assert report["wins"] == {side: winners.count(side) for side in "AB"}
    assert report["wins"]["A"] > report["wins"]["B"] > 0


def test_a_game_against_the_computer_outlives_its_server(server):
    path = server.new_match("bullseye", level="beginner", start="A")
    with server.screen(path) as screen:
        screen.act("slide", speed=0.2)
        answered = screen.receive()["view"]
    server.kill()
    server.start()
    with server.screen(path) as screen:
        assert screen.view == answered
    actions = server.get(f"{path}/record").json()["actions"]
    assert [f"{action['by']} {action['type']}" for action in actions] == ["A slide", "B slide"]


def test_it_is_scored_at_a_real_table(server):
    with server.screen(server.new_match("bullseye", opponent="real", start="B")) as screen:
        assert [screen.call(call) for call in ("hit", "miss", "hit", "hit", "hit")] == [None] * 5
        assert screen.view["winner"] == "B"


def test_its_tournament_has_a_champion(server):
    event = RunningTournament(server, ["Al", "Bo", "Cy"], game="bullseye")
    event.play(2)
    assert (event.stored.game, event.stored.is_over) == ("bullseye", True)
