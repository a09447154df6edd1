import json
import subprocess
import sys
from collections import Counter
from statistics import median

import pytest
from typer.testing import CliRunner

import rumpus
from rumpus.cli import app


def run(*arguments):
    result = CliRunner().invoke(app, [str(each) for each in arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_the_report_agrees_with_the_saved_records(game, tmp_path):
    levels = ("--a", "regular", "--b", "regular")
    printed = run(
        "match", game.name, *levels, "--games", 2, "--seed", 5, "--save", tmp_path, "--json"
    )
    report, files = json.loads(printed), sorted(tmp_path.iterdir())
    verdicts = [json.loads(line) for line in run("referee", "--json", *files).splitlines()]
    matches = [rumpus.load(file) for file in files]

    assert [match.record["first"] for match in matches] == ["A", "B"]
    assert Counter(report["wins"]) == Counter(verdict["winner"] for verdict in verdicts)
    assert report["unfinished"] == 0
    assert report["median_actions"] == median(len(match.steps) for match in matches)
    fired = Counter(ruling.rule.number for match in matches for ruling in match.rulings)
    assert Counter(report["rules"]) == fired


def test_a_seed_repeats_a_series_and_another_does_not():
    first, again, other = (
        run("match", "carpetball", "--games", 3, "--seed", seed) for seed in (1, 1, 2)
    )
    assert first == again
    assert first.splitlines()[1:] != other.splitlines()[1:]


def test_games_that_reach_the_cap_are_unfinished():
    report = json.loads(run("match", "move-or-shoot", "--games", 2, "--cap", 4, "--json"))
    assert (report["wins"], report["unfinished"], report["cap"]) == ({"A": 0, "B": 0}, 2, 4)


def test_computer_games_of_move_or_shoot_have_the_parking_limit(tmp_path):
    run("match", "move-or-shoot", "--games", 1, "--cap", 1, "--save", tmp_path)
    (file,) = tmp_path.iterdir()
    assert rumpus.load(file).record["rules"]["parking_limit"] == 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["chess"], 'game: should be "carpetball" or "move-or-shoot", not "chess".'),
        (["carpetball", "--a", "wizard"], 'not "wizard".'),
        (["carpetball", "--save", __file__], "cannot be used as a folder"),
    ],
)
def test_a_bad_argument_gets_one_plain_line(arguments, message):
    command = [sys.executable, "-m", "rumpus", "match", *arguments]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (1, "")
    assert message in line
